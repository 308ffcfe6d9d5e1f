#pragma once

#include "gui/Theme.hpp"
#include "gui/actions/ActionRunner.hpp"

#include <QWidget>

namespace fogwalk {

class Tile;

/// A button for each way out whose direction the map does not show. Without any, it hides.
class ExitRow final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExitRow)

public:
    /// Draws in `theme`, and has `runner` type what is clicked. Both must outlive it.
    ExitRow(const Theme& theme, const ActionRunner& runner);

    /// Shows these exits.
    void setExits(std::vector<ExitView> exits);
    /// Tells it whether the map is on show. If not, every exit has a button.
    void setMapShown(bool isShown);

private:
    /// Makes the buttons match the exits.
    void arrange();

    const Theme& theme_;          ///< How it looks.
    const ActionRunner& runner_;  ///< Types the commands.
    std::vector<ExitView> exits_; ///< Those of the room.
    std::vector<Tile*> tiles_;    ///< One for each exit that there has been, of which the spare ones are hidden.
    bool isMapShown_ = true;      ///< See `setMapShown`.
};

} // namespace fogwalk
