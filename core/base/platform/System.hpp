#pragma once

#include "core/base/platform/Environment.hpp"
#include "core/base/platform/Native.hpp"

#include <cstdint>
#include <optional>
#include <span>

// The calls that each operating system supplies. Failures are thrown as std::system_error.

namespace fogwalk::platform {

/// An open file, which does not keep others from reading or replacing it.
class OpenFile {
public:
    /// Opens `path`, without waiting even if it is a pipe.
    static OpenFile toRead(const std::filesystem::path& path);
    /// Opens the pipe or device at `path`.
    static OpenFile toWrite(const std::filesystem::path& path);
    /// Creates `path` afresh for writing. If `original` exists, only those who may use that may use it.
    static OpenFile createLike(const std::filesystem::path& path, const std::filesystem::path& original);
    /// Creates a file to write and read, which is gone once it is closed.
    static OpenFile temporary();

    OpenFile(const OpenFile&) = delete;            ///< It owns the handle.
    OpenFile& operator=(const OpenFile&) = delete; ///< It owns the handle.
    /// Closes it.
    ~OpenFile();

    /// What the system knows it by.
    Handle handle() const { return handle_; }
    /// Its size, if it is a regular file.
    std::optional<std::uint64_t> size() const;
    /// Fills the start of `block`, and says how much of it. That is 0 only at the end.
    std::size_t read(std::span<char> block) const;
    /// Writes all of `bytes`.
    void write(std::string_view bytes) const;
    /// Goes to that many bytes from its start.
    void seek(std::uint64_t offset) const;
    /// Returns once what was written is on the disk.
    void sync() const;

private:
    /// Takes over `handle`, or throws the error of the call that failed to give one.
    explicit OpenFile(Handle handle);

    Handle handle_; ///< The file.
};

/// The file that `path` stands for, which need not exist yet, so that replacing it leaves a symbolic link in place.
std::filesystem::path behindLinks(const std::filesystem::path& path);

/// Gives `file` the name `target`, in one step even if another file has that name.
void replaceFile(const std::filesystem::path& file, const std::filesystem::path& target);

/// Waits for the lock of `folder`, unless this thread has it. Where there are no locks, it goes on without.
Handle lockFolder(const std::filesystem::path& folder);
/// Gives up what `lockFolder` gave.
void unlockFolder(Handle lock);
/// Returns once the entries of the folder with that `lock` are on the disk.
void syncFolder(Handle lock);

/// Runs the program on the search path that the first of `words` names, with `streams` as its input, output and error
/// output, and gives its exit status.
int runProgram(std::span<const std::string> words, std::span<const OpenFile, 3> streams);

/// The file of the running program; empty if the system does not tell.
std::filesystem::path programPath();

/// The folders in which this system's programs keep a user's files.
UserFolders usualUserFolders();

} // namespace fogwalk::platform
