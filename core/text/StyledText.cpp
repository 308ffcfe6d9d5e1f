#include "core/text/StyledText.hpp"

#include "core/text/Unicode.hpp"

#include <algorithm>

namespace fogwalk {

StyledText& StyledText::add(const Span& span) {
    if (span.text.empty())
        return *this;
    text_ += span.text;
    const Run run{static_cast<std::uint32_t>(text_.size()), span.style, span.color, span.ascii, span.thing};
    if (runs_.empty())
        runs_.reserve(8);
    else if (runs_.back().style == run.style && runs_.back().color == run.color && runs_.back().thing == run.thing &&
             run.style != Style::Symbol)
        runs_.pop_back();
    runs_.push_back(run);
    return *this;
}

StyledText& StyledText::add(const StyledText& other) {
    const std::string_view text = other.text_;
    std::size_t begin = 0;
    for (const Run& run : other.runs_) {
        add(Span{text.substr(begin, run.end - begin), run.style, run.color, run.ascii, run.thing});
        begin = run.end;
    }
    tags_.insert(tags_.end(), other.tags_.begin(), other.tags_.end());
    return *this;
}

StyledText& StyledText::add(const Symbol& symbol) {
    if (std::string_view glyph = symbol.glyph; glyph.empty() || isWordCharacter(takeCharacter(glyph)))
        return *this;
    return add(Span{symbol.glyph + " ", Style::Symbol, symbol.color, symbol.ascii});
}

StyledText& StyledText::join(std::string_view separator, const StyledText& other) {
    if (!empty() && !other.empty())
        add(separator);
    return add(other);
}

std::vector<Span> StyledText::spans(std::size_t begin, std::size_t end) const {
    const std::string_view text = text_;
    std::vector<Span> spans;
    spans.reserve(std::min(runs_.size(), end - begin));
    for (auto run = std::ranges::upper_bound(runs_, begin, {}, &Run::end); run != runs_.end() && begin < end; ++run) {
        const std::size_t stop = std::min<std::size_t>(run->end, end);
        spans.push_back({text.substr(begin, stop - begin), run->style, run->color, run->ascii, run->thing});
        begin = stop;
    }
    return spans;
}

StyledText StyledText::as(Style style) const {
    StyledText result;
    result.tags_ = tags_;
    for (Span span : spans()) {
        if (span.style == Style::Plain)
            span.style = style;
        result.add(span);
    }
    return result;
}

StyledText StyledText::capitalised() const {
    StyledText result;
    result.tags_ = tags_;
    for (Span span : spans()) {
        const std::string text = result.empty() ? capitalise(span.text) : std::string(span.text);
        span.text = text;
        result.add(span);
    }
    return result;
}

void StyledText::adaptTo(GlyphMode mode) {
    if (mode == GlyphMode::Unicode || std::ranges::find(runs_, Style::Symbol, &Run::style) == runs_.end())
        return;
    StyledText result;
    for (const Span& span : spans()) {
        if (span.style != Style::Symbol)
            result.add(span);
        else if (mode == GlyphMode::Ascii)
            result.add(Symbol{std::string(1, span.ascii), span.ascii, span.color});
    }
    *this = std::move(result);
}

StyledText listOf(const std::vector<StyledText>& parts, std::string_view conjunction) {
    StyledText list;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0 && i + 1 == parts.size())
            list.add(" ").add(conjunction).add(" ");
        else if (i > 0)
            list.add(", ");
        list.add(parts[i]);
    }
    return list;
}

} // namespace fogwalk
