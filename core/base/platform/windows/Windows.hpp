#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#define NOMSG

#include <memory>
#include <system_error>
#include <windows.h>

// Its macros take common names, so sources that include this are not batched with others.

namespace fogwalk::platform {

/// Closes a handle.
struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); } ///< Does it.
};

/// A handle that is closed at the end of its scope.
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Throws the error of the last call as std::system_error, unless that has `succeeded`.
inline void demand(bool succeeded) {
    if (!succeeded)
        throw std::system_error(static_cast<int>(::GetLastError()), std::system_category());
}

/// A new event that is not set. If it `staysSet`, a wait does not reset it. Throws std::system_error.
inline OwnedHandle makeEvent(bool staysSet) {
    OwnedHandle event(::CreateEventW(nullptr, staysSet, FALSE, nullptr));
    demand(event != nullptr);
    return event;
}

} // namespace fogwalk::platform
