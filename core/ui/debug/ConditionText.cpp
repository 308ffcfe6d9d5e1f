#include "core/ui/debug/ConditionText.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/Condition.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

#include <array>

namespace fogwalk {
namespace {

std::string rangeText(Range range) {
    if (range.least == range.most)
        return fmt::format("is: {}", range.least);
    std::vector<std::string> bounds;
    if (range.least != Range().least)
        bounds.push_back(fmt::format("atLeast: {}", range.least));
    if (range.most != Range().most)
        bounds.push_back(fmt::format("atMost: {}", range.most));
    return join(bounds, ", ");
}

struct ConditionWriter {
    const StateView& stateView;
    const World& world = stateView.world();

    std::string of(const ThingRef& ref) const {
        if (ref.thing)
            return stateView.writtenId(ref.thing);
        return ref.isGiven() ? fmt::format("${}", ROLES[ref.role]) : "";
    }

    /// The key for `place`; empty for the player's room.
    std::string of(const PlaceRef& place) const {
        if (place.room)
            return "room: " + world.rooms[place.room].id;
        if (place.beside.isGiven())
            return "near: " + of(place.beside);
        return place.holder.isGiven() ? "holder: " + of(place.holder) : "";
    }

    /// A selection, with its kinds spelt out as their members.
    std::string of(const Selection& selection) const {
        std::vector<std::string> keys =
            mapped(selection.same, [&](const ThingRef& ref) { return "thing: " + of(ref); });
        if (selection.among)
            keys.push_back(fmt::format(
                "thing: [{}]", join(mapped(*selection.among, [&](ThingId id) { return of(ThingRef{id}); }), ", ")));
        if (selection.portable)
            keys.push_back(fmt::format("portable: {}", *selection.portable));
        if (selection.place)
            keys.push_back(of(*selection.place).empty() ? "here: true" : of(*selection.place));
        if (selection.directly)
            keys.emplace_back("directly: true");
        if (!selection.test.isAlways())
            keys.push_back("if: {" + conditionText(stateView, selection.test) + "}");
        return "{" + join(keys, ", ") + "}";
    }

    /// The keys of a number that is worked out.
    std::string of(const Quantity::Term& term) const {
        const std::string times = term.times == 1 ? "" : fmt::format(", times: {}", term.times);
        if (term.counter)
            return "counter: " + world.counters[term.counter].id + times;
        if (!term.property)
            return "count: " + of(term.selection) + times;
        const bool isSum = term.source == Quantity::Term::Source::Sum;
        return fmt::format("{}: {}, of: {}{}", isSum ? "sum" : "property", world.properties[term.property].id,
                           isSum ? of(term.selection) : of(term.thing), times);
    }
    std::string of(std::string_view key, const std::vector<Condition>& parts) const {
        const auto braced = [&](const Condition& part) { return "{" + conditionText(stateView, part) + "}"; };
        return parts.size() == 1 ? fmt::format("{}: {}", key, braced(parts.front()))
                                 : fmt::format("{}: [{}]", key, join(mapped(parts, braced), ", "));
    }

    std::string operator()(const condition::All& all) const {
        return all.parts.size() == 1 ? conditionText(stateView, all.parts.front()) : of("all", all.parts);
    }
    std::string operator()(const condition::Any& any) const { return of("any", any.parts); }
    std::string operator()(const condition::None& none) const { return of("not", none.parts); }
    std::string operator()(const condition::Flag& test) const { return "flag: " + world.flags[test.flag].id; }
    std::string operator()(const condition::Has& test) const { return "has: " + of(test.thing); }
    std::string operator()(const condition::In& test) const { return "in: " + world.rooms[test.room].id; }
    std::string operator()(const condition::InRegion& test) const { return "region: " + world.regions[test.region].id; }
    std::string operator()(const condition::Visited& test) const { return "visited: " + world.rooms[test.room].id; }
    std::string operator()(const condition::OnStage& test) const { return "onStage: " + of(test.thing); }
    std::string operator()(const condition::Dark& /*test*/) const { return "dark: true"; }
    std::string operator()(const condition::Ticking& test) const { return "timer: " + world.timers[test.timer].id; }
    std::string operator()(const condition::Chance& test) const { return fmt::format("chance: {}", test.percent); }
    std::string operator()(const condition::OfClass& test) const { return "class: " + world.classes[test.role].id; }
    std::string operator()(const condition::At& test) const {
        const std::string place = of(test.place);
        return place.empty() ? "here: " + of(test.thing) : fmt::format("at: {{thing: {}, {}}}", of(test.thing), place);
    }

    std::string operator()(const condition::Measure& test) const {
        const std::vector<Quantity::Term>& terms = test.quantity.terms;
        if (const Quantity::Term& term = terms.front();
            term.property && world.properties[term.property].type != Property::Type::Number) {
            const Property& property = world.properties[term.property];
            return fmt::format("property: {{id: {}, of: {}, is: {}}}", property.id, of(term.thing),
                               property.values[ValueId(static_cast<std::size_t>(test.range.least))].id);
        }
        const auto written = [&](const Quantity::Term& term) { return of(term); };
        return fmt::format("number: {{{}, {}}}", join(mapped(terms, written), " + "), rangeText(test.range));
    }
    std::string operator()(const condition::Is& test) const {
        constexpr std::array KEYS{"open", "locked", "switchedOn", "wearing", "following"};
        return fmt::format("{}: {}", KEYS.at(static_cast<std::size_t>(test.aspect)), of(test.thing));
    }
    std::string operator()(const condition::Compare& test) const {
        constexpr std::array KEYS{"counter", "turn", "score", "carrying", "money", "level", "depth", "fighting"};
        return fmt::format("{}: {{{}{}}}", KEYS.at(static_cast<std::size_t>(test.source)),
                           test.counter ? "id: " + world.counters[test.counter].id + ", " : "", rangeText(test.range));
    }
    std::string operator()(const condition::QuestIs& test) const {
        const Quest& quest = world.quests[test.quest];
        return test.stage < 0 ? fmt::format("quest: {{id: {}, is: {}}}", quest.id, QUEST_STATUSES[test.status])
                              : fmt::format("quest: {{id: {}, stage: {}}}", quest.id,
                                            quest.stages[static_cast<std::size_t>(test.stage)].id);
    }
    std::string operator()(const condition::Stat& test) const {
        return fmt::format("{}: {{id: {}, of: {}, {}}}", test.attribute ? "attribute" : "resource",
                           test.attribute ? world.attributes[test.attribute].id : world.resources[test.resource].id,
                           of(test.fighter), rangeText(test.range));
    }
    std::string operator()(const condition::Afflicted& test) const {
        return fmt::format("status: {{id: {}, of: {}}}", world.statuses[test.status].id, of(test.fighter));
    }
};

} // namespace

std::string conditionText(const StateView& stateView, const Condition& condition) {
    return std::visit(ConditionWriter{stateView}, condition.test());
}

const Condition* unmetPartOf(const StateView& stateView, const Condition& condition, Objects objects) {
    if (holds(stateView, condition, objects))
        return nullptr;
    if (const auto* all = std::get_if<condition::All>(&condition.test()))
        for (const Condition& part : all->parts)
            if (const Condition* unmet = unmetPartOf(stateView, part, objects))
                return unmet;
    return &condition;
}

} // namespace fogwalk
