#include "core/ui/screens/ScreenStack.hpp"

namespace fogwalk {

void ScreenStack::reset(std::unique_ptr<Screen> bottom) {
    screens_.clear();
    firstPersonal_ = SIZE_MAX;
    screens_.push_back(std::move(bottom));
}

void ScreenStack::push(std::unique_ptr<Screen> screen, bool isPersonal) {
    const auto same = std::ranges::find(screens_, screen->kind(), &Screen::kind);
    truncate(static_cast<std::size_t>(same - screens_.begin()));
    if (isPersonal)
        firstPersonal_ = std::min(firstPersonal_, screens_.size());
    screens_.push_back(std::move(screen));
    ++openings_;
}

void ScreenStack::truncate(std::size_t size) {
    screens_.resize(std::clamp<std::size_t>(size, 1, screens_.size()));
    if (firstPersonal_ >= screens_.size())
        firstPersonal_ = SIZE_MAX;
}

void ScreenStack::closePersonal() {
    truncate(firstPersonal_);
}

void ScreenStack::closeOverlays() {
    truncate(topmostFull() + 1);
}

std::vector<ScreenView> ScreenStack::views(const Context& context) const {
    std::vector<ScreenView> views;
    for (std::size_t depth = topmostFull(); depth < screens_.size(); ++depth)
        views.push_back(screens_[depth]->view(context));
    return views;
}

std::size_t ScreenStack::topmostFull() const {
    std::size_t depth = screens_.size() - 1;
    while (depth > 0 && screens_[depth]->isOverlay())
        --depth;
    return depth;
}

} // namespace fogwalk
