#include "core/base/platform/Files.hpp"

#include "core/base/Hash.hpp"
#include "core/base/platform/Paths.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fcntl.h>
#include <optional>
#include <unistd.h>
#include <vector>

namespace fogwalk {
namespace fs = std::filesystem;
namespace {

/// Closes a file descriptor at the end of its scope.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0)
            ::close(number_);
    }
    int operator*() const { return number_; }

private:
    int number_;
};

std::string causeOf(int error) {
    return std::generic_category().message(error);
}

bool writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

bool writeAll(int file, std::span<const std::string_view> pieces) {
    return std::ranges::all_of(pieces, [&](std::string_view bytes) { return writeAll(file, bytes); });
}

/// The descriptors of the folders whose locks this thread holds.
thread_local std::vector<int> lockedFolders;

bool isSameFile(int one, int other) {
    struct stat first {};
    struct stat second {};
    return ::fstat(one, &first) == 0 && ::fstat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/// The hidden file beside `path` in which its next version is put together. Its name is short whatever that of `path`.
fs::path stagingPathFor(const fs::path& path) {
    return path.parent_path() / fmt::format(".{:016x}.tmp", stableHash(utf8Of(path.filename())));
}

/// Gives the present version a second name, so that there is no moment at which `path` is missing.
bool keepPrevious(const fs::path& path, const fs::path& previous) {
    std::error_code error;
    if (previous.empty() || !fs::exists(path, error))
        return true;
    const fs::path staged = stagingPathFor(previous);
    fs::remove(staged, error);
    fs::create_hard_link(path, staged, error);
    if (error)
        fs::copy_file(path, staged, error);
    if (!error)
        fs::rename(staged, previous, error);
    const int cause = error.value();
    fs::remove(staged, error); // Left behind by a rename between two names of one file.
    errno = cause;
    return cause == 0;
}

/// The file that `path` stands for, which need not exist yet, so that replacing it leaves a symbolic link in place.
fs::path behindLinks(const fs::path& path) {
    constexpr int MOST_LINKS = 40;
    fs::path target = path;
    std::error_code error;
    for (int links = 0; fs::is_symlink(target, error); ++links) {
        if (links == MOST_LINKS)
            throw FileError("write", path, causeOf(ELOOP));
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

void writeDirectly(const fs::path& path, std::span<const std::string_view> pieces) {
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC | O_NOCTTY));
    if (*file < 0 || !writeAll(*file, pieces))
        throw FileError("write", path, causeOf(errno));
}

/// Creates `path` for writing, with the owner and mode of `original` if that exists. Returns its descriptor, or -1.
int createLike(const fs::path& path, const fs::path& original) {
    struct stat status {};
    const bool inherits = ::stat(original.c_str(), &status) == 0;
    ::unlink(path.c_str());
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, inherits ? 0600 : 0666);
    if (file >= 0 && inherits) {
        // Only root may give a file away, and some file systems have neither owners nor modes.
        [[maybe_unused]] const bool owned = ::fchown(file, status.st_uid, status.st_gid) == 0 ||
                                            ::fchown(file, static_cast<uid_t>(-1), status.st_gid) == 0;
        ::fchmod(file, status.st_mode & 07777);
    }
    return file;
}

} // namespace

FileError::FileError(std::string_view action, const fs::path& path, std::string_view cause)
    : std::runtime_error(fmt::format("cannot {} {}: {}", action, utf8Of(path), cause)) {}

std::string readFile(const fs::path& path, std::size_t maxBytes) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (*file < 0 || ::fstat(*file, &status) != 0)
        throw FileError("read", path, causeOf(errno));
    if (!S_ISREG(status.st_mode))
        throw FileError("read", path, "it is not a regular file");

    std::string bytes;
    bytes.reserve(std::min(static_cast<std::size_t>(status.st_size), maxBytes));
    std::array<char, 65536> block{};
    while (const ssize_t count = ::read(*file, block.data(), block.size())) {
        if (count < 0 && errno != EINTR)
            throw FileError("read", path, causeOf(errno));
        const std::size_t size = count < 0 ? 0 : static_cast<std::size_t>(count);
        if (bytes.size() + size > maxBytes)
            throw FileError("read", path, fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20));
        bytes.append(block.data(), size);
    }
    return bytes;
}

void demandEmptyFolder(const std::filesystem::path& folder) {
    std::error_code error;
    if (folder.empty())
        throw FileError("write into", folder, "a folder needs a name");
    if (!std::filesystem::exists(folder, error))
        return;
    if (!std::filesystem::is_directory(folder, error))
        throw FileError("write into", folder, "it is a file; name a new or empty folder");
    if (!std::filesystem::is_empty(folder, error))
        throw FileError("write into", folder,
                        error ? error.message() : "it has files in it; name a new or empty folder");
}

FolderLock::FolderLock(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    std::error_code error;
    fs::create_directories(folder, error);
    descriptor_ = error ? -1 : ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0)
        throw FileError("write", file, causeOf(error ? error.value() : errno));
    // A file system without locks is no reason to lose the data.
    if (std::ranges::none_of(lockedFolders, [&](int held) { return isSameFile(held, descriptor_); }))
        while (::flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
        }
    lockedFolders.push_back(descriptor_);
}

FolderLock::~FolderLock() {
    std::erase(lockedFolders, descriptor_);
    ::close(descriptor_);
}

bool FolderLock::sync() const {
    return ::fsync(descriptor_) == 0 || errno == EINVAL;
}

void writeAtomically(const fs::path& path, std::string_view bytes, const WriteOptions& options) {
    writeAtomically(path, std::span(&bytes, 1), options);
}

void writeAtomically(const fs::path& path, std::span<const std::string_view> pieces, const WriteOptions& options) {
    const fs::path target = behindLinks(path);
    // A link such as /dev/stdout can lead to an open file that has no name.
    if (std::error_code error; fs::exists(path, error) && !fs::is_regular_file(target, error))
        return writeDirectly(path, pieces);
    const fs::path staged = stagingPathFor(target);
    bool staging = false;
    const auto step = [&](WritePhase which, const std::function<bool()>& run) {
        int error = options.fault ? options.fault(which) : 0;
        if (error == 0 && !run())
            error = errno;
        if (error == 0)
            return;
        if (staging)
            ::unlink(staged.c_str());
        throw FileError("write", path, causeOf(error));
    };

    std::optional<FolderLock> lock;
    step(WritePhase::Lock, [&] {
        lock.emplace(target);
        return true;
    });
    staging = true;
    const Descriptor file(createLike(staged, options.original.empty() ? target : options.original));
    step(WritePhase::Open, [&] { return *file >= 0; });
    step(WritePhase::Write, [&] { return writeAll(*file, pieces); });
    step(WritePhase::Sync, [&] { return ::fsync(*file) == 0; });
    step(WritePhase::KeepPrevious, [&] { return keepPrevious(target, options.previous); });
    step(WritePhase::Replace, [&] { return ::rename(staged.c_str(), target.c_str()) == 0; });
    step(WritePhase::SyncFolder, [&] { return lock->sync(); });
}

} // namespace fogwalk
