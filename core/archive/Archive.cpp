#include "core/archive/Archive.hpp"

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

constexpr zip_int64_t MOST_ENTRIES = 100'000;
/// The bits of a Unix mode that give the kind of file, and their value for a symbolic link.
constexpr zip_uint32_t KIND_OF_FILE = 0170000;
constexpr zip_uint32_t SYMBOLIC_LINK = 0120000;

using ZipHandle = std::unique_ptr<zip_t, void (*)(zip_t*)>;

/// An open archive, whose names have been checked.
class OpenArchive {
public:
    explicit OpenArchive(const std::filesystem::path& path) : path_(path) {
        if (std::error_code error; !is_regular_file(path, error))
            fail("there is no such file");
        zip_.reset(zip_open(utf8Of(path).c_str(), ZIP_RDONLY, nullptr));
        if (!zip_)
            fail("it is no packed world, or it is damaged or cut short");
        const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
        if (count > MOST_ENTRIES)
            fail(fmt::format("it holds more files than the limit of {}", MOST_ENTRIES));
        for (zip_int64_t index = 0; index < count; ++index)
            addEntry(static_cast<zip_uint64_t>(index));
        dropCommonFolder();
    }

    const std::map<std::string, zip_uint64_t>& entries() const { return entries_; }

    std::string read(const std::string& name, std::size_t maxBytes) const {
        const auto refusal = [&](std::string_view cause) { return FileError("read", path_ / pathFrom(name), cause); };
        zip_stat_t status{};
        if (!entries_.contains(name) || zip_stat_index(zip_.get(), entries_.at(name), 0, &status) != 0)
            throw refusal("there is no such file");
        if (status.size > maxBytes)
            throw refusal(fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20));
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), status.index, 0),
                                                                     zip_fclose);
        if (!file)
            throw refusal(zip_strerror(zip_.get()));
        // One byte more is asked for, which finds a false size and has the checksum compared.
        std::string bytes(status.size + 1, '\0');
        if (zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(status.size) ||
            zip_fread(file.get(), &bytes.back(), 1) != 0)
            throw refusal("it is damaged");
        bytes.pop_back();
        return bytes;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { throw FileError("read", path_, cause); }

    void addEntry(zip_uint64_t index) {
        const char* stored = zip_get_name(zip_.get(), index, 0);
        std::string name = stored ? stored : "";
        std::ranges::replace(name, '\\', '/');
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes);
        if (name.starts_with('/') || name.find(':') == 1 || contains(split(name, '/'), "..") ||
            (system == ZIP_OPSYS_UNIX && (attributes >> 16 & KIND_OF_FILE) == SYMBOLIC_LINK))
            fail(fmt::format("its entry `{}` is a link, or leads outside it", printable(name)));
        if (name.empty() || name.ends_with('/') || name.starts_with("__MACOSX/"))
            return;
        if (!entries_.emplace(utf8Of(pathFrom(name).lexically_normal()), index).second)
            fail(fmt::format("it has `{}` twice", printable(name)));
    }

    /// Zipping a folder by hand puts that folder into the archive.
    void dropCommonFolder() {
        const std::string first = entries_.empty() ? "" : entries_.begin()->first;
        const std::string folder = first.substr(0, first.find('/') + 1);
        if (folder.empty() || !entries_.rbegin()->first.starts_with(folder))
            return;
        for (const auto& [name, index] : std::exchange(entries_, {}))
            entries_.emplace(name.substr(folder.size()), index);
    }

    std::filesystem::path path_;
    ZipHandle zip_{nullptr, zip_discard};
    std::map<std::string, zip_uint64_t> entries_;
};

/// The archive that was opened last, with the path, size and time that its file had.
struct {
    std::mutex mutex;
    std::optional<OpenArchive> archive;
    std::tuple<std::filesystem::path, std::uintmax_t, std::filesystem::file_time_type> stamp;
} lastOpened;

/// What `use` makes of the archive at `path`. The last one stays open until its file changes, as it is read piece by
/// piece.
template <class Use>
auto withArchive(const std::filesystem::path& path, const Use& use) {
    std::error_code error;
    const std::tuple stamp(absolute(path, error), file_size(path, error), last_write_time(path, error));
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
    return fold(utf8Of(path.extension())) == ARCHIVE_EXTENSION && !is_directory(path, error);
}

std::vector<std::string> filesInArchive(const std::filesystem::path& archive) {
    return withArchive(archive, [](const OpenArchive& open) {
        return mapped(open.entries(), [](const auto& entry) { return entry.first; });
    });
}

bool isFileOrEntry(const std::filesystem::path& path) {
    const std::filesystem::path archive = archiveAround(path);
    if (std::error_code error; archive.empty())
        return is_regular_file(path, error);
    try {
        const std::string name = utf8Of(path.lexically_relative(archive));
        return withArchive(archive, [&](const OpenArchive& open) { return open.entries().contains(name); });
    } catch (const FileError&) {
        return false;
    }
}

std::string readFileOrEntry(const std::filesystem::path& path, std::size_t maxBytes) {
    const std::filesystem::path archive = archiveAround(path);
    if (archive.empty())
        return readFile(path, maxBytes);
    const std::string name = utf8Of(path.lexically_relative(archive));
    return withArchive(archive, [&](const OpenArchive& open) { return open.read(name, maxBytes); });
}

std::string archiveOf(const std::map<std::string, std::string>& files) {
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
    demand(zip_close(zip.get()) == 0);
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();
    zip_stat_t status{};
    demand(zip_source_stat(buffer.get(), &status) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(status.size, '\0');
    demand(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

} // namespace fogwalk
