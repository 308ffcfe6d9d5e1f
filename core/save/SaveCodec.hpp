#pragma once

#include "core/game/Narration.hpp"
#include "core/yaml/Value.hpp"

#include <ctime>
#include <stdexcept>

namespace fogwalk {

/// A save cannot be used.
class SaveError : public std::runtime_error {
public:
    /// The causes.
    enum class Kind {
        Damaged, ///< It is cut short or altered, so an earlier version may serve instead.
        Foreign, ///< It is whole, but of another world or a newer format, or it needs a mod.
    };

    /// Reports `why`.
    SaveError(Kind cause, Phrase why)
        : std::runtime_error(std::string(why.key.id)), kind(cause), reason(std::move(why)) {}

    Kind kind;     ///< The cause.
    Phrase reason; ///< What the player is told.
};

/// What a save says about itself, which is enough to list it.
struct SaveHeader {
    std::string world;             ///< The id of its world.
    std::string room;              ///< The name of the player's room.
    int turn = 0;                  ///< The turn counter.
    std::time_t savedAt = 0;       ///< When it was written.
    std::string lineage;           ///< Its line of play, as the text of a Lineage.
    std::vector<std::string> mods; ///< The ids of the mods that it was played with.
    bool story = false;            ///< Whether it is on story difficulty.
    bool unplayed = false;         ///< Whether it is at turn 0 and has no notes, so that a new game is as good.
    /// A hash of the turn, the mods and the state. Two saves of the same game have the same one, whenever they were
    /// made.
    std::uint64_t fingerprint = 0;

    bool operator==(const SaveHeader&) const = default; ///< Compares all fields.
};

/// An entry that a save names, and that its world no longer has.
struct Loss {
    MessageKey kind;  ///< What sort of entry it was.
    std::string id;   ///< What the files called it.
    std::string name; ///< What the player knew it by; empty if by its id.
};

/// What the player is told of each of `losses`, once for equal ones.
std::vector<std::string> describeLosses(const StateView& view, std::span<const Loss> losses);

/// All that a save holds.
struct SavedGame {
    SaveHeader header;        ///< What it says about itself.
    GameState state;          ///< The game, fitted to the world as it is now.
    std::string recent;       ///< The last lines of the transcript.
    std::vector<Loss> losses; ///< What the world no longer has.
    bool playerMoved = false; ///< Whether the player's room was among the losses.
    yaml::Value carried;      ///< What `state` cannot hold in this world, as rows for the game's next save.
    std::string bytes;        ///< The save itself.
};

/// Turns a game into the text of a save and back.
///
/// A save is YAML. It names things by their string ids and holds only what differs from the world's start, so it
/// outlives changes to the world. Its last line is a checksum of all that comes before.
class SaveCodec {
public:
    /// The newest `format` that can be read, and the one that is written.
    static constexpr int FORMAT = 1;

    /// The text of a save of `view`. `carried` is that of the SavedGame which the game goes on from.
    static std::string encode(const StateView& view, std::time_t savedAt, std::string_view lineage,
                              std::string_view recent, const yaml::Value& carried = {});
    /// The header of the save in `bytes`. Throws SaveError if it is damaged or of a newer format.
    static SaveHeader decodeHeader(std::string_view bytes);
    /// The save in `bytes` as a game of `world`. Throws SaveError; it never gives a part of one.
    static SavedGame decode(std::string_view bytes, const World& world);
    /// `text` with its checksum line after it.
    static std::string seal(std::string text);
};

} // namespace fogwalk
