#include "gui/Desk.hpp"

#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"
#include "tests/support/TempFolder.hpp"

#include <QCoreApplication>

namespace fogwalk {
namespace {

class DeskTest : public testing::Test {
protected:
    DeskTest() {
        for (const char* variable : VARIABLES)
            qputenv(variable, home.path().c_str());
        const PlayArguments arguments{.world = fixturePath("house.yaml"), .startNew = true};
        desk.emplace(arguments, arguments.launch());
    }

    ~DeskTest() override {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (const char* variable : VARIABLES)
            qunsetenv(variable);
    }

    Summary summary() const { return desk->window().session().summary(); }

    static constexpr std::array VARIABLES{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    TempFolder home;
    std::optional<Desk> desk;
};

TEST_F(DeskTest, open_aWad_goesStraightIntoPlayAndKeepsTheOldGame) {
    desk->window().submit(input::Line{"north"});
    const std::filesystem::path wad = home.write("keep.wad", doom::wadOf(doom::pillaredHall().lumps()));
    for (int time = 0; time < 2; ++time) {
        EXPECT_FALSE(desk->open(wad));
        EXPECT_EQ(summary().screen, ScreenKind::Explore);
        EXPECT_THAT(summary().inventory, Contains("pistol"));
    }
    EXPECT_THAT(home.files(),
                AllOf(Contains(EndsWith("house/autosave.yaml")), Contains("fogwalk/worlds/keep_map01/rooms.yaml"),
                      Not(Contains(HasSubstr("keep_map01-2")))));
}

TEST_F(DeskTest, open_anyFileOfAFolder_playsThatWorld) {
    EXPECT_FALSE(desk->open(sourceFolder() / "worlds/tutorial/things.yaml"));
    EXPECT_THAT(desk->window().windowTitle().toStdString(), mentions("Orchard"));
}

TEST_F(DeskTest, open_whatIsNoWorld_saysWhyAndLeavesTheGameAsItIs) {
    EXPECT_THAT(desk->open(home.write("a.txt", "Dear Sir")).value().cause, mentions("neither"));
    EXPECT_THAT(desk->open(home.write("b.yaml", "startRoom: x\nrooms: {y: {}}")).value().cause, mentions("b.yaml:1"));
    EXPECT_EQ(summary().room, "hall");
}

} // namespace
} // namespace fogwalk
