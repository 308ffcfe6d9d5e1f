#include "core/loader/SelectionReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Saturate.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/PropertyReader.hpp"
#include "core/model/Condition.hpp"
#include "core/model/Effect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace fogwalk {
namespace {

using TermSource = Quantity::Term::Source;

/// How many selections may stand inside each other. Each multiplies the work by the number of things.
constexpr int DEEPEST_SELECTION = 3;

constexpr ThingRef EACH_THING{{}, ThingRef::Role::Each};

/// The condition that `selection` picks anything.
Condition picksAny(Selection selection) {
    return condition::Measure{{0, {{.source = TermSource::Count, .selection = std::move(selection)}}}, {.least = 1}};
}

/// Reads one selection, with those that narrow it.
class SelectionReader {
public:
    /// Reads the selection at `node`. A holder in it becomes one in which things are sought, if it `isGoal`.
    SelectionReader(WorldValidator& validator, const yaml::Node& node, bool isGoal)
        : validator_(validator), isGoal_(isGoal) {
        if (validator.context().selections == DEEPEST_SELECTION)
            validator.error(
                node, fmt::format("selections stand inside each other deeper than the limit of {}", DEEPEST_SELECTION));
    }

    /// The selection at `node`: the id of a kind, or a map. With `isAllBut`, that has the key `is` too, and leaves out
    /// what that picks.
    Selection read(const yaml::Node& node, bool isAllBut = false) {
        Selection selection;
        readInto(selection, node, isAllBut);
        return selection;
    }

    /// Notes that the things which `selection` is about, and which add to a sum of `summed`, are looked for in the
    /// holders that have been read.
    void noteSought(const Selection& selection, PropertyId summed = {}) const {
        if (!isGoal_ || holders_.empty() || (!selection.among && !summed))
            return;
        validator_.afterReading([&world = validator_.world(), selection, summed, holders = holders_] {
            for (const ThingId id : world.things)
                if (Thing& thing = world.things[id];
                    selection.admits(thing) && (!summed || world.startOf(thing, summed).number > 0))
                    append(thing.soughtIn, holders);
        });
    }

private:
    /// Adds what `node` asks for to `selection`.
    void readInto(Selection& selection, const yaml::Node& node, bool isAllBut) {
        if (node.isScalar() && !isAllBut)
            return narrowTo(selection, validator_.thingsOfKind(node));
        yaml::Fields fields(validator_, node);
        readIdentity(selection, fields);
        readWhere(selection, fields);
        ++validator_.context().selections;
        condition::All tests;
        for (const yaml::Entry& entry : fields.map("with"))
            if (const PropertyId property = validator_.property(*entry.key))
                tests.parts.push_back(readPropertyTest(validator_, EACH_THING, property, *entry.value));
        if (const yaml::Node* test = fields.find("if"))
            tests.parts.push_back(readCondition(validator_, *test));
        std::vector<const yaml::Node*> unwanted = fields.list("not");
        if (const yaml::Node* wanted = isAllBut ? fields.require("is") : nullptr)
            unwanted.push_back(wanted);
        for (const yaml::Node* other : unwanted) {
            Selection narrower{.same = {EACH_THING}};
            readInto(narrower, *other, false);
            tests.parts.push_back(picksAny(std::move(narrower)).negated());
        }
        --validator_.context().selections;
        selection.test = std::move(tests);
    }

    /// Reads the keys that say what a thing must be.
    void readIdentity(Selection& selection, yaml::Fields& fields) {
        if (fields.find("kind")) {
            std::vector<ThingId> members;
            for (const yaml::Node* kind : fields.list("kind"))
                append(members, validator_.thingsOfKind(*kind));
            narrowTo(selection, std::move(members));
        }
        if (const yaml::Node* thing = fields.find("thing"); thing && thing->text.starts_with('$')) {
            selection.same.push_back(validator_.thingRef(*thing));
        } else if (thing) {
            std::vector<ThingId> named;
            for (const yaml::Node* each : fields.list("thing"))
                append(named, validator_.things(*each));
            narrowTo(selection, std::move(named));
        }
        if (const yaml::Node* portable = fields.find("portable"))
            selection.portable = validator_.boolean(*portable);
    }

    /// Reads the keys that say where it must be.
    void readWhere(Selection& selection, yaml::Fields& fields) {
        const PlaceRef place = readPlace(validator_, fields);
        const bool isNamed = place.room || place.holder.isGiven() || place.beside.isGiven();
        const yaml::Node* here = fields.find("here");
        if (here && (isNamed || validator_.boolean(*here) == false))
            validator_.error(*here, "write `here: true` in place of another place, or `not: {here: true}`");
        if (here || isNamed)
            selection.place = place;
        if (place.holder.thing && place.holder.thing != PLAYER)
            holders_.push_back(place.holder.thing);
        selection.directly = fields.flag("directly");
        validator_.adviseUnless(selection.place.has_value(), fields, "directly", "no place is given");
    }

    /// Makes `selection` pick nothing but some of `things`.
    static void narrowTo(Selection& selection, std::vector<ThingId> things) {
        sortUnique(things);
        if (selection.among)
            std::erase_if(things, [&](ThingId thing) { return !std::ranges::binary_search(*selection.among, thing); });
        selection.among = std::move(things);
    }

    WorldValidator& validator_;    ///< Looks up and reports.
    bool isGoal_;                  ///< Whether it is tested or counted, and not only gone through.
    std::vector<ThingId> holders_; ///< The holders that it names.
};

/// Reads a selection that is tested, counted, or has its `summed` property added up.
Selection readTallied(WorldValidator& validator, const yaml::Node& node, PropertyId summed = {},
                      bool isAllBut = false) {
    SelectionReader reader(validator, node, true);
    Selection selection = reader.read(node, isAllBut);
    reader.noteSought(selection, summed);
    return selection;
}

/// Reads the keys that say how a number is worked out.
Quantity readTerm(WorldValidator& validator, yaml::Fields& fields) {
    constexpr std::array<std::string_view, 4> SOURCES{"counter", "property", "count", "sum"};
    Quantity::Term term{.times = fields.number("times", 1, -LARGEST_AMOUNT, LARGEST_AMOUNT)};
    const std::vector<const yaml::Node*> given =
        mapped(SOURCES, [&](std::string_view key) { return fields.find(key); });
    const yaml::Node* of = fields.find("of");
    const auto source = std::ranges::find_if(given, std::identity());
    if (std::ranges::count_if(given, std::identity()) != 1) {
        if (!fields.node().isScalar())
            validator.error(fields.node(), "a number has exactly one of `counter`, `property`, `count` and `sum`");
        return {};
    }
    const yaml::Node& node = **source;
    term.source = static_cast<TermSource>(source - given.begin());
    if (of && (term.source == TermSource::Counter || term.source == TermSource::Count))
        validator.error(*of, "only `property` and `sum` take `of`; remove it");
    if (term.source == TermSource::Counter)
        term.counter = validator.counter(node);
    else if (term.source == TermSource::Count)
        term.selection = readTallied(validator, node);
    else
        term.property = readNumberProperty(validator, node);
    if (term.source == TermSource::Property)
        term.thing = readOwner(validator, fields);
    else if (term.source == TermSource::Sum && of)
        term.selection = readTallied(validator, *of, term.property);
    else if (term.source == TermSource::Sum)
        fields.require("of");
    return {0, {std::move(term)}};
}

/// The condition that `quantity` is `atLeast` or `atMost` as large as `bound`, or both.
Condition compared(Quantity quantity, const Quantity& bound, bool atLeast, bool atMost) {
    for (Quantity::Term term : bound.terms) {
        term.times = -term.times;
        quantity.terms.push_back(std::move(term));
    }
    return condition::Measure{std::move(quantity),
                              {atLeast ? bound.constant : Range().least, atMost ? bound.constant : Range().most}};
}

} // namespace

Quantity readQuantity(WorldValidator& validator, const yaml::Node& node) {
    if (node.isMap()) {
        yaml::Fields fields(validator, node);
        return readTerm(validator, fields);
    }
    if (!node.isList())
        return {validator.number(node, -LARGEST_AMOUNT, LARGEST_AMOUNT).value_or(0)};
    Quantity total;
    for (const yaml::Node* item : node.items) {
        const Quantity part = readQuantity(validator, *item);
        total.constant = saturate(std::int64_t{total.constant} + part.constant);
        append(total.terms, part.terms);
    }
    return total;
}

std::optional<Quantity> readQuantityOrTyped(WorldValidator& validator, const yaml::Node& node) {
    if (node.text == "$number")
        return std::nullopt;
    return readQuantity(validator, node);
}

Condition readNumberCondition(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const Quantity quantity = readTerm(validator, fields);
    condition::All all;
    for (const std::string_view key : {"atLeast", "atMost", "is"})
        if (const yaml::Node* bound = fields.find(key))
            all.parts.push_back(compared(quantity, readQuantity(validator, *bound), key != "atMost", key != "atLeast"));
    if (all.parts.empty())
        fields.require("is");
    return all.parts.size() == 1 ? all.parts.front() : Condition(std::move(all));
}

Condition readSome(WorldValidator& validator, const yaml::Node& node) {
    return picksAny(readTallied(validator, node));
}

Condition readEvery(WorldValidator& validator, const yaml::Node& node) {
    return picksAny(readTallied(validator, node, {}, true)).negated();
}

Effect readEach(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    effect::Each each{.most = fields.number("atMost", 0, 1)};
    if (const yaml::Node* of = fields.require("of"))
        each.selection = SelectionReader(validator, *of, false).read(*of);
    fields.require("do");
    ++validator.context().selections;
    each.effects = readEffects(validator, fields, "do");
    --validator.context().selections;
    return each;
}

} // namespace fogwalk
