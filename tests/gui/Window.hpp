#pragma once

#include "gui/MainWindow.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"

#include <QImage>

namespace fogwalk {

/// Clicks the button of `window` with that accessible name. Throws if none is on show.
void clickButtonIn(const QWidget& window, const QString& name);

/// The text of all labels, tiles and pages on show in `window`, without markup.
std::string labelsIn(const QWidget& window);

/// The window, shown off screen, which a test works with real key and mouse events.
class Window {
public:
    /// Opens `world` and waits until it has the focus.
    explicit Window(const std::shared_ptr<const World>& world = house(), SessionOptions options = Play::newGame());

    /// The window itself.
    MainWindow* operator->() { return &window_; }

    /// The same.
    MainWindow& operator*() { return window_; }

    /// Types `lines`, which are separated by "|", into whatever has the focus, with Enter after each.
    void enter(std::string_view lines);

    /// Types `text` into whatever has the focus.
    void type(std::string_view text);

    /// Presses one key in whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Clicks the last place in the transcript that reads `text`.
    void clickText(const QString& text);

    /// Clicks the button with that accessible name. Throws if none is on show.
    void clickButton(const QString& name) { clickButtonIn(window_, name); }

    /// The text of the transcript.
    std::string story() const;

    /// The text of all labels on show, without markup.
    std::string labels() const { return labelsIn(window_); }

    /// Where the session stands.
    Summary summary() { return window_.session().summary(); }

    /// The map.
    MapPanel& map() const { return window_.mapDock().panel(); }

    /// The map as it is painted, once it has come to rest.
    QImage mapPicture() const;

    /// Lets events and the map's glide run their course.
    void settle() const;

private:
    /// The widget that keys go to.
    QWidget* focused() const;

    MainWindow window_; ///< The window.
};

} // namespace fogwalk
