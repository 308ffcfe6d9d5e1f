#include "core/loader/WorldList.hpp"

#include "core/base/Algorithms.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

TEST(WorldListTest, listWorlds_givesTheGameThenTheBundledThenTheInstalled) {
    const TempFolder folder;
    folder.write("bundled/base/words.yaml", "id: base");
    folder.write("bundled/a_mod/mod.yaml", "title: A Mod\nrequires: [core]");
    folder.write("bundled/annex.yaml", "startRoom: a");
    folder.write("bundled/fair_copy/b.yaml", "title: The Game\nstartRoom: a");
    folder.write("installed/broken.yaml", "rooms: [");
    folder.write("installed/notes.txt", "startRoom: a");
    folder.write("installed/own/a.yaml", "title: Mine\ntagline: |\n  Two\n  lines.\n");
    folder.write("installed/own/b.yaml", "startRoom: a");
    const auto describe = [](const WorldListing& world) {
        return world.title + "|" + world.tagline + (world.isBundled ? "|bundled" : "");
    };
    const std::vector<WorldListing> worlds =
        listWorlds({.bundled = folder / "bundled", .installed = folder / "installed"});
    EXPECT_THAT(mapped(worlds, describe),
                ElementsAre("The Game||bundled", "annex||bundled", "broken|", "Mine|Two lines."));
    EXPECT_EQ(worlds.back().path, folder / "installed/own");
}

TEST(WorldListTest, listWorlds_withoutFolders_isEmpty) {
    EXPECT_THAT(listWorlds({.bundled = TempFolder() / "none"}), IsEmpty());
}

} // namespace
} // namespace fogwalk
