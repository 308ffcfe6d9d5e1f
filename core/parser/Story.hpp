#pragma once

#include <array>
#include <string>
#include <string_view>

namespace fogwalk::parser {

/// What the game has lately told the player, by the command that it answered.
class Story {
public:
    /// All that came of one command.
    struct Answer {
        std::string said;       ///< Its paragraphs without the asides, one to a line.
        std::string rooms;      ///< The descriptions of the rooms that it showed.
        bool showsRoom = false; ///< Whether it showed any.
        bool isRefusal = false; ///< Whether the command was refused.
    };

    /// How many answers are kept.
    static constexpr std::size_t KEPT = 8;

    /// Starts the answer to another command.
    void begin();
    /// Adds a paragraph to it.
    void add(std::string_view paragraph);
    /// Adds a room with that `description` to it.
    void addRoom(std::string_view description);
    /// Notes that its command was refused.
    void markRefusal() { latest().isRefusal = true; }

    /// The number of the latest answer. What came before any command has 0.
    std::size_t last() const { return last_; }
    /// The answer with that `number`, which is one of the last that are kept.
    const Answer& operator[](std::size_t number) const { return answers_[number % KEPT]; }
    /// Whether any of them has the folded `word`.
    bool mentions(std::string_view word) const;

private:
    Answer& latest() { return answers_[last_ % KEPT]; } ///< The one that is being added to.

    std::array<Answer, KEPT> answers_; ///< A ring.
    std::size_t last_ = 0;             ///< See `last()`.
};

} // namespace fogwalk::parser
