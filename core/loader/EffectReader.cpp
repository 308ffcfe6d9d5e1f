#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/MediaReader.hpp"
#include "core/loader/PropertyReader.hpp"
#include "core/loader/SelectionReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/rpg/FormulaReader.hpp"
#include "core/model/Effect.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

template <Aspect Which, bool Value>
Effect readSetAspect(WorldValidator& validator, const yaml::Node& node) {
    return {effect::SetAspect{readThingWith(validator, node, Which), Which, Value}};
}

Effect readMove(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* thing = fields.require("thing");
    effect::Move move{thing ? validator.thingRef(*thing) : ThingRef()};
    move.place = readPlace(validator, fields, &move.rooms);
    for (const RoomId room : move.rooms)
        validator.provided(room, node); // The player may be the thing, or ride in it.
    if (move.rooms.size() == 1)
        move.place.room = std::exchange(move.rooms, {}).front();
    return {move};
}

Effect readRemove(WorldValidator& validator, const yaml::Node& node) {
    const ThingRef ref = validator.thingRef(node);
    if (ref.thing == PLAYER)
        validator.error(node, "the player cannot be removed; use `end` to end the game");
    return {effect::Remove{ref}};
}

template <bool Adds>
Effect readCount(WorldValidator& validator, const yaml::Node& node) {
    if (Adds && node.isScalar())
        return {effect::Count{
            .counter = validator.provided(validator.counter(node), node), .amount = Quantity{1}, .adds = true}};
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    const yaml::Node* amount = fields.require(Adds ? "by" : "to");
    return {effect::Count{.counter = id ? validator.provided(validator.counter(*id), *id) : CounterId(),
                          .amount = amount ? readQuantityOrTyped(validator, *amount) : Quantity(),
                          .adds = Adds}};
}

template <bool Adds>
Effect readScore(WorldValidator& validator, const yaml::Node& node) {
    return {effect::Count{.store = effect::Count::Store::Score, .amount = readQuantity(validator, node), .adds = Adds}};
}

Effect readSend(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* npc = fields.require("npc");
    const yaml::Node* room = fields.require("room");
    const effect::Send send{npc ? validator.npc(*npc) : ThingId(), room ? validator.room(*room) : RoomId()};
    if (send.npc)
        validator.world().things[send.npc].traits.walker = true;
    return {send};
}

Effect readAsk(WorldValidator& validator, const yaml::Node& node) {
    const DialogueId question = validator.entry(validator.world().dialogues, node, "question", QUESTION_PREFIX);
    return {effect::SetFlag{question ? validator.world().dialogues[question].due : FlagId(), true}};
}

Effect readContinue(WorldValidator& validator, const yaml::Node& node) {
    ActionPattern* when = validator.context().action;
    if (validator.boolean(node) == false)
        return {effect::Branch{}};
    if (when && when->timing == Timing::Instead)
        when->continues = true;
    else
        validator.error(node, "only a rule that replaces an action can let it continue; remove this");
    return {effect::Continue{}};
}

template <bool Value>
Effect readReveal(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* room = fields.require("room");
    const yaml::Node* exit = fields.require("exit");
    const ExitId id = room && exit ? validator.exit(*room, *exit) : ExitId();
    return {effect::Reveal{Value ? validator.provided(id, node) : id, Value}};
}

Effect readStartTimer(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    const yaml::Node* turns = fields.require("turns");
    return {effect::SetTimer{id ? validator.provided(validator.timer(*id), *id) : TimerId(),
                             turns ? validator.number(*turns, 1, LARGEST_AMOUNT).value_or(1) : 1}};
}

template <QuestStatus Status>
Effect readSetQuest(WorldValidator& validator, const yaml::Node& node) {
    const QuestId quest = validator.entry(validator.world().quests, node, "quest");
    return {effect::SetQuest{
        Status == QuestStatus::Active ? validator.provided(quest, node) : validator.needed(quest, node), Status}};
}

Effect readPerform(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    effect::Perform perform;
    if (const yaml::Node* verb = fields.require("verb")) {
        const std::vector<VerbId> verbs = validator.verbs(*verb);
        perform.verb = verbs.empty() ? VerbId() : verbs.front();
        if (perform.verb && !validator.world().verbs[perform.verb].isAction())
            validator.error(*verb, fmt::format("`{}` costs no turn, so a rule cannot perform it", verb->text));
    }
    if (const yaml::Node* item = fields.find("item"))
        perform.item = validator.thingRef(*item);
    if (const yaml::Node* target = fields.find("target"))
        perform.target = validator.thingRef(*target);
    if (const yaml::Node* actor = fields.find("actor"))
        perform.actor = validator.actorRef(*actor);
    if (const yaml::Node* direction = fields.find("direction"))
        perform.direction = validator.direction(*direction);
    validator.provided(perform.verb, node);
    return {perform};
}

Effect readSpawn(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* named = fields.require("thing");
    const ThingId thing = named ? validator.thing(*named) : ThingId();
    if (thing && validator.world().things[thing].kind != Thing::Kind::Item &&
        validator.world().things[thing].kind != Thing::Kind::Creature)
        validator.error(*named, "only items and creatures can be spawned; use `move`");
    else
        validator.makeCommon(thing);
    return {effect::Move{{thing}, readPlace(validator, fields), fields.number("count", 1, 1, 100)}};
}

/// The fighter under `on`. By default that is the target of an ability, the bearer of a status, or else the player.
ThingRef readAffected(WorldValidator& validator, yaml::Fields& fields) {
    const yaml::Node* named = fields.find("on");
    return named ? validator.thingRef(*named) : ThingRef();
}

template <bool Harms>
Effect readAdjust(WorldValidator& validator, const yaml::Node& node) {
    if (!node.find("amount"))
        return {effect::Adjust{.amount = readAmount(validator, node), .harms = Harms}};
    yaml::Fields fields(validator, node);
    const yaml::Node* resource = fields.find("resource");
    return {
        effect::Adjust{readAffected(validator, fields),
                       resource ? validator.entry(validator.world().resources, *resource, "resource") : ResourceId(),
                       readAmount(validator, *fields.find("amount")), Harms}};
}

template <bool Starts>
Effect readInflict(WorldValidator& validator, const yaml::Node& node) {
    if (!Starts && !node.isMap())
        return {effect::Inflict{.status = validator.entry(validator.world().statuses, node, "status")}};
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    const yaml::Node* turns = Starts ? fields.require("turns") : nullptr;
    return {effect::Inflict{readAffected(validator, fields),
                            id ? validator.entry(validator.world().statuses, *id, "status") : StatusId(),
                            turns ? validator.number(*turns, 0, LARGEST_AMOUNT) : std::nullopt}};
}

Effect readTrain(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* id = fields.require("id");
    return {effect::Teach{fields.number("by", 1, -LARGEST_STAT, LARGEST_STAT),
                          id ? validator.entry(validator.world().attributes, *id, "attribute") : AttributeId()}};
}

Effect readShow(WorldValidator& validator, const yaml::Node& node) {
    Picture picture = readPicture(validator, node);
    picture.isOfStory = true;
    return {effect::Show{std::move(picture)}};
}

Effect readEscape(WorldValidator& validator, const yaml::Node& node) {
    return validator.boolean(node) == false ? Effect{effect::Branch{}} : Effect{effect::Escape{}};
}

/// How one key of an effect is read.
struct EffectForm {
    std::string_view key;
    Effect (*read)(WorldValidator&, const yaml::Node&);
    bool takesList = true; ///< Whether a list of values means one effect for each.
};

using V = WorldValidator;

constexpr std::array EFFECT_FORMS{
    EffectForm{"say", [](V& v, const yaml::Node& n) -> Effect { return {effect::Say{readText(v, n)}}; }, false},
    EffectForm{"heading",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::Say{readText(v, n), true}};
               },
               false},
    EffectForm{"show", readShow},
    EffectForm{"sound", [](V& v, const yaml::Node& n) -> Effect { return {effect::Play{readSound(v, n)}}; }},
    EffectForm{"ask", readAsk},
    EffectForm{"continue", readContinue, false},
    EffectForm{"each", readEach},
    EffectForm{"send", readSend},
    EffectForm{"setProperty", readSetProperty},
    EffectForm{"refuse", [](V& v, const yaml::Node& n) -> Effect { return {effect::Refuse{readText(v, n)}}; }, false},
    EffectForm{"set",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::SetFlag{v.provided(v.flag(n), n), true}};
               }},
    EffectForm{"clear",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::SetFlag{v.flag(n), false}};
               }},
    EffectForm{"give",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::Move{v.thingRef(n), {{}, {PLAYER}}, 1}};
               }},
    EffectForm{"teleport",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::Move{{PLAYER}, {v.provided(v.room(n), n)}}};
               },
               false},
    EffectForm{"move", readMove},
    EffectForm{"remove", readRemove},
    EffectForm{"score", readScore<true>, false},
    EffectForm{"setScore", readScore<false>, false},
    EffectForm{"count", readCount<true>},
    EffectForm{"setCounter", readCount<false>},
    EffectForm{"open", readSetAspect<Aspect::Open, true>},
    EffectForm{"close", readSetAspect<Aspect::Open, false>},
    EffectForm{"lock", readSetAspect<Aspect::Locked, true>},
    EffectForm{"unlock", readSetAspect<Aspect::Locked, false>},
    EffectForm{"switchOn", readSetAspect<Aspect::SwitchedOn, true>},
    EffectForm{"switchOff", readSetAspect<Aspect::SwitchedOn, false>},
    EffectForm{"wear", readSetAspect<Aspect::Worn, true>},
    EffectForm{"takeOff", readSetAspect<Aspect::Worn, false>},
    EffectForm{"follow", readSetAspect<Aspect::Following, true>},
    EffectForm{"stay", readSetAspect<Aspect::Following, false>},
    EffectForm{"refuel", [](V& v, const yaml::Node& n) -> Effect { return {effect::Refuel{v.thingRef(n)}}; }},
    EffectForm{"reveal", readReveal<true>},
    EffectForm{"conceal", readReveal<false>},
    EffectForm{"startTimer", readStartTimer},
    EffectForm{"stopTimer",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::SetTimer{v.timer(n), 0}};
               }},
    EffectForm{"raise", [](V& v, const yaml::Node& n) -> Effect { return {effect::Raise{v.provided(v.event(n), n)}}; }},
    EffectForm{"startQuest", readSetQuest<QuestStatus::Active>},
    EffectForm{"failQuest", readSetQuest<QuestStatus::Failed>},
    EffectForm{
        "end",
        [](V& v, const yaml::Node& n) -> Effect { return {effect::End{v.entry(v.world().endings, n, "ending")}}; },
        false},
    EffectForm{"perform", readPerform},
    EffectForm{"spawn", readSpawn},
    EffectForm{"damage", readAdjust<true>},
    EffectForm{"restore", readAdjust<false>},
    EffectForm{"inflict", readInflict<true>},
    EffectForm{"cure", readInflict<false>},
    EffectForm{"money",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::Pay{v.number(n, -LARGEST_STAT, LARGEST_STAT).value_or(0)}};
               }},
    EffectForm{
        "experience",
        [](V& v, const yaml::Node& n) -> Effect { return {effect::Teach{v.number(n, 0, LARGEST_STAT).value_or(0)}}; }},
    EffectForm{"train", readTrain},
    EffectForm{"learn",
               [](V& v, const yaml::Node& n) -> Effect { return {effect::Teach{.ability = v.playerAbility(n)}}; }},
    EffectForm{"loot",
               [](V& v, const yaml::Node& n) -> Effect {
                   return {effect::DropLoot{v.entry(v.world().loot, n, "loot table")}};
               }},
    EffectForm{"escape", readEscape},
};

/// Reads the keys of one map, in the order in which they are written. `places` gets the node of each effect.
void readStep(WorldValidator& validator, const yaml::Node& step, Effects& effects,
              std::vector<const yaml::Node*>& places) {
    yaml::Fields fields(validator, step);
    if (step.find("if")) {
        fields.require("then");
        effects.emplace_back(effect::Branch{readCondition(validator, fields, "if"),
                                            readEffects(validator, fields, "then"),
                                            readEffects(validator, fields, "else")});
        places.push_back(&step);
        return;
    }
    for (const EffectForm& form : EFFECT_FORMS)
        fields.find(form.key);
    for (const yaml::Entry& entry : step.entries) {
        const EffectForm* form = findIf(EFFECT_FORMS, [&](const EffectForm& f) { return f.key == entry.key->text; });
        if (form && entry.value->isList() && form->takesList)
            for (const yaml::Node* each : entry.value->items)
                effects.push_back(form->read(validator, *each));
        else if (form)
            effects.push_back(form->read(validator, *entry.value));
        places.resize(effects.size(), entry.key);
    }
}

/// Advises of the effects that an `end` or a `refuse` in their list cuts off or takes back.
void checkOrder(WorldValidator& validator, const Effects& effects, const std::vector<const yaml::Node*>& places) {
    const auto stop = std::ranges::find_if(effects, [&](const Effect& effect) {
        // What befalls the player in a fight refuses nothing.
        return holdsOneOf<effect::End>(effect.change()) ||
               (holdsOneOf<effect::Refuse>(effect.change()) && validator.context().section == "rules");
    });
    const auto position = static_cast<std::size_t>(stop - effects.begin());
    if (position + 1 < effects.size())
        validator.advise(
            *places[position + 1],
            fmt::format("this never happens, as it comes after `{}`; move it before that", places[position]->text));
    for (std::size_t i = 0; stop != effects.end() && holdsOneOf<effect::Refuse>(stop->change()) && i < position; ++i)
        if (!holdsOneOf<effect::Say, effect::Show, effect::Play, effect::Branch, effect::Each, effect::Perform>(
                effects[i].change()))
            validator.advise(*places[i],
                             "this never lasts, as `refuse` takes the whole turn back; use `say` in place of that");
}

} // namespace

Effects readEffects(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    Effects effects;
    std::vector<const yaml::Node*> places;
    for (const yaml::Node* step : fields.list(key)) {
        if (step->isScalar())
            validator.error(
                *step,
                fmt::format("expected an effect such as `say: TEXT` or `set: FLAG`, but this is `{}`", step->text));
        else
            readStep(validator, *step, effects, places);
    }
    checkOrder(validator, effects, places);
    return effects;
}

} // namespace fogwalk
