#include "core/text/Strings.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Numbers.hpp"
#include "core/base/platform/Native.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {

std::string_view trim(std::string_view text) {
    constexpr std::string_view SPACE = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(SPACE), text.size()));
    return text.substr(0, text.find_last_not_of(SPACE) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= text.size(); begin += parts.back().size() + 1)
        parts.push_back(text.substr(begin, text.find(separator, begin) - begin));
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < parts.size(); ++i)
        result.append(i > 0 ? separator : "").append(parts[i]);
    return result;
}

std::string alternatives(std::span<const std::string_view> names) {
    std::string result;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0)
            result += i + 1 == names.size() ? " or " : ", ";
        result += fmt::format("`{}`", names[i]);
    }
    return result;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string shellWord(std::string_view text) {
    std::string word = printable(text.starts_with('-') ? "./" + std::string(text) : std::string(text));
    if constexpr (ON_WINDOWS) // There, a path has no quotes in it.
        return word.find_first_of(" #$&'(),;=@^`{}") == std::string::npos ? word : '"' + word + '"';
    if (word.find_first_of(" \n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos)
        return word;
    return "'" + join(mapped(split(word, '\''), [](std::string_view part) { return std::string(part); }), "'\\''") +
           "'";
}

std::optional<int> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    return numberSpelt<int>(text);
}

std::optional<std::uint64_t> parseSeed(std::string_view text) {
    const bool negative = text.starts_with('-');
    const std::optional<std::uint64_t> seed = numberSpelt<std::uint64_t>(text.substr(negative ? 1 : 0));
    return seed && negative ? 0 - *seed : seed;
}

std::vector<std::string> foldedWords(std::string_view text) {
    const std::string folded = fold(text);
    std::vector<std::string> words;
    bool inWord = false;
    for (std::string_view rest = folded; !rest.empty();) {
        const char32_t character = takeCharacter(rest);
        if (character == '\'' || character == U'’')
            continue;
        const bool belongs = isWordCharacter(character);
        if (belongs && !inWord)
            words.emplace_back();
        if (belongs)
            appendCharacter(words.back(), character);
        inWord = belongs;
    }
    return words;
}

} // namespace fogwalk
