#pragma once

#include "core/model/Logic.hpp"
#include "core/model/Place.hpp"
#include "core/model/States.hpp"

#include <string>

namespace fogwalk {

/// A run of fixed text, or a blank that is filled when the text is shown.
struct TextSegment {
    /// What a piece shows.
    enum class Kind : std::uint8_t {
        Literal,    ///< `text` as it is.
        Command,    ///< `text`, marked as something to type.
        Name,       ///< A thing's bare name.
        Definite,   ///< A thing with "the".
        Indefinite, ///< A thing with its article.
        Subject,    ///< A thing as "it", "he", "she" or "they".
        Object,     ///< A thing as "it", "him", "her" or "them".
        Within,     ///< "in" or "on", as fits a thing.
        Agreement,  ///< `text` if a thing is singular, else `plural`.
        Counter,    ///< A counter's value.
        Room,       ///< The name of the player's room.
        Score,      ///< The score.
        Turn,       ///< The number of turns.
        First,      ///< The words of the command, or the first text that the engine supplies.
        Second,     ///< The second text that the engine supplies.
        Third,      ///< The third text that the engine supplies.
    };

    Kind kind = Kind::Literal; ///< What it shows.
    bool capital = false;      ///< Whether it starts with a capital letter.
    ThingRef thing;            ///< The thing that it speaks of.
    CounterId counter;         ///< The counter that it shows.
    std::string text;          ///< Its fixed text.
    std::string plural;        ///< The other form of an agreement.
};

/// Prose that can vary with the state of the game. The passages that apply are shown with spaces between them.
struct Text {
    /// A stretch of prose that is shown or left out as a whole.
    struct Passage {
        Condition when;                  ///< When it is shown.
        std::vector<TextSegment> pieces; ///< What it says.
    };

    std::vector<Passage> passages; ///< Its parts, in reading order.

    /// Whether the author gave no text.
    bool empty() const { return passages.empty(); }
};

/// A standard message, which a world can reword.
struct Message {
    std::string id; ///< What the engine calls it.
    Text text;      ///< What it says.
};

} // namespace fogwalk
