#include "core/text/Strings.hpp"
#include "core/ui/WorldProvider.hpp"
#include "gui/screens/FrontendMenus.hpp"
#include "tests/gui/Window.hpp"
#include "tests/support/TempFolder.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include <map>
#include <set>

namespace fogwalk {
namespace {

/// Whether `widget` only holds others, is a part of one of Qt's, or has nothing to say.
bool needsNoName(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    return typeid(widget) == typeid(QWidget) || widget.objectName().startsWith("qt_scrollarea_") ||
           dynamic_cast<const Announcer*>(&widget) || qobject_cast<const QScrollBar*>(&widget) ||
           qobject_cast<const QHeaderView*>(&widget) ||
           (label && label->pixmap().isNull() && QTextDocumentFragment::fromHtml(label->text()).isEmpty());
}

/// Whether the player can do anything with `widget`. What lies under a card that floats is out of play.
bool takesInput(Window& window, const QWidget& widget) {
    const auto* list = qobject_cast<const QAbstractItemView*>(&widget);
    if (!widget.isEnabled() || needsNoName(widget) || (list && list->model()->rowCount() == 0))
        return false;
    if (widget.objectName() == "more") // Enter and Page Down do what it does.
        return false;
    if (&widget == &window->playArea().transcript())
        return window->findChild<QWidget*>("input")->isEnabled();
    return list || widget.focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(&widget);
}

/// Expects that all on show has a name, and that Tab goes round all controls.
void expectAccessible(Window& window) {
    window.settle();
    SCOPED_TRACE(window.labels());
    std::set<const QWidget*> reached;
    for (int press = 0; press < 100; ++press) {
        reached.insert(window->focusWidget());
        window.press(Qt::Key_Tab);
    }
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (!widget->isVisible() || needsNoName(*widget))
            continue;
        const std::string name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).toStdString();
        EXPECT_NE(name, "") << typeid(*widget).name();
        EXPECT_THAT(name, omits("<span"));
        EXPECT_TRUE(reached.contains(widget) || !takesInput(window, *widget)) << typeid(*widget).name() << " " << name;
    }
    window->settleFocus();
}

TEST(AccessibilityTest, everyScreen_namesItsWidgetsAndTabReachesItsControls) {
    const TempFolder home;
    home.write("fogwalk/mods/m.yaml", "id: m\nrequires: [arena]");
    const auto provider =
        std::make_shared<WorldProvider>(fixturePath("worlds/arena"), std::vector<std::string>(), home.asUserFolders());
    Window window(provider->result().world, {.seed = 1, .folders = home.asUserFolders(), .provider = provider});
    std::set<ScreenKind> seen;
    for (const std::string_view line :
         split("about|back|settings|back|mods|back|new|begin|inventory|character|quests|journal|actions|back|"
               "shop|talk to trader|1|save|one|load|back|"
               "quit|no|west",
               '|')) {
        seen.insert(window.summary().screen);
        expectAccessible(window);
        window->submit(line == "back" ? Input(input::Back{}) : input::Line{std::string(line)});
    }
    for (int blow = 0; blow < 50 && seen.size() < SCREEN_KINDS.all.size(); ++blow) {
        if (seen.insert(window.summary().screen).second)
            expectAccessible(window);
        window->submit(input::Line{"attack"});
    }
    EXPECT_THAT(seen, SizeIs(SCREEN_KINDS.all.size()));
}

TEST(AccessibilityTest, windowsOwnParts_areNamedAndReachedToo) {
    Window window(worldAt(fixturePath("worlds/people")));
    window.press(Qt::Key_F, Qt::ControlModifier);
    expectAccessible(window);
    window->showAbout();
    expectAccessible(window);
    window->submit(Request(worldChooser(listWorlds({}), {}, {})));
    expectAccessible(window);
}

TEST(AccessibilityTest, everyMenuEntry_hasALetterOfItsOwn) {
    const MainWindow window(house(), {}, {[] {}, [] {}});
    for (const QAction* menu : window.menuBar()->actions()) {
        std::set<QKeySequence> letters;
        for (const QAction* entry : menu->menu()->actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(entry->text());
            EXPECT_TRUE(entry->isSeparator() ||
                        (letter.isEmpty() ? !entry->shortcut().isEmpty() : letters.insert(letter).second))
                << entry->text().toStdString();
        }
    }
}

/// Stands in for a screen reader, and keeps all text that it is handed as news.
class AnnouncementTest : public testing::Test {
protected:
    AnnouncementTest() { attach(listen); }
    ~AnnouncementTest() override { attach(nullptr); }

    /// What has been announced since the last call.
    static std::vector<std::string> news() {
        QApplication::processEvents();
        std::erase(heard, "");
        return std::exchange(heard, {});
    }

private:
    /// Qt sends nothing unless a reader is running, and only its platform interface can say that one is.
    static void attach(QAccessible::UpdateHandler handler) {
        QAccessible::installUpdateHandler(handler);
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(handler != nullptr);
    }

    static void listen(QAccessibleEvent* event) {
        QAccessibleInterface* source = event->accessibleInterface();
        if (source->role() == QAccessible::Notification && event->type() == QAccessible::ObjectShow) {
            // Like Orca, it asks each object for its text only once.
            const QAccessibleInterface* label = source->child(0);
            ASSERT_TRUE(label && label->role() == QAccessible::StaticText && !label->state().invisible);
            EXPECT_TRUE(source->text(QAccessible::Name).isEmpty());
            EXPECT_TRUE(source->text(QAccessible::Description).isEmpty());
            const QAccessibleTextInterface* text = source->textInterface();
            ASSERT_TRUE(text);
            EXPECT_EQ(text->text(0, text->characterCount()), label->text(QAccessible::Name));
            heard.push_back(
                cache.emplace(event->uniqueId(), label->text(QAccessible::Name).toStdString()).first->second);
        }
        if (qobject_cast<QLineEdit*>(source->object()) || qobject_cast<QLabel*>(source->object()))
            return; // The player's own typing, and captions such as the map's legend.
        if (const auto* insertion = dynamic_cast<QAccessibleTextInsertEvent*>(event))
            heard.push_back(insertion->textInserted().toStdString());
        if (const auto* update = dynamic_cast<QAccessibleTextUpdateEvent*>(event))
            heard.push_back(update->textInserted().toStdString());
    }

    static inline std::vector<std::string> heard;
    static inline std::map<QAccessible::Id, std::string> cache; ///< The text of each notification so far.
};

TEST_F(AnnouncementTest, turn_isAnnouncedOnceInOnePieceWithoutTheEcho) {
    Window window;
    EXPECT_THAT(news(), ElementsAre(mentions("The Ferry House", "Wet boots")));
    window.enter("north");
    EXPECT_THAT(news(), ElementsAre(AllOf(StartsWith("Kitchen\n"), mentions("apple"), omits("> north", "Wet boots"))));
    window.enter("take apple");
    EXPECT_THAT(news(), ElementsAre("Taken."));
    window.enter("set theme light");
    EXPECT_THAT(news(), ElementsAre("Theme: light."));
    window.press(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_THAT(news(), ElementsAre("Font size: 14."));
    window->resize(800, 600);
    EXPECT_THAT(news(), IsEmpty());
}

TEST_F(AnnouncementTest, textThatLooksLikeMarkup_isAnnouncedAsItIs) {
    Window window;
    news();
    window->playArea().announcer().announce("<b>Salt</b> &amp; pepper");
    EXPECT_THAT(news(), ElementsAre("<b>Salt</b> &amp; pepper"));
}

TEST_F(AnnouncementTest, manyTurns_leaveOnlyTheLatestNotifications) {
    Window window;
    for (int turn = 0; turn < 50; ++turn)
        window.enter("wait");
    EXPECT_THAT(news(), SizeIs(testing::Ge(50)));
    EXPECT_LT(window->playArea().announcer().children().size(), 40);
}

TEST_F(AnnouncementTest, card_isAnnouncedOnceAsFarAsTheFocusDoesNotLeadToIt) {
    Window window(worldAt(fixturePath("worlds/people")));
    news();
    window.enter("talk to orr");
    EXPECT_THAT(news(), ElementsAre(mentions("Any news of the town?")));
    window.press(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_THAT(news(), ElementsAre("Font size: 12."));
    window.clickButton("Any news of the town?");
    EXPECT_THAT(news(), ElementsAre(mentions("See the child home")));
    window.enter("1");
    news();
    window.enter("quests");
    EXPECT_THAT(news(), ElementsAre(AllOf(mentions("Ask the child along."), omits("Back"))));
    window->showAbout();
    EXPECT_THAT(news(), ElementsAre(mentions("Libraries")));
}

TEST_F(AnnouncementTest, match_isAnnouncedWithItsParagraph) {
    Window window;
    window.enter("north|take apple");
    window.press(Qt::Key_F, Qt::ControlModifier);
    window.type("taken");
    news();
    window.press(Qt::Key_Return);
    EXPECT_THAT(news(), ElementsAre("1 of 1: Taken."));
}

} // namespace
} // namespace fogwalk
