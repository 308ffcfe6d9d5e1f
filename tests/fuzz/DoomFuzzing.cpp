#include "tests/fuzz/DoomFuzzing.hpp"

#include "core/doom/bsp/Builder.hpp"
#include "core/doom/bsp/Rebuild.hpp"
#include "core/doom/bsp/Verify.hpp"
#include "core/doom/mapfmt/FormatWarnings.hpp"
#include "core/doom/wad/WadError.hpp"
#include "core/import/level/LevelMechanics.hpp"

#include <cstdlib>

namespace fogwalk::fuzzing {
namespace {

using namespace doom;

/// Says whether `work` went through without a WadError.
bool succeeds(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const WadError&) {
        return false;
    }
}

void exerciseMap(const Wad& wad, const MapLumps& map) {
    const Level level = readLevel(map);
    formatWarningsOf(map, level);
    for (const auto read : {readNodes, readGlNodes})
        succeeds([&] {
            if (const StoredNodes stored = read(map, level); stored.tree)
                verify(*stored.tree, level);
        });
    succeeds([&] { textureHeightsIn(wad); });
    const LevelMechanics mechanics(level, buildTree(level, {.axes = true}), LevelMechanics::Moves::Later);
    const Tree tree = buildTree(level, {});
    regionsOf(tree, level.bounds());
    const std::string written = rebuiltWad(wad, std::array{rebuiltMap(map, level, tree)}).bytes();
    const bool isReadable = succeeds([&] {
        const Wad again(written);
        const MapLumps& same = again.maps().at(static_cast<std::size_t>(&map - wad.maps().data()));
        (same.format == MapFormat::Udmf ? readGlNodes : readNodes)(same, readLevel(same)).tree.value();
    });
    if (!isReadable)
        std::abort();
}

} // namespace

void exerciseWad(std::string bytes) {
    succeeds([&] {
        const Wad wad(std::move(bytes));
        for (const MapLumps& map : std::span(wad.maps()).first(std::min<std::size_t>(wad.maps().size(), 3)))
            succeeds([&] { exerciseMap(wad, map); });
    });
}

} // namespace fogwalk::fuzzing
