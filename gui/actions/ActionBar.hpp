#pragma once

#include "gui/Submit.hpp"
#include "gui/Theme.hpp"
#include "gui/actions/ActionRunner.hpp"
#include "gui/widgets/Icons.hpp"

#include <QWidget>

class QToolButton;

namespace fogwalk {

/// The slim row of buttons below the input line. Where their words do not fit, only their icons show.
class ActionBar final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ActionBar)

public:
    /// Draws in `theme` and opens the menus of `runner`; both must outlive it. It hands clicks to `submit`.
    ActionBar(const Theme& theme, const ActionRunner& runner, const Submit& submit);

    /// Shows the button for the character sheet, or not.
    void offerCharacter(bool offers);
    /// Opens the menu of all actions above its button.
    void showActions() const;
    /// Draws the icons again in the theme as it is now.
    void restyle();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); } ///< Shows the words if they fit.

private:
    /// Shows the words of the buttons if there is room for all.
    void fit();

    const Theme& theme_;                                 ///< How it looks.
    const ActionRunner& runner_;                         ///< Opens the menu.
    std::vector<std::pair<QToolButton*, Icon>> buttons_; ///< From left to right.
    QToolButton* character_ = nullptr;                   ///< Opens the character sheet.
};

} // namespace fogwalk
