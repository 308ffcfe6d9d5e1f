#include "console/ConsoleIO.hpp"

#include "console/JobRunner.hpp"
#include "core/map/MapGlyphs.hpp"
#include "core/text/Unicode.hpp"
#include "core/text/Wrap.hpp"
#include "core/ui/TextViews.hpp"

#include <utility>

namespace fogwalk {
namespace {

/// The columns that a box's sides and their margins take.
constexpr int BOX_MARGINS = 4;
/// Below this, a box would leave too little room for words.
constexpr int NARROWEST_BOX = 16;

std::string_view spaces(int count) {
    static const std::string blank(ConsoleIO::READING_WIDTH, ' ');
    return std::string_view(blank).substr(0, static_cast<std::size_t>(std::max(count, 0)));
}

} // namespace

void ConsoleIO::print(const StyledText& text) {
    beginBlock();
    printWrapped(text, std::min(terminal_.columns(), READING_WIDTH));
}

void ConsoleIO::showRoom(const RoomView& room) {
    const int columns = terminal_.columns();
    const int width = columns > 0 ? std::min(columns, READING_WIDTH) : READING_WIDTH;
    if (glyphs_ == GlyphMode::Words || width < NARROWEST_BOX)
        return print(roomAsText(room));

    beginBlock();
    const map::BoxGlyphs& box = map::MapGlyphs::of(glyphs_).visited;
    const bool titleFits = displayWidth(room.title.plain()) <= width - BOX_MARGINS - 2;
    printEdge(box.corners[0], box.corners[1], width, titleFits ? room.title : StyledText());
    if (!titleFits)
        printBoxed(room.title, width);
    printBoxed(room.description, width);
    if (!room.description.empty() && !room.things.empty())
        printBoxed(StyledText(" "), width);
    printBoxed(room.things, width);
    if (!room.description.empty() || !room.things.empty())
        printEdge(box.joints[2], box.joints[3], width);
    printBoxed(room.exits, width);
    printEdge(box.corners[2], box.corners[3], width);
}

void ConsoleIO::showScreen(std::span<const ScreenView> screens) {
    if (const StyledText text = screenAsText(screens.back()); !text.empty())
        print(text);
}

void ConsoleIO::showMap(const MapView& map, MapQuery query) {
    beginBlock();
    const int columns = terminal_.columns();
    printWrapped(textMap(map, glyphs_, query, columns), columns);
}

void ConsoleIO::setHud(const HudView& hud) {
    isStatusNew_ |= std::exchange(statusLine_, hud.statusLine) != hud.statusLine;
}

void ConsoleIO::applySettings(const Settings& settings) {
    glyphs_ = settings.glyphs;
    terminal_.setColorMode(settings.color);
    rule_.clear();
    for (int column = 0; column < READING_WIDTH; ++column)
        rule_ += map::MapGlyphs::of(glyphs_).visited.horizontal;
}

void ConsoleIO::runJob(const std::function<void()>& work, const std::function<void()>& finish) {
    if (terminal_.isInteractive())
        terminal_.flush();
    runUntilStopped(work, cancelJob_);
    finish();
}

void ConsoleIO::warn(std::string_view message) {
    terminal_.flush();
    Terminal(platform::STANDARD_ERROR).write(std::string(message) + "\n");
}

void ConsoleIO::beforePrompt() {
    beginBlock();
    if (std::exchange(isStatusNew_, false) && !statusLine_.empty())
        printWrapped(StyledText("[" + statusLine_ + "]", Style::Note), terminal_.columns());
    afterBlock_ = false;
}

void ConsoleIO::beginBlock() {
    if (std::exchange(afterBlock_, true))
        terminal_.writeRaw("\n");
}

void ConsoleIO::printWrapped(const StyledText& text, int columns) {
    for (const std::string_view line : wrap(text.plain(), columns > 0 ? columns : std::numeric_limits<int>::max())) {
        terminal_.write(text, line);
        terminal_.writeRaw("\n");
    }
}

void ConsoleIO::printEdge(std::string_view left, std::string_view right, int width, const StyledText& title) {
    const auto rule = [&](int columns) {
        return std::string_view(rule_).substr(0, rule_.size() / READING_WIDTH * static_cast<std::size_t>(columns));
    };
    terminal_.writeRaw(left);
    width -= 2;
    if (!title.empty()) {
        terminal_.writeRaw(rule(1));
        terminal_.writeRaw(" ");
        terminal_.write(title, title.plain());
        terminal_.writeRaw(" ");
        width -= displayWidth(title.plain()) + 3;
    }
    terminal_.writeRaw(rule(width));
    terminal_.writeRaw(right);
    terminal_.writeRaw("\n");
}

void ConsoleIO::printBoxed(const StyledText& text, int width) {
    if (text.empty())
        return;
    const std::string_view side = map::MapGlyphs::of(glyphs_).visited.vertical;
    for (const std::string_view line : wrap(text.plain(), width - BOX_MARGINS)) {
        terminal_.writeRaw(side);
        terminal_.writeRaw(" ");
        terminal_.write(text, line);
        terminal_.writeRaw(spaces(width - BOX_MARGINS - displayWidth(line) + 1));
        terminal_.writeRaw(side);
        terminal_.writeRaw("\n");
    }
}

} // namespace fogwalk
