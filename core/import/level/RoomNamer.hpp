#pragma once

#include "core/import/level/Appearance.hpp"

#include <set>

namespace fogwalk::doom {

/// Gives each room a name of its own, and wears no word out.
class RoomNamer {
public:
    /// Takes its words from `book`, which must outlive it.
    explicit RoomNamer(const Phrasebook& book) : book_(book) {}

    /// A new name, and its noun. `quarter` says where in the level the place lies.
    std::pair<std::string, std::string_view> nameFor(const Appearance& appearance, bool isSecret,
                                                     std::string_view quarter);

private:
    /// What such a place may be called, the plainest first.
    std::vector<std::string_view> nounsFor(const Appearance& appearance) const;
    /// What marks a place out, the most striking first.
    std::vector<std::string_view> adjectivesFor(const Appearance& appearance, bool isSecret) const;
    /// `words`, with those that have been used least first.
    std::vector<std::string_view> freshestFirst(std::vector<std::string_view> words);

    const Phrasebook& book_;               ///< The words.
    std::set<std::string> taken_;          ///< The names so far.
    std::map<std::string_view, int> uses_; ///< How many of them have each word.
};

} // namespace fogwalk::doom
