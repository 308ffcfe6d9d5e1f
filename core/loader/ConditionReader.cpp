#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/PropertyReader.hpp"
#include "core/loader/SelectionReader.hpp"
#include "core/model/Condition.hpp"
#include "core/text/Spelling.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

using namespace condition;

std::vector<Condition> readParts(WorldValidator& validator, const yaml::Node& node) {
    std::vector<Condition> parts;
    for (const yaml::Node* part : yaml::Reader::list(node))
        parts.push_back(readCondition(validator, *part));
    return parts;
}

/// `any: {a: x, b: y}` is one value where a list belongs, and means `any: [{a: x, b: y}]`.
Condition readAny(WorldValidator& validator, const yaml::Node& node) {
    return {Any{readParts(validator, node)}};
}

/// The player is in the room, or in one of the kind or the list, that `node` names.
Condition readIn(WorldValidator& validator, const yaml::Node& node) {
    const std::vector<Condition> parts = mapped(validator.rooms(node), [](RoomId room) { return Condition(In{room}); });
    return parts.size() == 1 ? parts.front() : Condition(Any{parts});
}

template <Compare::Source Which>
Condition readCompare(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* counter = Which == Compare::Source::Counter ? fields.require("id") : nullptr;
    return {Compare{Which, counter ? validator.needed(validator.counter(*counter), *counter) : CounterId(),
                    readRange(validator, fields)}};
}

template <Aspect Which, bool Value = true>
Condition readAspect(WorldValidator& validator, const yaml::Node& node) {
    const Condition is{Is{readThingWith(validator, node, Which), Which}};
    return Value ? is : is.negated();
}

Condition readAt(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* thing = fields.require("thing");
    const At at{thing ? validator.thingRef(*thing) : ThingRef(), readPlace(validator, fields)};
    if (at.thing.thing && at.place.holder.thing)
        validator.world().things[at.thing.thing].soughtIn.push_back(at.place.holder.thing);
    return {at};
}

Condition readQuest(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    const yaml::Node* stage = fields.find("stage");
    const yaml::Node* status = stage ? nullptr : fields.require("is");
    QuestIs test{id ? validator.entry(validator.world().quests, *id, "quest") : QuestId(), QuestStatus::Active};
    if (status)
        test.status = validator.choice(*status, QUEST_STATUSES, "quest status").value_or(test.status);
    if (stage && test.quest) {
        std::vector<std::string_view> stages;
        for (const Quest::Stage& each : validator.world().quests[test.quest].stages)
            stages.push_back(each.id);
        test.stage = static_cast<int>(validator.choice(*stage, stages, "stage").value_or(0));
    }
    return {test};
}

/// The salt follows from the keys above, so an edit elsewhere in the world leaves this throw as it was. Each member of
/// a kind has a throw of its own.
Condition readChance(WorldValidator& validator, const yaml::Node& node) {
    std::uint64_t salt = stableHash(node.keys().starts_with("kinds > ") ? validator.pathOf(node) : node.keys());
    for (const yaml::Node* inner = &node; inner->parent; inner = inner->parent)
        if (const auto items = inner->parent->items; items.size() > 1)
            salt = scramble(salt + static_cast<std::uint64_t>(std::ranges::find(items, inner) - items.begin()));
    return {Chance{validator.number(node, 0, 100).value_or(0), salt}};
}

template <bool IsAttribute>
Condition readStat(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    Stat stat{.fighter = readOwner(validator, fields), .range = readRange(validator, fields)};
    if (id && IsAttribute)
        stat.attribute = validator.entry(validator.world().attributes, *id, "attribute");
    else if (id)
        stat.resource = validator.entry(validator.world().resources, *id, "resource");
    return {stat};
}

Condition readAfflicted(WorldValidator& validator, const yaml::Node& node) {
    if (!node.isMap())
        return {Afflicted{{PLAYER}, validator.entry(validator.world().statuses, node, "status")}};
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    return {Afflicted{readOwner(validator, fields),
                      id ? validator.entry(validator.world().statuses, *id, "status") : StatusId()}};
}

Condition readFighting(WorldValidator& validator, const yaml::Node& node) {
    return {Compare{Compare::Source::Foes, {}, validator.boolean(node) == false ? Range{0, 0} : Range{.least = 1}}};
}

/// How one key of a condition is read.
struct Form {
    std::string_view key;
    Condition (*read)(WorldValidator&, const yaml::Node&);
    bool takesList = true; ///< Whether a list of values means that each must hold.
};

using V = WorldValidator;

constexpr std::array FORMS{
    Form{"all", [](V& v, const yaml::Node& n) -> Condition { return {All{readParts(v, n)}}; }, false},
    Form{"any", readAny, false},
    Form{"not", [](V& v, const yaml::Node& n) -> Condition { return {None{readParts(v, n)}}; }, false},
    Form{"flag", [](V& v, const yaml::Node& n) -> Condition { return {Flag{v.needed(v.flag(n), n)}}; }},
    Form{"has", [](V& v, const yaml::Node& n) -> Condition { return {Has{v.thingRef(n)}}; }},
    Form{"in", readIn, false},
    Form{"region",
         [](V& v, const yaml::Node& n) -> Condition { return {InRegion{v.entry(v.world().regions, n, "region")}}; },
         false},
    Form{"visited", [](V& v, const yaml::Node& n) -> Condition { return {Visited{v.room(n)}}; }},
    Form{"here",
         [](V& v, const yaml::Node& n) -> Condition {
             return {At{v.thingRef(n), {}}};
         }},
    Form{"inside",
         [](V& v, const yaml::Node& n) -> Condition {
             return {At{{PLAYER}, {{}, v.thingRef(n)}}};
         }},
    Form{"at", readAt},
    Form{"onStage", [](V& v, const yaml::Node& n) -> Condition { return {OnStage{v.thingRef(n)}}; }},
    Form{"open", readAspect<Aspect::Open>},
    Form{"closed", readAspect<Aspect::Open, false>},
    Form{"locked", readAspect<Aspect::Locked>},
    Form{"switchedOn", readAspect<Aspect::SwitchedOn>},
    Form{"switchedOff", readAspect<Aspect::SwitchedOn, false>},
    Form{"wearing", readAspect<Aspect::Worn>},
    Form{"following", readAspect<Aspect::Following>},
    Form{"dark",
         [](V& v, const yaml::Node& n) {
             return v.boolean(n) == false ? Condition{Dark{}}.negated() : Condition{Dark{}};
         }},
    Form{"counter", readCompare<Compare::Source::Counter>},
    Form{"turn", readCompare<Compare::Source::Turn>},
    Form{"score", readCompare<Compare::Source::Score>},
    Form{"carrying", readCompare<Compare::Source::Carried>},
    Form{"property", readPropertyCondition},
    Form{"number", readNumberCondition},
    Form{"some", readSome},
    Form{"every", readEvery},
    Form{"quest", readQuest},
    Form{"timer", [](V& v, const yaml::Node& n) -> Condition { return {Ticking{v.needed(v.timer(n), n)}}; }},
    Form{"chance", readChance},
    Form{"money", readCompare<Compare::Source::Money>},
    Form{"level", readCompare<Compare::Source::Level>},
    Form{"depth", readCompare<Compare::Source::Depth>},
    Form{"fighting", readFighting},
    Form{"attribute", readStat<true>},
    Form{"resource", readStat<false>},
    Form{"status", readAfflicted},
    Form{"class",
         [](V& v, const yaml::Node& n) -> Condition { return {OfClass{v.entry(v.world().classes, n, "class")}}; },
         false},
};

} // namespace

Condition readCondition(WorldValidator& validator, const yaml::Node& node) {
    if (node.isList())
        return {All{readParts(validator, node)}};
    if (const std::optional<bool> constant = node.isScalar() ? yaml::parseBoolean(node.text) : std::nullopt)
        return *constant ? Condition{} : Condition::never();
    if (!node.isMap()) {
        validator.error(node, fmt::format("expected `true`, `false` or a condition such as `{{flag: {}}}`",
                                          isValidId(node.text) ? node.text : "gate_open"));
        return {};
    }

    All all;
    yaml::Fields fields(validator, node);
    for (const Form& form : FORMS) {
        const yaml::Node* value = fields.find(form.key);
        if (value && value->isList() && form.takesList)
            for (const yaml::Node* each : value->items)
                all.parts.push_back(form.read(validator, *each));
        else if (value)
            all.parts.push_back(form.read(validator, *value));
    }
    return all.parts.size() == 1 ? std::move(all.parts.front()) : Condition{std::move(all)};
}

Condition readCondition(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Condition fallback) {
    const yaml::Node* node = fields.find(key);
    return node ? readCondition(validator, *node) : std::move(fallback);
}

bool looksAround(const Condition& condition) {
    return std::visit(
        []<class Test>(const Test& test) {
            if constexpr (requires { test.parts; })
                return std::ranges::any_of(test.parts, looksAround);
            else if constexpr (std::is_same_v<Test, Compare>)
                return test.source == Compare::Source::Foes;
            else if constexpr (std::is_same_v<Test, Measure>)
                return std::ranges::any_of(test.quantity.terms,
                                           [](const Quantity::Term& term) { return looksAround(term.selection.test); });
            else
                return std::is_same_v<Test, Dark>;
        },
        condition.test());
}

PlaceRef readPlace(WorldValidator& validator, yaml::Fields& fields, std::vector<RoomId>* rooms) {
    const yaml::Node* room = fields.find("room");
    const yaml::Node* holder = fields.find("holder");
    const yaml::Node* beside = fields.find("near");
    if (room && holder)
        validator.error(*holder, "a thing is in a `room` or with a `holder`; give only one of them");
    if (beside && (room || holder))
        validator.error(*beside, "`near` is the room that another thing is in; give no other place beside it");
    PlaceRef place{
        {}, holder ? validator.thingRef(*holder) : ThingRef(), beside ? validator.thingRef(*beside) : ThingRef()};
    if (room && rooms)
        *rooms = validator.rooms(*room);
    else if (room)
        place.room = validator.room(*room);
    return place;
}

Range readRange(WorldValidator& validator, yaml::Fields& fields) {
    Range range;
    range.least = fields.number("atLeast", range.least);
    range.most = fields.number("atMost", range.most);
    const bool isBounded = fields.node().find("atLeast") || fields.node().find("atMost");
    validator.adviseUnless(range.least <= range.most, fields, "atLeast",
                           "no number is that large and also `atMost` so small");
    if (const yaml::Node* exactly = fields.find("is")) {
        range.least = range.most = validator.number(*exactly).value_or(0);
        for (const std::string_view bound : {"atLeast", "atMost"})
            validator.adviseUnless(false, fields, bound, "`is` stands beside it");
    } else if (!isBounded) {
        fields.require("is");
    }
    return range;
}

ThingRef readOwner(WorldValidator& validator, yaml::Fields& fields) {
    const yaml::Node* whose = fields.find("of");
    return whose ? validator.thingRef(*whose) : ThingRef{PLAYER};
}

ThingRef readThingWith(WorldValidator& validator, const yaml::Node& node, Aspect aspect) {
    if (aspect == Aspect::Following)
        return node.text.starts_with('$') ? validator.thingRef(node) : ThingRef{validator.npc(node)};
    const ThingRef ref = validator.thingRef(node);
    if (aspect == Aspect::Worn)
        validator.demand(ref.thing, &Traits::wearable, node, "wearable; give it `wearable: true`");
    else if (aspect == Aspect::SwitchedOn)
        validator.demand(ref.thing, &Traits::switchable, node, "switchable; give it `initialState: off`");
    else
        validator.demand(ref.thing, &Traits::openable, node, "openable; give it `initialState: closed`");
    return ref;
}

} // namespace fogwalk
