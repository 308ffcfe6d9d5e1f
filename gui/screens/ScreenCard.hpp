#pragma once

#include "core/ui/Views.hpp"
#include "gui/Submit.hpp"
#include "gui/Theme.hpp"

#include <QCoreApplication>
#include <QFrame>

class QBoxLayout;
class QLabel;

namespace fogwalk {

/// One ScreenView as real widgets. This class has the heading, the text, the bars and the table; a subclass adds the
/// choices. Escape leaves, and a choice's hotkey chooses it.
class ScreenCard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ScreenCard)

public:
    /// The card that suits `view`, in `theme`, which must outlive it. It hands choices to `submit`.
    static ScreenCard* make(const ScreenView& view, const Theme& theme, const Submit& submit);

    /// What is shown.
    const ScreenView& view() const { return view_; }

    /// Shows `view` with the widgets that it has, and says whether that was possible.
    virtual bool showInPlace(const ScreenView& view) { return view == view_; }

    /// Gives the focus to the choice at the cursor.
    virtual void takeFocus() = 0;

protected:
    /// Shows all of `view` but its choices.
    ScreenCard(ScreenView view, const Theme& theme, Submit submit);

    /// Handles Escape and the hotkeys.
    void keyPressEvent(QKeyEvent* event) override;

    /// A label that wraps, with the object name that the style sheet knows it by.
    QLabel* labelFor(const StyledText& text, const char* name, Qt::Alignment alignment = Qt::AlignLeft) const;

    const Theme& theme() const { return theme_; }              ///< How it looks.
    QBoxLayout& column() const { return *column_; }            ///< Holds its parts, from the top down.
    void submit(const Input& input) const { submit_(input); }  ///< Hands on the player's input.
    void setView(ScreenView view) { view_ = std::move(view); } ///< Notes what is shown now.

private:
    /// Adds the bars, the player's side to the left of the other.
    void addMeters();
    /// Puts the icon above all else.
    void addEmblem();
    /// Adds the table.
    void addFacts();

    ScreenView view_;    ///< What is shown.
    const Theme& theme_; ///< How it looks.
    Submit submit_;      ///< Takes the choices.
    QBoxLayout* column_; ///< Holds its parts.
};

} // namespace fogwalk
