#pragma once

#include "core/base/platform/windows/Windows.hpp"

#include <optional>
#include <string>

namespace fogwalk::platform {

/// Reads standard input on a thread of its own, as Windows cannot wait for a pipe or a whole line beside other things.
///
/// It reads only on request, so the console shows no keys while the game prints. A line from the console comes with
/// that console's own editing and history.
class InputThread {
public:
    /// The one of this process. It is never destroyed, as nothing but the end of the process ends every read.
    static InputThread& instance();

    /// Starts a read unless one is under way or untaken, and gives an event that is set once it is over.
    HANDLE request();
    /// Adds to `buffer` what a read that is over has brought, as UTF-8. Returns false at the end of the input.
    bool take(std::string& buffer);

private:
    /// Starts the thread.
    InputThread();

    OwnedHandle wanted_ = makeEvent(false); ///< Hands `block_` to the thread.
    OwnedHandle ready_ = makeEvent(true);   ///< Hands it back.
    std::optional<std::string> block_;      ///< What was read; none at the end of the input.
    bool isRequested_ = false;              ///< Whether a read is under way or untaken.
};

} // namespace fogwalk::platform
