#include "core/ui/screens/DialogScreen.hpp"

#include "core/game/actions/Behaviours.hpp"

namespace fogwalk {
namespace {

const Dialogue& openDialogue(const Context& context) {
    return context.world.dialogues[context.game->scene().get(field::DIALOGUE)];
}

Response answering(ThingId speaker, int answer) {
    return {Series(command::Talk{speaker, answer})};
}

} // namespace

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
