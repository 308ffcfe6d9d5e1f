#include "core/ui/Launch.hpp"

#include <charconv>

namespace fogwalk {

SessionOptions PlayArguments::sessionOptions() const {
    SessionOptions options{.seed = parseSeed(seed),
                           .glyphs = GLYPH_MODES.find(glyphs),
                           .color = COLOR_MODES.find(color),
                           .defaultGlyphs = localeIsUtf8() ? GlyphMode::Unicode : GlyphMode::Ascii,
                           .folders = UserFolders::fromEnvironment()};
    if (startNew || resume)
        options.start = resume ? SessionOptions::Start::Continue : SessionOptions::Start::NewGame;
    return options;
}

std::optional<std::uint64_t> parseSeed(std::string_view text) {
    const bool negative = text.starts_with('-');
    const char* end = text.data() + text.size();
    std::uint64_t seed = 0;
    const std::from_chars_result result = std::from_chars(text.data() + (negative ? 1 : 0), end, seed);
    return result.ec == std::errc() && result.ptr == end ? std::optional(negative ? 0 - seed : seed) : std::nullopt;
}

LoadOptions userLoadOptions() {
    return {.installed = UserFolders::fromEnvironment().data / "worlds"};
}

std::string diagnosticsAsText(const std::vector<Diagnostic>& diagnostics, Severity least) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity <= least)
            text += diagnostic.text();
    return text;
}

} // namespace fogwalk
