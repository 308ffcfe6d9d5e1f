#pragma once

#include "core/parser/NounResolver.hpp"
#include "core/parser/Referents.hpp"

#include <map>

namespace fogwalk {

/// Puts what the player has clicked into words that the parser reads as just that.
class CommandWriter {
public:
    /// Writes for the player in `view`.
    explicit CommandWriter(const StateView& view) : view_(view), nouns_(view, referents_) {}
    CommandWriter(const CommandWriter&) = delete;            ///< Its parts refer to each other.
    CommandWriter& operator=(const CommandWriter&) = delete; ///< Its parts refer to each other.
    ~CommandWriter() = default;                              ///< Owns nothing but values.

    /// The plainest words for `thing` that mean nothing else here, or only things that are just like it.
    const std::string& nameOf(ThingId thing) const;
    /// The command that does to `count` of `thing` what a button with that `label` does.
    std::string toDo(std::string_view label, ThingId thing, int count = 1) const;
    /// The command that uses `ability`, on `target` if there is one.
    std::string toUse(const Ability& ability, ThingId target) const;
    /// The commands that walk to `room`; empty if there are none.
    std::string toReach(RoomId room) const;

private:
    /// Works out `nameOf`.
    std::string findName(ThingId thing) const;
    /// The things that `phrase` fits best.
    std::vector<ThingId> thingsCalled(std::string_view phrase) const;

    StateView view_;                               ///< Where the player is.
    parser::Referents referents_;                  ///< None, as no pronoun is written.
    parser::NounResolver nouns_;                   ///< Reads the names back.
    mutable std::map<ThingId, std::string> names_; ///< Those that have been worked out.
};

} // namespace fogwalk
