#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/PropertyReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

/// One of the `answers` of the question at `path`. What the player says is its id, unless it has a `text`.
Answer readChoiceOf(WorldValidator& validator, const std::string& path, const yaml::Entry& entry) {
    // Tools that follow YAML 1.1 rewrite the keys `yes` and `no`.
    std::string_view id = validator.id(*entry.key);
    if (id == "true" || id == "false")
        id = id == "true" ? "yes" : "no";
    yaml::Fields fields(validator, *entry.value);
    Answer answer{readText(validator, fields, "text"),
                  {readCondition(validator, fields, "if"), readText(validator, fields, "reply"),
                   readEffects(validator, fields, "do")}};
    if (answer.line.empty())
        answer.line.passages.push_back({{}, {{.text = capitalise(nameFromId(id))}}});
    if (fields.flag("once"))
        answer.given = validator.world().onces.declare(fmt::format("{}/{}", path, id));
    return answer;
}

/// The one answer of a question that takes a line, which stores that under the property at `into`.
Answer readLineAnswer(WorldValidator& validator, yaml::Fields& fields, const yaml::Node& into) {
    Answer answer;
    answer.line.passages.push_back({{}, {{.kind = TextSegment::Kind::First}}});
    const ThingRef owner = readOwner(validator, fields);
    if (const PropertyId property = validator.property(into))
        answer.reply.effects.push_back(storingTyped(validator, owner, property, into));
    for (Effect& effect : readEffects(validator, fields, "do"))
        answer.reply.effects.push_back(std::move(effect));
    return answer;
}

} // namespace

void declareQuestion(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    validator.id(*entry.key);
    const DialogueId id = world.dialogues.declare(std::string(QUESTION_PREFIX).append(entry.key->text));
    world.dialogues[id].speaker = PLAYER;
    world.dialogues[id].due = world.flags.declare(fmt::format("question/{}", entry.key->text));
    world.questions.push_back(id);
}

void readQuestion(WorldValidator& validator, const yaml::Entry& entry) {
    Dialogue& question = validator.world().dialogues.named(std::string(QUESTION_PREFIX).append(entry.key->text));
    yaml::Fields fields(validator, *entry.value);
    fields.require("text");
    question.opening.text = readText(validator, fields, "text");
    const yaml::Node* into = fields.find("into");
    for (const yaml::Entry& answer : fields.map("answers"))
        question.answers.push_back(readChoiceOf(validator, question.id, answer));
    if (question.answers.empty() == (into == nullptr))
        validator.error(
            *entry.key,
            "a question has either `answers` to choose from, or `into` with the property that gets a typed line");
    for (const std::string_view key : {"of", "do"})
        if (const yaml::Node* misplaced = fields.find(key); misplaced && !into)
            validator.error(*misplaced,
                            fmt::format("`{}` goes with `into`; each of the `answers` has its own `do`", key));
    question.takesLine = into != nullptr;
    if (into)
        question.answers = {readLineAnswer(validator, fields, *into)};
}

} // namespace fogwalk
