#include "gui/widgets/Pictures.hpp"

#include "tests/gui/Window.hpp"
#include "tests/support/TempFolder.hpp"

#include <QTextBrowser>

namespace fogwalk {
namespace {

constexpr QRgb MAGENTA = 0xffff00ff;

class PicturesInTheWindowTest : public testing::Test {
protected:
    PicturesInTheWindowTest() {
        folder.write("wide.svg", "<svg viewBox='0 0 4000 400'><rect width='4000' height='400' fill='#f0f'/></svg>");
        folder.write("ink.svg", "<svg viewBox='0 0 10 10'><rect width='10' height='10' fill='currentColor'/></svg>");
        folder.write("world.yaml", R"(id: gallery
startRoom: a
rooms:
  a: {picture: {file: wide.svg, text: A band of <b>colour</b>.}, exits: {north: b}}
  b: {picture: {file: gone.svg, text: A lost work.}}
)");
    }

    /// The box around all that is magenta in the story.
    static QRect magentaIn(Window& window) {
        const QImage image = window->playArea().transcript().viewport()->grab().toImage();
        QRect box;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                box |= image.pixel(x, y) == MAGENTA ? QRect(x, y, 1, 1) : QRect();
        return box;
    }

    TempFolder folder;
};

TEST_F(PicturesInTheWindowTest, picture_fitsTheColumnAndHasItsTextUntilItIsSwitchedOff) {
    Window window(worldAt(folder / "world.yaml"));
    const QRect box = magentaIn(window);
    EXPECT_GT(box.width(), 200);
    EXPECT_NEAR(box.width(), 10 * box.height(), 12);
    EXPECT_THAT(window.story(), HasSubstr("[A band of <b>colour</b>.]"));
    window.enter("set pictures off");
    EXPECT_TRUE(magentaIn(window).isNull());
}

TEST_F(PicturesInTheWindowTest, picture_whoseFileIsBad_isToldInWords) {
    Window window(worldAt(folder / "world.yaml"));
    window.enter("north");
    const Scrollback& story = window->playArea().transcript().scrollback();
    const std::vector<StoryMatch> matches = story.find("A lost work");
    ASSERT_EQ(matches.size(), 1);
    EXPECT_EQ(story[matches.front().entry].kind, StoryEntry::Kind::Prose);
}

TEST_F(PicturesInTheWindowTest, currentColor_isTheInkOfTheTheme) {
    const auto lightnessIn = [&](ThemeName name) {
        const Picture picture{(folder / "ink.svg").string()};
        return pixmapOf(picture, Theme::from({.theme = name}), {50, 50}, 1).toImage().pixelColor(5, 5).lightness();
    };
    EXPECT_GT(lightnessIn(ThemeName::Dark), 170);
    EXPECT_LT(lightnessIn(ThemeName::Light), 85);
}

TEST_F(PicturesInTheWindowTest, bundledPictures_allRender) {
    int rendered = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "worlds"))
        if (entry.path().extension() == ".svg") {
            EXPECT_FALSE(pixmapOf({entry.path().string()}, Theme::from({}), {500, 500}, 1).isNull()) << entry;
            ++rendered;
        }
    EXPECT_GT(rendered, 0);
}

} // namespace
} // namespace fogwalk
