#include "core/map/TextCanvas.hpp"

#include "core/text/Unicode.hpp"

namespace fogwalk::map {

void TextCanvas::write(Point at, std::string_view text, Style style, std::optional<ColorName> color) {
    Glyph* last = nullptr;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (const int width = displayWidth(character); width > 0) {
            std::map<int, Glyph>& row = rows_[at.y];
            row.erase(at.x + width - 1);
            last = &(row[at.x] = {"", width, style, color});
            at.x += width;
        }
        if (last)
            appendCharacter(last->text, character);
    }
}

bool TextCanvas::isDrawn(Point at) const {
    const auto row = rows_.find(at.y);
    return row != rows_.end() && row->second.contains(at.x);
}

Rect TextCanvas::bounds() const {
    Rect bounds;
    for (const auto& [y, row] : rows_) {
        bounds.include({row.begin()->first, y});
        bounds.include({row.rbegin()->first + row.rbegin()->second.width - 1, y});
    }
    return bounds;
}

StyledText TextCanvas::lines(const Rect& area) const {
    StyledText text;
    int y = area.first.y;
    for (auto row = rows_.lower_bound(y); row != rows_.end() && row->first <= area.last.y; ++row) {
        int x = area.first.x;
        for (auto found = row->second.lower_bound(x); found != row->second.end(); ++found) {
            const auto& [column, glyph] = *found;
            if (column + glyph.width - 1 > area.last.x)
                break;
            if (column < x || glyph.text == " ")
                continue;
            text.add(std::string(text.empty() ? 0 : static_cast<std::size_t>(row->first - y), '\n'));
            text.add(std::string(static_cast<std::size_t>(column - x), ' '));
            text.add(Span{glyph.text, glyph.style, glyph.color});
            x = column + glyph.width;
            y = row->first;
        }
    }
    return text;
}

} // namespace fogwalk::map
