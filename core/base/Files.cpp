#include "core/base/Files.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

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

/// Waits for the folder's lock. A file system without locks is no reason to lose the data.
bool lockFolder(int folder) {
    while (::flock(folder, LOCK_EX) != 0 && errno == EINTR) {
    }
    return true;
}

/// Gives the present version a second name, so that there is no moment at which `path` is missing.
bool keepPrevious(const fs::path& path, const fs::path& previous) {
    std::error_code error;
    if (previous.empty() || !fs::exists(path, error))
        return true;
    const fs::path staged = previous.parent_path() / ("." + previous.filename().string() + ".tmp");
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

/// The file that `path` stands for, so that replacing it leaves a symbolic link in place.
fs::path behindLinks(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::is_symlink(path, error) ? fs::canonical(path, error) : path;
    return target.empty() ? path : target;
}

} // namespace

FileError::FileError(std::string_view action, const fs::path& path, std::string_view cause)
    : std::runtime_error(fmt::format("cannot {} {}: {}", action, path.string(), cause)) {}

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

void writeAtomically(const fs::path& path, std::string_view bytes, const WriteOptions& options) {
    const fs::path target = behindLinks(path);
    const fs::path parent = target.has_parent_path() ? target.parent_path() : ".";
    const fs::path staged = parent / ("." + target.filename().string() + ".tmp");
    bool staging = false;
    const auto step = [&](WriteStep which, const std::function<bool()>& run) {
        int error = options.fault ? options.fault(which) : 0;
        if (error == 0 && !run())
            error = errno;
        if (error == 0)
            return;
        if (staging)
            ::unlink(staged.c_str());
        throw FileError("write", path, causeOf(error));
    };

    step(WriteStep::CreateFolder, [&] {
        std::error_code error;
        fs::create_directories(parent, error);
        errno = error.value();
        return !error;
    });
    const Descriptor folder(::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    step(WriteStep::Lock, [&] { return *folder >= 0 && lockFolder(*folder); });
    staging = true;
    const Descriptor file(::open(staged.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
    step(WriteStep::Open, [&] { return *file >= 0; });
    step(WriteStep::Write, [&] { return writeAll(*file, bytes); });
    step(WriteStep::Sync, [&] { return ::fsync(*file) == 0; });
    step(WriteStep::KeepPrevious, [&] { return keepPrevious(target, options.previous); });
    step(WriteStep::Replace, [&] { return ::rename(staged.c_str(), target.c_str()) == 0; });
    step(WriteStep::SyncFolder, [&] { return ::fsync(*folder) == 0 || errno == EINVAL; });
}

} // namespace fogwalk
