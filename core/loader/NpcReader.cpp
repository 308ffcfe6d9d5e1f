#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/ThingReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

#include <set>

namespace fogwalk {
namespace {

constexpr std::array<std::string_view, 2> TOPIC_VERBS{"ask", "tell"};

/// Reads `if`, `do`, `repeat` and the text under `textKey`. `path` names the reply in saves.
Reply readReply(WorldValidator& validator, yaml::Fields& fields, std::string_view textKey, const std::string& path) {
    Reply reply{readCondition(validator, fields, "if"), readText(validator, fields, textKey),
                readEffects(validator, fields, "do")};
    if (!fields.flag("repeat") && !reply.effects.empty())
        reply.once = validator.world().onces.declare(path);
    return reply;
}

Topic readTopic(WorldValidator& validator, std::string_view npc, const yaml::Entry& entry) {
    Topic topic{.name = nameFromId(validator.id(*entry.key))};
    const std::string path = fmt::format("npc/{}/topic/{}", npc, entry.key->text);
    const OnceId mark = topic.reply.mark = validator.world().onces.declare(path);
    if (!entry.value->isMap()) {
        topic.keywords = {topic.name};
        topic.reply.text = readText(validator, *entry.value);
        return topic;
    }
    yaml::Fields fields(validator, *entry.value);
    topic.keywords = readPhrases(validator, fields, "keywords");
    if (topic.keywords.empty())
        topic.keywords.push_back(topic.name);
    topic.name = readLine(fields, "name", topic.keywords.front());
    topic.keywords.push_back(join(foldedWords(topic.name), " "));
    if (fields.flag("secret"))
        topic.name.clear();
    if (const yaml::Node* only = fields.find("only")) {
        topic.onAsk = validator.choice(*only, TOPIC_VERBS, "verb") == 0;
        topic.onTell = !topic.onAsk;
    }
    topic.reply = readReply(validator, fields, "text", path);
    topic.reply.mark = mark;
    return topic;
}

Answer readAnswer(WorldValidator& validator, std::string_view npc, std::string_view step, const yaml::Entry& entry) {
    World& world = validator.world();
    const std::string path = fmt::format("npc/{}/dialogue/{}/{}", npc, step, validator.id(*entry.key));
    const OnceId mark = world.onces.declare(path);
    if (!entry.value->isMap())
        return {readText(validator, *entry.value), {.mark = mark}};
    yaml::Fields fields(validator, *entry.value);
    fields.require("text");
    Answer answer{readText(validator, fields, "text"), readReply(validator, fields, "reply", path)};
    answer.reply.mark = mark;
    if (fields.flag("once"))
        answer.given = world.onces.declare(path + "/given");
    if (const yaml::Node* next = fields.find("next"))
        answer.next = validator.part(world.dialogues, *next, "step of this dialogue called", fmt::format("{}/", npc));
    return answer;
}

std::vector<DialogueId> readDialogue(WorldValidator& validator, ThingId speaker, std::string_view npc,
                                     std::span<const yaml::Entry> steps) {
    World& world = validator.world();
    std::vector<DialogueId> openings;
    std::set<DialogueId> reached;
    for (const yaml::Entry& step : steps) {
        const DialogueId id = world.dialogues.find(fmt::format("{}/{}", npc, step.key->text));
        Dialogue& dialogue = world.dialogues[id];
        yaml::Fields fields(validator, *step.value);
        dialogue.speaker = speaker;
        dialogue.opening = readReply(validator, fields, "text", fmt::format("npc/{}/dialogue/{}", npc, step.key->text));
        for (const yaml::Entry& answer : fields.map("answers"))
            reached.insert(dialogue.answers.emplace_back(readAnswer(validator, npc, step.key->text, answer)).next);
        if (fields.flag("start"))
            openings.push_back(id);
    }
    if (openings.empty() && !steps.empty())
        openings.push_back(world.dialogues.find(fmt::format("{}/{}", npc, steps.front().key->text)));
    for (const yaml::Entry& step : steps)
        if (const DialogueId id = world.dialogues.find(fmt::format("{}/{}", npc, step.key->text));
            !reached.contains(id) && !contains(openings, id))
            validator.advise(*step.key,
                             "this step is never reached; name it under an answer's `next`, or give it `start: true`");
    return openings;
}

FollowLimit readFollowLimit(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* room = fields.require("room");
    const yaml::Node* exit = fields.require("exit");
    return {room && exit ? validator.exit(*room, *exit) : ExitId(), readCondition(validator, fields, "if"),
            readText(validator, fields, "text")};
}

/// Reads the topics, and advises of one that an earlier one always takes the place of.
std::vector<Topic> readTopics(WorldValidator& validator, std::string_view npc, std::span<const yaml::Entry> entries) {
    std::vector<Topic> topics;
    std::array<std::set<std::string>, 2> taken; // The keywords that always bring up a topic, when asking and telling.
    for (const yaml::Entry& entry : entries) {
        const Topic& topic = topics.emplace_back(readTopic(validator, npc, entry));
        bool canComeUp = false;
        for (std::size_t way = 0; way < taken.size(); ++way) {
            if (!(way == 0 ? topic.onAsk : topic.onTell))
                continue;
            canComeUp |= findIf(topic.keywords,
                                [&](const std::string& keyword) { return !taken[way].contains(keyword); }) != nullptr;
            if (topic.reply.available.isAlways())
                taken[way].insert(topic.keywords.begin(), topic.keywords.end());
        }
        if (!canComeUp)
            validator.advise(*entry.key, "this topic never comes up, as earlier ones without an `if` have all its "
                                         "keywords; move it before them");
    }
    return topics;
}

/// Reads how the NPC `id` gets about by themselves.
void readWalking(WorldValidator& validator, yaml::Fields& fields, ThingId id, Npc& npc) {
    World& world = validator.world();
    for (const yaml::Node* room : fields.list("route"))
        npc.route.push_back(validator.room(*room));
    if (const yaml::Node* range = fields.find("wanders")) {
        const std::optional<bool> anywhere = yaml::parseBoolean(range->text);
        npc.wanders = anywhere != false;
        npc.range = anywhere ? RegionId() : validator.entry(world.regions, *range, "region");
        if (npc.wanders && !npc.route.empty())
            validator.error(*range, "an NPC has a `route` or `wanders`; remove one");
    }
    npc.pace = fields.number("pace", 1, 1);
    npc.walks = readCondition(validator, fields, "walks");
    world.things[id].traits.walker |= npc.wanders || !npc.route.empty();
    validator.afterReading([&validator, id, &node = fields.node()] {
        if (validator.world().things[id].traits.walker)
            return validator.world().walkers.push_back(id);
        for (const yaml::Entry& entry : node.entries)
            if (entry.key->text == "pace" || entry.key->text == "walks")
                validator.advise(*entry.key, fmt::format("`{}` never takes effect, as this NPC has no `route`, no "
                                                         "`wanders`, and no effect that sends them anywhere",
                                                         entry.key->text));
    });
}

} // namespace

void declareNpc(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    const ThingId id = world.things.declare(fmt::format("npc/{}", entry.key->text));
    world.things[id].kind = Thing::Kind::Npc;
    validator.kinds().enlist(*entry.value, id);
    if (const yaml::Node* dialogue = entry.value->find("dialogue"))
        for (const yaml::Entry& step : dialogue->entries) {
            validator.id(*step.key);
            world.dialogues.declare(fmt::format("{}/{}", entry.key->text, step.key->text));
        }
}

void readNpc(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    const std::string_view key = entry.key->text;
    const ThingId id = world.things.find(fmt::format("npc/{}", key));
    Thing& thing = world.things[id];
    yaml::Fields fields(validator, *entry.value);
    readAppearance(validator, fields, key, thing);
    thing.traits.fixed = true;
    thing.traits.light = fields.flag("light");
    thing.beginning.following = fields.flag("following");
    for (const yaml::Node* item : fields.list("items"))
        validator.place({validator.batch(*item, Section::Items), id, item});
    if (const yaml::Node* fights = fields.find("fights")) {
        yaml::Fields numbers(validator, *fights);
        Fighter fighter = readFighter(validator, numbers);
        fighter.orders = readAbilityList(validator, numbers, "orders");
        for (const AbilityId ability : fighter.repertoire())
            if (ability)
                validator.world().abilities[ability].isOrdered = true;
        thing.fighter = std::make_shared<const Fighter>(std::move(fighter));
    }

    Npc npc;
    if (const yaml::Node* shop = fields.find("shop"))
        npc.shop = readShop(validator, *shop);
    npc.greeting = readText(validator, fields, "greeting");
    npc.noTopic = readText(validator, fields, "noTopicText");
    npc.topics = readTopics(validator, key, fields.map("topics"));
    npc.openings = readDialogue(validator, id, key, fields.map("dialogue"));
    readWalking(validator, fields, id, npc);
    readSightLines(validator, fields, id);
    if (const yaml::Node* obeys = fields.find("obeys")) {
        npc.obeys = readCondition(validator, *obeys);
        thing.traits.takesOrders = true;
    }
    npc.follows = readCondition(validator, fields, "follows",
                                thing.beginning.following ? Condition{} : npc.obeys.value_or(Condition::never()));
    npc.declineText = readText(validator, fields, "declineText");
    validator.adviseUnless(!npc.follows.isAlways() || (npc.obeys && !npc.obeys->isAlways()), fields, "declineText",
                           "this NPC always agrees");
    for (const yaml::Node* limit : fields.list("refuses"))
        npc.followLimits.push_back(readFollowLimit(validator, *limit));

    thing.npc = std::make_shared<const Npc>(std::move(npc));
}

} // namespace fogwalk
