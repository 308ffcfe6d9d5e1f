#include "core/model/IdText.hpp"

#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk {
namespace {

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

std::string_view localId(std::string_view id) {
    return id.substr(id.find(':') + 1);
}

std::string nameFromId(std::string_view id) {
    std::string name(localId(id));
    std::ranges::replace(name, '_', ' ');
    return name;
}

} // namespace fogwalk
