#include "core/import/level/Prose.hpp"

#include "core/base/Hash.hpp"
#include "core/import/level/RoomNamer.hpp"
#include "core/model/Name.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <numbers>

namespace fogwalk::doom {
namespace {

/// In map units.
constexpr double PACE = 32;
/// A floor that is this much above or below the last is worth a sentence.
constexpr double STOREY = 112;

/// A `length` in paces, as a round number in words.
std::string_view pacesIn(const Phrasebook& book, double length) {
    const auto paces = static_cast<std::size_t>(std::lround(length / PACE));
    const std::span<const yaml::Node* const> few = book["fewPaces"].items;
    const std::span<const yaml::Node* const> many = book["manyPaces"].items;
    return (paces < few.size() ? few[paces] : many[std::min((paces + 2) / 5 - 2, many.size() - 1)])->text;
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

/// Describes the rooms of a level in the order in which they are reached. Of each it says what has changed since the
/// room before, and it goes round its wordings so that none comes again soon.
class Describer {
public:
    Describer(const LevelAnalysis& analysis, const Phrasebook& book)
        : plan_(analysis.plan),
          book_(book),
          looks_(appearancesOf(analysis, book)),
          words_(looks_.size()),
          offset_(stableHash(analysis.level.name) % 1000) {
        const Box bounds = analysis.level.bounds();
        RoomNamer namer(book);
        for (std::size_t room = 0; room < looks_.size(); ++room) {
            const Vec fromMiddle = plan_.rooms[room].centre - Segment{bounds.low, bounds.high}.at(0.5);
            std::tie(words_[room].name, nouns_.emplace_back()) =
                namer.nameFor(looks_[room], plan_.rooms[room].secret, pointOf(fromMiddle));
        }
    }

    std::vector<RoomWords> run() && {
        for (room_ = 0; room_ < looks_.size(); ++room_) {
            const std::size_t before = roomBefore();
            const Appearance* last = before == room_ ? nullptr : &looks_[before];
            addShape(last);
            if (const std::string_view key = ceilingKey(here()); !key.empty() && (!last || key != ceilingKey(*last)))
                add(next(key));
            addGround(last);
            addSurroundings(before);
            addDetails();
            if (const std::string_view key = lightKey(here()); !key.empty() && (!last || key != lightKey(*last)))
                add(next(key));
            words_[room_].terrain = terrain();
        }
        return std::move(words_);
    }

private:
    static std::string_view pointOf(Vec heading) { return DIRECTIONS[bearingsOf(heading).front().second]; }

    const Appearance& here() const { return looks_[room_]; }
    std::string_view directionOf(std::size_t other) const {
        return pointOf(plan_.rooms[other].centre - plan_.rooms[room_].centre);
    }

    /// The next of the wordings at `node`, with the `arguments` filled in.
    template <class... Arguments>
    std::string next(const yaml::Node& node, const Arguments&... arguments) {
        const std::vector<std::string_view> texts = Phrasebook::textsOf(node);
        return fmt::format(fmt::runtime(texts[(offset_ + uses_[&node]++) % texts.size()]), arguments...);
    }

    template <class... Arguments>
    std::string next(std::string_view key, const Arguments&... arguments) {
        return next(book_[key], arguments...);
    }

    void add(const std::string& sentence) {
        std::string& text = words_[room_].description;
        text += (text.empty() ? "" : " ") + sentence;
    }

    /// Adds the sentence of a `row` that has one, and its scenery.
    void addFeature(const yaml::Node& row) {
        add(next(*row.find("sentence")));
        words_[room_].scenery[Phrasebook::textOf(row, "name")] = Phrasebook::textOf(row, "look");
    }

    /// The first room from which a way leads here on foot; this one if there is none.
    std::size_t roomBefore() const {
        const auto leadsHere = [&](const Floorplan::Link& link) {
            return link.to == room_ && link.passages.front().traversal != Traversal::Teleport;
        };
        std::size_t room = 0;
        while (room < room_ && !findIf(plan_.rooms[room].links, leadsHere))
            ++room;
        return room;
    }

    void addShape(const Appearance* last) {
        constexpr EnumNames<Shape, 7> SENTENCES{{"nook", "stairs", "passage", "winding", "open", "open", "vast"}};
        const Vec size = here().box.size();
        const std::string a = fmt::format("{} {}", indefiniteArticleFor(nouns_[room_]), nouns_[room_]);
        const bool isAsBefore = last && last->material == here().material;
        const std::string main = next(*here().material->find("walls"));
        const std::string trim = here().trim ? next(*here().trim->find("walls")) : "";
        add(next(fmt::format("{}{}", SENTENCES[here().shape()], isAsBefore ? "AsBefore" : ""), nouns_[room_], main,
                 pacesIn(book_, std::max(size.x, size.y)), capitalise(a), a,
                 book_.say(size.x > size.y ? "eastWest" : "northSouth")));
        yaml::Value aliases = yaml::Value::list({"wall", main});
        if (here().trim && (!last || (here().trim != last->trim && here().trim != last->material))) {
            add(next("trim", trim));
            aliases.push(trim);
        }
        words_[room_].scenery.add(
            "walls",
            yaml::Value::map({{"aliases", aliases}, {"description", Phrasebook::textOf(*here().material, "look")}}));
        if (here().outdoors > 0.08)
            words_[room_].scenery.add("sky", next("skyLook"));
    }

    void addGround(const Appearance* last) {
        RoomWords& words = words_[room_];
        if (here().steps >= 4) {
            if (here().shape() != Shape::Stairs)
                add(next("floorInSteps"));
            words.scenery.add("steps", next("stepsLook"));
        }
        words.hurts = here().harmful > 0.6;
        if (here().flooded > 0.08) {
            const std::string_view liquid = Phrasebook::textOf(*here().liquid, "noun");
            add(next(here().flooded > 0.6 ? "flooded" : "partlyFlooded", capitalise(liquid),
                     words.hurts ? book_.say("liquidHurts") : "", liquid));
            words.scenery.add(
                foldedWords(liquid).back(),
                yaml::Value::map({{"name", liquid}, {"description", Phrasebook::textOf(*here().liquid, "look")}}));
        } else if (words.hurts) {
            add(next("floorHurts"));
        } else if (here().ground && (!last || last->ground != here().ground)) {
            addFeature(*here().ground);
        }
    }

    /// Says how the room lies to the one `before`, or else what can be seen from it.
    void addSurroundings(std::size_t before) {
        const double rise = here().floor - looks_[before].floor;
        if (here().overlooks != NONE) {
            const double drop = here().floor - looks_[here().overlooks].floor;
            const std::string_view level = drop > 0 ? "viewDown" : "viewUp";
            const std::string_view noun = nouns_[here().overlooks];
            add(next(std::abs(drop) < STOREY / 2 ? "view" : level, directionOf(here().overlooks),
                     fmt::format("{} {}", indefiniteArticleFor(noun), noun)));
            words_[room_].scenery.add("view",
                                      yaml::Value::map({{"aliases", yaml::Value::list({"gap", "opening", noun})},
                                                        {"description", next("viewLook")}}));
        } else if (std::abs(rise) >= STOREY && here().shape() != Shape::Stairs) {
            add(next(rise > 0 ? "higher" : "lower", nouns_[before], directionOf(before)));
        }
    }

    /// Mentions what stands about, or else a detail that no other room of the level has.
    void addDetails() {
        for (const yaml::Node* decor : book_["decor"].items) {
            const std::vector<std::string_view> types = Phrasebook::textsOf(*decor->find("types"));
            if (std::ranges::count_if(here().things, [&](int type) { return contains(types, std::to_string(type)); }) >
                1)
                return addFeature(*decor);
        }
        for (const yaml::Node* details : {here().material->find("details"), &book_["details"]})
            if (std::size_t& used = uses_[details]; used < details->items.size())
                return addFeature(*details->items[(offset_ + used++) % details->items.size()]);
    }

    std::string terrain() const {
        const yaml::Node* row = here().flooded > 0.6 ? here().liquid : here().ground;
        const bool isOutdoors = here().outdoors > 0.5;
        if (row && row->find("terrain") && (isOutdoors || row == here().liquid))
            return std::string(Phrasebook::textOf(*row, "terrain"));
        const bool isNatural = here().material->find("natural") != nullptr;
        return book_.say(fmt::format("terrain{}{}", isNatural ? "Natural" : "Built", isOutdoors ? "Open" : "Roofed"));
    }

    const Floorplan& plan_;
    const Phrasebook& book_;
    std::vector<Appearance> looks_;
    std::vector<RoomWords> words_;
    std::vector<std::string_view> nouns_;
    std::size_t offset_;                            ///< Where each list of wordings starts, which differs by level.
    std::map<const yaml::Node*, std::size_t> uses_; ///< How often each list has been drawn on.
    std::size_t room_ = 0;                          ///< The one that is being described.
};

} // namespace

std::vector<RoomWords> proseOf(const LevelAnalysis& analysis, const Phrasebook& book) {
    return Describer(analysis, book).run();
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
