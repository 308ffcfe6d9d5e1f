#pragma once

#include "core/game/rpg/CharacterChoice.hpp"
#include "core/map/AsciiMap.hpp"
#include "core/ui/Views.hpp"

#include <functional>
#include <variant>

namespace fogwalk {

/// How a kind of request is handled. Each has these as its `TRAITS`; those of `Open` go by the screen.
struct RequestTraits {
    std::string_view name;       ///< Its word in a transcript.
    bool needsGame = true;       ///< Whether it is refused before a game has begun.
    bool isPersonal = false;     ///< Whether it concerns the player's files or frontend, and so is not replayed.
    bool closesOverlays = false; ///< Whether the overlays are closed first.
    bool keepsScreens = false;   ///< Whether typing it leaves open the screens that it was typed through.
    bool savesFirst = false;     ///< Whether the autosave is written first, which the answer may tell of.
};

/// A choice of the frontend's own.
struct MenuEntry {
    std::string label;         ///< What it is.
    std::function<void()> act; ///< Called once the input that chose it has been handled; may be empty.
    std::string detail;        ///< More about it; may be empty.
};

/// What can be asked of a Session that costs no turn, or that is a whole series of turns.
namespace request {

/// Starts the world from its beginning.
struct NewGame {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "new", .needsGame = false};

    std::optional<CharacterChoice> character; ///< With the RPG rules, the player is asked unless this is given.
};

/// Switches an installed mod on or off, before a game has begun.
struct SwitchMod {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "mod", .needsGame = false};

    std::string id; ///< The mod.
    bool on;        ///< Whether it is wanted.
};
/// Writes the game to a slot.
struct Save {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "save", .isPersonal = true, .closesOverlays = true};

    std::string slot; ///< The name to save under.
    /// The fingerprint of a save that the player has agreed to write over. Any other game in the slot is asked about.
    std::optional<std::uint64_t> approved;
};
/// Replaces the game with a saved one.
struct Load {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "load", .needsGame = false, .isPersonal = true};

    std::string slot;      ///< The name of the save.
    bool previous = false; ///< Whether the version before the latest is wanted.
};
/// Takes back the last command, or several.
struct Undo {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"undo"};

    std::size_t steps = 1; ///< How many commands are taken back.
};
/// Plays the command that was last undone again.
struct Redo {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"redo"};
};
/// Changes a setting.
struct ChangeSetting {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "set", .needsGame = false};

    std::string name;  ///< The setting's key or label.
    std::string value; ///< Its new value.
};
/// Shows the room.
struct Look {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"look"};
};
/// Shows how to play.
struct Help {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"help"};
};
/// Gives the next hint.
struct Hint {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "hint", .keepsScreens = true};

    std::string quest; ///< Words that name the open quest that it is to be about; empty for the game as a whole.
};
/// Loads the world's files again, and carries the game over.
struct Reload {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{
        .name = "reload", .needsGame = false, .isPersonal = true, .closesOverlays = true};
};
/// Shows the map.
struct ShowMap {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"map"};

    MapQuery query; ///< Which part of the map.
};
/// Opens a screen.
struct Open {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"open"};

    /// The screens that can be opened at will. Each has a row in ScreenTable.cpp.
    enum class What {
        Settings,
        Mods,
        Inventory,
        CharacterSheet,
        Shop,
        QuestLog,
        SaveList,
        LoadList,
        ConfirmRestart,
        ConfirmQuit,
        Journal
    };

    What what; ///< The screen to open.
};
/// Starts or stops writing the transcript to a file.
struct Transcript {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "transcript", .isPersonal = true, .closesOverlays = true};

    std::string name; ///< "on", "off", the name of the file, or nothing to do the opposite of what is done now.
};
/// Replaces the player's note on a room.
struct Note {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"note"};

    RoomId room;      ///< A visited room.
    std::string text; ///< Empty to remove the note.
};

/// Walks to a room on the map.
struct WalkTo {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{"walk"};

    RoomId room; ///< A visited room or a known one.
};

/// Opens a screen of the frontend's own, which any choice closes.
struct ShowMenu {
    /// How it is handled.
    static constexpr RequestTraits TRAITS{.name = "menu", .needsGame = false, .isPersonal = true};

    ScreenView heading;             ///< All of it but the choices.
    std::vector<MenuEntry> entries; ///< What can be chosen.
};

} // namespace request

/// Something that is asked of a Session.
using Request = std::variant<request::NewGame, request::SwitchMod, request::Save, request::Load, request::Undo,
                             request::Redo, request::ChangeSetting, request::Look, request::Help, request::ShowMap,
                             request::Open, request::Transcript, request::Note, request::WalkTo, request::Hint,
                             request::Reload, request::ShowMenu>;

/// What a player can do in a frontend.
namespace input {

/// Enters a line of text.
struct Line {
    std::string text; ///< As typed, without its line end. It need not be valid UTF-8.
};
/// Picks a choice of the top screen.
struct Choose {
    std::size_t index;                 ///< Its position, from 0.
    std::optional<std::size_t> option; ///< The position of a setting's value or a row's action; none for the usual.
    std::string text;                  ///< What was typed in the screen's field, if it has one.
};
/// Leaves the top screen.
struct Back {};

} // namespace input

/// What a frontend hands to a Session. A Request stands for a menu entry or a click.
using Input = std::variant<input::Line, input::Choose, input::Back, Request>;

} // namespace fogwalk
