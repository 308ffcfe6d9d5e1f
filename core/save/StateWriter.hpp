#pragma once

#include "core/game/Scene.hpp"

namespace fogwalk {

/// The keys of a thing's yes-or-no states in a save.
inline constexpr EnumNames<Aspect, 6> ASPECTS{{"open", "locked", "switchedOn", "worn", "following", "putDown"}};
/// The barriers' names in a save.
inline constexpr EnumNames<Barrier, 4> BARRIERS{{"none", "locked", "blocked", "misleading"}};

/// What differs between `scene` and its world's start, as the indented lines under a save's `state`.
std::string writeState(const Scene& scene);

} // namespace fogwalk
