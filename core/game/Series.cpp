#include "core/game/Series.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"

namespace fogwalk {

Series Series::forEach(std::vector<Command> commands) {
    return {Kind::List, std::move(commands)};
}

Series Series::repeat(const Command& command, int times) {
    return {Kind::Repeat, std::vector(static_cast<std::size_t>(times), command)};
}

Series Series::walk(const Route& route) {
    Series series(Kind::Walk, mapped(route, &Leg::command));
    series.stops_ = mapped(route, &Leg::to);
    return series;
}

Series Series::run(Direction direction) {
    return {Kind::Run, {command::Move{direction}}};
}

std::optional<Command> Series::next(const Scene& scene, const Outcome& last) {
    if (scene.isOver() || scene.get(field::DIALOGUE) || (last.accepted ? last.eventful : kind_ != Kind::List))
        return std::nullopt;
    if (kind_ == Kind::Run)
        return runsOn(scene) ? std::optional(first()) : std::nullopt;
    if (played_ == commands_.size() || (kind_ == Kind::Walk && stops_[played_ - 1] != scene.here()))
        return std::nullopt;
    return commands_[played_++];
}

bool Series::runsOn(const Scene& scene) {
    const RoomId here = scene.here();
    const RoomId previous = scene.get(field::PREVIOUS_ROOM);
    if (passed_.empty())
        passed_.insert(previous);
    const ExitId ahead = scene.exitToward(*std::get<command::Move>(first()).direction);
    const auto leadsAside = [&](ExitId exit) { return exit != ahead && scene[exit].to != previous; };
    const auto catchesEye = [&](ThingId thing) {
        return scene[thing].traits.listed && !scene.is(thing, Aspect::Following) && !scene.isWithin(PLAYER, thing);
    };
    return passed_.insert(here).second && ahead && scene.get(field::BARRIER, ahead) != Barrier::Misleading &&
           canSee(scene) && std::ranges::none_of(scene.exitsOf(here), leadsAside) &&
           std::ranges::none_of(scene.contents(here), catchesEye);
}

} // namespace fogwalk
