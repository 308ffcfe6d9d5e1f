#pragma once

#include "core/game/RoomView.hpp"
#include "core/game/StateView.hpp"
#include "core/parser/Sentence.hpp"

namespace fogwalk {

/// Finds the names of the things in scope in prose, whichever of their words it uses.
///
/// Prose is seldom about what the player carries, so that counts only by its whole name, and never in a room's
/// description.
class NameMarker {
public:
    /// Looks for the things that are in scope in `view`.
    explicit NameMarker(const StateView& view);

    /// `text` with the names in its plain parts marked as those of their things.
    StyledText marked(const StyledText& text) const { return marked(text, true); }
    /// `room` with the names in its prose marked.
    RoomView marked(RoomView room) const;

private:
    /// A run of words that names a thing.
    struct Mention {
        ThingId thing;         ///< The thing; none if there is no such run.
        std::size_t words = 0; ///< How many there are.
    };

    /// Marks `text`, with or without the names of what is carried.
    StyledText marked(const StyledText& text, bool withCarried) const;
    /// The longest name that `tokens`, which are of `text`, end in.
    Mention mentionEnding(std::string_view text, parser::Tokens tokens, bool withCarried) const;

    StateView view_;                         ///< Where the player is.
    StringMap<std::vector<ThingId>> byNoun_; ///< The things in scope, by each of their nouns.
};

} // namespace fogwalk
