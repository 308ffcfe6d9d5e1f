#pragma once

#include "core/save/SaveCodec.hpp"
#include "core/yaml/Fields.hpp"

#include <set>

namespace fogwalk {

/// The highest turn or other running count that a save may hold, which leaves room to count on.
inline constexpr int LARGEST_COUNT = 2'000'000'000;

/// Lays the `state` of a save over the start of the world as it is now.
///
/// What the world no longer has goes into the list of losses. Whatever the save holds, the result is a state that
/// the rules can run on: the player is in a visited room, nothing is inside itself, and each thing's state fits its
/// traits.
class StateReader {
public:
    /// What has become of the things that a save names.
    struct Fit {
        StringMap<std::string> ids;                ///< For each that exists, the id that the next save gives it.
        std::set<std::string, std::less<>> strays; ///< Those whose place is gone, the player included.
        std::set<std::string, std::less<>> copied; ///< Those that are gone from a list, and live on as made things.
    };

    /// Will fill in `game`, whose header has been read.
    StateReader(const World& world, const Reader& reader, SavedGame& game);

    /// Reads the map at `node`.
    void read(const Node& node);
    /// What `read` has made of the things.
    Fit fit() const;

private:
    /// The room that `node` names, if it still exists.
    RoomId roomAt(const Node* node) const;
    /// The written or generated exit that the save calls `id`, if it still exists.
    ExitId exitCalled(std::string_view id) const;
    /// Adds to the losses that the `kind` of entry with `id`, once called `name`, is gone.
    void lose(std::string_view kind, std::string_view id, std::string_view name = {});

    /// The thing that the save calls `id`, if it still exists.
    ThingId thingCalled(std::string_view id);

    /// A new thing like `model`, off stage.
    ThingId makeCopyOf(ThingId model);

    /// Reads the purse and the character.
    void readCharacter(Fields& fields);

    /// Reads what the things that were made in play are copies of: a list, or a map by their ids.
    void readMade(const Node& models);

    /// Reads one generated floor.
    void readFloor(const Entry& entry);

    /// Reads one of the `count` rooms of a floor.
    Area::Chamber readChamber(const Node& node, std::size_t count);

    /// Reads what a fighter has spent, bears and waits for.
    void readFighter(ThingId thing, Fields& fields);

    /// Hands each number in `range` to `store` with its entry of `registry`. An entry that is gone is lost as `what`.
    template <class Key, class Definition, class Store>
    void readNumbers(std::span<const Entry> entries, const Registry<Key, Definition>& registry, IdKind kind,
                     std::string_view what, Range range, Store store);

    /// Reads the rooms that have been visited.
    void readVisits(std::span<const Entry> entries);
    /// Reads one thing.
    void readThing(const Entry& entry);
    /// Reads where a thing is.
    void readPlace(ThingId thing, Fields& fields);
    /// Reads one exit.
    void readExit(const Entry& entry);
    /// Reads one quest.
    void readQuest(const Entry& entry);
    /// Reads flags, counters, timers and what has happened once.
    void readFacts(Fields& fields);

    /// Makes `room` visited if it is not.
    void visit(RoomId room);
    /// Puts the player somewhere safe if need be, and beside them all things whose place is gone.
    void rescue();
    /// Brings a thing's state into line with its traits and its place.
    void reconcile(ThingId thing);

    const World& world_;          ///< The world as it is now.
    const Reader& reader_;        ///< Converts and reports.
    SavedGame& game_;             ///< What is filled in.
    GameState& state_;            ///< Its state.
    Scene scene_;                 ///< A look at that.
    StringMap<ThingId> things_;   ///< What the ids of things have been found to stand for.
    StringMap<RoomId> rooms_;     ///< The rooms of the generated floors, by their ids in the save.
    std::vector<ThingId> strays_; ///< The things whose place is gone.
};

} // namespace fogwalk
