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
std::vector<std::string_view> nounsFor(const Looks& looks) {
    // By shape: built and roofed, built and open, natural and roofed, natural and open.
    constexpr std::array<std::array<std::string_view, 4>, 7> NOUNS{{
        {"alcove closet booth", "corner balcony recess", "niche hollow pocket", "ledge cleft hollow"},
        {"stairway staircase stairwell", "stairway ascent ramp", "climb ascent slope", "slope ascent climb"},
        {"corridor passage gallery", "alley walkway lane", "tunnel cleft fissure", "gully ravine defile"},
        {"passage corridor bend", "walkway lane circuit", "tunnel burrow warren", "trail gorge path"},
        {"room chamber lobby", "yard court terrace", "cave grotto den", "clearing dell shelf"},
        {"hall chamber gallery", "courtyard yard square", "cavern cave vault", "valley basin canyon"},
        {"hall concourse vault", "plaza compound arena", "cavern gulf vault", "plain waste valley"},
    }};
    return split(NOUNS.at(static_cast<std::size_t>(shapeOf(looks)))
                     .at((looks.material->natural ? 2 : 0) + (looks.outdoors > 0.5 ? 1 : 0)),
                 ' ');
}

/// What marks a place out, the most striking first.
std::vector<std::string_view> adjectivesFor(const Looks& looks, bool isSecret) {
    const bool isRoofed = looks.outdoors <= 0.5;
    std::vector<std::string_view> words;
    for (const auto& [holds, word] : std::initializer_list<std::pair<bool, std::string_view>>{
             {isSecret, "Hidden"},
             {looks.flooded > 0.3, looks.liquid ? looks.liquid->adjective : ""},
             {looks.flickers, "Flickering"},
             {looks.light < 105, "Dark"},
             {isRoofed && looks.height > 250, "Lofty"},
             {isRoofed && looks.height < 90, "Low"},
             {looks.light >= 105 && looks.light < 140, "Dim"},
             {looks.light > 200, "Bright"},
             {looks.steps >= 4 && shapeOf(looks) != Shape::Stairs, "Terraced"}})
        if (holds)
            words.push_back(word);
    append(words, split(looks.material->adjectives, ' '));
    return words;
}

/// Gives each room a name of its own, and wears no word out.
class Namer {
public:
    /// A new name, and its noun. `quarter` says where in the level the place lies.
    std::pair<std::string, std::string_view> nameFor(const Looks& looks, bool isSecret, std::string_view quarter) {
        const std::vector<std::string_view> nouns = freshestFirst(nounsFor(looks));
        for (int round = 0;; ++round) {
            for (const std::string_view adjective : freshestFirst(adjectivesFor(looks, isSecret))) {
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

/// Things that only stand about.
struct Decor {
    std::vector<int> types;
    std::string_view name;
    std::string_view sentence;
    std::string_view look;
};

const Decor* decorIn(const Looks& looks) {
    static const std::vector<Decor> table{
        {{25, 26, 27, 28, 29}, "stakes", "Stakes have been set up, and have been used.", "You do not look for long."},
        {{49, 50, 51, 52, 53, 59, 60, 61, 62, 63, 73, 74, 75, 76, 77, 78},
         "chains",
         "Chains hang down, and they are not empty.",
         "They turn a little."},
        {{43, 54}, "trees", "Dead trees lean together.", "They were burnt where they stood."},
        {{44, 45, 46, 55, 56, 57}, "torches", "Torches burn on iron stands.", "They give no heat."},
        {{34, 35}, "candles", "Somebody has lit candles.", "They have hardly burnt down."},
        {{2035, 70}, "barrels", "Barrels stand about.", "They are warm, and they slosh."},
        {{30, 31, 32, 33, 36, 37, 48}, "pillars", "Pillars break up the floor.", "They hold nothing up."},
        {{10, 12, 15, 18, 19, 20, 21, 22},
         "bodies",
         "There are bodies, some hours old.",
         "Their pockets have been gone through."},
        {{85, 86, 2028}, "lamps", "Standing lamps buzz to themselves.", "They are bolted down."}};
    return findIf(table, [&](const Decor& decor) {
        return std::ranges::count_if(looks.things, [&](int type) { return contains(decor.types, type); }) > 1;
    });
}

std::string pacesIn(double length) {
    constexpr std::array SMALL{"two", "two", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    constexpr std::array ROUND{"ten",   "fifteen", "twenty", "twenty-five", "thirty",
                               "forty", "forty",   "fifty",  "fifty",       "sixty"};
    const auto paces = static_cast<std::size_t>(std::lround(length / PACE));
    if (paces < SMALL.size())
        return SMALL.at(paces);
    const std::size_t fives = (paces + 2) / 5 - 2;
    return fives < ROUND.size() ? ROUND.at(fives) : "eighty";
}

std::string shapeSentence(const Looks& looks, std::string_view noun, std::size_t variety) {
    const Vec size = looks.box.size();
    const std::string a = fmt::format("{} {}", capitalise(indefiniteArticleFor(noun)), noun);
    const std::string length = pacesIn(std::max(size.x, size.y));
    const std::string walls = looks.trim ? fmt::format("{} and {}", looks.material->walls, looks.trim->walls)
                                         : std::string(looks.material->walls);
    const std::string_view axis = size.x > size.y ? "east and west" : "north and south";
    switch (shapeOf(looks)) {
    case Shape::Nook:
        return variety % 2 == 0
                   ? fmt::format("There is little more than standing room here, between walls of {}.", walls)
                   : fmt::format("This {} is a few paces across, with walls of {}.", noun, walls);
    case Shape::Stairs:
        return fmt::format("Steps climb between walls of {}.", walls);
    case Shape::Passage:
        return fmt::format("{} runs {} for {} paces, between walls of {}.", a, axis, length, walls);
    case Shape::Winding:
        return fmt::format("The {} {} between walls of {}.", noun,
                           variety % 2 == 0 ? "twists out of sight" : "bends away", walls);
    default:
        if (variety % 3 == 0)
            return fmt::format("Walls of {} enclose {}, some {} paces across.", walls, fold(a), length);
        return variety % 3 == 1
                   ? fmt::format("This {} is about {} paces from end to end, with walls of {}.", noun, length, walls)
                   : fmt::format("You stand in {} of {} paces or so. Its walls are of {}.", fold(a), length, walls);
    }
}

std::string_view aboveSentence(const Looks& looks, std::size_t variety) {
    if (looks.outdoors > 0.5)
        return variety % 2 == 0 ? "Overhead there is only sky." : "It lies open to the sky.";
    if (looks.outdoors > 0.08)
        return "Part of the ceiling is open to the sky.";
    if (looks.height > 250)
        return variety % 2 == 0 ? "The ceiling is a long way up." : "Your footsteps come back from a distant ceiling.";
    return looks.height < 90 ? "You could put your palm flat on the ceiling." : "";
}

std::string_view lightSentence(const Looks& looks, std::size_t variety) {
    if (looks.flickers)
        return "The light comes and goes.";
    if (looks.light < 105)
        return variety % 2 == 0 ? "It is very nearly dark." : "You can barely see your own hands.";
    if (looks.light < 140)
        return variety % 2 == 0 ? "The light is poor." : "It is all in half shadow.";
    return looks.light > 200 ? "The light is hard and white." : "";
}

void describe(RoomWords& prose, const Looks& looks, std::string_view noun, std::size_t variety) {
    std::vector<std::string> sentences{shapeSentence(looks, noun, variety), std::string(aboveSentence(looks, variety))};
    Yaml aliases = Yaml::list({"wall", foldedWords(looks.material->walls).back()});
    if (looks.trim)
        aliases.push(foldedWords(looks.trim->walls).back());
    prose.scenery.add("walls", Yaml::map({{"aliases", aliases},
                                          {"description", fmt::format("They are mostly {}.", looks.material->walls)}}));
    if (const Decor* decor = decorIn(looks)) {
        sentences.emplace_back(decor->sentence);
        prose.scenery.add(decor->name, decor->look);
    }
    if (looks.outdoors > 0.08)
        prose.scenery.add("sky", "It is the wrong colour, and nothing flies in it.");
    if (looks.steps >= 4) {
        sentences.emplace_back(shapeOf(looks) == Shape::Stairs ? "" : "The floor rises in steps.");
        prose.scenery.add("steps", "They are worn in the middle.");
    }
    prose.hurts = looks.harmful > 0.6;
    if (looks.flooded > 0.08) {
        const std::string liquid = capitalise(looks.liquid->noun);
        sentences.push_back(fmt::format("{} {}{}.", liquid,
                                        looks.flooded > 0.6 ? "covers the floor" : "lies over part of the floor",
                                        prose.hurts ? ", and it burns" : ""));
        prose.scenery.add(foldedWords(liquid).back(),
                          Yaml::map({{"name", looks.liquid->noun}, {"description", looks.liquid->look}}));
    } else if (prose.hurts) {
        sentences.emplace_back("The floor burns through your boots.");
    }
    sentences.emplace_back(lightSentence(looks, variety));
    std::erase(sentences, "");
    prose.description = join(sentences, " ");
}

} // namespace

std::vector<RoomWords> proseOf(const Site& site) {
    const std::vector<Looks> looks = looksOf(site);
    const Box bounds = site.level.bounds();
    Namer namer;
    std::vector<RoomWords> prose(looks.size());
    for (std::size_t room = 0; room < looks.size(); ++room) {
        const Floorplan::Room& place = site.plan.rooms[room];
        const Direction quarter = bearingsOf(place.centre - Segment{bounds.low, bounds.high}.at(0.5)).front().second;
        const auto [name, noun] = namer.nameFor(looks[room], place.secret, DIRECTIONS[quarter]);
        prose[room].name = name;
        describe(prose[room], looks[room], noun, room);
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
