#include "core/ui/screens/DialogScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/actions/Behaviours.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

const Dialogue& openDialogue(const Context& context) {
    return context.world.dialogues[context.game->scene().get(field::DIALOGUE)];
}

Response answering(ThingId speaker, int answer) {
    return {Series(command::Talk{speaker, answer})};
}

/// Whether `typed` picks the answer `label`. A lone word is more likely a command.
bool picks(std::vector<std::string> typed, std::string_view label) {
    const std::vector<std::string> own = foldedWords(label);
    if (typed.size() > 1 && contains(std::array{"say", "answer", "reply"}, typed.front()))
        return std::all_of(typed.begin() + 1, typed.end(),
                           [&](const std::string& word) { return contains(own, word); });
    if (typed == std::vector<std::string>{"y"})
        typed = {"yes"};
    const bool isTelling = typed.size() > 1 || contains(typed, "yes") || contains(typed, "no");
    return isTelling && std::ranges::mismatch(typed, own).in1 == typed.end();
}

} // namespace

Response DialogScreen::type(const Context& context, std::string_view line) {
    Response response = ListScreen::type(context, line);
    if (!std::holds_alternative<response::Pass>(response.step))
        return response;
    const std::vector<Row> all = rows(context);
    const auto isPicked = [typed = foldedWords(line)](const Row& row) { return picks(typed, row.view.label); };
    if (std::ranges::count_if(all, isPicked) == 1)
        return findIf(all, isPicked)->act(std::nullopt);
    if (contains(std::array{"yes", "no", "y"}, join(foldedWords(line), " ")))
        return choose(context, {all.size()});
    return response;
}

Response DialogScreen::back(const Context& context) {
    return answering(openDialogue(context).speaker, command::Talk::GOODBYE);
}

ScreenView DialogScreen::heading(const Context& context) const {
    return {.title = narrate(context.game->scene(), "dialogTitle"_msg, {openDialogue(context).speaker}).plain()};
}

std::vector<ListScreen::Row> DialogScreen::rows(const Context& context) const {
    const Scene scene = context.game->scene();
    const Dialogue& dialogue = openDialogue(context);
    const auto rowFor = [&](const StyledText& line, int answer, std::vector<std::string> words) {
        return Row{{line.plain()}, std::move(words), [speaker = dialogue.speaker, answer](auto) {
                       return answering(speaker, answer);
                   }};
    };
    std::vector<Row> rows;
    for (const int answer : availableAnswers(scene))
        rows.push_back(rowFor(
            narrate(scene, dialogue.answers[static_cast<std::size_t>(answer)].line, {dialogue.speaker}), answer, {}));
    rows.push_back(rowFor(narrate(scene, "goodbyeChoice"_msg), command::Talk::GOODBYE,
                          {"bye", "goodbye", "leave", "back", "nothing", "cancel"}));
    return rows;
}

} // namespace fogwalk
