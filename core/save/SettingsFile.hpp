#pragma once

#include "core/save/Settings.hpp"
#include "core/text/Diagnostic.hpp"
#include "core/text/MessageKey.hpp"

#include <filesystem>
#include <span>

namespace fogwalk {

class StateView;

/// How a window shows a setting. Without values for a switch and without names, its values are numbers.
struct SettingFace {
    MessageKey page;                 ///< The page that it stands on.
    std::string_view off;            ///< For a switch, the value that is off.
    std::string_view on;             ///< For a switch, the value that is on.
    std::vector<MessageKey> names;   ///< What each value is called.
    std::vector<MessageKey> samples; ///< What each value looks like; may be empty.
};

/// One entry of the settings, as the file, the screen and `set` all see it.
struct Setting {
    std::string_view key;                ///< Its key in the file.
    MessageKey label;                    ///< What the screen calls it.
    MessageKey detail;                   ///< What it does.
    SettingGroup group;                  ///< Which frontends have a use for it.
    std::vector<std::string> values;     ///< What it can be.
    std::size_t (*get)(const Settings&); ///< The position of its present value.
    void (*set)(Settings&, std::size_t); ///< Gives it the value at a position.

    SettingFace face; ///< How a window shows it.

    /// The position of the value that `word` spells, in any case, if there is one.
    std::optional<std::size_t> find(std::string_view word) const;

    /// All entries, in the order of the screen.
    static std::span<const Setting> all();
    /// The entry that `words` name by its key, its label or the start of either; null if there is none.
    static const Setting* called(const StateView& view, std::string_view words);

    /// The entry that has `key`; null if there is none.
    static const Setting* withKey(std::string_view key);
};

/// The file that keeps the settings. It holds only what the player has changed.
class SettingsFile {
public:
    /// The newest `format` that can be read, and the one that a new file gets.
    static constexpr int FORMAT = 1;

    /// What reading gave.
    struct Content {
        Settings settings;               ///< The file's values, and the defaults where it has none that can be used.
        std::optional<Diagnostic> fault; ///< The first thing that is wrong with the file, if anything is.
        bool isDamaged = false;          ///< Whether that is more than an entry which this release does not know.
    };

    /// Uses `settings.yaml` in `folder`, or nothing at all if that is empty.
    explicit SettingsFile(const std::filesystem::path& folder);

    /// Reads the file over `defaults`. A missing file is no fault.
    Content read(const Settings& defaults) const;
    /// Stores one value, and keeps all else that is in the file now, understood or not. Throws FileError.
    void write(const Setting& setting, std::size_t value) const;

private:
    std::filesystem::path path_; ///< Empty if nothing is kept.
};

} // namespace fogwalk
