#include "core/ui/screens/EndingScreen.hpp"

#include "core/game/Narration.hpp"

namespace fogwalk {

ScreenView EndingScreen::heading(const Context& context) const {
    return {.title = context.text("endingTitle"_msg)};
}

std::vector<ListScreen::Row> EndingScreen::rows(const Context& context) const {
    std::vector<Row> rows{
        asking(context.text("choiceUndo"_msg), {"undo"}, request::Undo{}),
        asking(context.text("choiceLoadSaved"_msg), {"load", "restore"}, request::Open{request::Open::What::LoadList}),
        asking(context.text("choiceRestart"_msg), {"new", "new game", "again"}, request::NewGame{}),
        {{context.text("choiceQuit"_msg)}, {"q", "exit"}, [](auto) { return Response{response::Quit{}}; }}};
    rows.front().view.command = rows.front().words.front();
    return rows;
}

StyledText describeEnding(const StateView& stateView) {
    const Ending& ending = stateView.world().endings[stateView.get(field::ENDING)];
    const StyledText title =
        narrate(stateView, ending.wins ? "endingWon"_msg : "endingLost"_msg, {.first = StyledText(ending.title)});
    return narrate(stateView, ending.text).join("\n\n", title.as(Style::Heading)).join("\n", describeScore(stateView));
}

StyledText describeScore(const StateView& stateView) {
    const int most = stateView.world().maxScore;
    return narrate(stateView, most > 0 ? "scoreOutOf"_msg : "scoreSoFar"_msg,
                   {.first = narrate(stateView, stateView.get(field::TURN) == 1 ? "oneTurn"_msg : "turns"_msg),
                    .second = StyledText(std::to_string(most))});
}

} // namespace fogwalk
