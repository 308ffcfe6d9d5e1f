#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/Story.hpp"

#include <span>
#include <vector>

namespace fogwalk::parser {

/// Whether `pronoun` can stand for `thing`.
bool answersTo(const Thing& thing, Pronoun pronoun);

/// What the pronouns stand for: what the player last spoke of, or what the game has named since.
struct Referents {
    std::vector<ThingId> it;      ///< What "it" may be, the likeliest first.
    ThingId itBefore;             ///< What it was before the game named those. It serves only where they cannot.
    ThingId him;                  ///< The last one who answers to "him".
    ThingId her;                  ///< The last one who answers to "her".
    std::vector<ThingId> them;    ///< The last several things, or one with a plural name.
    std::vector<ThingId> lastTwo; ///< The last two things that were "it", for a "them" that has nothing better.
    ThingId partner;              ///< Who is meant when a verb needs a person and none is named.

    std::size_t nextAnswer = 0;     ///< The number of the story's first answer that has not been taken in.
    std::vector<ThingId> lastScope; ///< What was in scope before it, if it answers a command with objects; else empty.

    /// Records that the player has just spoken of `things`, and of a second object if `target` is given.
    void notice(const StateView& view, std::span<const ThingId> things, ThingId target = {});

    /// Takes in what the `story` has named since then.
    void follow(const StateView& view, const Story& story);
};

} // namespace fogwalk::parser
