#include "core/ui/Launch.hpp"

#include "core/model/IdText.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <charconv>

namespace fogwalk {

namespace {

/// The class that `id` names, with or without its pack; none if `id` is empty.
ClassId classCalled(const World& world, std::string_view id) {
    std::vector<std::string_view> known;
    ClassId found = world.classes.find(id);
    for (const ClassId role : world.classes)
        if (localId(known.emplace_back(world.classes[role].id)) == localId(id) && !found)
            found = role;
    if (!found && !id.empty())
        throw UsageError(printable(fmt::format("--class: there is no class `{}`; {}", id,
                                               known.empty() ? "this world has none" : "use " + alternatives(known))));
    return found;
}

} // namespace

std::shared_ptr<Launcher> PlayArguments::launch() const {
    return std::make_shared<Launcher>(world, mods, UserFolders::fromEnvironment());
}

LoadOptions PlayArguments::loadOptions() const {
    return loadOptionsFor(UserFolders::fromEnvironment(), mods);
}

GlyphMode glyphsForLocale() {
    return localeIsUtf8() ? GlyphMode::Unicode : GlyphMode::Ascii;
}

SessionOptions PlayArguments::sessionOptions(std::shared_ptr<Launcher> launcher) const {
    SessionOptions options{.seed = parseSeed(seed),
                           .glyphs = GLYPH_MODES.find(glyphs),
                           .color = COLOR_MODES.find(color),
                           .defaultGlyphs = glyphsForLocale(),
                           .folders = UserFolders::fromEnvironment(),
                           .character = {classCalled(*launcher->result().world, role), story}};
    options.launcher = std::move(launcher);
    options.debug = debug;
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

std::string diagnosticsAsText(const std::vector<Diagnostic>& diagnostics, Severity least) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity <= least)
            text += diagnostic.text();
    return text;
}

} // namespace fogwalk
