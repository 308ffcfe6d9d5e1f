#pragma once

#include "core/base/EnumNames.hpp"
#include "core/yaml/SourceFile.hpp"

#include <filesystem>
#include <map>
#include <typeindex>

namespace fogwalk {

/// How a place in the files speaks of an entry.
enum class Reference {
    Defines,  ///< It is the entry's key, in the world or a mod.
    Mentions, ///< It refers to the entry in any way.
    Needs,    ///< It waits for a flag, counter, timer or event, or fails a quest.
    Provides, ///< It sets, starts or raises one of those, or reveals an exit, performs a verb or moves into a room.
};

/// Where the parts of a world are written. It is good only while the world is being loaded.
class SourceMap {
public:
    /// Keeps mentions only if it is `detailed`, as they cost time and only an author's tools read them.
    explicit SourceMap(bool detailed) : detailed_(detailed) {}

    /// Records a mention of `entry`, unless that is none, and hands it back.
    template <class Key>
    Key record(Reference mention, Key entry, const yaml::Location& where) {
        if (detailed_ && entry)
            first_.emplace(Topic(mention, typeid(Key), entry.index()), where);
        return entry;
    }

    /// The first such mention of `entry`; null if there is none.
    template <class Key>
    const yaml::Location* find(Reference mention, Key entry) const {
        const auto found = first_.find(Topic(mention, typeid(Key), entry.index()));
        return found == first_.end() ? nullptr : &found->second;
    }

    /// One stretch of the prose of the world or a mod.
    struct Prose {
        yaml::Location where;              ///< Where it is written.
        std::vector<std::string> literals; ///< Its words, in the parts that blanks cut them into.
    };

    /// Whether mentions and prose are kept.
    bool isDetailed() const { return detailed_; }
    /// All of that prose.
    std::vector<Prose>& prose() { return prose_; }
    /// All of that prose, read-only.
    const std::vector<Prose>& prose() const { return prose_; }

    /// A track, a sound or a picture that the world or a mod names.
    struct MediaFile {
        /// What it is for.
        enum class Kind : std::uint8_t { Track, Sound, Picture };
        /// What messages call each.
        static constexpr EnumNames<Kind, 3> KINDS{{"track", "sound", "picture"}};

        Kind kind;                  ///< What it is for.
        yaml::Location where;       ///< Where it is named.
        std::filesystem::path file; ///< The file, which exists.
    };

    /// All such files, if mentions are kept.
    std::vector<MediaFile>& mediaFiles() { return mediaFiles_; }
    /// All such files, read-only.
    const std::vector<MediaFile>& mediaFiles() const { return mediaFiles_; }

    /// By exit, where it is written.
    std::vector<yaml::Location>& exits() { return exits_; }
    /// By exit, where it is written, read-only.
    const std::vector<yaml::Location>& exits() const { return exits_; }

private:
    using Topic = std::tuple<Reference, std::type_index, std::size_t>; ///< A mention, a kind of entry and its position.

    bool detailed_;                         ///< Whether mentions are kept.
    std::map<Topic, yaml::Location> first_; ///< The first of each.
    std::vector<Prose> prose_;              ///< In the order of reading.
    std::vector<yaml::Location> exits_;     ///< See `exits()`.
    std::vector<MediaFile> mediaFiles_;     ///< See `mediaFiles()`.
};

} // namespace fogwalk
