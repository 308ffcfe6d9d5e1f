#pragma once

#include "gui/screens/ScreenCard.hpp"

namespace fogwalk {

/// A card with a heading, a text, bars and a table, as far as its view has them, and a button for each choice. A digit
/// picks one.
class MenuCard final : public ScreenCard {
public:
    /// Shows `view`.
    MenuCard(const ScreenView& view, const CardSurroundings& surroundings);

    void takeFocus() override; ///< Prefers the line to type in.

protected:
    void keyPressEvent(QKeyEvent* event) override; ///< Also handles the digits.

private:
    /// Puts the icon above all else.
    void addEmblem();
    /// Adds the bars, side by side.
    void addMeters();
    /// Adds the table, with a heading for each section.
    void addFacts();
    /// Adds the line to type in.
    void addEntry();
    /// Adds the choices.
    void addChoices();
    /// The button for the choice at `index`.
    QWidget* makeButton(std::size_t index);
    /// Whether it is the title screen.
    bool isTitle() const { return view().layout.choices == ScreenLayout::Choices::Banner; }

    std::vector<QWidget*> controls_; ///< One for each choice.
    QWidget* entry_ = nullptr;       ///< The line to type in, if the screen has a field.
};

} // namespace fogwalk
