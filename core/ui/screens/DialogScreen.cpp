#include "core/ui/screens/DialogScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Topics.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/parser/CommandRegistry.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

const Dialogue& openDialogue(const Context& context) {
    return context.world.dialogues[context.stateView.get(field::DIALOGUE)];
}

Response answering(ThingId speaker, int answer) {
    return {Series(command::Talk{speaker, answer})};
}

/// "yes" or "no" if `typed` is a way to say that; else empty.
std::string_view yesOrNo(std::vector<std::string> typed) {
    std::erase_if(typed, [](std::string_view word) {
        return contains(std::array{"please", "thanks", "thank", "you"}, word);
    });
    const std::string words = join(typed, " ");
    if (contains(std::array{"yes", "y", "yeah", "yep", "yup", "aye", "ok", "okay", "sure", "all right", "of course"},
                 words))
        return "yes";
    return contains(std::array{"no", "n", "nope", "nah", "nay", "never", "no way"}, words) ? "no" : "";
}

/// Whether some condition of `world` asks a property for `text`.
bool isAwaited(const World& world, std::string_view text) {
    return std::ranges::any_of(
        mapped(world.properties, std::identity()),
        [&, key = Property::keyOf(text)](PropertyId id) { return contains(world.properties[id].tested, key); });
}

/// Whether `word` starts a command that does more than give a reply.
bool startsDeed(const World& world, const std::string& word) {
    return std::ranges::any_of(
        parser::CommandRegistry(world).match(parser::tokenise(word)), [&](const parser::Match& match) {
            const Verb& verb = world.verbs[match.verb];
            return verb.meta() != MetaCommand::Wonder && (verb.action() != ActionKind::Reply || !verb.standard);
        });
}

/// Whether `typed` picks the answer `label`: it is words of that, in their order. In a talk, a lone verb is more likely
/// a command.
bool picks(const World& world, std::vector<std::string> typed, std::string_view label, bool isQuestion) {
    const bool isSaid = typed.size() > 1 && contains(std::array{"say", "answer", "reply"}, typed.front());
    if (isSaid)
        typed.erase(typed.begin());
    std::erase_if(typed, parser::words::isDeterminer);
    if (const std::string_view plain = isQuestion ? yesOrNo(typed) : ""; !plain.empty() && fold(label) == plain)
        return true;
    if (typed == std::vector<std::string>{"y"})
        typed = {"yes"};
    if (typed.empty() || (typed.size() == 1 && !isSaid && !isQuestion && typed[0] != "yes" && typed[0] != "no" &&
                          contains(foldedWords(label), typed[0]) && startsDeed(world, typed[0])))
        return false;
    auto next = typed.begin();
    for (const std::string& word : foldedWords(label))
        next += next != typed.end() && *next == word ? 1 : 0;
    return next == typed.end();
}

/// Takes `line` as the answer to a question that asks for one, unless it is just the name of a command that the player
/// may need there.
Response answeringWith(const Context& context, std::string_view line) {
    using enum MetaCommand;
    line = trim(line);
    for (const MetaCommand command : {Undo, Redo, Save, Load, Restart, Quit, Hint, Help, Settings})
        if (fold(line) == context.stateView[context.world.verbFor(command)].id)
            return {response::Pass{}};
    if (const std::size_t space = line.find(' ');
        space != std::string_view::npos && !isAwaited(context.world, line) &&
        contains(std::array{"say", "answer", "reply"}, fold(line.substr(0, space))))
        line = trim(line.substr(space));
    if (line.size() > 1 && line.starts_with('"') && line.find('"', 1) + 1 == line.size())
        line = trim(line.substr(1, line.size() - 2));
    if (line.empty())
        return Response::telling(message(context.stateView, "answerFirst"_msg), Status::NotUnderstood);
    return {Series(command::Talk{PLAYER, 0, std::string(line)})};
}

} // namespace

Response DialogScreen::type(const Context& context, std::string_view line) {
    const Dialogue* question = openQuestion(context.stateView);
    if (question && question->takesLine)
        return answeringWith(context, line);
    Response response = ListScreen::type(context, line);
    if (!std::holds_alternative<response::Pass>(response.next))
        return response;
    const std::vector<Row> all = rows(context);
    const auto isPicked = [&, typed = foldedWords(line)](const Row& row) {
        return picks(context.world, typed, row.view.label, question != nullptr);
    };
    if (std::ranges::count_if(all, isPicked) == 1)
        return findIf(all, isPicked)->act(std::nullopt);
    if (contains(std::array{"yes", "no", "y"}, join(foldedWords(line), " ")))
        return choose(context, {all.size()});
    return response;
}

Response DialogScreen::back(const Context& context) {
    if (openQuestion(context.stateView))
        return Response::telling(message(context.stateView, "answerFirst"_msg), Status::Refused);
    return answering(openDialogue(context).speaker, command::Talk::GOODBYE);
}

ScreenView DialogScreen::heading(const Context& context) const {
    if (const Dialogue* question = openQuestion(context.stateView))
        return {.text = question->takesLine ? message(context.stateView, "typeYourAnswer"_msg).as(Style::Note)
                                            : StyledText(),
                .awaitsWords = question->takesLine};
    const ThingId speaker = openDialogue(context).speaker;
    return {.title = narrate(context.stateView, "dialogTitle"_msg, {speaker}).plain(),
            .picture = canSee(context.stateView) ? context.shown(context.stateView[speaker].picture) : Picture()};
}

std::vector<ListScreen::Row> DialogScreen::rows(const Context& context) const {
    const StateView stateView = context.stateView;
    const Dialogue& dialogue = openDialogue(context);
    std::vector<Row> rows;
    const auto addRow = [&](const StyledText& line, int answer) -> Row& {
        return rows.emplace_back(
            Row{{.label = line.plain(), .command = std::to_string(rows.size() + 1)},
                {},
                [speaker = dialogue.speaker, answer](auto) { return answering(speaker, answer); }});
    };
    for (const int position : dialogue.takesLine ? std::vector<int>() : availableAnswers(stateView)) {
        const Answer& answer = dialogue.answers[static_cast<std::size_t>(position)];
        addRow(narrate(stateView, answer.line, {dialogue.speaker}), position).view.isUsed =
            hasHeard(stateView, answer.reply);
    }
    if (!dialogue.due)
        addRow(narrate(stateView, "goodbyeChoice"_msg), command::Talk::GOODBYE).words = {"bye",  "goodbye", "leave",
                                                                                         "back", "nothing", "cancel"};
    return rows;
}

} // namespace fogwalk
