#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The ways on from a game that is over. It is open exactly while the game is over.
class EndingScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    EndingScreen() : ListScreen(ScreenKind::Ending, {Placement::Footer, Choices::Numbered}) {}

    Response back(const Context& /*context*/) override { return {}; } ///< There is no game to go back to.

private:
    ScreenView heading(const Context& context) const override;    ///< The question.
    std::vector<Row> rows(const Context& context) const override; ///< Undo, load, restart and quit.
};

/// The ending of the game in `stateView`, which is over, with the score and the number of turns.
StyledText describeEnding(const StateView& stateView);
/// The score and the number of turns.
StyledText describeScore(const StateView& stateView);

} // namespace fogwalk
