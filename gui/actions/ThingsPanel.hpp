#pragma once

#include "gui/Theme.hpp"
#include "gui/actions/ActionRunner.hpp"

#include <QDockWidget>

class QGridLayout;
class QListWidget;

namespace fogwalk {

/// The dock that lists what is here and what is carried. A click or Enter opens the menu of a thing.
class ThingsPanel final : public QDockWidget {
    Q_DECLARE_TR_FUNCTIONS(ThingsPanel)

public:
    /// Draws in `theme`, and opens the menus of `runner`. Both must outlive it.
    ThingsPanel(const Theme& theme, const ActionRunner& runner);

    /// Shows the things of `scene`.
    void setScene(const SceneView& scene);
    /// Draws them again in the theme as it is now.
    void restyle();

protected:
    void showEvent(QShowEvent* event) override; ///< Catches up, as it does no work while it is hidden.

private:
    /// One of its two lists.
    struct Shelf {
        QListWidget* list = nullptr;   ///< The widget.
        std::vector<ThingView> things; ///< What that shows.
    };

    /// Adds `shelf` to `grid`, after its `name`.
    void addShelf(Shelf& shelf, const QString& name, QGridLayout& grid);
    /// Makes the lists match the scene.
    void refresh();
    /// Makes `shelf` show `things`.
    void fill(Shelf& shelf, std::vector<ThingView> things) const;

    const Theme& theme_;             ///< How it looks.
    const ActionRunner& runner_;     ///< Opens the menus.
    std::optional<SceneView> scene_; ///< None before a game.
    Shelf here_;                     ///< What is around the player.
    Shelf carried_;                  ///< What they have.
};

} // namespace fogwalk
