#pragma once

#include "core/base/EnumNames.hpp"
#include "core/game/Command.hpp"
#include "core/game/StateView.hpp"

namespace fogwalk {

/// How a bot fights. Neither flees.
enum class Tactics : std::uint8_t {
    /// Weighs each move by what it would do, and by what it would prevent of all that the foes have announced.
    Tactician,
    /// Uses the plain attack on the weakest foe, and heals when the next blows could end it.
    Attacker,
};

/// Their names on the command line.
inline constexpr EnumNames<Tactics, 2> TACTICS{{"tactician", "attacker"}};

/// What a bot does next in the fight that it is in. It knows no more than the Combat screen shows.
Command moveInFight(const StateView& view, Tactics tactics);

/// A way for the player to restore health, if there is one. It uses up an item only if it `maySpend`.
std::optional<Command> wayToHeal(const StateView& view, bool maySpend);

} // namespace fogwalk
