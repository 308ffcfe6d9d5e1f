#include "core/archive/Archive.hpp"

#include "core/archive/ArchiveReader.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <zip.h>

namespace fogwalk {
namespace {

/// The archive that was opened last, with the path, size and time that its file had.
struct {
    std::mutex mutex;
    std::optional<ArchiveReader> archive;
    std::pair<std::filesystem::path, std::pair<std::uint64_t, std::int64_t>> stamp;
} lastOpened;

/// What `use` makes of the archive at `path`. The last one stays open until its file changes, as it is read piece by
/// piece.
template <class Use>
auto withArchive(const std::filesystem::path& path, const Use& use) {
    const std::pair stamp(absolutePath(path), sizeAndTimeOf(path));
    const std::lock_guard lock(lastOpened.mutex);
    if (!lastOpened.archive || stamp != lastOpened.stamp) {
        lastOpened.archive.emplace(path);
        lastOpened.stamp = stamp;
    }
    return use(*lastOpened.archive);
}

/// The archive that `path` leads into; empty if there is none.
std::filesystem::path archiveAround(const std::filesystem::path& path) {
    for (std::filesystem::path outer = path.parent_path(); outer.has_filename(); outer = outer.parent_path())
        if (isArchive(outer))
            return outer;
    return {};
}

} // namespace

bool isArchive(const std::filesystem::path& path) {
    std::error_code error;
    const std::string extension = fold(utf8Of(path.extension()));
    return (extension == ARCHIVE_EXTENSION || extension == ".zip") && !is_directory(path, error);
}

bool staysInArchive(std::string_view name) {
    return !name.starts_with('/') && name.find(':') != 1 && !contains(split(name, '/'), "..");
}

std::vector<std::string> filesInArchive(const std::filesystem::path& archive) {
    return withArchive(archive, [](const ArchiveReader& open) { return open.names(); });
}

bool isFileOrEntry(const std::filesystem::path& path) {
    const std::filesystem::path archive = archiveAround(path);
    if (std::error_code error; archive.empty())
        return is_regular_file(path, error);
    try {
        const std::string name = utf8Of(path.lexically_relative(archive));
        return withArchive(archive, [&](const ArchiveReader& open) { return open.find(name).has_value(); });
    } catch (const FileError&) {
        return false;
    }
}

std::string readFileOrEntry(const std::filesystem::path& path, std::size_t maxBytes) {
    const std::filesystem::path archive = archiveAround(path);
    if (archive.empty())
        return readFile(path, maxBytes);
    const std::string name = utf8Of(path.lexically_relative(archive));
    return withArchive(archive, [&](const ArchiveReader& open) { return open.read(name, maxBytes); });
}

std::string archiveOf(const std::map<std::string, std::string>& files, std::string_view comment) {
    constexpr zip_uint16_t FIRST_OF_JANUARY_1980 = 0x21;
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipHandle zip(buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
    const auto demand = [](bool holds) {
        if (!holds)
            throw FileError("write", "the archive", "the zip library has failed");
    };
    demand(zip != nullptr);
    zip_source_keep(buffer.get());
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index = source ? zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0)
            zip_source_free(source);
        demand(index >= 0 &&
               zip_file_set_dostime(zip.get(), static_cast<zip_uint64_t>(index), 0, FIRST_OF_JANUARY_1980, 0) == 0);
    }
    demand(zip_set_archive_comment(zip.get(), comment.data(), static_cast<zip_uint16_t>(comment.size())) == 0);
    demand(zip_close(zip.get()) == 0);
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();
    zip_stat_t status{};
    demand(zip_source_stat(buffer.get(), &status) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(status.size, '\0');
    demand(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

} // namespace fogwalk
