#pragma once

#include "core/solver/Model.hpp"

namespace fogwalk {

/// Looks for a win as an eager player would: it does the nearest thing that gains something new, again and again.
///
/// That is quick, but it never takes a gain back, so it can walk into a dead end. An empty plan proves nothing.
Plan scout(Model& model);

} // namespace fogwalk
