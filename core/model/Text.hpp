#pragma once

#include "core/model/Logic.hpp"
#include "core/model/Place.hpp"
#include "core/model/States.hpp"
#include "core/text/Style.hpp"

#include <memory>
#include <string>

namespace fogwalk {

struct Quantity;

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
        Number,     ///< The value of `number`.
        Property,   ///< A thing's `property`.
        Room,       ///< The name of the player's room.
        Score,      ///< The score.
        Turn,       ///< The number of turns.
        First,      ///< The words of the command, or the first text that the engine supplies.
        Second,     ///< The second text that the engine supplies.
        Third,      ///< The third text that the engine supplies.
    };

    Kind kind = Kind::Literal;              ///< What it shows.
    bool capital = false;                   ///< Whether it starts with a capital letter.
    ThingRef thing;                         ///< The thing that it speaks of.
    PropertyId property;                    ///< The property that it shows.
    std::shared_ptr<const Quantity> number; ///< The number that it shows.
    Style style = Style::Plain;             ///< The emphasis that its markup asks for.
    char padding = ' ';                     ///< What fills the room before a number.
    std::uint8_t width = 0;                 ///< How many columns a number takes at least.
    std::string text;                       ///< Its fixed text.
    std::string plural;                     ///< The other form of an agreement.
};

/// A stretch of prose with several forms, of which one is shown. The game counts the commands that have shown it.
struct Variation {
    /// Which form follows from that count.
    enum class Order : std::uint8_t {
        Sequence, ///< Each in turn, and then the last for ever.
        Cycle,    ///< Each in turn, and then the first again.
        Random,   ///< The one that the dice pick.
    };

    std::string id;                ///< The ids and keys that lead to it, with slashes between them.
    Order order = Order::Sequence; ///< Which form follows from the count.
    int forms = 1;                 ///< How many it has.
};

/// Prose that can vary with the state of the game. The passages that apply are shown with spaces between them.
struct Text {
    /// One form of a variation.
    struct Form {
        VariationId variation; ///< The variation.
        int position;          ///< Which of its forms, from 0.
    };

    /// A stretch of prose that is shown or left out as a whole.
    struct Passage {
        Condition when;                  ///< When it is shown.
        std::vector<TextSegment> pieces; ///< What it says.
        std::vector<Form> forms;         ///< The forms that it is part of. It is shown only while all are due.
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
