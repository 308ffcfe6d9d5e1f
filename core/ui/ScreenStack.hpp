#pragma once

#include "core/ui/Screen.hpp"

#include <utility>

namespace fogwalk {

/// The open screens. The bottom one is a full screen and stays until it is replaced.
class ScreenStack {
public:
    /// Closes all screens and opens `bottom`.
    void reset(std::unique_ptr<Screen> bottom);
    /// Opens `screen` on top. One of its kind that is open already is closed first, with all above it.
    void push(std::unique_ptr<Screen> screen);
    /// Closes screens until `size` are left, but never the bottom one.
    void truncate(std::size_t size);
    /// Closes the overlays above the topmost full screen.
    void closeOverlays();

    /// Whether a screen has been opened since this was last asked.
    bool takeNews() { return std::exchange(opened_, false); }

    /// How many screens are open.
    std::size_t size() const { return screens_.size(); }
    /// The screen at `depth`, where 0 is the bottom.
    Screen& operator[](std::size_t depth) const { return *screens_[depth]; }
    /// The screen that gets input first.
    Screen& top() const { return *screens_.back(); }
    /// The views from the topmost full screen upwards.
    std::vector<ScreenView> views(const Context& context) const;

private:
    /// The depth of the topmost full screen.
    std::size_t topmostFull() const;

    std::vector<std::unique_ptr<Screen>> screens_; ///< Bottom first.
    bool opened_ = false;                          ///< See `takeNews()`.
};

} // namespace fogwalk
