#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#define NOMSG

#include <filesystem>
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

/// Opens a file or a folder, and lets others do anything to it meanwhile; null if that fails.
inline HANDLE openShared(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                         DWORD flags = FILE_FLAG_BACKUP_SEMANTICS, SECURITY_ATTRIBUTES* security = nullptr) {
    HANDLE file = ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, security,
                                disposition, flags, nullptr);
    return file == INVALID_HANDLE_VALUE ? nullptr : file;
}

/// A new event that is not set. If it `staysSet`, a wait does not reset it. Throws std::system_error.
inline OwnedHandle makeEvent(bool staysSet) {
    OwnedHandle event(::CreateEventW(nullptr, staysSet, FALSE, nullptr));
    demand(event != nullptr);
    return event;
}

} // namespace fogwalk::platform
