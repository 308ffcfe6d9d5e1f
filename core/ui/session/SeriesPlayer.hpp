#pragma once

#include "core/game/Game.hpp"
#include "core/game/Series.hpp"
#include "core/ui/session/Presenter.hpp"

namespace fogwalk {

/// Plays `series` as one undo step and shows what happens. Says whether any of its commands was accepted.
///
/// The answers to a list get a line each, and familiar rooms on the way are only named.
bool playSeries(Game& game, Series series, Presenter& presenter);

} // namespace fogwalk
