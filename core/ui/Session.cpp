#include "core/base/Algorithms.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/ui/SessionCore.hpp"

// The public face of a session. The work is in SessionCore.cpp and the files beside it.

namespace fogwalk {
namespace {

void addCarried(const Scene& scene, ThingId holder, Summary& summary) {
    for (const ThingId thing : scene.contents(holder)) {
        summary.inventory.push_back(scene.writtenId(thing));
        summary.counts.push_back(scene.countOf(thing));
        if (scene.showsContents(thing))
            addCarried(scene, thing, summary);
    }
}

} // namespace

Summary Session::Core::summary() const {
    Summary summary{screens_.top().kind()};
    if (!game_)
        return summary;
    const Scene scene = game_->scene();
    summary.turn = scene.get(field::TURN);
    summary.score = scene.get(field::SCORE);
    summary.room = scene[scene.here()].id;
    addCarried(scene, PLAYER, summary);
    summary.money = scene.get(field::MONEY);
    if (world_->isRpg()) {
        summary.role = world_->classes[classOf(scene)].id;
        summary.level = levelOf(scene, PLAYER);
        for (const ResourceId resource : world_->resources)
            summary.resources.emplace_back(world_->resources[resource].id, amountOf(scene, PLAYER, resource));
        summary.foes = mapped(foesHere(scene), [&](ThingId foe) { return scene.writtenId(foe); });
    }
    if (const EndingId ending = scene.get(field::ENDING)) {
        summary.ending = world_->endings[ending].id;
        summary.won = world_->endings[ending].wins;
    }
    return summary;
}

Session::Session(std::shared_ptr<const World> world, GameIO& io, SessionOptions options)
    : core_(std::make_unique<Core>(std::move(world), io, std::move(options))) {}

Session::~Session() = default;

Status Session::start() {
    return core_->start();
}

Status Session::submit(const Input& input) {
    return core_->submit(input);
}

void Session::cancelJob() {
    core_->cancelJob();
}

void Session::idle() {
    core_->idle();
}

bool Session::close() {
    return core_->close();
}

bool Session::hasQuit() const {
    return core_->hasQuit();
}

Summary Session::summary() const {
    return core_->summary();
}

std::vector<std::string> Session::complete(std::string_view line) const {
    return core_->complete(line);
}

} // namespace fogwalk
