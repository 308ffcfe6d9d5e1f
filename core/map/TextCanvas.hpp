#pragma once

#include "core/map/Geometry.hpp"
#include "core/text/StyledText.hpp"

#include <map>

namespace fogwalk::map {

/// A sheet of terminal columns to draw on. It is as large as what is drawn, and keeps wide characters aligned.
class TextCanvas {
public:
    /// Writes `text` from `at` rightwards, over whatever is there.
    void write(Point at, std::string_view text, Style style, std::optional<ColorName> color = std::nullopt);
    /// Whether anything is drawn at `at`.
    bool isDrawn(Point at) const;
    /// The smallest rectangle that holds all that is drawn.
    Rect bounds() const;
    /// The part inside `area` as lines, without spaces at their ends.
    StyledText lines(const Rect& area) const;

private:
    /// One character with its accents.
    struct Glyph {
        std::string text;               ///< The characters.
        int width;                      ///< The columns that it takes.
        Style style;                    ///< What it means.
        std::optional<ColorName> color; ///< The colour that content asked for.
    };

    std::map<int, std::map<int, Glyph>> rows_; ///< By row and first column.
};

} // namespace fogwalk::map
