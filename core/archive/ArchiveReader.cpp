#include "core/archive/ArchiveReader.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace fogwalk {
namespace {

constexpr zip_int64_t MOST_ENTRIES = 100'000;
/// The bits of a Unix mode that give the kind of file, and their value for a symbolic link.
constexpr zip_uint32_t KIND_OF_FILE = 0170000;
constexpr zip_uint32_t SYMBOLIC_LINK = 0120000;

/// Whether `name` is of a file that systems and people leave beside the folder that they zip.
bool isStray(const std::string& name) {
    const std::string extension = fold(utf8Of(pathFrom(name).extension()));
    return name.starts_with('.') ||
           (name.find('/') == std::string::npos && contains(std::array{"", ".ini", ".db", ".txt", ".md"}, extension));
}

std::string whyUnreadable(zip_t* zip) {
    switch (zip_error_code_zip(zip_get_error(zip))) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return "it is encrypted; unpack it, and use `fogwalk pack` on the folder";
    case ZIP_ER_COMPNOTSUPP:
        return "its kind of compression is not supported; unpack it, and use `fogwalk pack` on the folder";
    default:
        return "it is damaged";
    }
}

} // namespace

zip_int64_t ArchiveReader::Source::serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    Source& source = *static_cast<Source*>(self);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_STAT:
        static_cast<zip_stat_t*>(data)->size = source.size;
        static_cast<zip_stat_t*>(data)->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_TELL:
        return static_cast<zip_int64_t>(source.position);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t offset =
            zip_source_seek_compute_offset(source.position, source.size, data, length, &source.error);
        source.position = offset < 0 ? source.position : static_cast<zip_uint64_t>(offset);
        return offset < 0 ? -1 : 0;
    }
    case ZIP_SOURCE_READ:
        try {
            source.file.seek(source.position);
            const std::size_t count = source.file.read({static_cast<char*>(data), length});
            source.position += count;
            return static_cast<zip_int64_t>(count);
        } catch (const std::system_error&) {
            zip_error_set(&source.error, ZIP_ER_READ, 0);
            return -1;
        }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&source.error, data, length);
    default:
        return 0;
    }
}

ArchiveReader::ArchiveReader(const std::filesystem::path& path) : path_(path) {
    if (std::error_code error; !is_regular_file(path, error))
        fail("there is no such file");
    try {
        // NOLINTNEXTLINE(modernize-make-unique): the file cannot be moved.
        source_.reset(new Source{platform::OpenFile::toRead(path)});
        source_->size = source_->file.size().value_or(0);
    } catch (const std::system_error& error) {
        fail(error.code().message());
    }
    zip_source_t* source = zip_source_function_create(Source::serve, source_.get(), nullptr);
    zip_.reset(source && source_->size > 0 ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!zip_) {
        zip_source_free(source);
        fail("it is no packed world, or it is damaged or cut short");
    }
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    if (count > MOST_ENTRIES)
        fail(fmt::format("it holds more files than the limit of {}", MOST_ENTRIES));
    for (zip_int64_t index = 0; index < count; ++index)
        addEntry(static_cast<zip_uint64_t>(index));

    // Zipping a folder by hand puts that folder into the archive, and unpacking and zipping it again does so twice.
    const char* comment = zip_get_archive_comment(zip_.get(), nullptr, 0);
    const std::string folder = comment && comment == PACKED_COMMENT ? "" : commonFolder();
    for (int depth = 0; depth < 2 && !folder.empty() && commonFolder() == folder; ++depth)
        descendInto(folder);
    for (const auto& [name, index] : entries_)
        folded_.emplace(fold(name), index);
}

std::vector<std::string> ArchiveReader::names() const {
    return mapped(entries_, [](const auto& entry) { return entry.first; });
}

std::optional<zip_uint64_t> ArchiveReader::find(const std::string& name) const {
    if (const auto exact = entries_.find(name); exact != entries_.end())
        return exact->second;
    const auto [first, last] = folded_.equal_range(fold(name));
    return first != last && std::next(first) == last ? std::optional(first->second) : std::nullopt;
}

std::string ArchiveReader::read(const std::string& name, std::size_t maxBytes) const {
    const auto refusal = [&](std::string_view cause) { return FileError("read", path_ / pathFrom(name), cause); };
    const std::optional<zip_uint64_t> index = find(name);
    zip_stat_t status{};
    if (!index || zip_stat_index(zip_.get(), *index, 0, &status) != 0)
        throw refusal("there is no such file");
    if (status.size > maxBytes)
        throw refusal(fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), *index, 0), zip_fclose);
    if (!file)
        throw refusal(whyUnreadable(zip_.get()));
    // One byte more is asked for, which finds a false size and has the checksum compared.
    std::string bytes(status.size + 1, '\0');
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(status.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throw refusal("it is damaged");
    bytes.pop_back();
    return bytes;
}

void ArchiveReader::fail(std::string_view cause) const {
    throw FileError("read", path_, cause);
}

void ArchiveReader::addEntry(zip_uint64_t index) {
    const char* stored = zip_get_name(zip_.get(), index, 0);
    std::string name = stored ? stored : "";
    std::ranges::replace(name, '\\', '/');
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes);
    if (!isValidUtf8(name))
        fail("it is damaged");
    if (!staysInArchive(name) || (system == ZIP_OPSYS_UNIX && (attributes >> 16 & KIND_OF_FILE) == SYMBOLIC_LINK))
        fail(fmt::format("its entry `{}` is a link, or leads outside it", printable(name)));
    if (name.empty() || name.ends_with('/') || name.starts_with("__MACOSX/"))
        return;
    if (!entries_.emplace(utf8Of(pathFrom(name).lexically_normal()), index).second)
        fail(fmt::format("it has `{}` twice", printable(name)));
}

std::string ArchiveReader::commonFolder() const {
    std::optional<std::string> folder;
    for (const auto& [name, index] : entries_) {
        const std::string own = name.substr(0, name.find('/') + 1);
        if (!isStray(name))
            folder = folder.value_or(own) == own ? own : "";
    }
    return folder.value_or("");
}

void ArchiveReader::descendInto(const std::string& folder) {
    for (const auto& [name, index] : std::exchange(entries_, {}))
        if (name.starts_with(folder))
            entries_.emplace(name.substr(folder.size()), index);
}

} // namespace fogwalk
