#pragma once

#include "core/base/StringMap.hpp"
#include "core/yaml/Value.hpp"

#include <map>
#include <stdexcept>

namespace fogwalk {

/// A file cannot be imported. The message says why.
class ImportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Makes ids of names, each only once.
class IdMaker {
public:
    /// The id for `name`, or for `fallback` if that has no letters, with a number after it if it has been given out.
    std::string operator()(std::string_view name, std::string_view fallback = "thing");

private:
    StringMap<int> uses_{{"player", 1}}; ///< How often each has been asked for.
};

/// The key of the exit that is the `number`th, from 2, to be called `stem` in its room, such as "second_north".
std::string furtherExit(std::string_view stem, std::size_t number);

/// A world as an importer writes it.
struct Draft {
    std::string title;              ///< What the player sees.
    yaml::Value header;             ///< The top-level keys but the id and the title, and the small sections.
    yaml::Value rooms;              ///< The world's `rooms`, by id.
    yaml::Value items;              ///< The world's `items`, by id.
    yaml::Value npcs;               ///< The world's `npcs`, by id.
    yaml::Value creatures;          ///< The world's `creatures`, by id.
    yaml::Value rules;              ///< The world's `rules`, by id.
    std::size_t roomCount = 0;      ///< How many rooms there are.
    std::vector<std::string> notes; ///< What had to be approximated or left out, each as a sentence.
    IdMaker itemId;                 ///< For items, and for scenery that rules name.

    /// The contents of its files, by name. The notes are comments in the first.
    std::map<std::string, std::string> files(std::string_view id) const;
};

} // namespace fogwalk
