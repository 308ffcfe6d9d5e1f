#include "core/ui/screens/EndingScreen.hpp"

#include "core/game/Narration.hpp"

namespace fogwalk {

ScreenView EndingScreen::heading(const Context& context) const {
    return {.title = context.text("endingTitle"_msg)};
}

std::vector<ListScreen::Row> EndingScreen::rows(const Context& context) const {
    return {
        asking(context.text("choiceUndo"_msg), {"undo"}, request::Undo{}),
        asking(context.text("choiceLoadSaved"_msg), {"load", "restore"}, request::Open{request::Open::What::LoadList}),
        asking(context.text("choiceRestart"_msg), {"new", "new game", "again"}, request::NewGame{}),
        {{context.text("choiceQuit"_msg)}, {"q", "exit"}, [](auto) { return Response{response::Quit{}}; }}};
}

StyledText describeEnding(const Scene& scene) {
    const Ending& ending = scene.world().endings[scene.get(field::ENDING)];
    const StyledText title =
        narrate(scene, ending.wins ? "endingWon"_msg : "endingLost"_msg, {.first = StyledText(ending.title)});
    return narrate(scene, ending.text).join("\n\n", title.as(Style::Heading)).join("\n", describeScore(scene));
}

StyledText describeScore(const Scene& scene) {
    const int most = scene.world().maxScore;
    return narrate(scene, most > 0 ? "scoreOutOf"_msg : "scoreSoFar"_msg,
                   {.first = narrate(scene, scene.get(field::TURN) == 1 ? "oneTurn"_msg : "turns"_msg),
                    .second = StyledText(std::to_string(most))});
}

} // namespace fogwalk
