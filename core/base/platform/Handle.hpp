#pragma once

namespace fogwalk {

#ifdef _WIN32
using Handle = void*;                       ///< What the system knows an open file or an event by.
inline constexpr void* NO_HANDLE = nullptr; ///< Stands for none.
#else
using Handle = int;                     ///< What the system knows an open file or an event by.
inline constexpr Handle NO_HANDLE = -1; ///< Stands for none.
#endif

} // namespace fogwalk
