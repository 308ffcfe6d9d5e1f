#pragma once

#include "core/game/rpg/CharacterChoice.hpp"
#include "core/map/AsciiMap.hpp"
#include "core/ui/Views.hpp"

#include <variant>

namespace fogwalk {

/// What can be asked of a Session that costs no turn, or that is a whole series of turns.
namespace request {

/// Starts the world from its beginning.
struct NewGame {
    std::optional<CharacterChoice> character; ///< With the RPG rules, the player is asked unless this is given.
};

/// Switches an installed mod on or off, before a game has begun.
struct SwitchMod {
    std::string id; ///< The mod.
    bool on;        ///< Whether it is wanted.
};
/// Writes the game to a slot.
struct Save {
    std::string slot; ///< Its name.
    /// The fingerprint of a save that the player has agreed to write over. Any other game in the slot is asked about.
    std::optional<std::uint64_t> approved;
};
/// Replaces the game with a saved one.
struct Load {
    std::string slot;      ///< Its name.
    bool previous = false; ///< Whether the version before the latest is wanted.
};
/// Takes back the last command, or several.
struct Undo {
    std::size_t steps = 1; ///< How many.
};
/// Plays the command that was last undone again.
struct Redo {};
/// Changes a setting.
struct ChangeSetting {
    std::string name;  ///< The setting's key or label.
    std::string value; ///< Its new value.
};
/// Shows the room.
struct Look {};
/// Shows how to play.
struct Help {};
/// Gives the next hint.
struct Hint {
    std::string quest; ///< Words that name the open quest that it is to be about; empty for the game as a whole.
};
/// Loads the world's files again, and carries the game over.
struct Reload {};
/// Shows the map.
struct ShowMap {
    MapQuery query; ///< Which part.
};
/// Opens a screen.
struct Open {
    /// The screens that can be opened at will.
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
        ConfirmQuit
    };

    What what; ///< Which.
};
/// Starts or stops writing the transcript to a file.
struct Transcript {
    std::string name; ///< "on", "off", the name of the file, or nothing to do the opposite of what is done now.
};
/// Replaces the player's note on a room.
struct Note {
    RoomId room;      ///< A visited room.
    std::string text; ///< Empty to remove the note.
};

/// Walks to a room on the map.
struct WalkTo {
    RoomId room; ///< A visited room or a known one.
};

} // namespace request

/// Something that is asked of a Session.
using Request =
    std::variant<request::NewGame, request::SwitchMod, request::Save, request::Load, request::Undo, request::Redo,
                 request::ChangeSetting, request::Look, request::Help, request::ShowMap, request::Open,
                 request::Transcript, request::Note, request::WalkTo, request::Hint, request::Reload>;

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
};
/// Leaves the top screen.
struct Back {};

} // namespace input

/// What a frontend hands to a Session. A Request stands for a menu entry or a click.
using Input = std::variant<input::Line, input::Choose, input::Back, Request>;

} // namespace fogwalk
