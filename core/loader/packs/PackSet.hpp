#pragma once

#include "core/loader/WorldLoader.hpp"
#include "core/loader/packs/Pack.hpp"

#include <deque>
#include <map>

namespace fogwalk {

/// The path of the file or folder called `id` in `folder`; empty if there is none.
std::filesystem::path findPack(const std::filesystem::path& folder, std::string_view id);

/// The bundled game: an author's own, if their download has it as `game.fogwalk`, or else ours.
std::filesystem::path bundledGame(const LoadOptions& options);

/// The path that `world` stands for, as `loadWorld` takes it; empty if there is none.
std::filesystem::path locateWorld(std::string_view world, const LoadOptions& options);

/// Finds, reads and owns all that goes with a world, and puts it in the order of loading.
///
/// That order is `base`, the bundled packs that are required, the world, and then the mods: each after those that it
/// requires, and otherwise by id. So it does not depend on how the mods were asked for.
class PackSet {
public:
    /// Reads the files of one pack.
    using Source = std::function<PackFiles(yaml::Documents&, yaml::Diagnostics&)>;

    /// One pack, with all that was read for it.
    struct LoadedPack {
        /// Reads it.
        explicit LoadedPack(const Source& source);
        /// Reads the one at `path`.
        explicit LoadedPack(const std::filesystem::path& path);

        yaml::Diagnostics faults;          ///< What is wrong with its files alone.
        yaml::Documents documents{faults}; ///< Owns its nodes.
        Pack pack;                         ///< What its files say.
    };

    /// Reads the `world` and whatever it and `options` ask for.
    PackSet(const Source& world, const LoadOptions& options);

    /// Whether there is anything to build a world from. If not, `faults` says why.
    bool isUsable() const { return usable_; }

    /// The world's own pack.
    const Pack& world() const { return world_->pack; }

    /// The packs in the order of loading.
    std::vector<const Pack*> order() const;

    /// The mods in the order of loading.
    const std::vector<const LoadedPack*>& mods() const { return mods_; }

    /// The installed mods that suit this world, by id.
    const std::vector<ModOffer>& offers() const { return offers_; }

    /// What is wrong with the choice of packs, and with the files of all but the mods.
    std::vector<Diagnostic> faults() const;

private:
    /// Reads the pack at `path`.
    LoadedPack& read(const std::filesystem::path& path);

    /// Reads the mods in the user's folder, and those that `options` name. Returns the latter.
    std::vector<const LoadedPack*> readMods();

    /// Adds `loaded` after all that it requires. If that cannot be done, it says why with that `severity`.
    bool require(const LoadedPack& loaded, Severity severity);

    /// Finds and adds the pack that `name` asks for on behalf of `loaded`.
    bool satisfy(const LoadedPack& loaded, const yaml::Node& name, Severity severity);

    /// Whether `loaded` asks for no other world than this one.
    bool suits(const LoadedPack& loaded, int depth = 0) const;

    const LoadOptions& options_;                                      ///< What is asked for.
    yaml::Diagnostics diagnostics_;                                   ///< What is wrong with the choice of packs.
    std::deque<LoadedPack> loadedPacks_;                              ///< All that has been read.
    const LoadedPack* world_ = nullptr;                               ///< The world.
    std::vector<const LoadedPack*> libraries_;                        ///< `base` and the bundled packs, in order.
    std::vector<const LoadedPack*> mods_;                             ///< The mods that are on, in load order.
    std::map<std::string, const LoadedPack*, std::less<>> knownMods_; ///< By id, those that are installed or named.
    std::vector<const LoadedPack*> requiring_; ///< The chain of packs whose requirements are being added.
    std::vector<ModOffer> offers_;             ///< See `offers()`.
    bool usable_ = false;                      ///< See `isUsable()`.
};

} // namespace fogwalk
