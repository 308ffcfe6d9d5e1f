#pragma once

#include "core/game/FieldDescriptors.hpp"
#include "core/save/SaveCodec.hpp"
#include "core/yaml/Fields.hpp"

#include <set>

namespace fogwalk {

/// Lays the `state` of a save over the start of the world as it is now, and repairs what no longer fits.
///
/// It reads each field as its descriptor says, and has the code for those with a form of their own. What the world no
/// longer has goes into the list of losses.
class StateReader {
public:
    /// What has become of the things that a save names.
    struct Fit {
        StringMap<std::string> ids;                ///< For each that exists, the id that the next save gives it.
        std::set<std::string, std::less<>> strays; ///< Those whose place is gone, the player included.
        std::set<std::string, std::less<>> copied; ///< Those that are gone from a list, and live on as made things.
    };

    /// Will fill in `game`, whose header has been read.
    StateReader(const World& world, const yaml::Reader& reader, SavedGame& game);

    /// Reads the map at `node`.
    void read(const yaml::Node& node);

    /// What `read` has made of the things.
    Fit fit() const;

private:
    /// The position of the entry of `domain` that the save calls `id`, if it still exists.
    std::optional<std::size_t> find(Domain domain, std::string_view id) const;
    /// Like `find`, but adds an entry that is gone to the losses, if the player would miss one of its kind.
    std::optional<std::size_t> findOrLose(Domain domain, std::string_view id);
    /// The room that `node` names, if it still exists.
    RoomId roomAt(const yaml::Node& node) const;
    /// The thing that the save calls `id`, if it still exists.
    ThingId thingCalled(std::string_view id);
    /// A new thing like `prototype`, off stage.
    ThingId makeCopyOf(ThingId prototype);
    /// Adds to the losses that the `kind` of entry with `id`, once called `name`, is gone.
    void lose(MessageKey kind, std::string_view id, std::string_view name = {});

    /// Reads the cell of `field` at `index` from `node`.
    void readCell(const FieldDescriptor& field, std::size_t index, const yaml::Node& node);
    /// Reads the fields of the entry of `domain` at `index`, or with no domain those of the whole game.
    void readFields(yaml::Fields& fields, std::optional<Domain> domain, std::size_t index);
    /// Reads what the player remembers of one thing.
    void readRecollections(const yaml::Entry& entry);
    /// Reads what the things that were made in play are copies of: a list, or a map by their ids.
    void readMade(const yaml::Node& prototypes);
    /// Reads one generated floor.
    void readFloor(const yaml::Entry& entry);
    /// Reads the rooms that have been visited, and the notes on them.
    void readRooms(yaml::Fields& fields);
    /// Reads one thing.
    void readThing(const yaml::Entry& entry);
    /// Reads where a thing is.
    void readPlace(ThingId thing, yaml::Fields& fields);
    /// Reads one exit.
    void readExit(const yaml::Entry& entry);
    /// Reads one quest.
    void readQuest(const yaml::Entry& entry);

    const World& world_;          ///< The world as it is now.
    const yaml::Reader& reader_;  ///< Converts and reports.
    SavedGame& game_;             ///< What is filled in.
    GameState& state_;            ///< The state of that game.
    StateView view_;              ///< Reads that state.
    StringMap<ThingId> things_;   ///< What the ids of things have been found to stand for.
    StringMap<RoomId> rooms_;     ///< The rooms of the generated floors, by their ids in the save.
    std::vector<ThingId> strays_; ///< The things whose place is gone.
};

} // namespace fogwalk
