#pragma once

#include "core/base/Files.hpp"
#include "core/save/SaveCodec.hpp"

namespace fogwalk {

/// One save in a list.
struct SlotInfo {
    std::string name;    ///< What the player called it.
    SaveHeader header;   ///< What it says about itself, if it can be read.
    std::string problem; ///< Why it cannot be read; empty if it can.
};

/// What is written into a slot.
struct SaveContent {
    Snapshot snapshot;   ///< The game.
    std::string sitting; ///< The line of play that it belongs to.
    std::string recent;  ///< The last lines of the transcript.
};

/// Keeps the saves of one world in named slots. A slot's name is any text, and never leads out of the folder.
class SaveService {
public:
    /// The slot that is written without asking.
    static constexpr std::string_view AUTOSAVE = "autosave";

    /// The versions of a slot.
    enum class Version { Latest, Previous };

    /// Keeps saves in `folder`. If that is empty, there are none and none can be written.
    explicit SaveService(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Makes writes fail as `fault` says; see WriteOptions.
    void injectFaults(std::function<int(WriteStep)> fault) { fault_ = std::move(fault); }

    /// All slots, the newest first.
    std::vector<SlotInfo> list() const;
    /// One version of a slot, if it exists.
    std::optional<SlotInfo> inspect(std::string_view slot, Version version = Version::Latest) const;
    /// The slot that `typed` names, whatever its case and accents; `typed` itself if there is none.
    std::string slotMeantBy(std::string_view typed) const;

    /// Writes a slot atomically, and keeps what it held as its previous version. Throws FileError.
    void save(std::string_view slot, const SaveContent& content) const;
    /// Writes the autosave. One from another line of play first moves to a slot of its own. Throws FileError.
    void autosave(const SaveContent& content) const;
    /// Reads one version of a slot as a game of `world`. Throws FileError and SaveError.
    SavedGame load(std::string_view slot, const World& world, Version version = Version::Latest) const;

private:
    /// The file of one version of a slot.
    std::filesystem::path pathOf(std::string_view slot, Version version) const;

    std::filesystem::path folder_;        ///< Holds the slots.
    std::function<int(WriteStep)> fault_; ///< Makes writes fail, in tests.
};

/// `name` as a file name that is safe on any system: all but letters, digits, spaces, `-` and `_` become `%XX`.
std::string fileNameFor(std::string_view name);

} // namespace fogwalk
