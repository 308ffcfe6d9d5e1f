#include "core/base/Algorithms.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/rpg/Combat.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/ui/menus/TypedForms.hpp"
#include "core/ui/session/Router.hpp"

namespace fogwalk {
namespace {

/// Adds what `holder` holds to the inventory, at any depth that can be seen.
void addCarried(const StateView& stateView, ThingId holder, Summary& summary) {
    for (const ThingId thing : stateView.contents(holder)) {
        summary.inventory.push_back(stateView.writtenId(thing));
        summary.counts.push_back(stateView.countOf(thing));
        if (stateView.showsContents(thing))
            addCarried(stateView, thing, summary);
    }
}

} // namespace

Summary Session::summary() const {
    Summary summary{router_->topScreen()};
    if (!router_->active().game())
        return summary;
    const StateView stateView = router_->active().view();
    const World& world = stateView.world();
    summary.turn = stateView.get(field::TURN);
    summary.score = stateView.get(field::SCORE);
    summary.room = stateView[stateView.here()].id;
    addCarried(stateView, PLAYER, summary);
    summary.money = stateView.get(field::MONEY);
    summary.statusLine = statusLineOf(stateView).plain();
    if (world.isRpg()) {
        summary.role = world.classes[classOf(stateView)].id;
        summary.level = levelOf(stateView, PLAYER);
        for (const ResourceId resource : world.resources)
            summary.resources.emplace_back(world.resources[resource].id, amountOf(stateView, PLAYER, resource));
        summary.foes = mapped(foesHere(stateView), [&](ThingId foe) { return stateView.writtenId(foe); });
    }
    if (const EndingId ending = stateView.get(field::ENDING)) {
        summary.ending = world.endings[ending].id;
        summary.won = world.endings[ending].wins;
    }
    return summary;
}

Session::Session(std::shared_ptr<const World> world, GameIO& io, SessionOptions options)
    : router_(std::make_unique<Router>(std::move(world), io, std::move(options))) {}

Session::~Session() = default;

Status Session::start() {
    return router_->start();
}

Status Session::submit(const Input& input) {
    return router_->submit(input);
}

void Session::cancelJob() {
    router_->cancelJob();
}

void Session::idle() {
    router_->saves().idle();
}

bool Session::close() {
    return router_->saves().close();
}

bool Session::hasQuit() const {
    return router_->hasQuit();
}

StyledText Session::say(MessageKey key) const {
    return message(router_->active().view(), key);
}

std::vector<std::string> Session::complete(std::string_view line) const {
    return router_->complete(line);
}

std::vector<std::string> Session::actions() const {
    return offeredCommands(router_->context(), router_->topView());
}

std::string Session::commandFor(const Input& input) const {
    return typedFormOf(router_->context(), router_->topView(), input);
}

} // namespace fogwalk
