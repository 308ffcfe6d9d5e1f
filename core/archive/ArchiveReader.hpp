#pragma once

#include "core/base/platform/System.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>
#include <zip.h>

namespace fogwalk {

/// A zip that is open in libzip.
using ZipHandle = std::unique_ptr<zip_t, void (*)(zip_t*)>;

/// An open archive, whose names have been checked. Its file can be replaced meanwhile. All that fails throws FileError.
class ArchiveReader {
public:
    /// Opens the archive at `path`.
    explicit ArchiveReader(const std::filesystem::path& path);

    /// The paths of its files, from the world's folder and sorted.
    std::vector<std::string> names() const;
    /// The index of the file called `name`, or of the only one that differs from that in case and accents.
    std::optional<zip_uint64_t> find(const std::string& name) const;
    /// The bytes of that file, which may have at most `maxBytes`.
    std::string read(const std::string& name, std::size_t maxBytes) const;

private:
    /// The file, as libzip reads it through a callback. libzip's own files cannot be replaced on Windows.
    struct Source {
        platform::OpenFile file;   ///< What is read.
        zip_uint64_t size = 0;     ///< Its size.
        zip_uint64_t position = 0; ///< Where the next read starts.
        zip_error_t error{};       ///< Why the last command failed.

        /// Carries out a `command` of libzip for the Source at `self`.
        static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command);
    };

    /// Refuses the archive.
    [[noreturn]] void fail(std::string_view cause) const;
    /// Checks an entry, and notes it if it is a file.
    void addEntry(zip_uint64_t index);
    /// The folder that holds all files but for stray ones, with its slash; empty if there is none.
    std::string commonFolder() const;
    /// Keeps only the files in `folder`, and gives their paths from there.
    void descendInto(const std::string& folder);

    std::filesystem::path path_;                      ///< Where it is.
    std::unique_ptr<Source> source_;                  ///< Its file.
    ZipHandle zip_{nullptr, zip_discard};             ///< What libzip knows of it.
    std::map<std::string, zip_uint64_t> entries_;     ///< The indices of its files, by their paths.
    std::multimap<std::string, zip_uint64_t> folded_; ///< The same by their folded paths.
};

} // namespace fogwalk
