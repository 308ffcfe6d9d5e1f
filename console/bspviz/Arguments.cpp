#include "console/bspviz/Arguments.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/text/Strings.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace fogwalk::bspviz {
namespace {

constexpr std::size_t LARGEST_CONFIG = std::size_t{1} << 20;

std::string nameOfFlag(const std::string& word) {
    return word.substr(0, word.find('='));
}

} // namespace

std::vector<std::string> Arguments::read(std::span<const std::string> words) {
    constexpr std::string_view CONFIG = "--config=";
    const std::vector<std::string> own = normalised(words);
    std::vector<std::string> all;
    for (const std::string& word : own) {
        if (word.starts_with("--"))
            flags_.push_back(nameOfFlag(word));
        if (word.starts_with(CONFIG))
            append(all, configIn(word.substr(CONFIG.size())));
    }
    append(all, own);
    return all;
}

std::string Arguments::asTyped(const std::string& message) const {
    std::string text;
    std::size_t copied = 0;
    for (std::size_t at = message.find("--"); at != std::string::npos; at = message.find("--", copied)) {
        const std::string name = message.substr(at, message.find_first_of(" =:;,`\n", at) - at);
        const CLI::Option* option = app_.get_option_no_throw(name);
        const auto* typed = findIf(spellings_, [&](const auto& spelling) {
            return spelling.first == name || (option && option == app_.get_option_no_throw(spelling.first));
        });
        text += message.substr(copied, at - copied) + (typed ? typed->second : name.substr(option ? 1 : 0));
        copied = at + name.size();
    }
    return text + message.substr(copied);
}

std::vector<std::string> Arguments::normalised(std::span<const std::string> words) {
    std::vector<std::string> result;
    for (std::size_t next = 0; next < words.size();) {
        const std::string& typed = words[next++];
        std::string word =
            typed.size() > 1 && typed[0] == '-' && typed[1] != '-' && typed != "-h" ? "-" + typed : typed;
        if (word.starts_with("--")) {
            spellings_.try_emplace(nameOfFlag(word), nameOfFlag(typed));
            if (const CLI::Option* option = app_.get_option_no_throw(word);
                option && option->get_items_expected_max() > 0)
                word.append("=").append(next < words.size() ? words[next++] : "");
            if (word.find('=') + 1 == word.size())
                throw CLI::ValidationError(nameOfFlag(word), "its value is missing or empty");
        }
        result.push_back(std::move(word));
    }
    return result;
}

// A line is `name = value`, a bare name, or flags as on the command line.
std::vector<std::string> Arguments::flagsIn(std::string_view text) {
    std::vector<std::string> flags;
    for (std::string_view line : split(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0), '\n')) {
        line = trim(line.substr(0, trim(line).starts_with('#') ? 0 : line.find(" #")));
        const std::string_view name = line.substr(0, line.find_first_of("=: \t"));
        std::string_view value = trim(line.substr(name.size()));
        const bool isAssignment = value.starts_with('=') || value.starts_with(':');
        value = isAssignment ? trim(value.substr(1)) : value;
        if (line.starts_with('-') && (!isAssignment || line[name.size()] == '=')) {
            append(flags, CLI::detail::split_up(std::string(line)));
        } else if (!line.empty()) {
            const bool isQuoted = value.size() > 1 && value.front() == '"' && value.back() == '"';
            const std::string flag = fmt::format("{}{}", line.starts_with('-') ? "" : "--", name);
            spellings_.try_emplace(flag, name);
            flags.push_back(fmt::format("{}{}{}", flag, value.empty() ? "" : "=",
                                        isQuoted ? value.substr(1, value.size() - 2) : value));
        }
    }
    return flags;
}

std::vector<std::string> Arguments::configIn(const std::string& file) {
    std::vector<std::string> flags = normalised(flagsIn(readFile(pathFrom(file), LARGEST_CONFIG)));
    for (const std::string& name : mapped(flags, nameOfFlag)) {
        if (name == "--config")
            throw CLI::ValidationError(file, "a config file cannot name another");
        if (!name.starts_with("--") || !app_.get_option_no_throw(name))
            throw CLI::ValidationError(file, fmt::format("`{}` is no flag", name));
    }
    return flags;
}

} // namespace fogwalk::bspviz
