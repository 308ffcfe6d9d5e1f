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

Shape shapeOf(const Looks& looks) {
    const Vec size = looks.box.size();
    const double length = std::max(size.x, size.y);
    const double breadth = looks.area / std::max(length, 1.0);
    if (looks.steps >= 4 && looks.area < 400 * 400)
        return Shape::Stairs;
    if (looks.area < 170 * 170)
        return Shape::Nook;
    if (looks.area < 0.42 * size.x * size.y && breadth < 330)
        return Shape::Winding;
    if (length > 2.6 * breadth && breadth < 300)
        return Shape::Passage;
    if (looks.area < 440 * 440)
        return Shape::Small;
    return looks.area < 850 * 850 ? Shape::Large : Shape::Vast;
}

/// What such a place may be called, the plainest first.
std::vector<std::string_view> nounsFor(const Phrasebook& book, const Looks& looks) {
    constexpr EnumNames<Shape, 7> SHAPES{{"nook", "stairs", "passage", "winding", "small", "large", "vast"}};
    const bool isNatural = looks.material->find("natural") != nullptr;
    return Phrasebook::textsOf(book[fmt::format("{}{}{}", SHAPES[shapeOf(looks)], isNatural ? "Natural" : "Built",
                                                looks.outdoors > 0.5 ? "Open" : "Roofed")]);
}

/// What marks a place out, the most striking first.
std::vector<std::string_view> adjectivesFor(const Phrasebook& book, const Looks& looks, bool isSecret) {
    const bool isRoofed = looks.outdoors <= 0.5;
    std::vector<std::string_view> words;
    for (const auto& [holds, word] : std::initializer_list<std::pair<bool, std::string_view>>{
             {isSecret, book["adjectiveHidden"].text},
             {looks.flooded > 0.3, looks.liquid ? Phrasebook::textOf(*looks.liquid, "adjective") : ""},
             {looks.flickers, book["adjectiveFlickering"].text},
             {looks.light < 105, book["adjectiveDark"].text},
             {isRoofed && looks.height > 250, book["adjectiveLofty"].text},
             {isRoofed && looks.height < 90, book["adjectiveLow"].text},
             {looks.light >= 105 && looks.light < 140, book["adjectiveDim"].text},
             {looks.light > 200, book["adjectiveBright"].text},
             {looks.steps >= 4 && shapeOf(looks) != Shape::Stairs, book["adjectiveTerraced"].text}})
        if (holds)
            words.push_back(word);
    append(words, Phrasebook::textsOf(*looks.material->find("adjectives")));
    return words;
}

/// Gives each room a name of its own, and wears no word out.
class Namer {
public:
    /// A new name, and its noun. `quarter` says where in the level the place lies.
    std::pair<std::string, std::string_view> nameFor(const Phrasebook& book, const Looks& looks, bool isSecret,
                                                     std::string_view quarter) {
        const std::vector<std::string_view> nouns = freshestFirst(nounsFor(book, looks));
        for (int round = 0;; ++round) {
            for (const std::string_view adjective : freshestFirst(adjectivesFor(book, looks, isSecret))) {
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
const Node* decorIn(const Phrasebook& book, const Looks& looks) {
    for (const Node* decor : book["decor"].items) {
        const std::vector<std::string_view> types = Phrasebook::textsOf(*decor->find("types"));
        if (std::ranges::count_if(looks.things, [&](int type) { return contains(types, std::to_string(type)); }) > 1)
            return decor;
    }
    return nullptr;
}

/// A `length` in paces, as a round number in words.
std::string_view pacesIn(const Phrasebook& book, double length) {
    const auto paces = static_cast<std::size_t>(std::lround(length / PACE));
    const std::span<const Node* const> few = book["fewPaces"].items;
    const std::span<const Node* const> many = book["manyPaces"].items;
    return (paces < few.size() ? few[paces] : many[std::min((paces + 2) / 5 - 2, many.size() - 1)])->text;
}

/// The sentence about a room's shape and its walls.
std::string shapeSentence(const Phrasebook& book, const Looks& looks, std::string_view noun, std::size_t variety) {
    constexpr EnumNames<Shape, 7> SENTENCES{{"nook", "stairs", "passage", "winding", "open", "open", "open"}};
    const Vec size = looks.box.size();
    const std::string a = fmt::format("{} {}", indefiniteArticleFor(noun), noun);
    const std::string main(Phrasebook::textOf(*looks.material, "walls"));
    const std::string walls =
        looks.trim ? book.say("twoMaterials", main, Phrasebook::textOf(*looks.trim, "walls")) : main;
    return book.vary(SENTENCES[shapeOf(looks)], variety, noun, walls, pacesIn(book, std::max(size.x, size.y)),
                     capitalise(a), a, book.say(size.x > size.y ? "eastWest" : "northSouth"));
}

/// The key of the sentence about what is overhead; empty if that is not worth one.
std::string_view ceilingKey(const Looks& looks) {
    if (looks.outdoors > 0.08)
        return looks.outdoors > 0.5 ? "outdoors" : "partlyOutdoors";
    if (looks.height > 250)
        return "highCeiling";
    return looks.height < 90 ? "lowCeiling" : "";
}

/// The key of the sentence about the light; empty if that is not worth one.
std::string_view lightKey(const Looks& looks) {
    if (looks.flickers)
        return "flickering";
    if (looks.light < 140)
        return looks.light < 105 ? "dark" : "dim";
    return looks.light > 200 ? "bright" : "";
}

/// Writes the description of a room that is a `noun`, and the scenery that this mentions.
void describe(const Phrasebook& book, RoomWords& prose, const Looks& looks, std::string_view noun,
              std::size_t variety) {
    std::vector<std::string> sentences{shapeSentence(book, looks, noun, variety)};
    const auto add = [&](std::string_view key) {
        if (!key.empty())
            sentences.push_back(book.vary(key, variety));
    };
    add(ceilingKey(looks));
    const std::string_view walls = Phrasebook::textOf(*looks.material, "walls");
    Value aliases = Value::list({"wall", foldedWords(walls).back()});
    if (looks.trim)
        aliases.push(foldedWords(Phrasebook::textOf(*looks.trim, "walls")).back());
    prose.scenery.add("walls", Value::map({{"aliases", aliases}, {"description", book.say("wallsLook", walls)}}));
    if (const Node* decor = decorIn(book, looks)) {
        sentences.emplace_back(Phrasebook::textOf(*decor, "sentence"));
        prose.scenery.add(Phrasebook::textOf(*decor, "name"), Phrasebook::textOf(*decor, "look"));
    }
    if (looks.outdoors > 0.08)
        prose.scenery.add("sky", book.say("skyLook"));
    if (looks.steps >= 4) {
        add(shapeOf(looks) == Shape::Stairs ? "" : "floorInSteps");
        prose.scenery.add("steps", book.say("stepsLook"));
    }
    prose.hurts = looks.harmful > 0.6;
    if (looks.flooded > 0.08) {
        const std::string_view liquid = Phrasebook::textOf(*looks.liquid, "noun");
        sentences.push_back(book.say(looks.flooded > 0.6 ? "flooded" : "partlyFlooded", capitalise(liquid),
                                     prose.hurts ? book.say("liquidHurts") : ""));
        prose.scenery.add(foldedWords(liquid).back(),
                          Value::map({{"name", liquid}, {"description", Phrasebook::textOf(*looks.liquid, "look")}}));
    } else if (prose.hurts) {
        add("floorHurts");
    }
    add(lightKey(looks));
    prose.description = join(sentences, " ");
}

} // namespace

std::vector<RoomWords> proseOf(const Site& site, const Phrasebook& book) {
    const std::vector<Looks> looks = looksOf(site, book);
    const Box bounds = site.level.bounds();
    Namer namer;
    std::vector<RoomWords> prose(looks.size());
    for (std::size_t room = 0; room < looks.size(); ++room) {
        const Floorplan::Room& place = site.plan.rooms[room];
        const Direction quarter = bearingsOf(place.centre - Segment{bounds.low, bounds.high}.at(0.5)).front().second;
        const auto [name, noun] = namer.nameFor(book, looks[room], place.secret, DIRECTIONS[quarter]);
        prose[room].name = name;
        describe(book, prose[room], looks[room], noun, room);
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
