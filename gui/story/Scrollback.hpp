#pragma once

#include "core/model/Media.hpp"
#include "core/text/StyledText.hpp"

#include <QString>

#include <compare>
#include <deque>

namespace fogwalk {

/// One block of the story.
struct StoryEntry {
    /// How it is set.
    enum class Kind {
        Input,   ///< A command.
        Title,   ///< The name of a room.
        Prose,   ///< A paragraph.
        Moment,  ///< A chapter, an ending or a milestone, which stands centred between ornaments.
        Picture, ///< A picture, whose text is there only for screen readers, the search and the clipboard.
    };

    Kind kind;       ///< How it is set.
    StyledText text; ///< What it says.
    Picture picture; ///< What it shows, if it is one.
};

/// A stretch of the story that was searched for.
struct StoryMatch {
    std::size_t entry = 0; ///< The number of its entry.
    int offset = 0;        ///< Where it starts in that, in Qt's characters.
    int length = 0;        ///< How many of those it has.

    auto operator<=>(const StoryMatch&) const = default; ///< Orders by place.
};

/// The story so far, of which the window draws only a part. An entry keeps its number when older ones are dropped.
class Scrollback {
public:
    /// The most entries that are kept.
    static constexpr std::size_t MOST_ENTRIES = 50'000;

    std::size_t first() const { return dropped_; }                 ///< The number of the oldest entry.
    std::size_t end() const { return dropped_ + entries_.size(); } ///< The number that the next will have.
    /// The entry with that `number`.
    const StoryEntry& operator[](std::size_t number) const { return entries_[number - dropped_]; }

    /// Adds an entry at the end.
    void add(StoryEntry entry);
    /// Replaces or drops the symbols of all entries, as `mode` demands.
    void adaptTo(GlyphMode mode);
    /// Each place that reads `wanted`, whatever its case, line breaks and apostrophes, from the oldest on.
    std::vector<StoryMatch> find(const QString& wanted) const;

private:
    std::deque<StoryEntry> entries_; ///< The oldest first.
    std::size_t dropped_ = 0;        ///< How many were before those.
};

} // namespace fogwalk
