#include "core/import/level/WalkableAreas.hpp"

#include "core/base/Algorithms.hpp"
#include "core/import/Draft.hpp"

#include <limits>

namespace fogwalk::doom {
namespace {

constexpr double MOST_POINTS = 6e6;
/// With points further apart than this, the body could step through a wall.
constexpr double WIDEST_PITCH = 24;
/// No spot reaches across squares of this size, so that a huge sector can make several rooms.
constexpr double TILE = 512;
constexpr double LONGEST_LEAP = 256;

/// How far a thing of that `type` blocks the way; 0 if it does not, or can be destroyed.
double bulkOf(int type) {
    constexpr std::array PILLARS{25, 26, 27, 28, 29, 30, 31, 32, 33, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47,
                                 48, 49, 50, 51, 52, 53, 55, 56, 57, 70, 73, 74, 75, 76, 77, 78, 85, 86, 2028};
    if (type == 54)
        return 32;
    return contains(PILLARS, type) ? 16 : 0;
}

} // namespace

WalkableAreas::WalkableAreas(const Level& level, const Tree& tree, const LevelMechanics& mechanics, Vec start)
    : level_(level), tree_(tree) {
    const Box bounds = level.bounds().grown(2 * WIDEST_PITCH);
    while (bounds.size().x * bounds.size().y > MOST_POINTS * pitch_ * pitch_)
        pitch_ += 4;
    if (pitch_ > WIDEST_PITCH)
        throw ImportError(level.name + " is too large to import");
    // Maps are drawn on a grid of 8, so points between its lines find the narrowest gaps, and none of exactly 32.
    origin_ = Vec{std::floor(bounds.low.x / 8), std::floor(bounds.low.y / 8)} * 8 + Vec{2, 2};
    columns_ = static_cast<std::size_t>(bounds.size().x / pitch_) + 1;
    marksAt_.assign(columns_ * (static_cast<std::size_t>(bounds.size().y / pitch_) + 1), NONE);
    spotAt_ = marksAt_;
    forEachPoint(level.bounds(), [&](std::size_t point, Vec /*place*/) { marksAt_[point] = 0; });
    markLines(mechanics);
    flood(start);
    for (const LevelMechanics::Teleporter& teleporter : mechanics.teleporters)
        flood(teleporter.destination);
    connect(mechanics);
}

template <class Visit>
void WalkableAreas::forEachPoint(const Box& box, const Visit& visit) const {
    const Vec low = (box.low - origin_) * (1 / pitch_);
    const Vec high = (box.high - origin_) * (1 / pitch_);
    const auto within = [](double index, std::size_t count) {
        return static_cast<std::size_t>(std::clamp(index, 0.0, static_cast<double>(count)));
    };
    const std::size_t rows = marksAt_.size() / columns_;
    for (std::size_t row = within(std::ceil(low.y), rows); row < within(high.y + 1, rows); ++row)
        for (std::size_t column = within(std::ceil(low.x), columns_); column < within(high.x + 1, columns_); ++column)
            visit(row * columns_ + column,
                  origin_ + Vec{static_cast<double>(column), static_cast<double>(row)} * pitch_);
}

Vec WalkableAreas::placeOf(std::size_t point) const {
    const std::size_t row = point / columns_;
    return origin_ + Vec{static_cast<double>(point % columns_), static_cast<double>(row)} * pitch_;
}

std::uint32_t WalkableAreas::with(std::uint32_t marks, std::uint32_t mark) {
    if (marks == NONE || contains(marks_[marks], mark))
        return marks;
    const auto [sum, isNew] = sums_.try_emplace({marks, mark});
    if (isNew) {
        Marks more = marks_[marks];
        more.insert(std::ranges::lower_bound(more, mark), mark);
        sum->second = numbers_.try_emplace(more, marks_.size()).first->second;
        if (sum->second == marks_.size())
            marks_.push_back(more);
    }
    return sum->second;
}

void WalkableAreas::markLine(std::uint32_t linedef, const std::function<void(std::uint32_t&, Vec)>& mark) {
    const Segment segment = level_.segmentOf(linedef);
    const Line line = segment.line();
    const double reach = body::RADIUS * (std::abs(line.along.x) + std::abs(line.along.y));
    // In pieces, as the box around a long slanted line is nearly all empty.
    const int pieces = static_cast<int>(segment.length() / 256) + 1;
    for (int piece = 0; piece < pieces; ++piece) {
        Box box;
        box.add(segment.at(static_cast<double>(piece) / pieces));
        box.add(segment.at(static_cast<double>(piece + 1) / pieces));
        forEachPoint(box.grown(body::RADIUS - 0.01), [&](std::size_t point, Vec place) {
            if (std::abs(line.along.cross(place - line.from)) < reach)
                mark(marksAt_[point], place);
        });
    }
}

void WalkableAreas::markLines(const LevelMechanics& mechanics) {
    for (std::uint32_t line = 0; line < level_.linedefs.size(); ++line) {
        const std::uint32_t front = level_.sectorAt(line, 0);
        const std::uint32_t back = level_.sectorAt(line, 1);
        const bool blocks = front == NONE || back == NONE || (level_.linedefs[line].flags & Linedef::BLOCKS) != 0;
        markLine(line,
                 [&](std::uint32_t& marks, Vec /*place*/) { marks = blocks ? NONE : with(with(marks, front), back); });
    }
    auto side = static_cast<std::uint32_t>(level_.sectors.size());
    for (const LevelMechanics::Teleporter& teleporter : mechanics.teleporters) {
        const Line line = level_.segmentOf(teleporter.linedef).line();
        if (teleporter.special.activation == Activation::Walk)
            markLine(teleporter.linedef, [&](std::uint32_t& marks, Vec place) {
                marks = with(marks, side + (line.hasInFront(place) ? 0 : 1));
            });
        side += 2;
    }
    for (const MapThing& thing : level_.things)
        if (const double bulk = bulkOf(thing.type); bulk > 0 && thing.present && !level_.hexenSpecials)
            forEachPoint(Box{thing.at, thing.at}.grown(bulk + body::RADIUS - 0.01),
                         [&](std::size_t point, Vec /*place*/) { marksAt_[point] = NONE; });
}

void WalkableAreas::flood(Vec seed) {
    std::vector<std::size_t> frontier;
    forEachPoint(Box{seed, seed}.grown(body::RADIUS + pitch_), [&](std::size_t point, Vec place) {
        if (marksAt_[point] != NONE && sectorAt(place) != NONE)
            frontier.push_back(point);
    });
    while (!frontier.empty()) {
        const std::size_t point = frontier.back();
        frontier.pop_back();
        if (spotAt_[point] == NONE)
            growSpot(point, frontier);
    }
}

void WalkableAreas::growSpot(std::size_t first, std::vector<std::size_t>& frontier) {
    const auto side = static_cast<std::size_t>(TILE / pitch_);
    const auto tileOf = [&](std::size_t point) { return std::pair(point % columns_ / side, point / columns_ / side); };
    const auto index = static_cast<std::uint32_t>(spots_.size());
    Spot& spot = spots_.emplace_back();
    spot.home = tree_.sectorOf(tree_.leafAt(placeOf(first)), level_);
    for (const std::uint32_t mark : marks_[marksAt_[first]]) {
        if (const std::size_t face = mark - level_.sectors.size(); mark >= level_.sectors.size())
            (face % 2 == 0 ? spot.before : spot.past).push_back(face / 2);
        else
            spot.sectors.push_back(mark);
    }
    if (spot.sectors.empty())
        spot.sectors.push_back(spot.home);
    std::vector<std::size_t> points{first};
    spotAt_[first] = index;
    for (std::size_t next = 0; next < points.size();) {
        const std::size_t point = points[next++];
        spot.centre = spot.centre + placeOf(point);
        spot.box.add(placeOf(point));
        for (const std::size_t other : {point - 1, point + 1, point - columns_, point + columns_}) {
            if (marksAt_[other] == NONE || spotAt_[other] != NONE)
                continue;
            const bool isAlike = marksAt_[other] == marksAt_[first] && tileOf(other) == tileOf(first);
            (isAlike ? points : frontier).push_back(other);
            spotAt_[other] = isAlike ? index : NONE;
        }
    }
    spot.centre = spot.centre * (1 / static_cast<double>(points.size()));
    spot.area = static_cast<double>(points.size()) * pitch_ * pitch_;
}

void WalkableAreas::connect(const LevelMechanics& mechanics) {
    std::vector<Heights> standing;
    std::vector<int> highest;
    for (const Spot& spot : spots_) {
        Heights& heights =
            standing.emplace_back(Heights{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
        int& top = highest.emplace_back(heights.floor);
        for (const std::uint32_t sector : spot.sectors) {
            heights = {std::max(heights.floor, level_.sectors[sector].floor),
                       std::min(heights.ceiling, level_.sectors[sector].ceiling)};
            top = std::max({top, heights.floor, mechanics.heightsOf(level_, sector, mechanics.bySector[sector]).floor});
        }
    }
    const auto row = static_cast<std::ptrdiff_t>(columns_);
    std::map<std::pair<std::uint32_t, std::uint32_t>, Contact> leaps;
    for (std::size_t point = 0; point < spotAt_.size(); ++point) {
        const std::uint32_t from = spotAt_[point];
        if (from == NONE)
            continue;
        for (const std::ptrdiff_t stride :
             {std::ptrdiff_t{1}, std::ptrdiff_t{-1}, row, -row, row + 1, row - 1, 1 - row, -1 - row}) {
            const std::uint32_t to = spotAt_[point + static_cast<std::size_t>(stride)];
            if (to == NONE || to == from)
                continue;
            if (standing[to].floor < highest[from] - body::STEP)
                leapFrom(point, stride, standing, highest, leaps);
            std::vector<Contact>& contacts = spots_[from].contacts;
            Contact* known = findIf(contacts, [&](const Contact& contact) { return contact.to == to; });
            if (std::abs(stride) == 1 || std::abs(stride) == row)
                (known ? *known : contacts.emplace_back(Contact{to})).width += pitch_;
        }
    }
    for (const auto& [ends, leap] : leaps)
        spots_[ends.first].contacts.push_back(leap);
}

void WalkableAreas::leapFrom(std::size_t point, std::ptrdiff_t stride, const std::vector<Heights>& standing,
                             const std::vector<int>& highest,
                             std::map<std::pair<std::uint32_t, std::uint32_t>, Contact>& leaps) const {
    const std::uint32_t from = spotAt_[point];
    const double length = (placeOf(point + static_cast<std::size_t>(stride)) - placeOf(point)).length();
    point += static_cast<std::size_t>(stride);
    Heights between = standing[spotAt_[point]];
    for (int steps = 1; steps * length <= LONGEST_LEAP && between.floor < highest[from] - body::STEP; ++steps) {
        const std::uint32_t to = spotAt_[point += static_cast<std::size_t>(stride)];
        if (to == NONE || !spots_[to].past.empty())
            return;
        if (highest[to] > between.floor + body::STEP && to != from) {
            const Contact leap{to, 0, steps * length, between};
            if (Contact& known = leaps.try_emplace({from, to}, leap).first->second; leap.gap < known.gap)
                known = leap;
        }
        between = {std::max(between.floor, standing[to].floor), std::min(between.ceiling, standing[to].ceiling)};
    }
}

std::vector<std::uint32_t> WalkableAreas::spotsNear(Vec point, double reach) const {
    std::vector<std::pair<double, std::uint32_t>> found;
    forEachPoint(Box{point, point}.grown(reach), [&](std::size_t index, Vec place) {
        if (spotAt_[index] != NONE)
            found.emplace_back((place - point).dot(place - point), spotAt_[index]);
    });
    std::ranges::sort(found);
    std::vector<std::uint32_t> spots;
    for (const auto& [distance, spot] : found)
        addOnce(spots, spot);
    return spots;
}

std::vector<std::uint32_t> WalkableAreas::spotsOn(const Segment& segment) const {
    std::vector<std::uint32_t> spots;
    const int steps = static_cast<int>(segment.length() / pitch_) + 1;
    for (int step = 0; step < steps; ++step)
        append(spots, spotsNear(segment.at((step + 0.5) / steps), pitch_ / 2));
    sortUnique(spots);
    return spots;
}

std::uint32_t WalkableAreas::sectorAt(Vec point) const {
    const std::size_t leaf = tree_.leafAt(point);
    const auto isBehind = [&](const Tree::Seg& seg) {
        return level_.segmentOf(seg.linedef, seg.side).line().distanceTo(point) < -1;
    };
    return findIf(tree_.segsOf(leaf), isBehind) ? NONE : tree_.sectorOf(leaf, level_);
}

} // namespace fogwalk::doom
