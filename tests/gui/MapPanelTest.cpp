#include "gui/map/MapExport.hpp"
#include "tests/gui/Window.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QTest>
#include <QToolButton>
#include <QToolTip>

namespace fogwalk {
namespace {

QPointF middleOf(const MapPanel& map) {
    return QRectF(map.viewport()->rect()).center();
}

/// Whether the west wall of the room in `cell` is painted in `color`, above where a corridor would join it.
bool isFramedIn(const Window& window, Point cell, const QColor& color) {
    const QImage picture = window.mapPicture();
    const QPoint wall = (window.map().positionOf(cell) - QPointF(map::MapFigure::ROOM.x / 2, 15)).toPoint();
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

TEST(MapPanelTest, click_onAnExitOfAnUnchartedRoom_takesIt) {
    Window window(worldFrom("{startRoom: a, regions: {maze: {uncharted: true}},"
                            " rooms: {a: {region: maze, exits: {east: b}}, b: {}}}"));
    window.settle();
    window.mapPicture();
    EXPECT_THAT(window.labels(), mentions("Uncharted"));
    const QPointF stub = window.map().positionOf({}) + QPointF(map::MapFigure::ROOM.x / 2 + 14, 0);
    QTest::mouseClick(window.map().viewport(), Qt::LeftButton, {}, stub.toPoint());
    EXPECT_EQ(window.summary().room, "b");
}

/// Where the cell that lies `step` from the player's room is, once the map has been painted.
QPoint beside(const Window& window, Point step) {
    window.mapPicture();
    return window.map().positionOf(window.map().map()->current().cell.at + step).toPoint();
}

TEST(MapPanelTest, click_onAQuestionMarkOrAVisitedRoom_walksThere) {
    Window window;
    QTest::mouseClick(window.map().viewport(), Qt::LeftButton, {}, beside(window, {0, -1}));
    EXPECT_EQ(window.summary().room, "kitchen");
    QTest::mouseClick(window.map().viewport(), Qt::LeftButton, {}, beside(window, {-1, 1}));
    EXPECT_EQ(window.summary().room, "garden");
    EXPECT_EQ(window.summary().turn, 3);
}

TEST(MapPanelTest, drag_pansWithoutWalkingAndRecentreComesBack) {
    Window window;
    const QPoint start = beside(window, {0, -1});
    QTest::mousePress(window.map().viewport(), Qt::LeftButton, {}, start);
    QTest::mouseMove(window.map().viewport(), start + QPoint(40, 30));
    QTest::mouseRelease(window.map().viewport(), Qt::LeftButton, {}, start + QPoint(40, 30));
    EXPECT_EQ(beside(window, {0, -1}), start + QPoint(40, 30));
    EXPECT_EQ(window.summary().turn, 0);
    window.clickButton("Centre on your room");
    EXPECT_EQ(beside(window, {0, -1}), start);
}

TEST(MapPanelTest, wheel_zoomsAroundThePointerAndFitShowsAll) {
    Window window;
    const QPoint pointer = beside(window, {1, 0});
    QWheelEvent wheel(pointer, pointer, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(window.map().viewport(), &wheel);
    EXPECT_GT(window.map().zoom(), 2);
    EXPECT_LE((beside(window, {1, 0}) - pointer).manhattanLength(), 3);
    window.clickButton("Show the whole level");
    EXPECT_TRUE(window.map()
                    .visibleArea()
                    .adjusted(-1, -1, 1, 1)
                    .contains(MapPainter::areaOf(window.map().map()->levels().at(0))));
}

TEST(MapPanelTest, fit_afterTypingMap_holdsUntilThePlayerZooms) {
    Window window;
    window.enter("map|n|s");
    window.settle();
    EXPECT_TRUE(window.map().visibleArea().contains(MapPainter::areaOf(window.map().map()->levels().at(0))));
    EXPECT_TRUE(window.map().isFitting());
    window.map().zoomBy(1);
    window.enter("n");
    EXPECT_FALSE(window.map().isFitting());
}

TEST(MapPanelTest, full_givesTheMapTheWindowAndThenTheLineItsFocusBack) {
    Window window;
    window->mapDock().fillButton().click();
    window.settle();
    EXPECT_GT(window.map().width(), window->width() * 9 / 10);
    window.press(Qt::Key_Escape);
    window.enter("n");
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(MapPanelTest, picture_isTheSameWhateverTheUnvisitedRoomsAre) {
    const auto pictureWith = [](const std::string& beyond, std::string_view commands) {
        Window window(worldFrom("startRoom: a\nregions: {r: {name: Realm}}\nrooms:\n"
                                "  a: {region: r, exits: {east: b, down: c}}\n"
                                "  b: {exits: {west: a}, " +
                                beyond + "}\n  c: {exits: {up: a}, " + beyond + "}"));
        window.enter(commands);
        return window.mapPicture();
    };
    const std::string wood = "region: r, terrain: wood, landmark: tower";
    EXPECT_EQ(pictureWith(wood, "wait"), pictureWith("terrain: water", "wait"));
    EXPECT_NE(pictureWith(wood, "east"), pictureWith("terrain: water", "east"));
}

TEST(MapPanelTest, hover_tellsOfAVisitedRoomAndNothingOfAnother) {
    Window window;
    const auto tipAt = [&](Point step) {
        QHelpEvent help(QEvent::ToolTip, beside(window, step), {});
        QApplication::sendEvent(window.map().viewport(), &help);
        return QToolTip::text().toStdString();
    };
    EXPECT_THAT(tipAt({}), AllOf(mentions("Hall", "brass lamp", "is unexplored"), omits("Kitchen", "coin")));
    EXPECT_THAT(tipAt({0, -1}), AllOf(mentions("Not yet explored"), omits("Kitchen")));
}

TEST(MapPanelTest, move_glidesUnlessMotionIsReduced) {
    Window window;
    window->submit(input::Line{"n"});
    EXPECT_TRUE(window.map().isGliding());
    window->submit(input::Line{"set reduced motion on"});
    window->submit(input::Line{"s"});
    EXPECT_FALSE(window.map().isGliding());
}

TEST(MapPanelTest, keyboard_changesLevelPicksARoomAndWalks) {
    Window window;
    window.map().setFocus();
    window.press(Qt::Key_PageDown);
    EXPECT_EQ(window.map().level(), -1);
    window.press(Qt::Key_Home);
    window.settle();
    window.press(Qt::Key_Left, Qt::ControlModifier);
    window.press(Qt::Key_Return);
    EXPECT_EQ(window.summary().room, "garden");
}

TEST(MapPanelTest, contextMenu_leavesANoteOnAnotherRoom) {
    Window window;
    window.enter("n");
    QContextMenuEvent click(QContextMenuEvent::Mouse, beside(window, {0, 1}), {});
    QApplication::sendEvent(window.map().viewport(), &click);
    qobject_cast<QMenu*>(QApplication::activePopupWidget())->actions().at(1)->trigger();
    auto* dialog = window.map().findChild<QInputDialog*>();
    dialog->setTextValue("hungry guard");
    dialog->accept();
    EXPECT_EQ(window.map().map()->visited().front().note, "hungry guard");
}

TEST(MapPanelTest, export_writesWhatIsExploredAsPngOrSvg) {
    const TempFolder folder;
    Window window;
    window.enter("n");
    for (const std::string name : {"m.PNG", "m.svg"})
        exportMap(*window.map().map(), window->theme(), folder / name);
    EXPECT_THAT(contentOf(folder / "m.svg"), AllOf(mentions("Kitchen"), omits("Study")));
    const QImage picture(toQt((folder / "m.PNG").string()));
    int golden = 0;
    for (int y = 0; y < picture.height(); ++y)
        golden += picture.pixelColor(picture.width() / 2, y) == window->theme().gold ? 1 : 0;
    EXPECT_GE(golden, 6);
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
