#pragma once

#include "core/yaml/Diagnostics.hpp"
#include "core/yaml/NodeArena.hpp"

#include <deque>
#include <filesystem>
#include <memory>
#include <span>

namespace fogwalk::yaml {

/// Reads YAML files into trees, and owns those trees and their sources. The limits count for all files together.
class Documents {
public:
    /// What one file held.
    struct Content {
        const SourceFile* file = nullptr; ///< The file that was parsed.
        std::vector<const Node*> roots;   ///< Its documents, without empty ones.
        bool whole = false;               ///< Whether it could be read to its end. If not, an error says why.
    };

    /// Reports faults to `diagnostics`.
    explicit Documents(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// Reads the file at `path`, which messages call `name`.
    Content read(const std::filesystem::path& path, std::string name);
    /// Reads the files with those `names` in `folder`, as `read` would one after the other, but on all cores.
    std::vector<Content> readAll(const std::filesystem::path& folder, std::span<const std::string> names);

    /// Reads `bytes` as if they were the file at `path`.
    Content parse(std::string_view bytes, std::string path, std::string name);
    /// The start of a file that has no text, for a message about the file as a whole.
    Location wholeFile(std::string path, std::string name);
    /// Where nodes that are derived from the files' own may be kept.
    NodeArena& arena() { return arena_; }

private:
    /// One file that was read by itself, with its own findings.
    struct Part;

    /// Reads each file by itself, in parallel. Gives none if any has a finding, or if together they pass a limit.
    std::vector<std::shared_ptr<Part>> readApart(const std::filesystem::path& folder,
                                                 std::span<const std::string> names) const;

    std::vector<std::shared_ptr<Part>> parts_; ///< Own the files that were read by themselves.
    Diagnostics& diagnostics_;                 ///< Receives the faults.
    std::deque<SourceFile> files_;             ///< Never moved, as nodes point to them.
    NodeArena arena_;                          ///< Holds all trees.
    std::size_t bytes_ = 0;                    ///< The size of the files so far.
    std::size_t values_ = 0;                   ///< The values so far.
};

} // namespace fogwalk::yaml
