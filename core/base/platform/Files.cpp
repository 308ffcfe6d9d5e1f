#include "core/base/platform/Files.hpp"

#include "core/base/Hash.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/base/platform/System.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fogwalk {
namespace fs = std::filesystem;
using platform::OpenFile;
namespace {

/// The hidden file beside a target in which its next version is put together. It is removed unless it is put in place.
class StagedFile {
public:
    /// Its name is short whatever that of `target`.
    explicit StagedFile(const fs::path& target)
        : target_(target),
          path_(target.parent_path() / pathFrom(fmt::format(".{:016x}.tmp", stableHash(utf8Of(target.filename()))))) {
        remove();
    }
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    /// A rename between two names of one file leaves it behind too.
    ~StagedFile() { remove(); }

    const fs::path& path() const { return path_; }
    void putInPlace() const { platform::replaceFile(path_, target_); }

private:
    void remove() const {
        std::error_code error;
        fs::remove(path_, error);
    }

    fs::path target_;
    fs::path path_;
};

/// Gives the present version a second name, so that there is no moment at which `path` is missing.
void keepPrevious(const fs::path& path, const fs::path& previous) {
    std::error_code error;
    if (previous.empty() || !fs::exists(path, error))
        return;
    const StagedFile staged(previous);
    fs::create_hard_link(path, staged.path(), error);
    if (error)
        fs::copy_file(path, staged.path());
    staged.putInPlace();
}

void writePieces(const OpenFile& file, std::span<const std::string_view> pieces) {
    for (const std::string_view bytes : pieces)
        file.write(bytes);
}

void replaceInSteps(const fs::path& target, std::span<const std::string_view> pieces, const WriteOptions& options) {
    const auto begin = [&](WritePhase phase) {
        if (const int error = options.fault ? options.fault(phase) : 0)
            throw std::system_error(error, std::generic_category());
    };
    begin(WritePhase::Lock);
    const FolderLock lock(target);
    const StagedFile staged(target);
    {
        begin(WritePhase::Open);
        const OpenFile file = OpenFile::createLike(staged.path(), options.original.empty() ? target : options.original);
        begin(WritePhase::Write);
        writePieces(file, pieces);
        begin(WritePhase::Sync);
        file.sync();
    }
    begin(WritePhase::KeepPrevious);
    keepPrevious(target, options.previous);
    begin(WritePhase::Replace);
    staged.putInPlace();
    begin(WritePhase::SyncFolder);
    lock.sync();
}

} // namespace

FileError::FileError(std::string_view action, const fs::path& path, std::string_view cause)
    : std::runtime_error(fmt::format("cannot {} {}: {}", action, utf8Of(path), cause)) {}

std::string readFile(const fs::path& path, std::size_t maxBytes) try {
    const OpenFile file = OpenFile::toRead(path);
    const std::optional<std::uint64_t> size = file.size();
    if (!size)
        throw FileError("read", path, "it is not a regular file");
    std::string bytes;
    bytes.reserve(std::min<std::uint64_t>(*size, maxBytes));
    std::array<char, 65536> block{};
    while (const std::size_t count = file.read(block)) {
        if (bytes.size() + count > maxBytes)
            throw FileError("read", path, fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20));
        bytes.append(block.data(), count);
    }
    return bytes;
} catch (const std::system_error& error) {
    throw FileError("read", path, error.code().message());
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
    try {
        const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
        fs::create_directories(folder);
        lock_ = platform::lockFolder(folder);
    } catch (const std::system_error& error) {
        throw FileError("write", file, error.code().message());
    }
}

FolderLock::~FolderLock() {
    platform::unlockFolder(lock_);
}

void FolderLock::sync() const {
    platform::syncFolder(lock_);
}

void writeAtomically(const fs::path& path, std::string_view bytes, const WriteOptions& options) {
    writeAtomically(path, std::span(&bytes, 1), options);
}

void writeAtomically(const fs::path& path, std::span<const std::string_view> pieces, const WriteOptions& options) try {
    const fs::path target = platform::behindLinks(path);
    // A link such as /dev/stdout can lead to an open file that has no name.
    if (std::error_code error; fs::exists(path, error) && !fs::is_regular_file(target, error))
        writePieces(OpenFile::toWrite(path), pieces);
    else
        replaceInSteps(target, pieces, options);
} catch (const std::system_error& error) {
    throw FileError("write", path, error.code().message());
}

} // namespace fogwalk
