#pragma once

#include "core/doom/mapfmt/Level.hpp"
#include "core/import/level/Unlock.hpp"

#include <optional>

namespace fogwalk::doom {

/// Locks have ZDoom's numbers. Those from 1 take one key each, in the order of the game's own in `KEY_KINDS`.
namespace lock {
inline constexpr int ANY = 100;       ///< Any key.
inline constexpr int ALL_SIX = 101;   ///< Every card and every skull.
inline constexpr int RED = 129;       ///< The red card or the red skull.
inline constexpr int BLUE = 130;      ///< The blue card or the blue skull.
inline constexpr int YELLOW = 131;    ///< The yellow card or the yellow skull.
inline constexpr int ALL_THREE = 229; ///< A key of each colour.
} // namespace lock

/// The keys of a level, and which of them open each lock.
class KeyRing {
public:
    /// Those of `level`.
    explicit KeyRing(const Level& level);

    /// Whether the level is for Hexen itself, and not for Doom in Hexen's format. Its things tell.
    bool isHexen() const { return isHexen_; }
    /// The key that `thing` is for the player, if any.
    std::optional<Unlock> keyOf(const MapThing& thing) const;
    /// Each set of the level's keys that opens `lock`, or else one that it lacks. None if the lock is not known.
    std::vector<Requirements> waysToOpen(int lock) const;

private:
    /// The keys of `any` that the level has, or else the first.
    std::vector<Unlock> presentOf(std::vector<Unlock> any) const;

    bool isHexen_;                ///< See `isHexen()`.
    std::vector<Unlock> present_; ///< The keys that lie in the level.
};

} // namespace fogwalk::doom
