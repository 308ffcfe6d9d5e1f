#pragma once

#include "core/base/platform/Files.hpp"
#include "core/save/Lineage.hpp"
#include "core/save/SaveCodec.hpp"
#include "core/save/SlotNames.hpp"

namespace fogwalk {

/// One save in a list.
struct SlotInfo {
    std::string name;  ///< What it is stored under.
    SaveHeader header; ///< What it says about itself. If it cannot be read, there is only a fingerprint of its bytes.
    std::optional<Phrase> problem; ///< Why it cannot be read, if it cannot.

    /// What the player sees: the name that they gave, or the room and turn of a kept game.
    std::string title(const StateView& view) const;
};

/// What is written into a slot.
struct SaveContent {
    Snapshot snapshot;   ///< The game.
    Lineage lineage;     ///< The named saves that it has passed through.
    std::string recent;  ///< The last lines of the transcript.
    yaml::Value carried; ///< What the world does not know just now; see SavedGame.
};

/// The save that a game in progress was last loaded from or autosaved as.
struct Checkpoint {
    /// How the game stands to that save.
    enum class Relation {
        Differs, ///< The game has other mods or another difficulty, or has lost something, so the save must stay.
        Loaded,  ///< The game goes on from it, and may take its place as the autosave.
        Written, ///< Likewise, and the game wrote it, so a copy that was kept of it meanwhile is superseded too.
    };

    std::string bytes;                     ///< The save; empty for a new game.
    Relation relation = Relation::Differs; ///< How the game stands to it.
};

/// Keeps the saves of one world in named slots. A slot's name is any text, and never leads out of the folder.
///
/// No game is written over unasked by anything but a later turn of itself. Each check and its write happen under the
/// folder's lock, so that holds for any number of running copies.
class SaveService {
public:
    /// The slot that is written without asking.
    static constexpr std::string_view AUTOSAVE = "autosave";

    /// The versions of a slot.
    enum class Version { Latest, Previous };

    /// What came of `trySave`.
    struct Attempt {
        bool written = false; ///< Whether the game was saved.
        SlotInfo slot;        ///< What the slot holds now.
    };

    /// Keeps saves in `folder`. If that is empty, there are none and none can be written.
    explicit SaveService(std::filesystem::path folder) : folder_(std::move(folder)) {}
    /// Keeps the saves of `world` below the user's `data` folder, if there is one. A world that has none yet gets a
    /// copy of those that are filed under its `packId`, which it may share with others.
    SaveService(const std::filesystem::path& data, const World& world);

    /// Makes writes fail as `fault` says; see WriteOptions.
    void injectFaults(std::function<int(WritePhase)> fault) { fault_ = std::move(fault); }

    /// Whether there are no slots. It reads none of them.
    bool isEmpty() const;
    /// All slots, the newest first.
    std::vector<SlotInfo> list() const;
    /// One version of a slot, if it exists.
    std::optional<SlotInfo> inspect(std::string_view slot, Version version = Version::Latest) const;
    /// The slot whose name or title is `typed`, whatever its case and accents; `typed` itself if there is none.
    std::string slotMeantBy(const StateView& view, std::string_view typed) const;
    /// Reads one version of a slot as a game of `world`. Throws FileError and SaveError.
    SavedGame load(std::string_view slot, const World& world, Version version = Version::Latest) const;

    /// Writes a slot atomically, whatever it holds, and keeps that as its previous version. Throws FileError.
    void save(std::string_view slot, const SaveContent& content) const;
    /// Does the same if the slot is empty, or holds this game, one in its lineage, or the one with the fingerprint
    /// `approved`. Throws FileError.
    Attempt trySave(std::string_view slot, const SaveContent& content, std::optional<std::uint64_t> approved) const;
    /// Writes the autosave, and returns the game's new checkpoint. Unless the autosave held the `last` one, what it
    /// held is first kept. Throws FileError.
    Checkpoint autosave(const SaveContent& content, const Checkpoint& last = {}) const;
    /// Keeps the game of `checkpoint` if no slot has it any longer. Throws FileError.
    void ensureStored(const Checkpoint& checkpoint) const;

private:
    /// The file of one version of a slot. Only under the folder's lock is a new slot sure to get that file.
    std::filesystem::path pathOf(std::string_view slot, Version version = Version::Latest) const;
    /// Takes the folder's lock in order to write `slot`. Throws FileError if there can be no such slot.
    FolderLock lockFor(std::string_view slot) const;
    /// Writes `bytes` to a slot, and keeps what it held as its previous version.
    void write(std::string_view slot, std::string_view bytes) const;
    /// Writes the save in `bytes` to a slot of its own, unless its game is unplayed or in a slot other than the
    /// autosave.
    void keep(std::string_view bytes) const;

    std::filesystem::path folder_;         ///< Holds the slots.
    std::function<int(WritePhase)> fault_; ///< Makes writes fail, in tests.
};

} // namespace fogwalk
