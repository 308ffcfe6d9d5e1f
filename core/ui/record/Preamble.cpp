#include "core/ui/record/Preamble.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/World.hpp"
#include "core/save/SettingsFile.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace fogwalk {
namespace {

/// The line for a game that was played in the window, whose screens have more settings and no instructions.
constexpr std::string_view WINDOW = "window";

/// The lines that are one word, each with what it switches on.
template <class Options>
auto switchesOf(Options& options) {
    return std::array{std::pair("story", &options.character.story), std::pair("debug", &options.debug)};
}

bool readSetting(std::string_view words, Settings& settings) {
    const std::vector<std::string_view> parts = split(words, ' ');
    const Setting* setting = Setting::withKey(parts.front());
    if (!setting)
        return false;
    const std::optional<std::size_t> value = setting->find(parts.back());
    if (value)
        setting->set(settings, *value);
    return value.has_value();
}

/// Takes up one line, and says whether it made sense.
bool readPreambleLine(const World& world, std::string_view line, SessionOptions& options, ReplayOptions& replay) {
    const std::string_view key = line.substr(0, line.find(' '));
    const std::string_view value = line.substr(std::min(key.size() + 1, line.size()));
    for (const auto& [word, flag] : switchesOf(options))
        if (line == word)
            return *flag = true;
    if (line == WINDOW)
        options.settingGroups.push_back(SettingGroup::Window);
    if (key == "seed")
        return (options.seed = parseSeed(value)).has_value();
    if (key == "class")
        return static_cast<bool>(options.character.role = world.classes.find(value));
    if (key == "set")
        return readSetting(value, replay.settings);
    if (key == "mod" && !contains(world.mods, value))
        throw PreambleError(fmt::format("it was played with the mod `{0}`; add `--mod {0}`", value));
    if (key == "save")
        replay.saved.append(value).append("\n");
    if (key == "points")
        options.character.points =
            mapped(split(value, ' '), [](std::string_view number) { return parseInteger(number).value_or(-1); });
    return line == WINDOW || key == "mod" || key == "save" ||
           (key == "points" && !contains(options.character.points, -1));
}

} // namespace

bool isInWindow(const SessionOptions& options) {
    return contains(options.settingGroups, SettingGroup::Window);
}

std::vector<std::string> preambleFor(const World& world, const SessionOptions& options) {
    std::vector<std::string> lines{fmt::format("seed {}", options.seed.value_or(0))};
    for (const std::string& mod : world.mods)
        lines.push_back("mod " + mod);
    if (options.character.role)
        lines.push_back("class " + world.classes[options.character.role].id);
    if (!options.character.points.empty())
        lines.push_back(fmt::format("points {}", fmt::join(options.character.points, " ")));
    for (const auto& [word, flag] : switchesOf(options))
        if (*flag)
            lines.emplace_back(word);
    if (isInWindow(options))
        lines.emplace_back(WINDOW);
    const ReplayOptions replay = options.replay.value_or(ReplayOptions());
    for (const Setting& setting : Setting::all())
        if (const std::size_t value = setting.get(replay.settings); value != setting.get(Settings()))
            lines.push_back(fmt::format("set {} {}", setting.key, setting.values[value]));
    if (!replay.saved.empty())
        for (const std::string_view line : split(trim(replay.saved), '\n'))
            lines.push_back(fmt::format("save {}", line));
    return lines;
}

SessionOptions optionsFor(const World& world, std::span<const std::string> preamble) {
    SessionOptions options{.start = SessionOptions::Start::NewGame, .seed = 1};
    ReplayOptions replay;
    for (const std::string& line : preamble)
        if (!readPreambleLine(world, line, options, replay))
            throw PreambleError(fmt::format("`@ {}` means nothing for this world", line));
    options.replay = std::move(replay);
    return options;
}

} // namespace fogwalk
