#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/MediaReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::vector<ThingId> readItems(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    std::vector<ThingId> items;
    for (const yaml::Node* node : fields.list(key)) {
        const ThingId item = validator.thing(*node);
        if (item && contains(items, item))
            validator.error(*node, fmt::format("`{}` is in this list twice; there is only one of it", node->text));
        items.push_back(item);
    }
    return items;
}

} // namespace

void declareQuest(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    Quest& quest = validator.world().quests[validator.world().quests.declare(entry.key->text)];
    if (const yaml::Node* stages = entry.value->find("stages"))
        for (const yaml::Entry& stage : stages->entries)
            quest.stages.push_back({std::string(validator.id(*stage.key))});
}

void readQuest(WorldValidator& validator, const yaml::Entry& entry) {
    Quest& quest = validator.world().quests[validator.world().quests.find(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    validator.context().hasObjects = false;
    quest.title = readLine(fields, "title", nameFromId(quest.id));
    quest.starts = readCondition(validator, fields, "if");
    quest.reward = readEffects(validator, fields, "reward");
    quest.fails = readCondition(validator, fields, "failIf", Condition::never());
    quest.penalty = readEffects(validator, fields, "whenFailed");
    if (const yaml::Node* stages = fields.require("stages"); stages && stages->entries.empty() && !stages->isList())
        validator.error(*stages, "a quest needs at least one stage, with `text` and `until`");

    auto stage = quest.stages.begin();
    for (const yaml::Entry& written : fields.map("stages")) {
        yaml::Fields stageFields(validator, *written.value);
        stageFields.require("until");
        stage->text = readText(validator, stageFields, "text");
        stage->until = readCondition(validator, stageFields, "until");
        stage->effects = readEffects(validator, stageFields, "do");
        if (const yaml::Node* pin = stageFields.find("pin"))
            stage->pin = validator.room(*pin);
        ++stage;
    }
}

void readEnding(WorldValidator& validator, const yaml::Entry& entry) {
    Ending& ending = validator.world().endings[validator.world().endings.find(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    validator.context().hasObjects = false;
    ending.title = readLine(fields, "title", nameFromId(ending.id));
    ending.text = readText(validator, fields, "text");
    ending.reached = readCondition(validator, fields, "if", Condition::never());
    ending.picture = readPicture(validator, fields);
    ending.wins = fields.flag("win");
}

void readHint(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    Hint& hint = validator.world().hints[validator.world().hints.declare(entry.key->text)];
    validator.context().hasObjects = false;
    yaml::Fields fields(validator, *entry.value);
    hint.applies = readCondition(validator, fields, "if");
    if (const yaml::Node* quest = fields.find("quest"))
        hint.quest = validator.entry(validator.world().quests, *quest, "quest");
    for (const yaml::Node* step : fields.list("steps"))
        hint.steps.push_back(readText(validator, *step));
    if (const yaml::Node* steps = fields.require("steps"); steps && hint.steps.empty())
        validator.error(*steps, "a hint needs at least one text under `steps`");
}

void readSecret(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    Secret& secret = validator.world().secrets[validator.world().secrets.declare(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    secret.phrases = readPhrases(validator, fields, "words");
    if (secret.phrases.empty())
        secret.phrases.push_back(nameFromId(secret.id));
    fields.require("learnt");
    secret.learnt = readCondition(validator, fields, "learnt");
}

void readList(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    JournalList& list = validator.world().lists[validator.world().lists.declare(entry.key->text)];
    validator.context().hasObjects = false;
    yaml::Fields fields(validator, *entry.value);
    list.title = readLine(fields, "title", capitalise(nameFromId(list.id)));
    fields.require("entries");
    for (const yaml::Node* node : fields.list("entries"))
        list.entries.push_back(readText(validator, *node));
}

void readIntendedDeadEnd(WorldValidator& validator, const yaml::Entry& entry) {
    validator.id(*entry.key);
    IntendedDeadEnd& deadEnd = validator.world().deadEnds[validator.world().deadEnds.declare(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    fields.require("if");
    deadEnd.applies = readCondition(validator, fields, "if");
}

void readCombination(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    Combination& combination = world.combinations[world.combinations.declare(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    combination.items = readItems(validator, fields, "items");
    if (const yaml::Node* items = fields.require("items"); items && combination.items.size() < 2)
        validator.error(*items, "a combination needs at least two items; for one, write a rule");
    combination.keeps = readItems(validator, fields, "keeps");
    for (const ThingId kept : combination.keeps)
        if (kept && !contains(combination.items, kept))
            validator.error(*fields.find("keeps"),
                            fmt::format("`{}` is kept, so it must be among the `items`", world.things[kept].id));
    combination.gives = readItems(validator, fields, "gives");
    combination.possible = readCondition(validator, fields, "if");
    combination.text = readText(validator, fields, "text");
    combination.blockedText = readText(validator, fields, "blockedText");
    validator.adviseUnless(!combination.possible.isAlways(), fields, "blockedText",
                           "no `if` ever blocks this combination");
    combination.effects = readEffects(validator, fields, "do");
}

} // namespace fogwalk
