#pragma once

#include "core/game/AccessObserver.hpp"
#include "core/game/GameState.hpp"
#include "core/game/GeneratedFloor.hpp"

namespace fogwalk {

struct Wording;

/// A world together with one state of it, read-only. It owns neither. All rules look things up through it.
class StateView {
public:
    /// Looks at `state`, which is a state of `world`.
    StateView(const World& world, const GameState& state, AccessObserver* observer = nullptr)
        : world_(&world), state_(&state), observer_(observer) {}

    /// The definitions.
    const World& world() const { return *world_; }
    /// The state.
    const GameState& state() const { return *state_; }
    /// Who is told of all reads; null in play.
    AccessObserver* observer() const { return observer_; }

    /// Has texts use the player's `wording`, which must outlive this; null for the world's own.
    void adopt(const Wording* wording) { wording_ = wording; }
    /// What texts call `thing`.
    const Name& nameOf(ThingId thing) const;
    /// What texts call `verb`.
    std::string wordsFor(VerbId verb) const;

    /// Whether a turn must follow up `entry`. In play it always must; an observer may know that it cannot matter.
    template <class Entry>
    bool heeds(const Entry& entry) const {
        return !observer_ || observer_->heeds(entry);
    }

    /// The value of `field` for `key`.
    template <class Key, class Value>
    Value get(Field<Key, Value> field, Key key) const {
        if (AccessObserver* observer = listener())
            observer->read(field.table, key.index());
        return state_->get(field, key);
    }

    /// The value of `field`.
    template <class Value>
    Value get(Single<Value> field) const {
        if (AccessObserver* observer = listener())
            observer->read(Table::Single, field.slot);
        return state_->get(field);
    }

    /// The things for which a searchable `field` is set.
    std::vector<ThingId> thingsWith(Field<ThingId, bool> field) const;

    /// The definition of a thing, which one that was made in play shares with its prototype.
    const Thing& operator[](ThingId thing) const {
        return thing.index() < world_->things.size() ? world_->things[thing] : prototypeOf(thing);
    }

    /// The definition of a room, written or generated.
    const Room& operator[](RoomId room) const {
        return room.index() < world_->rooms.size() && !world_->rooms[room].floor ? world_->rooms[room]
                                                                                 : floorRoom(room);
    }

    /// The definition of an exit, written or generated.
    const Exit& operator[](ExitId exit) const {
        return exit.index() < world_->exits.size() ? world_->exits[exit] : floorExit(exit);
    }

    /// The definition of a verb.
    const Verb& operator[](VerbId verb) const { return world_->verbs[verb]; }

    /// All things, with those that were made in play.
    IdRange<ThingId> things() const { return {world_->things.size() + static_cast<std::size_t>(get(field::MADE))}; }

    /// All rooms, with those that have been generated.
    std::vector<RoomId> rooms() const;

    /// What rules call `thing`: itself, or what it is a copy of. None for none.
    ThingId baseOf(ThingId thing) const { return thing ? (*this)[thing].base : thing; }

    /// The key under which the files define `thing`, or what it is a copy of.
    std::string writtenId(ThingId thing) const;
    /// How many `thing` is: 1, unless it is a stack.
    int countOf(ThingId thing) const { return get(field::EXTRA, thing) + 1; }

    /// Whether `thing` is the definition of a common thing, and so stands for any of its copies.
    bool isPattern(ThingId thing) const { return (*this)[thing].traits.common && baseOf(thing) == thing; }

    /// `thing`, or a copy that it stands for, if that is in `place` at any depth; otherwise none.
    ThingId findWithin(ThingId thing, Place place) const;

    /// A copy that `thing` stands for, which the player has or else is in their room; otherwise `thing` itself.
    ThingId atHand(ThingId thing) const;

    StatCell stat(ThingId fighter, ResourceId resource) const {
        return {fighter.index() * world_->resources.size() + resource.index()};
    } ///< The key for SPENT.
    StatCell stat(ThingId fighter, StatusId status) const {
        return {fighter.index() * world_->statuses.size() + status.index()};
    } ///< The key for STATUS_END.
    StatCell stat(ThingId fighter, AbilityId ability) const {
        return {fighter.index() * world_->abilities.size() + ability.index()};
    } ///< The key for READY_AT.

    /// The key for PROPERTY and WORDING.
    StatCell stat(ThingId thing, PropertyId property) const {
        return {thing.index() * world_->properties.size() + property.index()};
    }

    /// What directly holds `thing`.
    Place placeOf(ThingId thing) const { return get(field::PLACE, thing); }
    /// The things directly in `place`, in the order of their arrival. It is for texts: no outcome may depend on that.
    std::vector<ThingId> contents(Place place) const;
    /// Those of the things directly in `place` that pass `filter`, by id. It depends on no others.
    std::vector<ThingId> contents(Place place, const ThingFilter& filter) const;
    /// Whether `holder` holds nothing.
    bool isEmpty(ThingId holder) const;
    /// How many things count against the capacity of `holder`: all that it holds directly, unless they are worn.
    int loadOf(ThingId holder) const;
    /// The room that `thing` is in at any depth; none if it is off stage.
    RoomId roomOf(ThingId thing) const;
    /// The same, where it matters which room that is even if it is not the player's or one that a condition names.
    RoomId locate(ThingId thing) const;

    /// Whether `room` is on the map.
    bool isCharted(RoomId room) const { return world_->isCharted((*this)[room]); }
    /// What rules know `room` as. A generated one goes by its floor's landing, which is in the same region.
    RoomId asWritten(RoomId room) const;

    /// The player's room.
    RoomId here() const { return roomOf(PLAYER); }
    /// Whether `thing` is in `place` at any depth.
    bool isWithin(ThingId thing, Place place) const;
    /// Whether the player carries or wears `thing` itself, not in something else.
    bool holds(ThingId thing) const { return placeOf(thing) == PLAYER; }

    /// Whether `thing` is in the state `aspect`.
    bool is(ThingId thing, Aspect aspect) const { return get(field::of(aspect), thing); }
    /// Whether `thing` can be opened and is not open.
    bool isShut(ThingId thing) const { return (*this)[thing].traits.openable && !is(thing, Aspect::Open); }
    /// Whether what `thing` holds can be seen from outside.
    bool showsContents(ThingId thing) const;

    /// Whether the player has been in `room`.
    bool hasVisited(RoomId room) const { return get(field::VISIT, room) > 0; }
    /// Whether `exit` exists for the player.
    bool isShown(ExitId exit) const { return (*this)[exit].hidden == get(field::TOGGLED, exit); }
    /// The exits of `room` that exist for the player, in file order.
    std::vector<ExitId> exitsOf(RoomId room) const;
    /// The exit of the player's room that leads in `direction`, if one is shown.
    ExitId exitToward(Direction direction) const;
    /// The shown exit of the player's room that has `thing` as its door or its means, if there is one.
    ExitId exitThrough(ThingId thing) const;

    /// Whether the game has ended.
    bool isOver() const { return static_cast<bool>(get(field::ENDING)); }

private:
    /// The observer, if reads are to be reported now.
    AccessObserver* listener() const { return observer_ && observer_->isListening() ? observer_ : nullptr; }
    /// The definition of a thing that was made in play; a blank one if that has been undone.
    const Thing& prototypeOf(ThingId thing) const;

    /// The definition of a room of a floor.
    const Room& floorRoom(RoomId room) const;

    /// The definition of a generated exit.
    const Exit& floorExit(ExitId exit) const;
    const World* world_;               ///< The definitions.
    const GameState* state_;           ///< The state.
    AccessObserver* observer_;         ///< May be null.
    const Wording* wording_ = nullptr; ///< May be null.
};

/// The filter that lets every thing pass.
inline bool anyThing(const Thing& /*thing*/) {
    return true;
}

/// A state with its world, both kept alive. It never changes, so a view or another thread may hold it.
struct Snapshot {
    std::shared_ptr<const World> world; ///< The definitions.
    GameState state;                    ///< The state.

    /// A look at it.
    StateView view() const { return {*world, state}; }
};

} // namespace fogwalk
