#include "core/base/platform/Paths.hpp"
#include "core/base/platform/System.hpp"
#include "core/base/platform/windows/Windows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <vector>

namespace fogwalk::platform {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t LARGEST_BLOCK = 1 << 20;

/// The list of who may use the file at `path`; empty if it has none.
std::vector<char> accessListOf(const fs::path& path) {
    DWORD size = 0;
    ::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    if (size == 0 || !::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size))
        return {};
    return list;
}

/// Renames in the way that works while `target` is open, which only NTFS has.
bool renameOverOpenFile(const fs::path& file, const fs::path& target) {
    // FileRenameInfoEx with its flags to replace and for POSIX semantics, which MinGW's headers lack.
    constexpr auto RENAME_WITH_FLAGS = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD FLAGS = 0x1 | 0x2;
    const std::wstring name = absolutePath(target);
    std::vector<char> bytes(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
    const auto length = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::memcpy(bytes.data(), &FLAGS, sizeof FLAGS);
    std::memcpy(&bytes[offsetof(FILE_RENAME_INFO, FileNameLength)], &length, sizeof length);
    std::memcpy(&bytes[offsetof(FILE_RENAME_INFO, FileName)], name.data(), length);
    const OwnedHandle source(openShared(file, DELETE, OPEN_EXISTING, FILE_FLAG_WRITE_THROUGH));
    return source && ::SetFileInformationByHandle(source.get(), RENAME_WITH_FLAGS, bytes.data(),
                                                  static_cast<DWORD>(bytes.size()));
}

} // namespace

OpenFile::OpenFile(Handle handle) : handle_(handle) {
    demand(handle != nullptr);
}

OpenFile OpenFile::toRead(const fs::path& path) {
    return OpenFile(openShared(path, GENERIC_READ));
}

OpenFile OpenFile::toWrite(const fs::path& path) {
    if (fs::is_directory(path))
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    return OpenFile(openShared(path, GENERIC_WRITE));
}

OpenFile OpenFile::createLike(const fs::path& path, const fs::path& original) {
    std::vector<char> list = accessListOf(original);
    SECURITY_ATTRIBUTES security{sizeof security, list.empty() ? nullptr : list.data(), FALSE};
    return OpenFile(openShared(path, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, &security));
}

OpenFile OpenFile::temporary() {
    std::wstring name(MAX_PATH, L'\0');
    demand(::GetTempFileNameW(fs::temp_directory_path().c_str(), L"fog", 0, name.data()) != 0);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return OpenFile(
        openShared(name.c_str(), GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, &inherited));
}

OpenFile::~OpenFile() {
    ::CloseHandle(handle_);
}

std::optional<std::uint64_t> OpenFile::size() const {
    BY_HANDLE_FILE_INFORMATION status{};
    if (::GetFileType(handle_) != FILE_TYPE_DISK || !::GetFileInformationByHandle(handle_, &status) ||
        (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return std::nullopt;
    return std::uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow;
}

std::size_t OpenFile::read(std::span<char> block) const {
    DWORD count = 0;
    demand(
        ::ReadFile(handle_, block.data(), static_cast<DWORD>(std::min(block.size(), LARGEST_BLOCK)), &count, nullptr));
    return count;
}

void OpenFile::write(std::string_view bytes) const {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count))
        demand(::WriteFile(handle_, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), LARGEST_BLOCK)), &count,
                           nullptr));
}

void OpenFile::seek(std::uint64_t offset) const {
    demand(::SetFilePointerEx(handle_, {.QuadPart = static_cast<LONGLONG>(offset)}, nullptr, FILE_BEGIN));
}

void OpenFile::sync() const {
    demand(::FlushFileBuffers(handle_));
}

fs::path behindLinks(const fs::path& path) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0 ? path
                                                                                                     : realPath(path);
}

void replaceFile(const fs::path& file, const fs::path& target) {
    // A virus scanner or an indexer holds a new file for a moment, and lets nobody replace it meanwhile.
    constexpr int TRIES = 40;
    constexpr DWORD PAUSE_MILLISECONDS = 25;
    for (int tries = 1;
         !renameOverOpenFile(file, target) &&
         !::MoveFileExW(file.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         ++tries) {
        demand(tries < TRIES &&
               (::GetLastError() == ERROR_ACCESS_DENIED || ::GetLastError() == ERROR_SHARING_VIOLATION));
        ::Sleep(PAUSE_MILLISECONDS);
    }
}

// A folder cannot be locked, so the lock is a mutex that is named after it. A thread may take that again, and loses it
// when it dies.
Handle lockFolder(const fs::path& folder) {
    const OwnedHandle opened(openShared(folder, 0));
    BY_HANDLE_FILE_INFORMATION status{};
    demand(opened && ::GetFileInformationByHandle(opened.get(), &status));
    const std::string name = fmt::format(R"(Global\fogwalk-{:x}-{:x}-{:x})", status.dwVolumeSerialNumber,
                                         status.nFileIndexHigh, status.nFileIndexLow);
    HANDLE lock = ::CreateMutexA(nullptr, FALSE, name.c_str());
    if (lock)
        ::WaitForSingleObject(lock, INFINITE);
    return lock;
}

void unlockFolder(Handle lock) {
    if (const OwnedHandle owned(lock); owned)
        ::ReleaseMutex(lock);
}

// `replaceFile` has written through.
void syncFolder(Handle /*lock*/) {}

} // namespace fogwalk::platform
