#include "tests/gui/Window.hpp"

#include <QTest>

namespace fogwalk {
namespace {

QPointF middleOf(const MapPanel& map) {
    return QRectF(map.viewport()->rect()).center();
}

/// Whether the west wall of the room in `cell` is painted in `color`, above where a corridor would join it.
bool isFramedIn(const Window& window, Point cell, const QColor& color) {
    const QImage picture = window.mapPicture();
    const QPoint wall = (window.map().positionOf(cell) - QPointF(MapPainter::ROOM.width() / 2, 15)).toPoint();
    return std::ranges::any_of(std::array{-1, 0, 1}, [&](int dx) {
        const QColor pixel = picture.pixelColor(wall + QPoint(dx, 0));
        return std::abs(pixel.red() - color.red()) + std::abs(pixel.blue() - color.blue()) < 150 &&
               (pixel.hsvSaturation() > 100) == (color.hsvSaturation() > 100);
    });
}

TEST(MapPanelTest, turn_centresOnTheCurrentRoomAndFramesItInGold) {
    Window window;
    window.enter("n");
    window.settle();
    const Point kitchen = window.map().map()->current().cell.at;
    EXPECT_LT((window.map().positionOf(kitchen) - middleOf(window.map())).manhattanLength(), 2);
    EXPECT_TRUE(isFramedIn(window, kitchen, window->theme().gold));
    EXPECT_FALSE(isFramedIn(window, kitchen + Point{0, 1}, window->theme().gold));
    EXPECT_TRUE(isFramedIn(window, kitchen + Point{0, 1}, window->theme().ink));
}

TEST(MapPanelTest, paint_showsEachKindOfExit) {
    const auto pictureWith = [](std::string_view exits) {
        return Window(worldFrom("startRoom: a\nrooms: {b: {}, a: {exits: {" + std::string(exits) + "}}}")).mapPicture();
    };
    std::vector<QImage> pictures{pictureWith("")};
    for (const std::string_view exit :
         {"n: b", "se: b", "up: b", "down: b", "in: b", "out: b", "n: a", "up: a", "tree: {to: b, name: climb tree}"}) {
        const QImage picture = pictureWith(exit);
        EXPECT_TRUE(std::ranges::find(pictures, picture) == pictures.end()) << exit;
        pictures.push_back(picture);
    }
}

} // namespace
} // namespace fogwalk
