#pragma once

#include "core/ui/Views.hpp"
#include "gui/Submit.hpp"
#include "gui/Theme.hpp"

#include <QCoreApplication>
#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace fogwalk {

class ActionRunner;

/// What a card draws with and reports to. The theme and the runner must outlive the card.
struct CardSurroundings {
    const Theme& theme;         ///< How it looks.
    const ActionRunner& runner; ///< Types commands and opens the menus of things.
    Submit submit;              ///< Takes the choices.
};

/// One ScreenView as real widgets, which a subclass adds. Escape leaves, the arrows move between the controls, and a
/// choice's hotkey chooses it.
class ScreenCard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ScreenCard)

public:
    /// The card that suits `view`.
    static ScreenCard* make(const ScreenView& view, const CardSurroundings& surroundings);

    /// What is shown.
    const ScreenView& view() const { return view_; }
    /// Shows `view` with the widgets that it has, and says whether that was possible.
    bool showInPlace(const ScreenView& view);
    /// Takes up the theme as it is now with the widgets that it has, and says whether that was possible.
    virtual bool restyle() { return false; }
    /// Gives the focus to its first control, unless one of them has it.
    virtual void takeFocus();

protected:
    /// Is still empty.
    ScreenCard(ScreenView view, CardSurroundings surroundings);

    /// Whether `refresh` can make it show `next`, which is of the same screen.
    virtual bool canShow(const ScreenView& /*next*/) const { return false; }
    /// Makes its widgets match the view.
    virtual void refresh() {}
    /// Handles Escape, the arrows and the hotkeys.
    void keyPressEvent(QKeyEvent* event) override;
    /// Chooses by the digit of `event`, and says whether that was one of a choice.
    bool chooseByDigit(const QKeyEvent& event) const;

    /// The controls that Tab stops at within `part`, or that itself if it is one.
    QList<QWidget*> controlsIn(QWidget& part) const;
    /// Adds the title, if there is one.
    QLabel* addHeading(Qt::Alignment alignment = Qt::AlignLeft);
    /// A label that wraps, with the object name that the style sheet knows it by.
    QLabel* labelFor(const StyledText& text, const char* name, Qt::Alignment alignment = Qt::AlignLeft) const;
    /// A small button that submits `input`, with the object name that the style sheet knows it by.
    QPushButton* buttonFor(const std::string& label, const Input& input, const char* name = "action");

    const Theme& theme() const { return surroundings_.theme; }             ///< How it looks.
    const ActionRunner& runner() const { return surroundings_.runner; }    ///< Types commands and opens menus.
    QBoxLayout& column() const { return *column_; }                        ///< Holds its parts, from the top down.
    void submit(const Input& input) const { surroundings_.submit(input); } ///< Hands on the player's input.

private:
    /// Moves the focus `step` controls on, and round at the ends. `vertically`, it passes over those of another column.
    void moveFocus(int step, bool vertically);

    ScreenView view_;               ///< What is shown.
    CardSurroundings surroundings_; ///< What it draws with and reports to.
    QBoxLayout* column_;            ///< Holds its parts.
};

} // namespace fogwalk
