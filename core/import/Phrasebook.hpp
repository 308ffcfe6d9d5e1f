#pragma once

#include "core/yaml/Documents.hpp"

#include <fmt/core.h>

namespace fogwalk {

/// The words with which an importer writes a world. They are a YAML file in `worlds/import`.
///
/// An entry is a text, a list of texts or a table. `{0}`, `{1}` and so on are filled in by the importer.
class Phrasebook {
public:
    /// Reads the one for the format called `name`. Throws ImportError.
    explicit Phrasebook(std::string_view name);

    /// The entry under `key`. Throws ImportError if there is none.
    const yaml::Node& operator[](std::string_view key) const;

    /// The text under `key`, with the `arguments` filled in.
    template <class... Arguments>
    std::string say(std::string_view key, const Arguments&... arguments) const {
        return vary(key, 0, arguments...);
    }

    /// The text at `position` of the list under `key`, counted round, with the `arguments` filled in.
    template <class... Arguments>
    std::string vary(std::string_view key, std::size_t position, const Arguments&... arguments) const {
        const std::vector<std::string_view> texts = textsOf((*this)[key]);
        return fmt::format(fmt::runtime(texts[position % texts.size()]), arguments...);
    }

    /// The text under `key` of a `row` of a table; empty if it has none.
    static std::string_view textOf(const yaml::Node& row, std::string_view key);
    /// The number under `key` of a `row` of a table; 0 if it has none.
    static int numberOf(const yaml::Node& row, std::string_view key);
    /// The texts of the list at `node`, or its one text.
    static std::vector<std::string_view> textsOf(const yaml::Node& node);

private:
    yaml::Diagnostics diagnostics_;           ///< What is wrong with the file.
    yaml::Documents documents_{diagnostics_}; ///< Owns the nodes.
    const yaml::Node* root_ = nullptr;        ///< The map of all entries.
};

} // namespace fogwalk
