#pragma once

#include "core/game/Scene.hpp"

#include <ctime>
#include <stdexcept>

namespace fogwalk {

/// A save cannot be used. The message says why.
class SaveError : public std::runtime_error {
public:
    /// The causes.
    enum class Kind {
        Damaged, ///< It is cut short or altered, so an earlier version may serve instead.
        Foreign, ///< It is whole, but of another world or a newer format, or it needs a mod.
    };

    /// Reports `reason`.
    SaveError(Kind cause, const std::string& reason) : std::runtime_error(reason), kind(cause) {}

    Kind kind; ///< The cause.
};

/// What a save says about itself, which is enough to list it.
struct SaveHeader {
    std::string world;             ///< The id of its world.
    std::string room;              ///< The name of the player's room.
    int turn = 0;                  ///< The turn counter.
    std::time_t savedAt = 0;       ///< When it was written.
    std::string sitting;           ///< Tells the saves of one unbroken line of play from those of another.
    std::vector<std::string> mods; ///< The ids of the mods that it was played with.
};

/// All that a save holds.
struct SavedGame {
    SaveHeader header;               ///< What it says about itself.
    GameState state;                 ///< The game, fitted to the world as it is now.
    std::string recent;              ///< The last lines of the transcript.
    std::vector<std::string> losses; ///< What the world no longer has, by name.
    bool playerMoved = false;        ///< Whether the player's room was among the losses.
};

/// Turns a game into the text of a save and back.
///
/// A save is YAML. It names things by their string ids and holds only what differs from the world's start, so it
/// outlives changes to the world. Its last line is a checksum of all that comes before.
class SaveCodec {
public:
    /// The newest `format` that can be read, and the one that is written.
    static constexpr int FORMAT = 1;

    /// The text of a save of `scene`.
    static std::string encode(const Scene& scene, std::time_t savedAt, std::string_view sitting,
                              std::string_view recent);
    /// The header of the save in `bytes`. Throws SaveError if it is damaged or of a newer format.
    static SaveHeader decodeHeader(std::string_view bytes);
    /// The save in `bytes` as a game of `world`. Throws SaveError; it never gives a part of one.
    static SavedGame decode(std::string_view bytes, const World& world);
    /// `text` with its checksum line after it.
    static std::string seal(std::string text);
};

} // namespace fogwalk
