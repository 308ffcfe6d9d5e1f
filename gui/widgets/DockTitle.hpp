#pragma once

class QDockWidget;
class QWidget;

namespace fogwalk {

/// Gives `dock` a title bar in the window's own style, with a button that closes it and perhaps a `caption`.
void giveTitleBar(QDockWidget& dock, QWidget* caption = nullptr);

} // namespace fogwalk
