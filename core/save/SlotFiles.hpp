#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace fogwalk {

/// Which file each slot in a folder has, as of one look at that folder.
///
/// A new slot gets a file that differs from all others by more than case and accents, so `Foo` and `foo` are two slots
/// on every system, and stay so when the folder is copied to another.
class SlotFiles {
public:
    /// Looks at `folder`, which may be missing.
    explicit SlotFiles(std::filesystem::path folder);

    /// The file of each slot that has one, by the slot's name.
    std::map<std::string, std::filesystem::path> all() const;
    /// The file that `slot` has or is to get.
    std::filesystem::path fileOf(std::string_view slot) const;

private:
    /// What there is of one slot.
    struct Files {
        std::string stem;       ///< Their name without extensions.
        bool hasLatest = false; ///< Whether there is more than a previous version.
    };

    std::filesystem::path folder_;                    ///< Holds the files.
    std::map<std::string, Files, std::less<>> slots_; ///< By the slot's name.
};

} // namespace fogwalk
