#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

namespace fogwalk {

/// What braces mean in a plain string.
enum class Braces {
    Literal,      ///< Nothing. Blanks are filled only under the keys `template` and `markup`.
    Placeholders, ///< They mark blanks, as in messages and verbs' replies.
};

/// Whether `node` is a map with one of the keys that make a text.
bool isTextMap(const yaml::Node& node);

/// Reads prose: a string, a map that says when and in which form it is shown, or a list of those.
Text readText(WorldValidator& validator, const yaml::Node& node, Braces braces = Braces::Literal);
/// Reads the prose under `key`; empty if the key is missing.
Text readText(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Braces braces = Braces::Literal);

/// Reads a name, title or label, with any line breaks in it turned into spaces.
std::string readLine(yaml::Fields& fields, std::string_view key, std::string_view fallback = {});
/// Reads the list of phrases under `key`, each as folded words with single spaces.
std::vector<std::string> readPhrases(const yaml::Reader& reader, yaml::Fields& fields, std::string_view key);

/// Records that `pieces` are written at `node`, if that is the work of the world's author.
void recordProse(WorldValidator& validator, const yaml::Node& node, std::span<const TextSegment> pieces);

} // namespace fogwalk
