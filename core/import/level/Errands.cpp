#include "core/import/level/Routes.hpp"

#include <deque>
#include <utility>

namespace fogwalk::doom {
namespace {

constexpr double USE_RANGE = 64;
constexpr double SHOOTING_RANGE = 1024;
/// How near on both axes the centres of the player and a thing must be to pick it up: both radii, and one stride, as
/// the engine picks things up before it finds that a move is blocked.
constexpr double GRASP = 44;

class ErrandFinder {
public:
    ErrandFinder(const Level& level, const Machinery& machinery, const Footing& footing, const Routes& routes)
        : level_(level), machinery_(machinery), footing_(footing), routes_(routes) {}

    std::vector<Routes::Errand> run() const {
        std::vector<Routes::Errand> errands;
        for (const MapThing& thing : level_.things)
            if (const std::optional<KeyColour> key = keyOf(thing.type); key && thing.present)
                errands.push_back({boonOf(*key), NONE, postsAround(thing.at)});
        for (std::uint32_t index = 0; index < machinery_.triggers.size(); ++index) {
            const Machinery::Trigger& trigger = machinery_.triggers[index];
            Routes::Errand& errand = errands.emplace_back(Routes::Errand{boonOf(trigger.mechanism), index});
            const Needs key = trigger.special.key ? Needs{boonOf(*trigger.special.key)} : Needs();
            for (const auto& [spot, needs] : spotsFor(trigger))
                for (const std::uint32_t stance : routes_.bySpot[spot])
                    errand.posts.push_back({stance, together(needs, key)});
        }
        return errands;
    }

private:
    /// From where a thing at `place` can be picked up. Its floor may have to move first.
    std::vector<Routes::Errand::Post> postsAround(Vec place) const {
        std::vector<Routes::Errand::Post> posts;
        const std::uint32_t sector = footing_.sectorAt(place);
        for (const std::uint32_t spot :
             sector == NONE ? std::vector<std::uint32_t>() : footing_.spotsNear(place, GRASP)) {
            for (const std::uint32_t index : routes_.bySpot[spot]) {
                const Routes::Stance& stance = routes_.stances[index];
                const auto isInReach = [&](std::span<const std::size_t> moved) {
                    const int above = machinery_.heightsOf(level_, sector, moved).floor - stance.heights.floor;
                    return above >= -8 && above <= body::HEIGHT;
                };
                if (isInReach(stance.moved))
                    posts.push_back({index});
                for (const std::size_t& mechanism : machinery_.bySector[sector])
                    if (!contains(footing_.spots()[spot].sectors, sector) && isInReach({&mechanism, 1}))
                        posts.push_back({index, {boonOf(mechanism)}});
            }
        }
        return posts;
    }

    /// The spots at the last monster of that `type`, or failing that the nearest from which it can be shot.
    std::vector<std::uint32_t> spotsAtBoss(int type) const {
        const auto isBoss = [&](const MapThing& thing) { return thing.type == type && thing.present; };
        const MapThing* boss = findIf(level_.things, isBoss);
        std::vector<std::uint32_t> spots;
        for (double reach = 32; boss && spots.empty() && reach <= SHOOTING_RANGE; reach *= 2) {
            spots = footing_.spotsNear(boss->at, reach);
            std::erase_if(spots, [&](std::uint32_t spot) { return routes_.bySpot[spot].empty(); });
        }
        return spots;
    }

    std::vector<std::pair<std::uint32_t, Needs>> spotsFor(const Machinery::Trigger& trigger) const {
        std::vector<std::uint32_t> spots;
        switch (trigger.special.activation) {
        case Activation::Walk:
            spots = footing_.spotsOn(level_.segmentOf(trigger.subject));
            break;
        case Activation::Stand:
            for (std::uint32_t spot = 0; spot < footing_.spots().size(); ++spot)
                if (footing_.spots()[spot].home == trigger.subject)
                    spots.push_back(spot);
            break;
        case Activation::Slay:
            spots = spotsAtBoss(static_cast<int>(trigger.subject));
            break;
        case Activation::Use:
        case Activation::Shoot:
            return spotsFacing(level_, machinery_, footing_, trigger.subject, trigger.special.activation);
        }
        return mapped(spots, [](std::uint32_t spot) { return std::pair(spot, Needs()); });
    }

    const Level& level_;
    const Machinery& machinery_;
    const Footing& footing_;
    const Routes& routes_;
};

/// What it takes to reach through `sector`: nothing, or a mechanism that opens it. None if it stays shut.
std::optional<Needs> openingOf(const Level& level, const Machinery& machinery, std::uint32_t sector) {
    const auto isOpen = [&](std::span<const std::size_t> moved) {
        const Heights heights = machinery.heightsOf(level, sector, moved);
        return heights.ceiling > heights.floor;
    };
    if (sector == NONE || isOpen({}))
        return sector == NONE ? std::nullopt : std::optional(Needs());
    const std::size_t* opener = findIf(machinery.bySector[sector], [&](const std::size_t& each) {
        return isOpen({&each, 1});
    });
    return opener ? std::optional(Needs{boonOf(*opener)}) : std::nullopt;
}

/// Tries everything, and leaps only when there is nothing else to do.
class Player {
public:
    explicit Player(Routes& routes) : routes_(routes) {
        for (Routes::Stance& stance : routes.stances)
            stance.rank = NONE;
        for (std::size_t errand = 0; errand < routes.errands.size(); ++errand)
            for (const Routes::Errand::Post& post : routes.errands[errand].posts)
                errandsAt_.emplace(post.stance, Try{post.stance, NONE, errand, &post.needs});
    }

    void run() {
        arrive(0, NONE);
        while (!tries_.empty() || !leaps_.empty()) {
            std::deque<Try>& queue = tries_.empty() ? leaps_ : tries_;
            const Try next = queue.front();
            queue.pop_front();
            if (const Boon* missing = findIf(*next.needs, [&](Boon boon) { return !gained_.contains(boon); }))
                waiting_[*missing].push_back(next);
            else if (next.to != NONE)
                arrive(next.to, next.from);
            else
                doErrand(next);
        }
        for (const auto& [errand, post] : done_)
            routes_.errands[errand].posts = {post};
        std::erase_if(routes_.errands, [](const Routes::Errand& errand) { return errand.rank == NONE; });
        std::ranges::sort(routes_.errands, {}, &Routes::Errand::rank);
        for (Routes::Stance& stance : routes_.stances)
            std::erase_if(stance.edges, [&](const Routes::Edge& edge) {
                return stance.rank == NONE || !std::ranges::includes(gained_, edge.passage.needs);
            });
    }

private:
    /// A move, or else an errand.
    struct Try {
        std::uint32_t from;
        std::uint32_t to;
        std::size_t errand;
        const Needs* needs;
    };

    void arrive(std::uint32_t index, std::uint32_t from) {
        Routes::Stance& stance = routes_.stances[index];
        if (stance.rank != NONE)
            return;
        stance.rank = clock_++;
        stance.parent = from;
        for (auto [entry, end] = errandsAt_.equal_range(index); entry != end; ++entry)
            tries_.push_back(entry->second);
        for (const Routes::Edge& edge : stance.edges)
            (edge.passage.gait == Gait::Leap ? leaps_ : tries_).push_back({index, edge.to, 0, &edge.passage.needs});
    }

    void doErrand(const Try& done) {
        Routes::Errand& errand = routes_.errands[done.errand];
        if (!done_.try_emplace(done.errand, Routes::Errand::Post{done.from, *done.needs}).second)
            return;
        errand.rank = clock_++;
        if (gained_.insert(errand.boon).second)
            append(tries_, waiting_[errand.boon]);
    }

    Routes& routes_;
    std::multimap<std::uint32_t, Try> errandsAt_;
    std::deque<Try> tries_;
    std::deque<Try> leaps_;
    std::map<Boon, std::vector<Try>> waiting_;
    std::set<Boon> gained_;
    std::map<std::size_t, Routes::Errand::Post> done_;
    std::size_t clock_ = 0;
};

} // namespace

std::vector<std::pair<std::uint32_t, Needs>> spotsFacing(const Level& level, const Machinery& machinery,
                                                         const Footing& footing, std::uint32_t linedef,
                                                         Activation activation) {
    constexpr double STRIDE = 4;
    const Segment line = level.segmentOf(linedef);
    const Vec along = line.line().along.unit();
    const double range = activation == Activation::Shoot ? SHOOTING_RANGE : USE_RANGE;
    const int places = std::clamp(static_cast<int>(line.length() / 32), 1, 16);
    std::vector<std::pair<std::uint32_t, Needs>> spots;
    for (int ray = 0; ray < 3 * places; ++ray) {
        const int place = ray / 3;
        const Vec heading = (along.right() + along * (ray % 3 - 1)).unit();
        Needs needs;
        for (int strides = 1; strides * STRIDE < range; ++strides) {
            const Vec point = line.at((place + 0.5) / places) + heading * (strides * STRIDE - 2);
            const std::optional<Needs> opening = openingOf(level, machinery, footing.sectorAt(point));
            if (!opening)
                break;
            needs = together(needs, *opening);
            for (const std::uint32_t spot : footing.spotsOn({point, point}))
                addOnce(spots, std::pair(spot, needs));
        }
    }
    return spots;
}

std::vector<Routes::Errand> findErrands(const Level& level, const Machinery& machinery, const Footing& footing,
                                        const Routes& routes) {
    return ErrandFinder(level, machinery, footing, routes).run();
}

void playThrough(Routes& routes) {
    Player(routes).run();
}

} // namespace fogwalk::doom
