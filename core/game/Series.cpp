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

std::optional<Command> Series::next(const StateView& view, const Outcome& last) {
    if (view.isOver() || view.get(field::DIALOGUE) || (last.accepted ? last.eventful : kind_ != Kind::List))
        return std::nullopt;
    if (kind_ == Kind::Run)
        return runsOn(view) ? std::optional(first()) : std::nullopt;
    if (played_ == commands_.size() || (kind_ == Kind::Walk && stops_[played_ - 1] != view.here()))
        return std::nullopt;
    return commands_[played_++];
}

bool Series::runsOn(const StateView& view) {
    const RoomId here = view.here();
    const RoomId previous = view.get(field::PREVIOUS_ROOM);
    if (passed_.empty())
        passed_.insert(previous);
    const ExitId ahead = view.exitToward(*std::get<command::Move>(first()).direction);
    const auto leadsAside = [&](ExitId exit) { return exit != ahead && view[exit].to != previous; };
    const auto catchesEye = [&](ThingId thing) {
        return view[thing].traits.listed && !view.is(thing, Aspect::Following) && !view.isWithin(PLAYER, thing);
    };
    return passed_.insert(here).second && ahead && view.get(field::BARRIER, ahead) != Barrier::Misleading &&
           canSee(view) && std::ranges::none_of(view.exitsOf(here), leadsAside) &&
           std::ranges::none_of(view.contents(here), catchesEye);
}

} // namespace fogwalk
