#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace fogwalk::map {

/// The positions of points on one axis, under orders of the form "this one lies beyond that one" or "level with it".
/// That is a system of difference constraints, solved incrementally.
///
/// The positions always obey the orders that are in force. To obey a new one, the smaller of the two groups that hang
/// on its points is pushed, so most changes cost little however many points there are.
class Axis {
public:
    /// Puts `points` points at 0, with no orders.
    explicit Axis(std::size_t points) : points_(points) {}

    /// The position of `point`.
    int operator[](std::size_t point) const { return points_[point].position; }

    /// Adds an order that is not yet in force, and returns its number; they count from 0.
    ///
    /// `to` minus `from` is to have that `sign`. `tighten` shortens the distance with a force of `pull`.
    std::size_t declare(std::size_t from, std::size_t to, int sign, int pull = 0);

    /// Puts an order in force, unless those in force contradict it. If they do, `chain` names them.
    bool enforce(std::size_t order);

    /// Takes an order out of force. Nothing moves.
    void release(std::size_t order) { orders_[order].inForce = false; }

    /// Whether the orders keep two points level with each other. If they do, `chain` names them.
    bool keepsLevel(std::size_t a, std::size_t b);

    /// The orders behind the last answer of `enforce` or `keepsLevel`.
    const std::vector<std::size_t>& chain() const { return chain_; }

    /// Moves the points so that the sum of each order's pull times its distance is the least possible.
    void tighten();

    /// How many points all searches so far have looked at.
    std::size_t steps() const { return steps_; }

private:
    static constexpr std::uint32_t NONE = ~std::uint32_t{0}; ///< Ends a list.

    /// An order. It is in the list of each of its two points.
    struct Order {
        std::array<std::uint32_t, 2> ends; ///< The lower point and the higher.
        std::array<std::uint32_t, 2> next; ///< The next order of each.
        int tension;                       ///< Its pull, and the pull of others that it bears. The dual of its length.
        bool level;                        ///< Whether the two are to be level.
        bool inForce = false;              ///< Whether it is obeyed.
    };

    /// A point, with what the latest search knows of it.
    struct Spot {
        int position = 0;           ///< Where it is.
        std::uint32_t first = NONE; ///< Its first order.
        std::uint32_t mark = 0;     ///< The search and the side of it that reached it last.
        std::uint32_t via = NONE;   ///< The order by which it was reached.
    };

    /// How much further apart an order's points are than they must be.
    int slack(const Order& order) const {
        return (*this)[order.ends[1]] - (*this)[order.ends[0]] - (order.level ? 0 : 1);
    }

    /// Moves `mover` by `step`, or `anchor` the other way, with all that must go along. Fails if the two are tied.
    ///
    /// If `taut`, an order under tension drags its other point along too. On failure, `chain` leads from one to the
    /// other.
    bool shift(std::uint32_t mover, std::uint32_t anchor, int step, bool taut);

    /// Adds the points that must move with `point` to the group on that `side`. Fails if one is in the other group.
    bool gather(std::uint32_t point, std::size_t side, int step, bool taut);

    /// Adds the orders by which `point` was reached to the chain, from there back to the start of its search.
    void traceBack(std::uint32_t point);

    std::vector<Spot> points_;                         ///< The points, by number.
    std::vector<Order> orders_;                        ///< The constraints between points, by number.
    std::array<std::vector<std::uint32_t>, 2> groups_; ///< The two sides of the latest search.
    std::vector<std::size_t> chain_;                   ///< See `chain()`.
    std::size_t steps_ = 0;                            ///< See `steps()`.
    std::uint32_t search_ = 0;                         ///< The mark of its first side; the second has the next.
};

} // namespace fogwalk::map
