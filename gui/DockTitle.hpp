#pragma once

class QDockWidget;

namespace fogwalk {

/// Gives `dock` a title bar in the window's own style, with a button that closes it.
void giveTitleBar(QDockWidget& dock);

} // namespace fogwalk
