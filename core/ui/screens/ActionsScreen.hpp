#pragma once

#include "core/ui/SceneView.hpp"
#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// A menu of what can be done, as a numbered list. A choice types its command, or leads to a further list.
class ActionsScreen final : public ListScreen {
public:
    /// Shows `menu`.
    explicit ActionsScreen(ActionView menu)
        : ListScreen(ScreenKind::Actions, {Placement::Footer, Choices::Numbered}), path_{std::move(menu)} {}

    /// Also takes the words that a command has asked for.
    Response type(const Context& context, std::string_view line) override;
    /// Goes up to the list before, or closes.
    Response back(const Context& context) override;

private:
    ScreenView heading(const Context& context) const override;    ///< What the list is of.
    std::vector<Row> rows(const Context& context) const override; ///< Its entries, and the way back.
    /// What choosing `entry` comes to.
    Response follow(ActionView entry) const;
    /// Goes up to the list before, or closes.
    Response leave() const;

    mutable std::vector<ActionView> path_; ///< The first menu, and the entries that were chosen. The rows change it.
};

/// Opens the menu of `thing`, or that of the whole place if there is none.
Response openActions(const StateView& stateView, ThingId thing);

} // namespace fogwalk
