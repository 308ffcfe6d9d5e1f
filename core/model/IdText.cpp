#include "core/model/IdText.hpp"

#include "core/base/Hash.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fogwalk {
namespace {

constexpr std::size_t HASH_DIGITS = 8;

bool isIdCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

} // namespace

bool isValidId(std::string_view id) {
    return !id.empty() && id[0] >= 'a' && id[0] <= 'z' && std::ranges::all_of(id, isIdCharacter);
}

std::string makeId(std::string_view text) {
    std::string spaced;
    for (const char c : text) {
        if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
            spaced += ' ';
        spaced += c;
    }
    std::string id;
    for (const char c : join(foldedWords(spaced), "_"))
        if (isIdCharacter(c) && (c != '_' || (!id.empty() && id.back() != '_')))
            id += c;
    id.erase(id.find_last_not_of('_') + 1);
    if (id.empty())
        return "unnamed";
    return isValidId(id) ? id : "n" + id;
}

std::string distinctId(std::string_view id, std::string_view name) {
    const auto isLetterOrDigit = [](char c) { return c != '_' && (isIdCharacter(c) || (c >= 'A' && c <= 'Z')); };
    const auto isSpelt = [&](char c) { return isLetterOrDigit(c) || c == ' ' || c == '-' || c == '_'; };
    if (std::ranges::all_of(name, isSpelt) && std::ranges::any_of(name, isLetterOrDigit) && id == makeId(name))
        return std::string(id);
    return fmt::format("{}_{:0{}x}", id.substr(0, yaml::limits::PACK_ID_BYTES - HASH_DIGITS - 1),
                       static_cast<std::uint32_t>(scramble(stableHash(name))), HASH_DIGITS);
}

std::string_view withoutHash(std::string_view id) {
    const std::size_t last = id.find_last_not_of("0123456789abcdef");
    return last < id.size() && id[last] == '_' && id.size() - last - 1 == HASH_DIGITS ? id.substr(0, last) : id;
}

std::string_view localId(std::string_view id) {
    return id.substr(id.find(':') + 1);
}

std::string nameFromId(std::string_view id) {
    std::string name(localId(id));
    std::ranges::replace(name, '_', ' ');
    return name;
}

} // namespace fogwalk
