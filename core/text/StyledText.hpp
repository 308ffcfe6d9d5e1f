#pragma once

#include "core/text/Style.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// The sign that stands for a thing in lists and on the map.
struct Symbol {
    std::string glyph;              ///< One character; empty if the thing has no sign.
    char ascii = '*';               ///< What replaces it in `ascii` mode.
    std::optional<ColorName> color; ///< The colour that its author asked for.

    bool operator==(const Symbol&) const = default; ///< Compares all fields.
};

/// A stretch of a StyledText with one meaning. It refers into that text.
struct Span {
    std::string_view text;          ///< The characters, in UTF-8.
    Style style = Style::Plain;     ///< What they mean.
    std::optional<ColorName> color; ///< The colour that content asked for.
    char ascii = 0;                 ///< For a symbol, what replaces it in `ascii` mode.
    std::uint32_t thing = 0;        ///< The index of the thing that it names, or whose topic it is; 0 for none.
};

/// UTF-8 text whose parts carry meaning. It holds no markup, so whatever is added to it stays text.
class StyledText {
public:
    /// Empty text.
    StyledText() = default;
    /// Text of one style.
    explicit StyledText(std::string_view text, Style style = Style::Plain) { add(text, style); }

    /// Appends text of one style.
    StyledText& add(std::string_view text, Style style = Style::Plain) { return add(Span{text, style}); }
    /// Appends a span of another text.
    StyledText& add(const Span& span);
    /// Appends a whole text.
    StyledText& add(const StyledText& other);
    /// Appends a symbol and a space, if there is one. A letter or digit would read as a slip, and is left to the map.
    StyledText& add(const Symbol& symbol);
    /// Appends `other`, after `separator` if neither text is empty.
    StyledText& join(std::string_view separator, const StyledText& other);

    /// Attaches a number that is never shown, and that goes along into every text that this becomes part of.
    void tag(std::uint32_t number) { tags_.push_back(number); }

    /// The numbers that are attached.
    const std::vector<std::uint32_t>& tags() const { return tags_; }

    /// The characters without their meaning.
    const std::string& plain() const { return text_; }
    /// Whether there are no characters.
    bool empty() const { return text_.empty(); }
    /// The spans in order.
    std::vector<Span> spans() const { return spans(0, text_.size()); }
    /// The spans of the bytes from `begin` up to `end`.
    std::vector<Span> spans(std::size_t begin, std::size_t end) const;

    /// A copy in which plain parts have `style`.
    StyledText as(Style style) const;
    /// A copy that starts with a capital letter.
    StyledText capitalised() const;
    /// Replaces or drops the symbols, as `mode` demands.
    void adaptTo(GlyphMode mode);

    bool operator==(const StyledText&) const = default; ///< Compares characters and meaning.

private:
    /// A span, stored by position.
    struct Run {
        std::uint32_t end;              ///< The offset just past its last byte.
        Style style;                    ///< What it means.
        std::optional<ColorName> color; ///< The colour that content asked for.
        char ascii;                     ///< A symbol's replacement.
        std::uint32_t thing;            ///< What it names.

        bool operator==(const Run&) const = default; ///< Compares all fields.
    };

    std::string text_;                ///< All characters.
    std::vector<Run> runs_;           ///< Covers the text without gaps.
    std::vector<std::uint32_t> tags_; ///< See `tag`.
};

/// Joins `parts` as in "a, b and c", with `conjunction` before the last.
StyledText listOf(const std::vector<StyledText>& parts, std::string_view conjunction);

} // namespace fogwalk
