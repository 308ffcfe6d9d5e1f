#pragma once

#include "core/loader/WorldLoader.hpp"
#include "core/loader/packs/Pack.hpp"

#include <deque>
#include <map>

namespace fogwalk {

/// The path of the file or folder called `id` in `folder`; empty if there is none.
std::filesystem::path findPack(const std::filesystem::path& folder, std::string_view id);

/// Finds, reads and owns all that goes with a world, and puts it in the order of loading.
///
/// That order is `base`, the bundled packs that are required, the world, and then the mods: each after those that it
/// requires, and otherwise by id. So it does not depend on how the mods were asked for.
class PackShelf {
public:
    /// Reads the files of one pack.
    using Source = std::function<PackFiles(Documents&, Diagnostics&)>;

    /// One pack, with all that was read for it.
    struct Book {
        /// Reads it.
        explicit Book(const Source& source);

        Diagnostics faults;          ///< What is wrong with its files alone.
        Documents documents{faults}; ///< Owns its nodes.
        Pack pack;                   ///< Its content.
    };

    /// Reads the `world` and whatever it and `options` ask for.
    PackShelf(const Source& world, const LoadOptions& options);

    /// Whether there is anything to build a world from. If not, `faults` says why.
    bool isUsable() const { return usable_; }

    /// The world's own pack.
    const Pack& world() const { return world_->pack; }

    /// The packs in the order of loading.
    std::vector<const Pack*> order() const;

    /// The mods in the order of loading.
    const std::vector<const Book*>& mods() const { return mods_; }

    /// The installed mods that suit this world, by id.
    const std::vector<ModOffer>& offers() const { return offers_; }

    /// What is wrong with the choice of packs, and with the files of all but the mods.
    std::vector<Diagnostic> faults() const;

private:
    /// Reads the pack at `path`.
    Book& read(const std::filesystem::path& path);

    /// Reads the mods in the user's folder, and those that `options` name. Returns the latter.
    std::vector<const Book*> readMods();

    /// Adds `book` after all that it requires. If that cannot be done, it says why with that `severity`.
    bool require(const Book& book, Severity severity);

    /// Finds and adds the pack that `name` asks for on behalf of `book`.
    bool satisfy(const Book& book, const Node& name, Severity severity);

    /// Whether `book` asks for no other world than this one.
    bool suits(const Book& book, int depth = 0) const;

    const LoadOptions& options_;                                ///< What is asked for.
    Diagnostics diagnostics_;                                   ///< What is wrong with the choice of packs.
    std::deque<Book> books_;                                    ///< All that has been read.
    const Book* world_ = nullptr;                               ///< The world.
    std::vector<const Book*> libraries_;                        ///< `base` and the bundled packs, in order.
    std::vector<const Book*> mods_;                             ///< In order.
    std::map<std::string, const Book*, std::less<>> knownMods_; ///< By id, those that are installed or named.
    std::vector<const Book*> requiring_; ///< The chain of packs whose requirements are being added.
    std::vector<ModOffer> offers_;       ///< See `offers()`.
    bool usable_ = false;                ///< See `isUsable()`.
};

} // namespace fogwalk
