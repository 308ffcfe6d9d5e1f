#pragma once

#include "core/ui/Session.hpp"

#include <span>
#include <stdexcept>
#include <string>

// The lines with which each game in a transcript begins. They hold all that it takes to play it again.

namespace fogwalk {

/// A preamble cannot be used. The message says why.
struct PreambleError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether a transcript has a session with those `options` as one in the window.
bool isInWindow(const SessionOptions& options);

/// The preamble of a game of `world` that begins as `options` say. They must have a replay.
std::vector<std::string> preambleFor(const World& world, const SessionOptions& options);

/// The options that replay the game which has that `preamble`. Without one, it is a new game with the seed 1.
///
/// Throws PreambleError.
SessionOptions optionsFor(const World& world, std::span<const std::string> preamble);

} // namespace fogwalk
