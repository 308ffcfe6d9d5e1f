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
    OpenDoor,       ///< A ceiling goes up to the lowest one beside it.
    RaiseCeiling,   ///< A ceiling goes up to the highest one beside it.
    Lift,           ///< A floor goes down to the lowest one beside it.
    Shuttle,        ///< A floor goes to and fro between the lowest and the highest.
    LowerToLowest,  ///< A floor goes down to the lowest one beside it.
    LowerToHighest, ///< A floor goes down to the highest one beside it.
    RaiseToNext,    ///< A floor goes up to the next one beside it.
    RaiseToCeiling, ///< A floor goes up to the lowest ceiling beside it.
    MoveBy,         ///< A floor moves by the amount.
    Stairs,         ///< Floors rise in steps of the amount.
    Donut,          ///< A pillar and the pool around it come level with what is outside.
    Teleport,       ///< The player is sent elsewhere.
    Exit,           ///< The level ends.
    SecretExit,     ///< It ends by its secret way.
};

/// Whether `lineAction` ends the level.
constexpr bool endsLevel(LineAction lineAction) {
    return lineAction == LineAction::Exit || lineAction == LineAction::SecretExit;
}

/// Whether `lineAction` moves a ceiling.
constexpr bool movesCeiling(LineAction lineAction) {
    return lineAction == LineAction::OpenDoor || lineAction == LineAction::RaiseCeiling;
}

/// Whether `lineAction` sends the floor of each of its sectors to a new height, where that stays.
constexpr bool shiftsFloor(LineAction lineAction) {
    using enum LineAction;
    return lineAction == LowerToLowest || lineAction == LowerToHighest || lineAction == RaiseToNext ||
           lineAction == RaiseToCeiling || lineAction == MoveBy;
}

/// Whether `lineAction` moves sectors, and not the player.
constexpr bool movesSectors(LineAction lineAction) {
    return lineAction != LineAction::Teleport && !endsLevel(lineAction);
}

/// The keys, of which a card and a skull are one.
enum class KeyColour : std::uint8_t { Blue, Yellow, Red };

/// The colours' names.
inline constexpr EnumNames<KeyColour, 3> KEY_COLOURS{{"blue", "yellow", "red"}};

/// The special of a line, in terms that are the same for all formats.
struct Special {
    LineAction lineAction;        ///< What it does.
    Activation activation;        ///< How it is set off.
    bool repeats = false;         ///< Whether that works more than once.
    bool returns = false;         ///< Whether its sectors go back after a while.
    int amount = 0;               ///< What its action adds to the height that it finds.
    std::optional<KeyColour> key; ///< What it needs.
    bool manual = false;          ///< Whether it acts on the sector behind it, and not on those with its tag.
};

/// What `line` does; none if that opens no way or is not known.
std::optional<Special> specialOf(const Linedef& line, bool hexenSpecials);

/// Whether a `special` that `specialOf` does not know is known to open no way, as lights and closing doors do not.
bool isHarmless(int special, bool hexenSpecials);

/// The key that a thing of that `type` is, if any.
std::optional<KeyColour> keyOf(int type);

} // namespace fogwalk::doom
