#include "core/import/Draft.hpp"

#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/text/Wrap.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fogwalk {

std::string IdMaker::operator()(std::string_view name, std::string_view fallback) {
    constexpr std::size_t LONGEST_ID = 40;
    const std::string made = makeId(name);
    const std::string stem = made == makeId("") ? std::string(fallback) : makeId(made.substr(0, LONGEST_ID));
    std::string id = stem;
    while (!uses_.try_emplace(id, 1).second)
        id = fmt::format("{}_{}", stem, ++uses_[stem]);
    return id;
}

std::string furtherExit(std::string_view stem, std::size_t number) {
    constexpr std::array ORDINALS{"second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"};
    return number - 2 < ORDINALS.size() ? fmt::format("{}_{}", ORDINALS.at(number - 2), stem)
                                        : fmt::format("{}_{}", stem, number);
}

std::map<std::string, std::string> Draft::files(std::string_view id) const {
    yaml::Value world = yaml::Value::map({{"id", id}, {"title", title}});
    for (const auto& [key, value] : header.entries())
        world.put(key, value);
    std::string comment = notes.empty() ? "" : "What the import had to approximate:";
    for (const std::string& note : notes) {
        std::string line = printable(note);
        std::ranges::replace(line, '\n', ' ');
        comment += fmt::format("\n- {}", fmt::join(wrap(line, 114), "\n  "));
    }
    std::map<std::string, std::string> files{{"world.yaml", world.document(comment)}};
    for (const auto& [section, entries] :
         {std::pair("rooms", &rooms), std::pair("items", &items), std::pair("npcs", &npcs),
          std::pair("creatures", &creatures), std::pair("rules", &rules)})
        if (!entries->empty())
            files[fmt::format("{}.yaml", section)] = yaml::Value::map({{section, *entries}}).document();
    return files;
}

} // namespace fogwalk
