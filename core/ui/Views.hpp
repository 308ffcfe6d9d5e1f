#pragma once

#include "core/game/RoomView.hpp"
#include "core/map/MapView.hpp"
#include "core/model/States.hpp"

#include <memory>

// The values that a frontend draws. With RoomView and MapView, they are all that it sees of a game.

namespace fogwalk {

/// The screens.
enum class ScreenKind : std::uint8_t {
    MainMenu,
    Explore,
    Settings,
    Confirm,
    QuestLog,
    Dialog,
    Ending,
    SaveList,
    CharacterCreation,
    Combat,
    Inventory,
    CharacterSheet,
    Shop,
    Mods,
    FrontendMenu,
    Actions,
    Journal
};

/// The screens' names in JSON.
inline constexpr EnumNames<ScreenKind, 17> SCREEN_KINDS{
    {"mainMenu", "explore", "settings", "confirm", "questLog", "dialog", "ending", "saveList", "characterCreation",
     "combat", "inventory", "characterSheet", "shop", "mods", "frontendMenu", "actions", "journal"}};

/// Where a frontend with a window puts a screen, and how it sets it out.
struct ScreenLayout {
    /// Where a screen stands.
    enum class Placement : std::uint8_t {
        None,    ///< Nowhere, as it is the story itself.
        Footer,  ///< Below the story, which tells what comes of its choices.
        Overlay, ///< In the middle, over the game.
        Page,    ///< In place of the game.
    };

    /// How choices are set out.
    enum class Choices : std::uint8_t {
        Buttons,      ///< One below the other.
        Numbered,     ///< Likewise, each with the number that can be typed for it.
        Conversation, ///< As things to say to someone.
        Fight,        ///< As tiles, below the fighters of both sides.
        Form,         ///< As controls, on a page for each group.
        Character,    ///< As controls on one page, with the choice that goes on last.
        Pages,        ///< Below the facts, which have a page for each section.
        Banner,       ///< Centred and two abreast, below a large title.
        Browser,      ///< As lists, beside the details and the actions of the choice at the cursor.
    };

    Placement placement = Placement::Overlay; ///< Where it stands.
    Choices choices = Choices::Buttons;       ///< How its choices are set out.
    bool isWide = false;                      ///< Whether it needs more than the usual width.
    bool hasEmblem = false;                   ///< Whether the program's icon stands above it.
    bool allowsWalking = false;               ///< Whether the player can walk on while it is the top screen.

    bool operator==(const ScreenLayout&) const = default; ///< Compares all fields.
};

/// A bar, such as that of a fighter's health.
struct MeterView {
    std::string label;              ///< What or whose it is.
    int value = 0;                  ///< How full it is.
    int most = 0;                   ///< How full it can be.
    std::optional<ColorName> color; ///< The colour that content asked for.
    std::string detail;             ///< More about it; may be empty.
    std::size_t column = 0;         ///< 0 for the player's side, and 1 for the other.
    std::string warning;            ///< A word for its being dangerously low, while it is.
    std::string about;              ///< What a foe looks like; may be empty.
    std::string intent;             ///< What a foe will do next; may be empty.
    bool isAimedAt = false;         ///< Whether it is the foe that the player's next blow is for.
    bool isGone = false;            ///< Whether it is a foe that has left the fight, and only keeps its place.
    Picture picture;                ///< A foe's emblem, if it has one.

    bool operator==(const MeterView&) const = default; ///< Compares all fields.
};

/// One row of a table that is only read.
struct FactView {
    /// What sort of row it is.
    enum class Mark : std::uint8_t {
        Pair,    ///< A label with its value.
        Heading, ///< The title of the rows below it.
        Closed,  ///< The title of something that is over.
        Open,    ///< A step that is still to be done. The label is its value with a sign or a word for that.
        Done,    ///< A step that has been done, likewise.
        Entry,   ///< A value by itself.
        Quote,   ///< A passage of prose under its label.
    };

    std::string label;      ///< What it is about.
    std::string value;      ///< What stands beside the label.
    std::string detail;     ///< What that means; may be empty.
    std::string section;    ///< The heading of the part of the table that it is in; may be empty.
    Mark mark = Mark::Pair; ///< What sort of row it is.

    bool operator==(const FactView&) const = default; ///< Compares all fields.
};

/// One value of a setting, as a window shows it.
struct OptionView {
    std::size_t option = 0; ///< Its position among the setting's values.
    std::string label;      ///< What it is called.
    std::string detail;     ///< What it means; may be empty.
    StyledText sample;      ///< What comes of it; may be empty.

    bool operator==(const OptionView&) const = default; ///< Compares all fields.
};

/// One row of a screen that can be chosen.
struct ChoiceView {
    /// What a window makes of it.
    enum class Control : std::uint8_t {
        Button,   ///< A button.
        Primary,  ///< The button that goes on.
        Switch,   ///< A switch between its two `shown` values, of which the first is off.
        Segments, ///< Its `shown` values side by side.
        Tiles,    ///< Likewise, each with its detail and its sample.
        Stepper,  ///< Its present value between buttons for the `shown` ones before and after it.
        Slider,   ///< A slider over its values.
        Aim,      ///< Nothing of its own: its values are the foes that are still there, which are clicked.
    };
    std::string label;                 ///< What it is.
    std::string detail;                ///< More about it; may be empty.
    std::vector<std::string> options;  ///< The values of a setting; empty for anything else.
    std::size_t selected = 0;          ///< The position of the setting's present value.
    StyledText about;                  ///< Its details, for a side column; may be empty.
    std::vector<std::string> actions;  ///< What can be done with it, if it stands for a thing.
    std::size_t column = 0;            ///< Which of the screen's lists it is in.
    bool enabled = true;               ///< Whether choosing it would come to anything now.
    char hotkey = 0;                   ///< A lower-case letter whose key chooses it; 0 for none.
    std::string command;               ///< What can be typed to choose it; empty if it is no part of the story.
    std::vector<std::string> commands; ///< What can be typed for each of its actions.
    std::string group;                 ///< The heading that it stands under; may be empty.
    ThingId thing;                     ///< The thing that it stands for, if the player has that.
    std::string cost;                  ///< What choosing it uses up; may be empty.
    bool isUsed = false;               ///< Whether it is a topic or an answer that the player has had before.
    Control control = Control::Button; ///< What a window makes of it.
    std::vector<OptionView> shown;     ///< Those of a setting's values that a window offers now.

    bool operator==(const ChoiceView&) const = default; ///< Compares all fields.
};

/// One screen.
struct ScreenView {
    ScreenKind kind = ScreenKind::Explore; ///< Which screen.
    std::string title;                     ///< Its heading; may be empty.
    StyledText text;                       ///< What stands above the choices; may be empty.
    std::vector<ChoiceView> choices;       ///< What can be chosen.
    std::size_t cursor = 0;                ///< The choice that was made last.
    std::string prompt;                    ///< What can be typed, to stand last in a frontend that has only text.
    std::vector<MeterView> meters;         ///< Bars that stand above the choices.
    std::vector<FactView> facts;           ///< A table that stands below those.
    std::vector<std::string> columns;      ///< The headings of its lists, if it has several side by side.
    bool showsCursor = false; ///< Whether the player has asked for the details of the choice at the cursor.
    ScreenLayout layout{ScreenLayout::Placement::None}; ///< Where it stands and how it is set out.
    std::string instructions; ///< How it is worked by typing, to stand above the choices in such a frontend.
    std::string entryLabel; ///< The label of a field in which the `text` of the first choice is typed; empty for none.
    bool awaitsWords = false;     ///< Whether it takes any line as the player's own words, and not as a command.
    bool explainsChoices = false; ///< Whether a frontend that has only text adds to each choice what it is about.
    Picture picture;              ///< The world's cover or the speaker's emblem, if there is one.

    bool operator==(const ScreenView&) const = default; ///< Compares all fields.
};

/// The status line.
struct HudView {
    std::string room;              ///< The name of the player's room.
    std::string region;            ///< The name of its region; may be empty.
    int turn = 0;                  ///< The turn counter.
    int score = 0;                 ///< The score.
    int maxScore = 0;              ///< The most that can be scored; 0 if the world does not say.
    int level = 0;                 ///< The player's level; 0 in a pure adventure.
    std::vector<MeterView> meters; ///< The player's resources; none in a pure adventure.
    std::string statuses;          ///< The names of the player's statuses; may be empty.
    std::string money;             ///< What is in the purse; empty if money plays no part.
    std::string statusLine;        ///< What the world shows in place of the score and the turn; may be empty.
};

/// A quest that the player knows of.
struct QuestView {
    std::string title;              ///< What it is called.
    QuestStatus status;             ///< Active, Done or Failed.
    std::vector<StyledText> stages; ///< The stages so far. Unless it is done, the last is the one not yet reached.

    bool operator==(const QuestView&) const = default; ///< Compares all fields.
};

/// The quest log at one moment. It is cheap to make; the work is done when it is read.
class QuestLogView {
public:
    /// Shows the quests of `snapshot`.
    explicit QuestLogView(Snapshot snapshot);

    /// Whether the world has any quests at all.
    bool worldHasQuests() const;
    /// The quests that have started, the active ones first.
    std::vector<QuestView> quests() const;

private:
    std::shared_ptr<const Snapshot> snapshot_; ///< What is shown.
};

} // namespace fogwalk
