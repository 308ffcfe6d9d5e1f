#include "core/import/level/RoomNamer.hpp"

#include "core/text/Unicode.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {

std::pair<std::string, std::string_view> RoomNamer::nameFor(const Appearance& appearance, bool isSecret,
                                                            std::string_view quarter) {
    const std::vector<std::string_view> nouns = freshestFirst(nounsFor(appearance));
    for (int round = 0;; ++round) {
        for (const std::string_view adjective : freshestFirst(adjectivesFor(appearance, isSecret))) {
            for (const std::string_view noun : nouns) {
                const std::string name = fmt::format("{}{} {}{}", round > 0 ? capitalise(quarter) + " " : "", adjective,
                                                     capitalise(noun), round > 1 ? fmt::format(" {}", round) : "");
                if (taken_.insert(name).second) {
                    ++uses_[adjective];
                    ++uses_[noun];
                    return {name, noun};
                }
            }
        }
    }
}

std::vector<std::string_view> RoomNamer::nounsFor(const Appearance& appearance) const {
    constexpr EnumNames<Shape, 7> SHAPES{{"nook", "stairs", "passage", "winding", "small", "large", "vast"}};
    const bool isNatural = appearance.material->find("natural") != nullptr;
    return Phrasebook::textsOf(book_[fmt::format("{}{}{}", SHAPES[appearance.shape()], isNatural ? "Natural" : "Built",
                                                 appearance.outdoors > 0.5 ? "Open" : "Roofed")]);
}

std::vector<std::string_view> RoomNamer::adjectivesFor(const Appearance& appearance, bool isSecret) const {
    const bool isRoofed = appearance.outdoors <= 0.5;
    std::vector<std::string_view> words;
    for (const auto& [holds, word] : std::initializer_list<std::pair<bool, std::string_view>>{
             {isSecret, book_["adjectiveHidden"].text},
             {appearance.flooded > 0.3, appearance.liquid ? Phrasebook::textOf(*appearance.liquid, "adjective") : ""},
             {appearance.flickers, book_["adjectiveFlickering"].text},
             {appearance.light < 105, book_["adjectiveDark"].text},
             {isRoofed && appearance.height > 250, book_["adjectiveLofty"].text},
             {isRoofed && appearance.height < 90, book_["adjectiveLow"].text},
             {appearance.light >= 105 && appearance.light < 140, book_["adjectiveDim"].text},
             {appearance.light > 200, book_["adjectiveBright"].text},
             {appearance.steps >= 4 && appearance.shape() != Shape::Stairs, book_["adjectiveTerraced"].text}})
        if (holds)
            words.push_back(word);
    append(words, Phrasebook::textsOf(*appearance.material->find("adjectives")));
    return words;
}

std::vector<std::string_view> RoomNamer::freshestFirst(std::vector<std::string_view> words) {
    std::ranges::stable_sort(words, {}, [&](std::string_view word) { return uses_[word]; });
    return words;
}

} // namespace fogwalk::doom
