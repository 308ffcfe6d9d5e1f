#include "core/map/layout/Packing.hpp"

#include "core/base/Hash.hpp"
#include "core/map/layout/CellSet.hpp"

#include <deque>
#include <optional>

namespace fogwalk::map {
namespace {

/// How much further a piece may go for each exit that comes out true there.
constexpr int TRUTH_BONUS = 6;

class Packer {
public:
    Packer(const RoomGraph& graph, std::span<const MapPiece> pieces, const std::vector<bool>& kept)
        : graph_(graph), kept_(kept), pieceOf_(graph.rooms.size()), cells_(graph.rooms.size()), placed_(cells_.size()) {
        for (const MapPiece& piece : pieces) {
            for (std::size_t i = 0; i < piece.rooms.size(); ++i) {
                pieceOf_[piece.rooms[i].index()] = &piece;
                cells_[piece.rooms[i].index()] = {piece.points[i], piece.level};
            }
        }
    }

    std::vector<Cell> run(RoomId start) && {
        spreadFrom(start.index(), {});
        // What no exit leads to stands apart, to the east.
        const Cell apart{{eastmost_ + 2, 0}};
        for (std::size_t room = 0; room < cells_.size(); ++room)
            if (!placed_[room])
                spreadFrom(room, apart);
        return std::move(cells_);
    }

private:
    /// A link from a piece to a room that has been placed, as the move of the piece that would make it one step long.
    struct Wish {
        Point shift;
        const Link* link;
        int sign; ///< 1 if the link leads to the piece, and -1 if it leads from it.
    };

    void spreadFrom(std::size_t first, const Cell& cell) {
        put(first, cell);
        for (auto* queue = queues_.begin(); queue != queues_.end();) {
            if (queue->empty()) {
                ++queue;
                continue;
            }
            const Link& link = *queue->front();
            queue->pop_front();
            const std::size_t near = placed_[link.from] ? link.from : link.to;
            const std::size_t far = link.other(near);
            if (placed_[far])
                continue;
            Cell wanted = link.beyond(near, cells_[near]);
            if (kept_[link.id])
                wanted.level = cells_[near].level + pieceOf_[far]->level - pieceOf_[near]->level;
            put(far, wanted);
            queue = queues_.begin();
        }
    }

    /// Sets the piece of `room` down, with that room as near to `wanted` as can be.
    void put(std::size_t room, const Cell& wanted) {
        const MapPiece& piece = *pieceOf_[room];
        score(piece, wanted.level);
        const Point shift = bestShift(wanted, cells_[room].at);
        for (const Point point : footprint_)
            taken_.insert({point + shift, wanted.level});
        for (const RoomId member : piece.rooms) {
            Cell& cell = cells_[member.index()];
            cell = {cell.at + shift, wanted.level};
            eastmost_ = std::max(eastmost_, cell.at.x);
            placed_[member.index()] = true;
        }
        for (const RoomId member : piece.rooms)
            for (const std::size_t index : graph_.linksOf[member.index()])
                if (const Link& link = graph_.links[index]; !placed_[link.other(member.index())])
                    queues_[urgencyOf(link)].push_back(&link);
    }

    /// Kept stairs come first, as they settle levels; links without a direction take the places that are left.
    std::size_t urgencyOf(const Link& link) const {
        if (kept_[link.id])
            return 0;
        return link.isDirected() ? 1 : 2;
    }

    /// Finds the cells that `piece` takes up, and what its links wish for.
    void score(const MapPiece& piece, int level) {
        footprint_ = piece.points;
        for (int y = -piece.margin; y <= piece.margin && piece.margin > 0; ++y)
            for (int x = -piece.margin; x <= piece.margin; ++x)
                footprint_.push_back(piece.points.front() + Point{x, y});
        wishes_.clear();
        for (const RoomId member : piece.rooms) {
            const std::size_t room = member.index();
            for (const std::size_t index : graph_.linksOf[room]) {
                const Link& link = graph_.links[index];
                const Cell& other = cells_[link.other(room)];
                if (placed_[link.other(room)] && (link.rise != 0 || other.level == level))
                    wishes_.push_back(
                        {link.beyond(link.other(room), other).at - cells_[room].at, &link, room == link.to ? 1 : -1});
                else if (kept_[index] && link.isCompass() && room == link.from &&
                         (other.at - cells_[room].at).isStraight())
                    for (Point at = cells_[room].at + link.step; at != other.at; at = at + link.step)
                        footprint_.push_back(at);
            }
        }
    }

    int costOf(Point shift) const {
        int cost = 0;
        for (const Wish& wish : wishes_) {
            const Point off = shift - wish.shift;
            const Point step = wish.link->step * wish.sign;
            const bool isTrue = wish.link->isCompass() && (step + off).heading() == step;
            cost += wish.link->exits * (std::abs(off.x) + std::abs(off.y) - (isTrue ? TRUTH_BONUS : 0));
        }
        return cost;
    }

    bool fits(Point shift, int level) {
        const auto clash = std::ranges::find_if(footprint_, [&](Point point) {
            return taken_.contains({point + shift, level});
        });
        if (clash == footprint_.end())
            return true;
        std::iter_swap(footprint_.begin(), clash); // It is likely to clash at the next place too.
        return false;
    }

    /// Searches ring after ring around `wanted`. Far out the rings are only sampled, and grow quickly.
    Point bestShift(const Cell& wanted, Point anchor) {
        constexpr int NEAR = 6;
        constexpr int SAMPLES = 8 * NEAR;
        std::optional<std::pair<int, Point>> best;
        int& radius = fullUpTo_[wanted];
        for (int ringsLeft = wishes_.size() > 1 ? 2 : 1;; radius += radius < NEAR ? 1 : radius / 4) {
            for (int i = 0; i < std::clamp(8 * radius, 1, SAMPLES); ++i) {
                const int along = radius <= NEAR ? i : static_cast<int>(scramble(++samples_) >> 33) % (8 * radius);
                const Point shift = wanted.at - anchor + onRing(radius, along);
                if (!fits(shift, wanted.level))
                    continue;
                if (const int cost = costOf(shift); !best || cost < best->first)
                    best = {cost, shift};
            }
            if (best && (--ringsLeft == 0 || radius > NEAR))
                break;
        }
        if (radius <= NEAR)
            fullUpTo_.erase(wanted);
        return best->second;
    }

    /// The cell that is `along` steps round the square ring of that `radius`, clockwise from due east.
    static Point onRing(int radius, int along) {
        if (radius == 0)
            return {};
        along = (along + radius) % (8 * radius);
        Point point{radius, along % (2 * radius) - radius};
        for (int side = 0; side < along / (2 * radius); ++side)
            point = {-point.y, point.x};
        return point;
    }

    const RoomGraph& graph_;
    const std::vector<bool>& kept_;
    std::vector<const MapPiece*> pieceOf_;
    std::vector<Cell> cells_;
    std::vector<bool> placed_;
    CellSet taken_;
    std::unordered_map<Cell, int, CellHash> fullUpTo_; ///< For a cell that many want, the ring at which to start.
    std::array<std::deque<const Link*>, 3> queues_;
    std::vector<Point> footprint_;
    std::vector<Wish> wishes_;
    int eastmost_ = 0;
    std::uint64_t samples_ = 0;
};

} // namespace

std::vector<Cell> packPieces(const RoomGraph& graph, std::span<const MapPiece> pieces, const std::vector<bool>& kept,
                             RoomId start) {
    return Packer(graph, pieces, kept).run(start);
}

} // namespace fogwalk::map
