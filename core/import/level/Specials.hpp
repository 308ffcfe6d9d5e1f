#pragma once

#include "core/doom/mapfmt/Level.hpp"

#include <optional>

namespace fogwalk::doom {

/// How the player sets something off.
enum class Activation : std::uint8_t {
    Walk,  ///< By crossing a line.
    Use,   ///< By pressing it from its front.
    Shoot, ///< By hitting it.
    Stand, ///< By being in a sector.
    Slay,  ///< By killing all monsters of a kind.
};

/// Whether the player sets a line off by crossing or pressing it, and so is beside it.
constexpr bool isByTouch(Activation activation) {
    return activation == Activation::Walk || activation == Activation::Use;
}

/// What a line does.
enum class LineAction : std::uint8_t {
    Nothing,          ///< It opens no way, as lights and closing doors do not.
    Door,             ///< A ceiling goes up to the goal, as a door.
    Ceiling,          ///< A ceiling goes up to the goal.
    Floor,            ///< A floor goes to the goal, and stays.
    Lift,             ///< A floor goes to the goal and back.
    Shuttle,          ///< A floor goes to and fro between the lowest and the highest beside it.
    Elevator,         ///< A floor goes to the goal, and its ceiling with it.
    Stairs,           ///< Floors of one texture move in steps of the amount.
    MixedStairs,      ///< Floors of any texture do.
    Donut,            ///< A pillar and the pool around it come level with what is outside.
    Teleport,         ///< The player is sent to a marker.
    TeleportToLine,   ///< The player is sent to the front of another line.
    TeleportPastLine, ///< The player is sent to the back of another line.
    Exit,             ///< The level ends.
    SecretExit,       ///< It ends by its secret way.
};

/// The height that a floor or a ceiling goes to, before the amount is added.
enum class Goal : std::uint8_t {
    Own,            ///< Its own.
    Zero,           ///< 0, so that the amount is the height.
    LowestFloor,    ///< The lowest floor of its sector and those beside it.
    HighestFloor,   ///< The highest floor beside it.
    FloorAbove,     ///< The next higher floor beside it.
    FloorBelow,     ///< The next lower floor beside it.
    FloorAtLine,    ///< The floor in front of the line.
    OwnCeiling,     ///< The ceiling of its sector.
    LowestCeiling,  ///< The lowest ceiling beside it.
    HighestCeiling, ///< The highest ceiling beside it.
    CeilingAbove,   ///< The next higher ceiling beside it.
    TextureAbove,   ///< Its own, plus the height of the shortest texture on its edges.
    TextureBelow,   ///< Its own, less that.
};

/// Whether a second move to `goal` goes on from where the first has ended.
constexpr bool isRelative(Goal goal) {
    using enum Goal;
    return goal == Own || goal == FloorAbove || goal == FloorBelow || goal == TextureAbove || goal == TextureBelow;
}

/// Whether `lineAction` ends the level.
constexpr bool endsLevel(LineAction lineAction) {
    return lineAction == LineAction::Exit || lineAction == LineAction::SecretExit;
}

/// Whether `lineAction` sends the player elsewhere.
constexpr bool teleports(LineAction lineAction) {
    using enum LineAction;
    return lineAction == Teleport || lineAction == TeleportToLine || lineAction == TeleportPastLine;
}

/// Whether `lineAction` moves only a ceiling.
constexpr bool movesCeiling(LineAction lineAction) {
    return lineAction == LineAction::Door || lineAction == LineAction::Ceiling;
}

/// Whether `lineAction` builds stairs.
constexpr bool buildsStairs(LineAction lineAction) {
    return lineAction == LineAction::Stairs || lineAction == LineAction::MixedStairs;
}

/// The special of a line, in terms that are the same for all formats.
struct Special {
    LineAction lineAction = LineAction::Nothing; ///< What it does.
    Goal goal = Goal::Own;                       ///< Where that leads.
    int amount = 0;                              ///< What is added to the goal.
    bool returns = false;                        ///< Whether its sectors go back after a while.
    int lock = 0;                                ///< What keys it needs, as `KeyRing` numbers locks.
    bool manual = false; ///< Whether it acts on the sector behind it, and not on those with its tag.
    Activation activation = Activation::Use; ///< How it is set off.
    bool repeats = false;                    ///< Whether that works more than once.
};

/// What `line` does when the player sets it off; none if that is not known.
std::optional<Special> specialOf(const Linedef& line, bool hexenSpecials);

/// Whether a line of `level` moves something by the height of a texture.
bool movesByTextures(const Level& level);

} // namespace fogwalk::doom
