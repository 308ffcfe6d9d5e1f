#pragma once

#include "core/solver/StateVariables.hpp"
#include "core/solver/VerbForms.hpp"

namespace fogwalk::solver {

/// The things that matter and may be at hand in one room, and which of them something watches.
class RoomScope {
public:
    /// Works on `variables` and `forms`, which must outlive it.
    RoomScope(const StateVariables& variables, const VerbForms& forms);

    /// Turns to `room`. If the world `isTimed`, every turn counts, and so everything is watched.
    void select(RoomId room, bool isTimed);

    /// What may be at hand, the player first.
    const std::vector<ThingId>& things() const { return things_; }
    /// Whether one of those is a watched container that closes.
    bool hasWatchedBox() const { return hasWatchedBox_; }
    /// Whether the end of a turn looks at something that can be put down.
    bool watchesPortable() const { return watchesPortable_; }
    /// Whether it can matter in which turn `thing` is taken or opened.
    bool isWatched(ThingId thing) const;
    /// Whether the verb `id` may take or open something that is watched to get at `object` in that `role`.
    bool doesMoreOnTheWay(VerbId id, ThingRef::Role role, ThingId object) const;

private:
    const RelevanceAnalysis& relevance_;           ///< Which things bear on the search.
    const World& world_;                           ///< The definitions.
    StateView view_;                               ///< The base.
    const VerbForms& forms_;                       ///< How the verbs are typed.
    std::vector<ThingId> movable_;                 ///< The things that matter and that can be in any room.
    std::map<RoomId, std::vector<ThingId>> fixed_; ///< The others, by their room.
    std::set<ThingId> watched_;    ///< The things about whose taking or opening an active rule has a say.
    bool watchesPortable_ = false; ///< See `watchesPortable()`.
    bool isTimed_ = false;         ///< See `select`.
    std::vector<ThingId> things_;  ///< See `things()`.
    bool hasWatchedBox_ = false;   ///< See `hasWatchedBox()`.
};

} // namespace fogwalk::solver
