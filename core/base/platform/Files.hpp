#pragma once

#include "core/base/platform/Native.hpp"

#include <filesystem>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace fogwalk {

/// A file could not be read or written. The message names the file and the cause.
class FileError : public std::runtime_error {
public:
    /// Reports that `action`, such as "read", failed on `path` because of `cause`.
    FileError(std::string_view action, const std::filesystem::path& path, std::string_view cause);
};

/// The bytes of a regular file. Throws FileError if it cannot be read or holds more than `maxBytes`.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Throws FileError unless `folder` is missing or empty, and so may be filled.
void demandEmptyFolder(const std::filesystem::path& folder);

/// Keeps other threads and processes from writing into a folder, so that its files can be read, changed and written as
/// one step. A thread that holds the lock may take it again.
class FolderLock {
public:
    /// Creates the folder of `file` if needed, and waits for its lock. Throws FileError, which names `file`.
    explicit FolderLock(const std::filesystem::path& file);
    FolderLock(const FolderLock&) = delete;            ///< It owns the lock.
    FolderLock& operator=(const FolderLock&) = delete; ///< It owns the lock.
    /// Gives up the lock.
    ~FolderLock();

    /// Makes the folder's entries durable. Throws std::system_error.
    void sync() const;

private:
    Handle lock_ = NO_HANDLE; ///< The lock.
};

/// The steps of an atomic write, in order.
enum class WritePhase { Lock, Open, Write, Sync, KeepPrevious, Replace, SyncFolder };

/// How `writeAtomically` works.
struct WriteOptions {
    std::filesystem::path previous;       ///< Where the replaced version is kept, in the same folder; empty to drop it.
    std::function<int(WritePhase)> fault; ///< Asked before each step for an `errno` to fail it with, or 0.
    std::filesystem::path original;       ///< If the bytes are a copy of a file, that file, whose mode they get.
};

/// Replaces a file so that it holds all of its old or all of its new bytes, whenever the machine may stop.
///
/// The file keeps its mode and, as far as the user may, its owner. A symbolic link stays, and its target is written.
/// What is no regular file, such as a FIFO or a device, is written to directly. Creates the folder if needed. Writers
/// in other processes wait their turn. Throws FileError.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes, const WriteOptions& options = {});

/// The same for bytes that lie in several `pieces`, which saves joining them.
void writeAtomically(const std::filesystem::path& path, std::span<const std::string_view> pieces,
                     const WriteOptions& options = {});

} // namespace fogwalk
