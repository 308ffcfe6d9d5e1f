#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace fogwalk {

/// The file that says which installed mods the player has switched on for each world.
class ModChoices {
public:
    /// Reads `mods.yaml` in `folder`. What cannot be read counts as switched off.
    explicit ModChoices(const std::filesystem::path& folder);

    /// The ids of the mods that are on for `world`. Until it has choices of its own, those for `packId` count.
    std::vector<std::string> chosenFor(std::string_view world, std::string_view packId) const;

    /// Switches a mod on or off, and changes only that in the file as it is now. Throws FileError, but the choice holds
    /// until the program ends.
    void choose(const std::string& world, std::string_view packId, const std::string& mod, bool on);

private:
    std::filesystem::path path_;                                       ///< Empty if nothing is kept.
    std::map<std::string, std::set<std::string>, std::less<>> chosen_; ///< By world, the ids of the mods that are on.
};

} // namespace fogwalk
