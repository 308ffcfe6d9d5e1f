#pragma once

namespace fogwalk {

#ifdef _WIN32
inline constexpr bool ON_WINDOWS = true;    ///< Whether this is built for Windows.
using Handle = void*;                       ///< What the system knows an open file or an event by.
inline constexpr void* NO_HANDLE = nullptr; ///< Stands for none.
#else
inline constexpr bool ON_WINDOWS = false; ///< Whether this is built for Windows.
using Handle = int;                       ///< What the system knows an open file or an event by.
inline constexpr Handle NO_HANDLE = -1;   ///< Stands for none.
#endif

} // namespace fogwalk
