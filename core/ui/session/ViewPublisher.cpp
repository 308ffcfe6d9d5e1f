#include "core/ui/session/ViewPublisher.hpp"

#include "core/base/platform/Paths.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/ui/screens/RpgViews.hpp"

namespace fogwalk {
namespace {

/// The track that goes with the present state of `game`, or with the main menu if there is none.
std::string_view trackFor(const World& world, const Game* game) {
    const MusicCue* cue = &world.music;
    if (game) {
        const StateView stateView = game->view();
        const Room& room = stateView[stateView.here()];
        if (world.combatMusic && !stateView.isOver() && isFighting(stateView))
            cue = &world.combatMusic;
        else if (room.music)
            cue = &room.music;
        else if (room.region && world.regions[room.region].music)
            cue = &world.regions[room.region].music;
    }
    return *cue ? std::string_view(**cue) : "";
}

} // namespace

void ViewPublisher::publish(const std::optional<Context>& context) {
    const bool changed = std::exchange(revision_, active_.revision()) != active_.revision();
    if (changed) {
        io_.setHud(hudOf(active_.view()));
        io_.setQuests(QuestLogView(active_.game()->snapshot()));
        io_.setScene(SceneView(active_.game()->snapshot()));
        io_.setMap(play_.map());
    }
    if (const std::string_view track = trackFor(active_.world(), active_.game()); track != track_) {
        track_ = track;
        io_.setMusic(pathFrom(track_));
    }
    const bool opened = std::exchange(openings_, screens_.openings()) != screens_.openings();
    if (!context)
        return;
    if (std::vector<ScreenView> views = screens_.views(*context);
        opened || views != shown_ || (changed && screens_.size() > 1)) {
        shown_ = std::move(views);
        io_.showScreen(shown_);
    }
}

} // namespace fogwalk
