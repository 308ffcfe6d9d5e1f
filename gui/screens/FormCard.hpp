#pragma once

#include "gui/screens/ScreenCard.hpp"

#include <map>

namespace fogwalk {

class SettingControl;

/// A card of settings, each with its own control, above the buttons that leave it. A `Form` has a page for each group,
/// and a `Character` a heading.
///
/// It keeps the size of type that it opened with, so that it stands still while that is changed.
class FormCard final : public ScreenCard {
public:
    /// Shows `view`.
    FormCard(const ScreenView& view, const CardSurroundings& surroundings);

    bool restyle() override; ///< Always succeeds.

protected:
    bool canShow(const ScreenView& next) const override; ///< Succeeds if it has the same settings.
    void refresh() override;                             ///< Shows their values.

private:
    /// Adds a page of controls for each group.
    void addPages();
    /// Adds all controls one below the other, but those of a group side by side under its heading.
    void addSections();
    /// Adds the choices that are no settings, with the one that goes on last.
    void addButtons();
    /// Makes the control for the choice at `index`.
    QWidget* makeControl(std::size_t index);

    QLabel* heading_;          ///< The title.
    QLabel* sample_ = nullptr; ///< A few lines in the story's type, if that can be set here.

    std::map<std::size_t, SettingControl*> controls_; ///< By the positions of their choices.
    std::map<std::size_t, QLabel*> groupHeadings_;    ///< By the position of the first choice under each.
};

} // namespace fogwalk
