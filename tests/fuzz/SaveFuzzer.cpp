#include "core/game/Descriptions.hpp"
#include "core/game/Game.hpp"
#include "core/map/AsciiMap.hpp"
#include "core/map/LayoutCache.hpp"
#include "core/save/SaveCodec.hpp"
#include "core/ui/Views.hpp"
#include "tests/fuzz/Fuzzing.hpp"

#include <cstdlib>

namespace fogwalk {
namespace {

/// Shows and plays what was loaded, and saves and loads it again, which must give the same.
void useSave(const std::shared_ptr<const World>& world, const SavedGame& saved) {
    Game game(world, saved.state);
    if (SaveCodec::decode(SaveCodec::encode(game.view(), 0, "", saved.recent), *world).state != saved.state)
        std::abort();
    fuzzing::demandPrintable(saved.recent);
    fuzzing::demandPrintable(
        textMap(MapView(std::make_shared<const map::LayoutCache>(world), game.snapshot()), GlyphMode::Unicode).plain());
    QuestLogView(game.snapshot()).quests();
    describeInventory(game.view());
    game.execute(command::Wait{});
    for (const ExitId exit : game.view().exitsOf(game.view().here()))
        game.execute(command::Move{.exit = exit});
}

} // namespace
} // namespace fogwalk

// The bytes are tried as they are, and again with a checksum that fits, so that the fuzzer gets past it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fogwalk;
    const std::string text(fuzzing::textOf(data, size));
    for (const std::string& bytes : {text, SaveCodec::seal(text)}) {
        std::optional<SavedGame> saved;
        std::shared_ptr<const World> world = fuzzing::worlds().front();
        try {
            const std::string id = SaveCodec::decodeHeader(bytes).world;
            for (const std::shared_ptr<const World>& other : fuzzing::worlds())
                world = other->id == id ? other : world;
            saved = SaveCodec::decode(bytes, *world);
        } catch (const SaveError& error) {
            fuzzing::demandPrintable(error.what());
        }
        if (saved)
            useSave(world, *saved);
    }
    return 0;
}
