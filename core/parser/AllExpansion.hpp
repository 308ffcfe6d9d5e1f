#pragma once

#include "core/parser/NounResolver.hpp"

namespace fogwalk::parser {

/// What "all" covers among the things in `scope`: those that the verb is plainly for, and never scenery or a person.
/// If the verb lets go of things and an `actor` is to do it, they are those that this NPC has.
std::vector<ThingId> everything(const StateView& view, std::span<const ThingId> scope,
                                const NounResolver::Expectation& expectation, ThingId actor = {});

} // namespace fogwalk::parser
