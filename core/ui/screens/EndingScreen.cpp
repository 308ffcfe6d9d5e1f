#include "core/ui/screens/EndingScreen.hpp"

#include "core/game/Narration.hpp"

namespace fogwalk {

ScreenView EndingScreen::heading(const Context& /*context*/) const {
    return {.title = "What now?"};
}

std::vector<ListScreen::Row> EndingScreen::rows(const Context& /*context*/) const {
    return {asking("Undo the last move", {"undo"}, request::Undo{}),
            asking("Load a saved game", {"load", "restore"}, request::Open{request::Open::What::LoadList}),
            asking("Restart", {"new", "new game", "again"}, request::NewGame{}),
            {{"Quit"}, {"q", "exit"}, [](auto) { return Response{response::Quit{}}; }}};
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
