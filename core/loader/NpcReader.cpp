#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/ThingReader.hpp"
#include "core/loader/rpg/RpgReaders.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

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
    topic.reply = readReply(validator, fields, "text", fmt::format("npc/{}/topic/{}", npc, entry.key->text));
    return topic;
}

Answer readAnswer(WorldValidator& validator, std::string_view npc, std::string_view step, const yaml::Entry& entry) {
    World& world = validator.world();
    const std::string path = fmt::format("npc/{}/dialogue/{}/{}", npc, step, validator.id(*entry.key));
    if (!entry.value->isMap())
        return {readText(validator, *entry.value)};
    yaml::Fields fields(validator, *entry.value);
    fields.require("text");
    Answer answer{readText(validator, fields, "text"), readReply(validator, fields, "reply", path)};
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
    for (const yaml::Entry& step : steps) {
        const DialogueId id = world.dialogues.find(fmt::format("{}/{}", npc, step.key->text));
        Dialogue& dialogue = world.dialogues[id];
        yaml::Fields fields(validator, *step.value);
        dialogue.speaker = speaker;
        dialogue.opening = readReply(validator, fields, "text", fmt::format("npc/{}/dialogue/{}", npc, step.key->text));
        for (const yaml::Entry& answer : fields.map("answers"))
            dialogue.answers.push_back(readAnswer(validator, npc, step.key->text, answer));
        if (fields.flag("start"))
            openings.push_back(id);
    }
    if (openings.empty() && !steps.empty())
        openings.push_back(world.dialogues.find(fmt::format("{}/{}", npc, steps.front().key->text)));
    return openings;
}

FollowLimit readFollowLimit(WorldValidator& validator, const yaml::Node& node) {
    yaml::Fields fields(validator, node);
    const yaml::Node* room = fields.require("room");
    const yaml::Node* exit = fields.require("exit");
    return {room && exit ? validator.exit(*room, *exit) : ExitId(), readCondition(validator, fields, "if"),
            readText(validator, fields, "text")};
}

} // namespace

void declareNpc(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    world.things[world.things.declare(fmt::format("npc/{}", entry.key->text))].kind = Thing::Kind::Npc;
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
        thing.fighter = std::make_shared<const Fighter>(readFighter(validator, numbers));
    }

    Npc npc;
    if (const yaml::Node* shop = fields.find("shop"))
        npc.shop = readShop(validator, *shop);
    npc.greeting = readText(validator, fields, "greeting");
    npc.noTopic = readText(validator, fields, "noTopicText");
    for (const yaml::Entry& topic : fields.map("topics"))
        npc.topics.push_back(readTopic(validator, key, topic));
    npc.openings = readDialogue(validator, id, key, fields.map("dialogue"));
    for (const yaml::Node* room : fields.list("route"))
        npc.route.push_back(validator.room(*room));
    npc.pace = fields.number("pace", 1, 1);
    npc.walks = readCondition(validator, fields, "walks");
    npc.follows =
        readCondition(validator, fields, "follows", thing.beginning.following ? Condition{} : Condition::never());
    npc.declineText = readText(validator, fields, "declineText");
    for (const yaml::Node* limit : fields.list("refuses"))
        npc.followLimits.push_back(readFollowLimit(validator, *limit));
    if (!npc.route.empty())
        world.walkers.push_back(id);
    thing.npc = std::make_shared<const Npc>(std::move(npc));
}

} // namespace fogwalk
