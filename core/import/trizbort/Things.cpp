#include "core/import/trizbort/Things.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/English.hpp"

#include <fmt/format.h>

namespace fogwalk::trizbort {
namespace {

using Object = TrizbortMap::Object;

/// The marks of a woman, of a man and of any other person.
constexpr std::string_view PERSON = "fmp";

/// Whether the name of `object` wants no article: it is marked so, or starts with a title, or is a few words with
/// capitals of which one is in no dictionary. An article that the name has itself is left to the loader.
bool isProper(const Object& object) {
    constexpr std::array ARTICLES{"the", "a", "an", "some"};
    constexpr std::array TITLES{"mr",   "mrs",  "ms",   "miss",      "dr",   "sir",
                                "lady", "lord", "prof", "professor", "aunt", "uncle"};
    constexpr std::size_t LONGEST_NAME = 4;
    const std::string& name = object.name;
    const std::vector<std::string> words = foldedWords(name);
    if (words.size() > 1 && contains(ARTICLES, words.front()))
        return false;
    if (object.is("!") || (words.size() > 1 && contains(TITLES, words.front())))
        return true;
    const auto hasCapital = [](std::string_view word) { return capitalise(word) == word && fold(word) != word; };
    return words.size() <= LONGEST_NAME && std::ranges::all_of(split(name, ' '), hasCapital) &&
           !std::ranges::all_of(words, isEnglishWord);
}

yaml::Value flagIf(bool holds) {
    return holds ? yaml::Value(true) : yaml::Value();
}

/// The keys that an item and an NPC share.
yaml::Value namedAs(const Object& object) {
    return yaml::Value::map({{"name", object.name},
                             {"proper", flagIf(isProper(object))},
                             {"plural", object.is("12") ? yaml::Value(object.is("2")) : yaml::Value()},
                             {"description", object.description}});
}

yaml::Value personOf(const Object& object, const std::vector<std::string>& held) {
    yaml::Value person = namedAs(object);
    if (object.is("fm"))
        person.add("pronoun", object.is("m") ? "he" : "she");
    person.add("items", yaml::Value::list(held));
    return person;
}

/// `isSolid` says that all that it holds are its own parts.
yaml::Value itemOf(const Object& object, const std::vector<std::string>& held, bool isSolid) {
    yaml::Value item = namedAs(object);
    const bool supports = !object.is("c") && (object.is("u") || (isSolid && !held.empty()));
    item.add("scenery", flagIf(object.is("s") || (object.is("h") && object.holder)));
    item.add("fixed", flagIf(object.is("u") && !object.is("sh")));
    item.add("wearable", flagIf(object.is("w")));
    item.add("container", flagIf(object.is("c")));
    item.add("supporter", flagIf(supports));
    item.add("contains", yaml::Value::list(held));
    return item;
}

} // namespace

Things::Contents Things::add(std::span<const Object> objects) {
    Contents contents;
    std::vector<std::string> ids;
    std::vector<std::vector<std::string>> held(objects.size());
    std::vector<bool> isSolid(objects.size(), true);
    for (const Object& object : objects) {
        const std::string& id = ids.emplace_back(draft_.itemId(object.name));
        if (object.is(PERSON)) {
            contents.people.push_back(id);
            if (object.holder)
                draft_.notes.push_back(
                    fmt::format("`{}` is a person, and starts beside `{}` and not inside.", id, ids[*object.holder]));
            continue;
        }
        ids_.emplace(fold(object.name), id);
        (object.holder ? held[*object.holder] : contents.items).push_back(id);
        if (object.holder && !object.is("h"))
            isSolid[*object.holder] = false;
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (objects[index].is(PERSON))
            draft_.npcs.add(ids[index], personOf(objects[index], held[index]));
        else
            draft_.items.add(ids[index], itemOf(objects[index], held[index], isSolid[index]));
    }
    return contents;
}

std::string Things::itemCalled(std::string_view name) const {
    const auto found = ids_.find(fold(name));
    return found == ids_.end() ? "" : found->second;
}

} // namespace fogwalk::trizbort
