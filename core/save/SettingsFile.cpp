#include "core/save/SettingsFile.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/game/Narration.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Documents.hpp"
#include "core/yaml/Editing.hpp"
#include "core/yaml/Fields.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

template <auto Member, int First = 0>
Setting settingFor(std::string_view key, MessageKey label, MessageKey detail, SettingGroup group,
                   std::vector<std::string> values, SettingFace face) {
    using Value = std::remove_reference_t<decltype(Settings().*Member)>;
    return {key,
            label,
            detail,
            group,
            std::move(values),
            [](const Settings& settings) { return static_cast<std::size_t>(settings.*Member) - First; },
            [](Settings& settings, std::size_t value) { settings.*Member = static_cast<Value>(value + First); },
            std::move(face)};
}

std::vector<std::string> numbersFrom(int first, int last) {
    std::vector<std::string> numbers;
    for (int number = first; number <= last; ++number)
        numbers.push_back(std::to_string(number));
    return numbers;
}

/// Sets in `settings` each usable value of the map at `root`.
void readValues(const yaml::Node& root, const yaml::Reader& reader, Settings& settings) {
    for (const Setting& setting : Setting::all()) {
        const yaml::Node* node = root.find(setting.key);
        std::optional<std::size_t> value = node ? setting.find(node->text) : std::nullopt;
        if (node && !value)
            value = reader.choice(*node, std::vector<std::string_view>(setting.values.begin(), setting.values.end()),
                                  setting.key);
        if (value)
            setting.set(settings, *value);
    }
}

/// Reports the keys of the map at `root` that are no settings.
void reportUnknownKeys(const yaml::Node& root, const yaml::Reader& reader) {
    yaml::Fields fields(reader, root);
    fields.find("format");
    for (const Setting& setting : Setting::all())
        fields.find(setting.key);
}

/// The first error among `diagnostics`, if there is one.
std::optional<Diagnostic> firstErrorIn(const yaml::Diagnostics& diagnostics) {
    for (const Diagnostic& fault : diagnostics.sorted())
        if (fault.severity == Severity::Error)
            return fault;
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> Setting::find(std::string_view word) const {
    std::string wanted = fold(trim(word));
    if (const std::optional<int> number =
            parseInteger(wanted.ends_with(".0") ? wanted.substr(0, wanted.size() - 2) : wanted))
        wanted = std::to_string(*number);
    if (const std::optional<bool> yes = yaml::parseBoolean(wanted); yes && key == "color")
        wanted = *yes ? "always" : "never";
    else if (yes)
        wanted = *yes ? "on" : "off";
    const auto found = std::ranges::find(values, wanted);
    return found == values.end() ? std::nullopt : std::optional<std::size_t>(found - values.begin());
}

std::span<const Setting> Setting::all() {
    using enum SettingGroup;
    constexpr MessageKey GAME = "settingsGame"_msg;
    constexpr MessageKey LOOK = "settingsLook"_msg;
    constexpr MessageKey TEXT = "settingsText"_msg;
    constexpr MessageKey MUSIC = "settingsMusic"_msg;
    static const std::vector<Setting> table{
        settingFor<&Settings::glyphs>(
            "glyphs", "settingGlyphs"_msg, "settingGlyphsDetail"_msg, Text,
            {GLYPH_MODES.all.begin(), GLYPH_MODES.all.end()},
            {.page = GAME,
             .names = {"glyphsUnicode"_msg, "glyphsAscii"_msg, "glyphsWords"_msg},
             .samples = {"glyphsUnicodeSample"_msg, "glyphsAsciiSample"_msg, "glyphsWordsSample"_msg}}),
        settingFor<&Settings::color>("color", "settingColor"_msg, "settingColorDetail"_msg, Text,
                                     {COLOR_MODES.all.begin(), COLOR_MODES.all.end()}, {LOOK, "never", "auto"}),
        settingFor<&Settings::brief>("descriptions", "settingDescriptions"_msg, "settingDescriptionsDetail"_msg, Text,
                                     {"verbose", "brief"}, {GAME, "brief", "verbose"}),
        settingFor<&Settings::warnings>("warnings", "settingWarnings"_msg, "settingWarningsDetail"_msg, Text,
                                        {"off", "on"}, {GAME, "off", "on"}),
        settingFor<&Settings::theme>("theme", "settingTheme"_msg, "settingThemeDetail"_msg, Window,
                                     {"dark", "light", "system"},
                                     {.page = LOOK, .names = {"themeDark"_msg, "themeLight"_msg, "themeSystem"_msg}}),
        settingFor<&Settings::fontSize, Settings::SMALLEST_FONT>(
            "fontSize", "settingFontSize"_msg, "settingFontSizeDetail"_msg, Window,
            numbersFrom(Settings::SMALLEST_FONT, Settings::LARGEST_FONT), {TEXT}),
        settingFor<&Settings::reducedMotion>("reducedMotion", "settingReducedMotion"_msg,
                                             "settingReducedMotionDetail"_msg, Window, {"off", "on"},
                                             {LOOK, "off", "on"}),
        settingFor<&Settings::volume>("volume", "settingVolume"_msg, "settingVolumeDetail"_msg, Window,
                                      numbersFrom(0, Settings::FULL_VOLUME), {MUSIC}),
        settingFor<&Settings::mute>("mute", "settingMute"_msg, "settingMuteDetail"_msg, Window, {"off", "on"},
                                    {MUSIC, "off", "on"}),
        settingFor<&Settings::typeface>(
            "typeface", "settingTypeface"_msg, "settingTypefaceDetail"_msg, Window, {"serif", "sans", "mono"},
            {.page = TEXT, .names = {"typefaceSerif"_msg, "typefaceSans"_msg, "typefaceMono"_msg}}),
        settingFor<&Settings::lineSpacing>(
            "lineSpacing", "settingLineSpacing"_msg, "settingLineSpacingDetail"_msg, Window,
            {"tight", "normal", "wide"},
            {.page = TEXT, .names = {"spacingTight"_msg, "spacingNormal"_msg, "spacingWide"_msg}}),
        settingFor<&Settings::highContrast>("highContrast", "settingHighContrast"_msg, "settingHighContrastDetail"_msg,
                                            Window, {"off", "on"}, {LOOK, "off", "on"}),
        settingFor<&Settings::pictures>("pictures", "settingPictures"_msg, "settingPicturesDetail"_msg, Text,
                                        {"off", "on"}, {LOOK, "off", "on"}),
    };
    return table;
}

const Setting* Setting::called(const StateView& view, std::string_view words) {
    const std::string wanted = join(foldedWords(words), "");
    return findIf(all(), [&](const Setting& setting) {
        return wanted.size() >= 4 && (fold(setting.key).starts_with(wanted) ||
                                      join(foldedWords(message(view, setting.label).plain()), "").starts_with(wanted));
    });
}

const Setting* Setting::withKey(std::string_view key) {
    return findIf(all(), [&](const Setting& setting) { return setting.key == key; });
}

SettingsFile::SettingsFile(const std::filesystem::path& folder)
    : path_(folder.empty() ? folder : folder / "settings.yaml") {}

SettingsFile::Content SettingsFile::read(const Settings& defaults) const {
    Content content{defaults};
    if (std::error_code error; path_.empty() || !std::filesystem::exists(path_, error))
        return content;
    yaml::Diagnostics damage;
    yaml::Diagnostics unknown;
    yaml::Documents documents(damage);
    const std::vector<const yaml::Node*> roots = documents.read(path_, utf8Of(path_.filename())).roots;
    for (const yaml::Node* root : std::span(roots).first(damage.failed() ? 0 : roots.size())) {
        const yaml::Node* format = root->find("format");
        const bool isNewer = format && yaml::Reader(damage).number(*format, 1) > FORMAT;
        if (isNewer)
            yaml::Reader(unknown).error(*format, "these settings are from a newer Fogwalk");
        else
            reportUnknownKeys(*root, yaml::Reader(root->isMap() ? unknown : damage));
        readValues(*root, yaml::Reader(isNewer ? unknown : damage), content.settings);
    }
    content.isDamaged = damage.failed();
    content.fault = firstErrorIn(content.isDamaged ? damage : unknown);
    return content;
}

void SettingsFile::write(const Setting& setting, std::size_t value) const {
    if (!path_.empty())
        yaml::setInYamlFile(
            path_, std::array{setting.key},
            [&](const yaml::Node& /*root*/) { return yaml::Value::word(setting.values[value]); },
            yaml::Value::map({{"format", FORMAT}}));
}

} // namespace fogwalk
