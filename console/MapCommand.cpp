#include "console/Commands.hpp"
#include "console/ConsoleIO.hpp"
#include "core/game/StateView.hpp"
#include "core/map/DotMap.hpp"
#include "core/map/LayoutCache.hpp"
#include "core/map/SvgMap.hpp"
#include "core/save/SettingsFile.hpp"

#include <nlohmann/json.hpp>

namespace fogwalk {
namespace {

std::string layoutAsJson(const World& world, const MapView& view) {
    using Json = nlohmann::ordered_json;
    Json::object_t rooms;
    // Appended directly: the ids are unique, and an ordered object would search for each.
    for (const RoomCell& room : view.visited())
        rooms.emplace_back(
            world.rooms[room.room].id,
            Json{{"x", room.cell.at.x}, {"y", room.cell.at.y}, {"level", room.cell.level}, {"name", room.name}});
    return Json{{"rooms", std::move(rooms)}}.dump() + "\n";
}

} // namespace

int printMap(const PlayArguments& arguments, MapFormat format) {
    const std::optional<GlyphMode> glyphs = GLYPH_MODES.find(arguments.glyphs);
    const std::shared_ptr<const World> loaded = loadOrReport(arguments);
    if (!loaded)
        return EXIT_FAULT;
    const MapView view(std::make_shared<const map::LayoutCache>(loaded), {loaded, GameState::beginningOf(*loaded, 0)},
                       MapView::Mode::Whole);
    Terminal terminal;
    if (format == MapFormat::Json) {
        terminal.write(layoutAsJson(*loaded, view));
    } else if (format == MapFormat::Svg) {
        terminal.write(map::svgMap(view, glyphs.value_or(GlyphMode::Unicode)));
    } else if (format == MapFormat::Dot) {
        terminal.write(map::dotMap(view, *loaded));
    } else {
        Settings settings =
            SettingsFile(UserFolders::fromEnvironment().config).read({.glyphs = glyphsForLocale()}).settings;
        settings.glyphs = glyphs.value_or(settings.glyphs);
        ConsoleIO io(terminal);
        io.applySettings(settings);
        io.showMap(view, {.all = true});
    }
    terminal.flush();
    return terminal.isBroken() ? EXIT_FAULT : EXIT_SUCCESS;
}

} // namespace fogwalk
