#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// Any question that is answered with yes or no.
class ConfirmScreen final : public ListScreen {
public:
    /// What a yes leads to.
    using OnYes = std::variant<Series, Request, response::Quit>;

    /// Asks `question`.
    ConfirmScreen(std::string question, OnYes onYes)
        : ListScreen(ScreenKind::Confirm, {}), question_(std::move(question)), onYes_(std::move(onYes)) {}

private:
    ScreenView heading(const Context& context) const override;    ///< The question.
    std::vector<Row> rows(const Context& context) const override; ///< Yes and no.

    std::string question_; ///< What is asked.
    OnYes onYes_;          ///< What a yes leads to.
};

/// Asks `question`, and goes on to `onYes` if the player agrees.
Response confirming(const StyledText& question, ConfirmScreen::OnYes onYes);

/// Plays `series`, but asks first if that would drop or sell something precious.
Response askingIfPrecious(const StateView& stateView, Series series);

} // namespace fogwalk
