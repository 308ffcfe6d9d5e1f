#pragma once

#include <filesystem>
#include <string>

namespace fogwalk {

/// The contents of a picture's file, within the limits and with no reference to anything outside it.
struct PictureFile {
    static constexpr std::size_t MOST_BYTES = 4 << 20; ///< The largest file.
    static constexpr unsigned LONGEST_SIDE = 4096;     ///< Of a PNG, in pixels.
    static constexpr std::size_t MOST_SHAPES = 20'000; ///< The elements of an SVG, each as often as it is used.
    static constexpr std::size_t MOST_DEPTH = 64;      ///< How deeply they nest, through references too.

    bool isVector = false; ///< Whether it is SVG, and not PNG.
    std::string bytes;     ///< The PNG as it is, or those parts of the SVG that were checked, in UTF-8.

    /// Reads `path`. Throws FileError, which gives the cause, if that is no such picture.
    static PictureFile read(const std::filesystem::path& path);
};

} // namespace fogwalk
