#pragma once

#include "core/ui/Views.hpp"
#include "gui/Theme.hpp"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QAbstractButton;
class QLabel;
class QSlider;

namespace fogwalk {

/// One setting with its name and its caption, as the control that its ChoiceView asks for.
class SettingControl final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SettingControl)

public:
    /// Shows `choice` in `theme`, which must outlive it, and hands the position of a value that is picked to `pick`.
    SettingControl(const ChoiceView& choice, const Theme& theme, std::function<void(std::size_t)> pick);

    /// Shows the same setting as it is now.
    void setChoice(const ChoiceView& choice);

private:
    /// Makes a tile for each value, in `row`.
    void addTiles(QLayout& row);
    /// Makes the switch.
    QWidget* makeSwitch();
    /// Makes the value with a button on either side.
    QWidget* makeStepper();
    /// Makes the slider, with the value beside it.
    QWidget* makeSlider();
    /// Hands on `option`, and then shows what is really set.
    void pick(std::size_t option);

    ChoiceView choice_;                     ///< What is shown.
    const Theme& theme_;                    ///< How it looks.
    std::function<void(std::size_t)> pick_; ///< Takes the values.
    QLabel* caption_;                       ///< What the setting or its value means.
    QLabel* value_ = nullptr;               ///< The value of a stepper or a slider.
    QSlider* slider_ = nullptr;             ///< The slider, if it is one.
    std::vector<QAbstractButton*> buttons_; ///< The switch, the tiles, or a stepper's two.
};

} // namespace fogwalk
