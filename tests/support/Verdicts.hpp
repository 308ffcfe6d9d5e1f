#pragma once

#include "core/authoring/Proof.hpp"
#include "core/base/Algorithms.hpp"
#include "tests/support/Fixtures.hpp"

namespace fogwalk {

/// The verdict on a world that starts in `hall`, is won in `yard`, and goes on with `yaml`.
inline solver::Verdict verdictOn(const std::string& yaml) {
    return prove(worldFrom("startRoom: hall\nendings: {out: {if: {in: yard}, win: true}}\n" + yaml));
}

/// The reasons of the dead ends that are not intended.
inline std::vector<std::string> reasonsOf(const solver::Verdict& verdict) {
    return mapped(verdict.deadEnds, &solver::Verdict::DeadEnd::reason);
}

} // namespace fogwalk
