#include "core/solver/InitialStates.hpp"

#include "core/game/Turn.hpp"

#include <numeric>

namespace fogwalk::solver {
namespace {

/// The most ways to spend a new character's points that are followed.
constexpr std::size_t MOST_BUILDS = 500;

/// The ways to spend no more than all points that differ in an attribute that matters, after the default one.
std::vector<std::vector<int>> buildsOf(const StateVariables& variables) {
    const World& world = variables.world();
    std::vector<std::vector<int>> builds{std::vector<int>(world.attributes.size())};
    for (const AttributeId attribute : world.attributes) {
        if (!world.attributes[attribute].trainable || !variables.find(Table::Trained, attribute.index()))
            continue;
        for (std::size_t next = 0; next < builds.size() && builds.size() <= MOST_BUILDS; ++next) {
            std::vector<int> build = builds[next];
            ++build[attribute.index()];
            if (std::accumulate(build.begin(), build.end(), 0) <= world.rpg.points)
                builds.push_back(std::move(build));
        }
    }
    builds.emplace(builds.begin());
    return builds;
}

} // namespace

Snapshot beforeOpening(const std::shared_ptr<const World>& world, const CharacterChoice& character) {
    Journal journal(GameState::beginningOf(*world, 1));
    Turn turn(*world, journal, 0);
    becomeCharacter(turn, character);
    return {world, journal.state()};
}

InitialStates::InitialStates(TransitionSystem& system) {
    const StateVariables& variables = system.variables();
    const std::vector<std::vector<int>> builds = buildsOf(variables);
    if (builds.size() > MOST_BUILDS)
        gaps_.emplace_back("A new character's points can be spent in more ways than are followed.");
    std::set<Situation> opened;

    for (const std::vector<int>& points : builds) {
        for (std::size_t role = 0; role < std::max<std::size_t>(variables.world().classes.size(), 1); ++role) {
            const CharacterChoice character{role == 0 ? ClassId() : ClassId(role), true, points};
            const std::optional<Situation> before =
                variables.situationOf(beforeOpening(variables.base().world, character).state);
            if (!before)
                addOnce(gaps_, "A class starts with more things than are followed.");
            else if (opened.insert(*before).second)
                open(system, *before, character);
        }
    }
}

void InitialStates::open(TransitionSystem& system, const Situation& before, const CharacterChoice& character) {
    for (const Transition& opening : system.open(before)) {
        if (opening.certainty != Transition::Certainty::Sure)
            addOnce(gaps_, opening.doubt);
        if (opening.ending) {
            endings_.emplace(opening.ending, character);
        } else if (Situation after = opening.after(before); !contains(situations_, after)) {
            system.admitStart(situations_.emplace_back(std::move(after)));
            characters_.push_back(character);
        }
    }
}

const CharacterChoice& InitialStates::characterFor(const Situation& situation) const {
    return characters_.at(static_cast<std::size_t>(std::ranges::find(situations_, situation) - situations_.begin()));
}

} // namespace fogwalk::solver
