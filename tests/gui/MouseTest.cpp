#include "tests/gui/Mouse.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "gui/actions/ExitRow.hpp"
#include "gui/actions/ThingsPanel.hpp"
#include "gui/widgets/Tile.hpp"
#include "tests/support/Arena.hpp"
#include "tests/support/Matchers.hpp"

#include <QApplication>
#include <QContextMenuEvent>
#include <QListWidget>
#include <QMenu>
#include <QTest>
#include <QTreeWidget>
#include <gmock/gmock.h>

#include <map>

namespace fogwalk {
namespace {

std::string endOfStory(const Window& window) {
    const std::string story = window.story();
    return story.substr(story.size() - std::min<std::size_t>(story.size(), 900));
}

/// Follows `path`, and says why if that cannot be done.
testing::AssertionResult clicks(Window& window, std::string_view path) {
    try {
        Mouse(window).follow(path);
        return testing::AssertionSuccess();
    } catch (const std::runtime_error& error) {
        return testing::AssertionFailure() << path << ": " << error.what() << "\n" << endOfStory(window);
    }
}

/// Fights and explores by mouse, and takes each way down, until the player is in the room with the id `goal`.
void delve(Window& window, const std::string& goal, bool goesDown) {
    for (int step = 0; step < 400 && window.summary().room != goal; ++step) {
        const std::vector<Way> ways = window.map().map().value().current().ways;
        if (window.summary().screen == ScreenKind::Combat)
            ASSERT_TRUE(clicks(window, "[Attack]"));
        else if (goesDown && findIf(ways, [](const Way& way) { return way.direction == Direction::Down; }))
            ASSERT_TRUE(clicks(window, "[Down]"));
        else
            ASSERT_TRUE(clicks(window, "[Actions] > Go somewhere new"));
    }
}

/// The tiles of the card that is on show.
QList<QWidget*> tilesOnShow(Window& window) {
    QList<QWidget*> tiles = window->findChildren<QWidget*>();
    tiles.removeIf([](const QWidget* each) {
        return !each->isVisible() || !dynamic_cast<const Tile*>(each) ||
               !dynamic_cast<const ScreenCard*>(each->parent());
    });
    return tiles;
}

/// Plays one line of a script.
void playLine(Window& window, std::string_view line) {
    if (line.empty() || line.starts_with('#'))
        return;
    const std::vector<std::string_view> words = split(line, ' ');
    const std::span<const std::string_view> rest = std::span(words).subspan(1);
    if (words.front() == "delve" || words.front() == "explore")
        return delve(window, std::string(rest.front()), words.front() == "delve");
    if (words.front() == "=")
        ASSERT_EQ(window.summary().room, rest.front()) << endOfStory(window);
    else if (words.front() == "go")
        for (const std::string_view way : rest)
            ASSERT_TRUE(clicks(window, way == "up" || way == "down" ? "[" + capitalise(way) + "]"
                                                                    : "[Actions] > Go > " + capitalise(way)));
    else if (words.front() == "answer")
        for (const std::string_view number : rest)
            ASSERT_TRUE(clicks(
                window,
                "[" + tilesOnShow(window).at(parseInteger(number).value() - 1)->accessibleName().toStdString() + "]"));
    else
        ASSERT_TRUE(clicks(window, line));
}

/// Where each button of the top card is in the window, by its name.
std::map<QString, QRect> placesOfButtons(Window& window) {
    window.settle();
    std::map<QString, QRect> places;
    for (const QWidget* tile : tilesOnShow(window))
        places[tile->accessibleName()] = QRect(tile->mapTo(&*window, QPoint()), tile->size());
    return places;
}

TEST(MouseTest, barMapAndCards_echoTheCommandThatTheyStandFor) {
    Window window(arena());
    for (const auto& [path, echo] :
         {std::pair("[Look]", "look"), std::pair("[Inventory]", "inventory"), std::pair("[Unequip]", "unequip sword"),
          std::pair("[Undo]", "undo"), std::pair("[Back]", "undo"), std::pair("[Actions] > Go > North", "north"),
          std::pair("[Second giant rat]", "north"), std::pair("[Bash]", "bash second giant rat"),
          std::pair("@yard", "south")}) {
        ASSERT_TRUE(clicks(window, path));
        const std::string story = window.story();
        EXPECT_THAT(story.substr(story.rfind("\n> ") + 3) + "\n", testing::StartsWith(echo + std::string("\n")))
            << path;
    }
}

TEST(MouseTest, fight_whenAFoeFalls_movesNothing) {
    Window window(arena());
    window.enter("north");
    const std::map<QString, QRect> before = placesOfButtons(window);
    for (int blow = 0; blow < 20 && window.summary().foes.size() == 2; ++blow)
        window.clickButton("Attack");
    ASSERT_EQ(window.summary().foes.size(), 1);
    EXPECT_THAT(before, testing::SizeIs(11));
    EXPECT_EQ(placesOfButtons(window), before);
}

TEST(MouseTest, shop_whateverIsChosenOrSoldOut_movesNoRow) {
    Window window(arena());
    window.enter("shop");
    window.settle();
    const auto* list = window->findChild<QTreeWidget*>();
    const auto placeOf = [&](int row) {
        return list->viewport()->mapTo(&*window, list->visualItemRect(list->topLevelItem(row)).center());
    };
    const std::vector<QPoint> before{placeOf(0), placeOf(1), placeOf(2)};
    for (const int row : {2, 0, 1}) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(row)).center());
        window.clickButton("Buy");
        window.settle();
        EXPECT_EQ((std::vector{placeOf(0), placeOf(1), placeOf(2)}), before);
    }
    EXPECT_LT(window.summary().money, 10);
}

TEST(MouseTest, topic_onceAsked_isTickedUntilItIsUndone) {
    Window window;
    ASSERT_TRUE(clicks(window, "guard > Talk"));
    EXPECT_THAT(window.labels(), AllOf(mentions("Talking to the guard"), omits("Chosen before")));
    window.clickButton("gate");
    EXPECT_THAT(window.labels(), mentions("gate\nChosen before"));
    window.clickButton("Undo");
    EXPECT_THAT(window.labels(), omits("Chosen before"));
    window.clickButton("Stop talking");
    EXPECT_THAT(window.labels(), omits("Talking to the guard"));
}

TEST(MouseTest, exits_thatTheMapDoesNotShow_areButtons) {
    Window window;
    EXPECT_THAT(labelsIn(window->playArea().exitRow()), "Down\n\n");
    window.clickButton("Hide Map");
    EXPECT_THAT(labelsIn(window->playArea().exitRow()), mentions("North", "East", "West", "Down"));
    window.clickButton("North");
    EXPECT_EQ(window.summary().room, "kitchen");
}

TEST(MouseTest, click_whileAQuestionTakesAnyWords_isNoAnswer) {
    Window window(worldAt("classics"));
    ASSERT_TRUE(window->playArea().topScreen().awaitsWords);
    window->playArea().transcript().addText(StyledText("north", Style::Exit));
    window.clickText("north");
    EXPECT_TRUE(window->playArea().topScreen().awaitsWords);
}

TEST(MouseTest, rightClickAndKeys_openTheSameMenuAsAClick) {
    Window window;
    ASSERT_TRUE(clicks(window, "\"sword\""));
    const std::vector<std::string> entries = Mouse::entries();
    EXPECT_THAT(entries, testing::IsSupersetOf({"Sword", "Examine", "Take"}));
    QApplication::activePopupWidget()->close();

    TranscriptView& story = window->playArea().transcript();
    QTextCursor middle = story.document()->find("swo");
    middle.clearSelection();
    QContextMenuEvent click(QContextMenuEvent::Mouse, story.cursorRect(middle).center(), {});
    QApplication::sendEvent(story.viewport(), &click);
    EXPECT_EQ(Mouse::entries(), entries);
    QApplication::activePopupWidget()->close();

    auto* here = window->thingsPanel().findChild<QListWidget*>();
    here->setFocus();
    window.type("sw");
    window.press(Qt::Key_Return);
    EXPECT_EQ(Mouse::entries(), entries);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
        QTest::keyClick(QApplication::activePopupWidget(), key);
    EXPECT_TRUE(contains(window.summary().inventory, "sword"));
}

TEST(MouseTest, signOnTheMap_opensTheMenuOfItsThing) {
    Window window(worldFrom(
        "{startRoom: a, rooms: {a: {items: [pin], exits: {north: b}}, b: {exits: {south: a}}}, items: {pin: {}}}"));
    window.enter("north");
    window.mapPicture();
    const QPointF sign = window.map().positionOf(window.map().map()->visited().front().cell.at) + QPointF(0, 16);
    QTest::mouseClick(window.map().viewport(), Qt::LeftButton, {}, sign.toPoint());
    EXPECT_THAT(Mouse::entries(), testing::ElementsAre("Pin", "Go there", "Remember"));
}

TEST(MouseTest, fairCopy_fromItsTitleToAnEnding_isWonByMouseAlone) {
    Window window(worldAt("fair_copy"), {.seed = 1});
    const std::string script = readFile(fixturePath("fair_copy_by_mouse.txt"), 1 << 16);

    for (const std::string_view line : split(script, '\n'))
        ASSERT_NO_FATAL_FAILURE(playLine(window, line)) << line;

    EXPECT_TRUE(window.summary().won) << endOfStory(window);
}

} // namespace
} // namespace fogwalk
