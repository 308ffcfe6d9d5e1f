#pragma once

#include "core/ui/screens/Screen.hpp"

#include <utility>

namespace fogwalk {

/// The open screens. The bottom one is a full screen and stays until it is replaced.
class ScreenStack {
public:
    /// Closes all screens and opens `bottom`.
    void reset(std::unique_ptr<Screen> bottom);
    /// Opens `screen` on top. One of its kind that is open already is closed first, with all above it.
    ///
    /// It is personal if it concerns the player's own files or frontend, and so is any screen above such a one.
    void push(std::unique_ptr<Screen> screen, bool isPersonal = false);
    /// Closes screens until `size` are left, but never the bottom one.
    void truncate(std::size_t size);
    /// Closes the overlays above the topmost full screen.
    void closeOverlays();

    /// Closes the personal screens.
    void closePersonal();

    /// Whether the screen at `depth` is personal.
    bool isPersonal(std::size_t depth) const { return depth >= firstPersonal_; }

    /// How many screens have ever been opened on top.
    std::uint64_t openings() const { return openings_; }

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
    std::size_t firstPersonal_ = SIZE_MAX;         ///< The depth of the lowest personal screen, if one is open.
    std::uint64_t openings_ = 0;                   ///< See `openings()`.
};

} // namespace fogwalk
