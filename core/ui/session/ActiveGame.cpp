#include "core/ui/session/ActiveGame.hpp"

#include "core/map/LayoutCache.hpp"

namespace fogwalk {

ActiveGame::ActiveGame(std::shared_ptr<const World> world, CharacterChoice character) {
    replaceWorld(std::move(world));
    proposed_ = std::move(character);
}

Game& ActiveGame::edit() {
    ++revision_;
    return *game_;
}

void ActiveGame::begin(GameState state, std::optional<CharacterChoice> character) {
    game_.emplace(world_, std::move(state));
    first_ = std::move(character);
    ++playthroughId_;
    ++revision_;
}

void ActiveGame::replaceWorld(std::shared_ptr<const World> world) {
    if (proposed_.role)
        proposed_.role = world->classes.find(world_->classes[proposed_.role].id);
    world_ = std::move(world);
    layouts_ = std::make_shared<const map::LayoutCache>(world_);
    beginning_ = GameState::beginningOf(*world_, 0);
}

bool ActiveGame::count(bool changed) {
    revision_ += changed ? 1 : 0;
    return changed;
}

} // namespace fogwalk
