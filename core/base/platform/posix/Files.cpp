#include "core/base/platform/System.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <system_error>
#include <unistd.h>
#include <vector>

namespace fogwalk::platform {
namespace fs = std::filesystem;
namespace {

/// Makes `call` until no signal interrupts it, and gives its result. Throws its error if that is negative.
template <class Call>
auto checked(const Call& call) {
    while (true) {
        if (const auto result = call(); result >= 0)
            return result;
        if (errno != EINTR)
            throw std::system_error(errno, std::generic_category());
    }
}

/// The descriptors of the folders whose locks this thread holds.
thread_local std::vector<int> lockedFolders;

bool isSameFile(int one, int other) {
    struct stat first {};
    struct stat second {};
    return ::fstat(one, &first) == 0 && ::fstat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

} // namespace

OpenFile::OpenFile(Handle handle) : handle_(handle) {
    if (handle < 0)
        throw std::system_error(errno, std::generic_category());
}

OpenFile OpenFile::toRead(const fs::path& path) {
    return OpenFile(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

OpenFile OpenFile::toWrite(const fs::path& path) {
    return OpenFile(::open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC | O_NOCTTY));
}

OpenFile OpenFile::createLike(const fs::path& path, const fs::path& original) {
    struct stat status {};
    const bool inherits = ::stat(original.c_str(), &status) == 0;
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, inherits ? 0600 : 0666);
    if (file >= 0 && inherits) {
        // Only root may give a file away, and some file systems have neither owners nor modes.
        [[maybe_unused]] const bool owned = ::fchown(file, status.st_uid, status.st_gid) == 0 ||
                                            ::fchown(file, static_cast<uid_t>(-1), status.st_gid) == 0;
        ::fchmod(file, status.st_mode & 07777);
    }
    return OpenFile(file);
}

OpenFile OpenFile::temporary() {
    std::string name = fs::temp_directory_path() / "fogwalk-XXXXXX";
    const int file = ::mkostemp(name.data(), O_CLOEXEC);
    if (file >= 0)
        ::unlink(name.c_str());
    return OpenFile(file);
}

OpenFile::~OpenFile() {
    ::close(handle_);
}

std::optional<std::uint64_t> OpenFile::size() const {
    struct stat status {};
    checked([&] { return ::fstat(handle_, &status); });
    return S_ISREG(status.st_mode) ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

std::size_t OpenFile::read(std::span<char> block) const {
    return static_cast<std::size_t>(checked([&] { return ::read(handle_, block.data(), block.size()); }));
}

void OpenFile::write(std::string_view bytes) const {
    while (!bytes.empty())
        bytes.remove_prefix(
            static_cast<std::size_t>(checked([&] { return ::write(handle_, bytes.data(), bytes.size()); })));
}

void OpenFile::seek(std::uint64_t offset) const {
    checked([&] { return ::lseek(handle_, static_cast<off_t>(offset), SEEK_SET); });
}

void OpenFile::sync() const {
#ifdef F_FULLFSYNC
    // On macOS, `fsync` leaves the bytes in the drive's cache.
    if (::fcntl(handle_, F_FULLFSYNC) == 0)
        return;
#endif
    checked([&] { return ::fsync(handle_); });
}

fs::path behindLinks(const fs::path& path) {
    constexpr int MOST_LINKS = 40;
    fs::path target = path;
    std::error_code error;
    for (int links = 0; fs::is_symlink(target, error); ++links) {
        if (links == MOST_LINKS)
            throw std::system_error(ELOOP, std::generic_category());
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

void replaceFile(const fs::path& file, const fs::path& target) {
    fs::rename(file, target);
}

Handle lockFolder(const fs::path& folder) {
    const int lock = checked([&] { return ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); });
    if (std::ranges::none_of(lockedFolders, [&](int held) { return isSameFile(held, lock); }))
        while (::flock(lock, LOCK_EX) != 0 && errno == EINTR) {
        }
    lockedFolders.push_back(lock);
    return lock;
}

void unlockFolder(Handle lock) {
    std::erase(lockedFolders, lock);
    ::close(lock);
}

void syncFolder(Handle lock) {
    checked([&] { return ::fsync(lock) == 0 || errno == EINVAL ? 0 : -1; });
}

} // namespace fogwalk::platform
