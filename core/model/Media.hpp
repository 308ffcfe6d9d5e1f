#pragma once

#include <optional>
#include <string>

namespace fogwalk {

/// What a `music` key says: the absolute path of a track, or an empty one for silence. None if there is no such key.
using MusicCue = std::optional<std::string>;

/// A drawing that a world shows. One without a file is none.
struct Picture {
    std::string file;       ///< The absolute path of an SVG or PNG file.
    std::string text;       ///< What it shows, for those who do not see it.
    bool isOfStory = false; ///< Whether an effect shows it, so that its text is told even while pictures are off.

    explicit operator bool() const { return !file.empty(); } ///< Whether it is one.
    bool operator==(const Picture&) const = default;         ///< Compares all fields.
};

/// A noise that is heard once.
struct Sound {
    std::string file; ///< The absolute path of its file.

    bool operator==(const Sound&) const = default; ///< Compares all fields.
};

} // namespace fogwalk
