#include "console/ProgressBar.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr int MARKS = 40;

} // namespace

ProgressBar::ProgressBar(std::string_view label) {
    if (terminal_.isInteractive())
        terminal_.write(fmt::format("{:<{}}100%\n", label, MARKS - 4));
}

ProgressBar::~ProgressBar() {
    show(1);
    terminal_.write(terminal_.isInteractive() ? "\n" : "");
}

void ProgressBar::show(double share) {
    for (; terminal_.isInteractive() && filled_ < static_cast<int>(share * MARKS); ++filled_)
        terminal_.write("#");
    terminal_.flush();
}

} // namespace fogwalk
