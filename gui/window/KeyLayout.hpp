#pragma once

class QKeyEvent;

namespace fogwalk {

/// The Qt key that `event` counts as where a single key is a command.
///
/// That is its own, but under a layout without Latin letters it is the one in its place on a US keyboard.
int commandKeyOf(const QKeyEvent& event);

} // namespace fogwalk
