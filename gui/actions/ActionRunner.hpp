#pragma once

#include "core/ui/SceneView.hpp"
#include "gui/Submit.hpp"

#include <QCoreApplication>
#include <QPoint>

#include <optional>
#include <span>

class QMenu;
class QWidget;

namespace fogwalk {

/// Opens the menus of what can be done, and types what is chosen in them or clicked anywhere else.
class ActionRunner {
    Q_DECLARE_TR_FUNCTIONS(ActionRunner)

public:
    /// Its menus and prompts belong to `window`, which must outlive it. It hands commands to `type`.
    ActionRunner(QWidget& window, std::function<void(const std::string&)> type)
        : window_(window), type_(std::move(type)) {}

    /// Takes its menus from `scene` from now on.
    void setScene(const SceneView& scene) { scene_ = scene; }

    /// Types `command`. If that asks for words, it first asks for them in a prompt at `position` on the screen.
    void run(const std::string& command, QPoint position) const;
    /// Asks `npc` about `topic`, or opens their menu at `position` if that cannot be done now.
    void ask(ThingId npc, std::string_view topic, QPoint position) const;
    /// Opens the menu of `thing` at `position` on the screen.
    void showMenuFor(ThingId thing, QPoint position) const;
    /// Opens the menu of all that can be done at `position` on the screen.
    void showWholeMenu(QPoint position) const;
    /// Adds a submenu to `menu` for each of `things` with which anything can be done.
    void addMenusFor(QMenu& menu, std::span<const ThingId> things) const;
    /// An empty menu, which deletes itself once it is closed.
    QMenu& makeMenu(const QString& name) const;

private:
    /// Opens `view` at `position`, under its label.
    void show(const ActionView& view, QPoint position) const;
    /// Adds `entry` to `menu`. A submenu is filled when it is first opened.
    void add(QMenu& menu, const ActionView& entry) const;

    QWidget& window_;                              ///< Owns the menus and prompts.
    std::function<void(const std::string&)> type_; ///< Takes the commands.
    std::optional<SceneView> scene_;               ///< None before a game.
};

} // namespace fogwalk
