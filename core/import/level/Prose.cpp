#include "core/import/level/Prose.hpp"

#include "core/model/Name.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <numbers>

namespace fogwalk::doom {
namespace {

/// In map units.
constexpr double PACE = 32;

/// The kinds of place, by their shape.
enum class Shape { Nook, Stairs, Passage, Winding, Small, Large, Vast };

Shape shapeOf(const Appearance& appearance) {
    const Vec size = appearance.box.size();
    const double length = std::max(size.x, size.y);
    const double breadth = appearance.area / std::max(length, 1.0);
    if (appearance.steps >= 4 && appearance.area < 400 * 400)
        return Shape::Stairs;
    if (appearance.area < 170 * 170)
        return Shape::Nook;
    if (appearance.area < 0.42 * size.x * size.y && breadth < 330)
        return Shape::Winding;
    if (length > 2.6 * breadth && breadth < 300)
        return Shape::Passage;
    if (appearance.area < 440 * 440)
        return Shape::Small;
    return appearance.area < 850 * 850 ? Shape::Large : Shape::Vast;
}

/// What such a place may be called, the plainest first.
std::vector<std::string_view> nounsFor(const Phrasebook& book, const Appearance& appearance) {
    constexpr EnumNames<Shape, 7> SHAPES{{"nook", "stairs", "passage", "winding", "small", "large", "vast"}};
    const bool isNatural = appearance.material->find("natural") != nullptr;
    return Phrasebook::textsOf(book[fmt::format("{}{}{}", SHAPES[shapeOf(appearance)], isNatural ? "Natural" : "Built",
                                                appearance.outdoors > 0.5 ? "Open" : "Roofed")]);
}

/// What marks a place out, the most striking first.
std::vector<std::string_view> adjectivesFor(const Phrasebook& book, const Appearance& appearance, bool isSecret) {
    const bool isRoofed = appearance.outdoors <= 0.5;
    std::vector<std::string_view> words;
    for (const auto& [holds, word] : std::initializer_list<std::pair<bool, std::string_view>>{
             {isSecret, book["adjectiveHidden"].text},
             {appearance.flooded > 0.3, appearance.liquid ? Phrasebook::textOf(*appearance.liquid, "adjective") : ""},
             {appearance.flickers, book["adjectiveFlickering"].text},
             {appearance.light < 105, book["adjectiveDark"].text},
             {isRoofed && appearance.height > 250, book["adjectiveLofty"].text},
             {isRoofed && appearance.height < 90, book["adjectiveLow"].text},
             {appearance.light >= 105 && appearance.light < 140, book["adjectiveDim"].text},
             {appearance.light > 200, book["adjectiveBright"].text},
             {appearance.steps >= 4 && shapeOf(appearance) != Shape::Stairs, book["adjectiveTerraced"].text}})
        if (holds)
            words.push_back(word);
    append(words, Phrasebook::textsOf(*appearance.material->find("adjectives")));
    return words;
}

/// Gives each room a name of its own, and wears no word out.
class Namer {
public:
    /// A new name, and its noun. `quarter` says where in the level the place lies.
    std::pair<std::string, std::string_view> nameFor(const Phrasebook& book, const Appearance& appearance,
                                                     bool isSecret, std::string_view quarter) {
        const std::vector<std::string_view> nouns = freshestFirst(nounsFor(book, appearance));
        for (int round = 0;; ++round) {
            for (const std::string_view adjective : freshestFirst(adjectivesFor(book, appearance, isSecret))) {
                for (const std::string_view noun : nouns) {
                    const std::string name =
                        fmt::format("{}{} {}{}", round > 0 ? capitalise(quarter) + " " : "", adjective,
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

private:
    std::vector<std::string_view> freshestFirst(std::vector<std::string_view> words) {
        std::ranges::stable_sort(words, {}, [&](std::string_view word) { return uses_[word]; });
        return words;
    }

    std::set<std::string> taken_;
    std::map<std::string_view, int> uses_;
};

/// The first row of the things that only stand about of which the room has several; null if it has none.
const yaml::Node* decorIn(const Phrasebook& book, const Appearance& appearance) {
    for (const yaml::Node* decor : book["decor"].items) {
        const std::vector<std::string_view> types = Phrasebook::textsOf(*decor->find("types"));
        if (std::ranges::count_if(appearance.things, [&](int type) { return contains(types, std::to_string(type)); }) >
            1)
            return decor;
    }
    return nullptr;
}

/// A `length` in paces, as a round number in words.
std::string_view pacesIn(const Phrasebook& book, double length) {
    const auto paces = static_cast<std::size_t>(std::lround(length / PACE));
    const std::span<const yaml::Node* const> few = book["fewPaces"].items;
    const std::span<const yaml::Node* const> many = book["manyPaces"].items;
    return (paces < few.size() ? few[paces] : many[std::min((paces + 2) / 5 - 2, many.size() - 1)])->text;
}

/// The sentence about a room's shape and its walls.
std::string shapeSentence(const Phrasebook& book, const Appearance& appearance, std::string_view noun,
                          std::size_t variety) {
    constexpr EnumNames<Shape, 7> SENTENCES{{"nook", "stairs", "passage", "winding", "open", "open", "open"}};
    const Vec size = appearance.box.size();
    const std::string a = fmt::format("{} {}", indefiniteArticleFor(noun), noun);
    const std::string main(Phrasebook::textOf(*appearance.material, "walls"));
    const std::string walls =
        appearance.trim ? book.say("twoMaterials", main, Phrasebook::textOf(*appearance.trim, "walls")) : main;
    return book.vary(SENTENCES[shapeOf(appearance)], variety, noun, walls, pacesIn(book, std::max(size.x, size.y)),
                     capitalise(a), a, book.say(size.x > size.y ? "eastWest" : "northSouth"));
}

/// The key of the sentence about what is overhead; empty if that is not worth one.
std::string_view ceilingKey(const Appearance& appearance) {
    if (appearance.outdoors > 0.08)
        return appearance.outdoors > 0.5 ? "outdoors" : "partlyOutdoors";
    if (appearance.height > 250)
        return "highCeiling";
    return appearance.height < 90 ? "lowCeiling" : "";
}

/// The key of the sentence about the light; empty if that is not worth one.
std::string_view lightKey(const Appearance& appearance) {
    if (appearance.flickers)
        return "flickering";
    if (appearance.light < 140)
        return appearance.light < 105 ? "dark" : "dim";
    return appearance.light > 200 ? "bright" : "";
}

/// Writes the description of a room that is a `noun`, and the scenery that this mentions.
void describe(const Phrasebook& book, RoomWords& prose, const Appearance& appearance, std::string_view noun,
              std::size_t variety) {
    std::vector<std::string> sentences{shapeSentence(book, appearance, noun, variety)};
    const auto add = [&](std::string_view key) {
        if (!key.empty())
            sentences.push_back(book.vary(key, variety));
    };
    add(ceilingKey(appearance));
    const std::string_view walls = Phrasebook::textOf(*appearance.material, "walls");
    yaml::Value aliases = yaml::Value::list({"wall", foldedWords(walls).back()});
    if (appearance.trim)
        aliases.push(foldedWords(Phrasebook::textOf(*appearance.trim, "walls")).back());
    prose.scenery.add("walls", yaml::Value::map({{"aliases", aliases}, {"description", book.say("wallsLook", walls)}}));
    if (const yaml::Node* decor = decorIn(book, appearance)) {
        sentences.emplace_back(Phrasebook::textOf(*decor, "sentence"));
        prose.scenery.add(Phrasebook::textOf(*decor, "name"), Phrasebook::textOf(*decor, "look"));
    }
    if (appearance.outdoors > 0.08)
        prose.scenery.add("sky", book.say("skyLook"));
    if (appearance.steps >= 4) {
        add(shapeOf(appearance) == Shape::Stairs ? "" : "floorInSteps");
        prose.scenery.add("steps", book.say("stepsLook"));
    }
    prose.hurts = appearance.harmful > 0.6;
    if (appearance.flooded > 0.08) {
        const std::string_view liquid = Phrasebook::textOf(*appearance.liquid, "noun");
        sentences.push_back(book.say(appearance.flooded > 0.6 ? "flooded" : "partlyFlooded", capitalise(liquid),
                                     prose.hurts ? book.say("liquidHurts") : ""));
        prose.scenery.add(
            foldedWords(liquid).back(),
            yaml::Value::map({{"name", liquid}, {"description", Phrasebook::textOf(*appearance.liquid, "look")}}));
    } else if (prose.hurts) {
        add("floorHurts");
    }
    add(lightKey(appearance));
    prose.description = join(sentences, " ");
}

} // namespace

std::vector<RoomWords> proseOf(const LevelAnalysis& analysis, const Phrasebook& book) {
    const std::vector<Appearance> appearance = appearancesOf(analysis, book);
    const Box bounds = analysis.level.bounds();
    Namer namer;
    std::vector<RoomWords> prose(appearance.size());
    for (std::size_t room = 0; room < appearance.size(); ++room) {
        const Floorplan::Room& place = analysis.plan.rooms[room];
        const Direction quarter = bearingsOf(place.centre - Segment{bounds.low, bounds.high}.at(0.5)).front().second;
        const auto [name, noun] = namer.nameFor(book, appearance[room], place.secret, DIRECTIONS[quarter]);
        prose[room].name = name;
        describe(book, prose[room], appearance[room], noun, room);
    }
    return prose;
}

std::vector<std::pair<double, Direction>> bearingsOf(Vec heading) {
    using enum Direction;
    const double degrees = std::atan2(heading.y, heading.x) * 180 / std::numbers::pi;
    std::vector<std::pair<double, Direction>> bearings;
    for (const Direction direction : {East, Northeast, North, Northwest, West, Southwest, South, Southeast})
        bearings.emplace_back(std::abs(std::remainder(degrees - 45 * static_cast<double>(bearings.size()), 360)),
                              direction);
    std::ranges::sort(bearings);
    return bearings;
}

} // namespace fogwalk::doom
