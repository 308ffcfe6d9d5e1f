#pragma once

#include "core/game/Scene.hpp"
#include "core/solver/Survey.hpp"

namespace fogwalk {

/// The position of a fact in `Facts`.
using FactId = std::uint32_t;

/// A state of a game, with only what matters.
struct Situation {
    RoomId room;                      ///< Where the player is.
    std::vector<std::int32_t> values; ///< By fact.

    auto operator<=>(const Situation&) const = default; ///< Orders by all fields.
};

/// The cells of a GameState that matter, and the way from a state to a Situation and back.
///
/// Values are those of the cells, except that a timer holds the turns that are left, a clock or a rising counter stops
/// where no test changes any more, and the place of the player and of a follower at their side is `BESIDE`.
class Facts {
public:
    /// The place that is the player's room, whichever that is.
    static constexpr std::int32_t BESIDE = -1;

    /// One cell.
    struct Cell {
        Table table;         ///< Its table.
        std::uint32_t index; ///< Its position there.
    };

    /// Picks the facts for a search from `start`.
    explicit Facts(Snapshot start);

    const World& world() const { return *base_.world; } ///< The definitions.
    const Snapshot& base() const { return base_; }      ///< The start, on story difficulty and with all floors built.
    const Survey& survey() const { return survey_; }    ///< What matters.
    const Situation& start() const { return start_; }   ///< The start.
    std::size_t size() const { return cells_.size(); }  ///< How many facts there are.
    Cell operator[](FactId fact) const { return cells_[fact]; } ///< The cell of a fact.

    /// The fact for a cell, if it has one.
    std::optional<FactId> find(Table table, std::size_t index) const;
    /// All facts of a table.
    const std::vector<FactId>& inTable(Table table) const { return byTable_[static_cast<std::size_t>(table)]; }

    /// The value of `fact` in `scene`.
    std::int32_t valueIn(const Scene& scene, FactId fact) const;
    /// The base, changed to be in `situation`.
    GameState stateOf(const Situation& situation) const;

private:
    /// Generates the floors, and takes away the creatures and goods that cannot matter.
    void prepareBase();
    /// Adds the facts about `thing`.
    void addThing(ThingId thing);
    /// Adds the facts about the story.
    void addStory();
    /// Adds one fact.
    void add(Table table, std::size_t index);

    Snapshot base_;                                      ///< See `base()`.
    Survey survey_;                                      ///< What matters.
    std::vector<Cell> cells_;                            ///< By fact.
    std::vector<std::vector<FactId>> byTable_;           ///< The facts of each table.
    std::vector<std::vector<std::optional<FactId>>> at_; ///< By table and position.
    int period_ = 1;                                     ///< After how many turns all walkers are in step again.
    Situation start_;                                    ///< See `start()`.
};

/// A place as the value of a fact.
inline std::int32_t valueOf(Place place) {
    return std::bit_cast<std::int32_t>(place);
}

/// The place that a fact's `value` stands for when the player is in `room`.
inline Place placeFrom(std::int32_t value, RoomId room) {
    return value == Facts::BESIDE ? room : std::bit_cast<Place>(value);
}

} // namespace fogwalk
