#include "core/import/level/Specials.hpp"

#include "core/import/level/KeyRing.hpp"

#include <map>

namespace fogwalk::doom {
namespace {

namespace specials {

using enum LineAction;
using enum Goal;

constexpr Special OPENS{Door, LowestCeiling, -4};
constexpr Special OPENS_AND_SHUTS{Door, LowestCeiling, -4, true};
constexpr Special SHUTTLES{Shuttle, Own, 0, true};

constexpr Special liftTo(Goal goal, int amount = 0) {
    return {Lift, goal, amount, true};
}

constexpr Special locked(Special door, int lock, bool manual) {
    door.lock = lock;
    door.manual = manual;
    return door;
}

/// The numbers of Doom's and Boom's specials that do one thing, by how they are set off.
struct Family {
    Special special;
    std::vector<int> walkOnce;
    std::vector<int> walkAgain;
    std::vector<int> useOnce;
    std::vector<int> useAgain;
    std::vector<int> shoot;
};

/// Doom's own up to 141, and then Boom's. Every other number up to `LAST_FIXED` opens no way.
std::vector<Family> families() {
    return {{locked(OPENS_AND_SHUTS, 0, true), {}, {}, {}, {1, 117}},
            {locked(OPENS, 0, true), {}, {}, {31, 118}},
            {locked(OPENS_AND_SHUTS, lock::BLUE, true), {}, {}, {}, {26}},
            {locked(OPENS_AND_SHUTS, lock::YELLOW, true), {}, {}, {}, {27}},
            {locked(OPENS_AND_SHUTS, lock::RED, true), {}, {}, {}, {28}},
            {locked(OPENS, lock::BLUE, true), {}, {}, {32}},
            {locked(OPENS, lock::YELLOW, true), {}, {}, {34}},
            {locked(OPENS, lock::RED, true), {}, {}, {33}},
            {locked(OPENS, lock::BLUE, false), {}, {}, {133}, {99}},
            {locked(OPENS, lock::YELLOW, false), {}, {}, {137}, {136}},
            {locked(OPENS, lock::RED, false), {}, {}, {135}, {134}},
            {OPENS, {2, 109}, {86, 106}, {103, 112}, {61, 115}, {46}},
            {OPENS_AND_SHUTS, {4, 108}, {90, 105}, {29, 111}, {63, 114}},
            {{Ceiling, HighestCeiling}, {40}, {151}, {166}, {186}},
            {liftTo(LowestFloor), {10, 121}, {88, 120}, {21, 122}, {62, 123}},
            {liftTo(OwnCeiling), {}, {212}, {}, {211}},
            {SHUTTLES, {53}, {87}, {162}, {181}},
            {{Floor, LowestFloor}, {38, 37}, {82, 84}, {23, 159}, {60, 177}},
            {{Floor, HighestFloor}, {19}, {83}, {102}, {45}},
            {{Floor, HighestFloor, 8}, {36}, {98}, {71}, {70}},
            {{Floor, FloorBelow}, {219}, {220}, {221}, {222}},
            {{Floor, FloorAbove}, {119, 130, 22}, {128, 129, 95}, {18, 131, 20}, {69, 132, 68}, {47}},
            {{Floor, LowestCeiling}, {5}, {91}, {101}, {64}, {24}},
            {{Floor, LowestCeiling, -8}, {56}, {94}, {55}, {65}},
            {{Floor, TextureAbove}, {30}, {96}, {158}, {176}},
            {{Floor, Own, 24}, {58, 59, 143}, {92, 93, 148}, {15, 160, 161}, {66, 179, 180}},
            {{Floor, Own, 32}, {144}, {149}, {14}, {67}},
            {{Floor, Own, 512}, {142}, {147}, {140}, {178}},
            {{Elevator, FloorAbove}, {227}, {228}, {229}, {230}},
            {{Elevator, FloorBelow}, {231}, {232}, {233}, {234}},
            {{Elevator, FloorAtLine}, {235}, {236}, {237}, {238}},
            {{Stairs, Own, 8}, {8}, {256}, {7}, {258}},
            {{Stairs, Own, 16}, {100}, {257}, {127}, {259}},
            {{Donut}, {146}, {155}, {9}, {191}},
            {{Teleport}, {39, 207}, {97, 208}, {174, 209}, {195, 210}},
            {{TeleportToLine}, {243}, {244}},
            {{TeleportPastLine}, {262}, {263}},
            {{Exit}, {52}, {}, {11}, {}, {197}},
            {{SecretExit}, {124}, {}, {51}, {}, {198}}};
}

constexpr int LAST_FIXED = 272;

std::map<int, Special> fixedSpecials() {
    std::map<int, Special> table;
    for (const Family& family : families()) {
        const auto enter = [&](const std::vector<int>& numbers, Activation activation, bool repeats) {
            for (const int number : numbers) {
                Special& special = table[number] = family.special;
                special.activation = activation;
                special.repeats = repeats;
            }
        };
        enter(family.walkOnce, Activation::Walk, false);
        enter(family.walkAgain, Activation::Walk, true);
        enter(family.useOnce, Activation::Use, false);
        enter(family.useAgain, Activation::Use, true);
        enter(family.shoot, Activation::Shoot, false);
    }
    return table;
}

/// A range of Boom's generalised specials, in which a field of bits picks what is done.
struct Generalised {
    int first;                    ///< The number at which it starts.
    int shift;                    ///< The lowest bit of the field.
    std::vector<Special> choices; ///< By the value of the field.
};

/// Each floor and ceiling first goes down and then up, and each lock first shuts again and then stays open.
std::vector<Generalised> generalised() {
    std::vector<Special> locks;
    for (const int number : {lock::ANY, 1, 2, 3, 4, 5, 6, lock::ALL_SIX, lock::ANY, lock::RED, lock::BLUE, lock::YELLOW,
                             lock::RED, lock::BLUE, lock::YELLOW, lock::ALL_THREE})
        append(locks, std::array{locked(OPENS_AND_SHUTS, number, false), locked(OPENS, number, false)});
    std::vector<Special> stairs;
    for (const LineAction kind : {Stairs, MixedStairs})
        for (const int step : {-4, -8, -16, -24, 4, 8, 16, 24})
            stairs.push_back({kind, Own, step});
    return {{0x6000,
             6,
             {{Floor, HighestFloor},
              {Floor, HighestFloor},
              {Floor, LowestFloor},
              {Floor, LowestFloor},
              {Floor, FloorBelow},
              {Floor, FloorAbove},
              {Floor, LowestCeiling},
              {Floor, LowestCeiling},
              {Floor, OwnCeiling},
              {Floor, OwnCeiling},
              {Floor, TextureBelow},
              {Floor, TextureAbove},
              {Floor, Own, -24},
              {Floor, Own, 24},
              {Floor, Own, -32},
              {Floor, Own, 32}}},
            {0x4000,
             6,
             {{Ceiling, HighestCeiling},
              {Ceiling, HighestCeiling},
              {Ceiling, LowestCeiling},
              {Ceiling, LowestCeiling},
              {},
              {Ceiling, CeilingAbove},
              {Ceiling, HighestFloor},
              {Ceiling, HighestFloor},
              {},
              {},
              {},
              {Ceiling, TextureAbove},
              {},
              {Ceiling, Own, 24},
              {},
              {Ceiling, Own, 32}}},
            {0x3C00, 5, {OPENS_AND_SHUTS, OPENS, {}, {}}},
            {0x3800, 5, locks},
            {0x3400, 8, {liftTo(LowestFloor), liftTo(FloorBelow), liftTo(LowestCeiling), SHUTTLES}},
            {0x3000, 6, stairs},
            {0x2F80, 0, {{}}}};
}

std::optional<Special> doomSpecial(int number) {
    static const std::map<int, Special> fixed = fixedSpecials();
    static const std::vector<Generalised> ranges = generalised();
    if (number <= LAST_FIXED)
        return fixed.contains(number) ? fixed.at(number) : Special();
    const Generalised* range = findIf(ranges, [&](const Generalised& each) { return each.first <= number; });
    if (!range || number >= 0x8000)
        return std::nullopt;
    constexpr std::array ACTIVATIONS{Activation::Walk, Activation::Use, Activation::Shoot, Activation::Use};
    Special special =
        range->choices[static_cast<std::size_t>((number - range->first) >> range->shift) % range->choices.size()];
    special.activation = ACTIVATIONS.at(number >> 1 & 3);
    special.manual = (number & 6) == 6;
    special.repeats = (number & 1) != 0;
    return special;
}

/// Specials of Hexen and ZDoom that do one thing, with the arguments that they read.
struct WithArguments {
    std::vector<int> numbers;
    Special special;
    std::size_t amountAt = 0; ///< The argument that is added to the amount; 0 for none.
    int factor = 0;           ///< What that is multiplied by.
    std::size_t lockAt = 0;   ///< The argument that is the lock; 0 for none.
    /// For which values of which arguments the row holds. The first row that holds counts.
    std::vector<std::pair<std::size_t, std::vector<int>>> when;
};

std::vector<WithArguments> hexenSpecials() {
    const std::vector<int> up{8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31};
    return {{{11}, OPENS},
            {{12, 105}, OPENS_AND_SHUTS},
            {{13, 14}, OPENS, 0, 0, 3, {{2, {0}}}},
            {{13, 14}, OPENS_AND_SHUTS, 0, 0, 3},
            {{202}, OPENS_AND_SHUTS, 0, 0, 4, {{2, {0, 64}}}},
            {{202}, OPENS, 0, 0, 4, {{2, {1, 65}}}},
            {{202}, locked(OPENS_AND_SHUTS, 0, true), 0, 0, 4, {{2, {128, 192}}}},
            {{202}, locked(OPENS, 0, true), 0, 0, 4, {{2, {129, 193}}}},
            {{20}, {Floor}, 2, -1},
            {{23, 239}, {Floor}, 2, 1},
            {{36, 66}, {Floor}, 2, -8},
            {{35, 67, 230}, {Floor}, 2, 8},
            {{37}, {Floor, Zero}, 2, 1, 0, {{3, {0}}}},
            {{37}, {Floor, Zero}, 2, -1},
            {{68}, {Floor, Zero}, 2, 8, 0, {{3, {0}}}},
            {{68}, {Floor, Zero}, 2, -8},
            {{21, 241, 251, 257}, {Floor, LowestFloor}},
            {{22}, {Floor, FloorBelow}},
            {{24, 256}, {Floor, HighestFloor}},
            {{242}, {Floor, HighestFloor, -128}, 2, 1},
            {{25, 228}, {Floor, FloorAbove}},
            {{28, 99}, {Floor, LowestCeiling, -8}},
            {{238, 258}, {Floor, LowestCeiling}},
            {{259, 260}, {Floor, OwnCeiling}},
            {{240}, {Floor, TextureAbove}},
            {{261}, {Floor, TextureBelow}},
            {{200}, {Floor}, 2, 1, 0, {{3, {0}}, {4, up}}},
            {{200}, {Floor}, 2, -1, 0, {{3, {0}}}},
            {{200}, {Floor, HighestFloor}, 0, 0, 0, {{3, {1}}}},
            {{200}, {Floor, LowestFloor}, 0, 0, 0, {{3, {2}}}},
            {{200}, {Floor, FloorAbove}, 0, 0, 0, {{3, {3}}, {4, up}}},
            {{200}, {Floor, FloorBelow}, 0, 0, 0, {{3, {3}}}},
            {{200}, {Floor, LowestCeiling}, 0, 0, 0, {{3, {4}}}},
            {{200}, {Floor, OwnCeiling}, 0, 0, 0, {{3, {5}}}},
            {{200}, {Floor, TextureAbove}, 0, 0, 0, {{3, {6}}, {4, up}}},
            {{200}, {Floor, TextureBelow}, 0, 0, 0, {{3, {6}}}},
            {{41}, {Ceiling}, 2, 1},
            {{194, 198}, {Ceiling}, 2, 8},
            {{47}, {Ceiling, Zero}, 2, 1, 0, {{3, {0}}}},
            {{69}, {Ceiling, Zero}, 2, 8, 0, {{3, {0}}}},
            {{252}, {Ceiling, CeilingAbove}},
            {{262}, {Ceiling, HighestCeiling}},
            {{265}, {Ceiling, LowestCeiling}},
            {{201}, {Ceiling}, 2, 1, 0, {{3, {0}}, {4, up}}},
            {{201}, {Ceiling, HighestCeiling}, 0, 0, 0, {{3, {1}}}},
            {{201}, {Ceiling, LowestCeiling}, 0, 0, 0, {{3, {2}}}},
            {{201}, {Ceiling, CeilingAbove}, 0, 0, 0, {{3, {3}}, {4, up}}},
            {{62}, liftTo(LowestFloor, 8)},
            {{206}, liftTo(LowestFloor), 3, 1},
            {{63}, liftTo(Own), 3, -8},
            {{65}, liftTo(Own), 3, 8},
            {{64}, liftTo(HighestFloor)},
            {{172}, liftTo(FloorAbove)},
            {{231}, liftTo(OwnCeiling)},
            {{60, 207}, SHUTTLES},
            {{203}, liftTo(Own), 4, 8, 0, {{3, {0}}}},
            {{203}, liftTo(LowestFloor), 0, 0, 0, {{3, {1}}}},
            {{203}, liftTo(FloorBelow), 0, 0, 0, {{3, {2}}}},
            {{203}, liftTo(LowestCeiling), 0, 0, 0, {{3, {3}}}},
            {{203}, SHUTTLES, 0, 0, 0, {{3, {4}}}},
            {{95}, {Elevator}, 2, -1},
            {{96}, {Elevator}, 2, 1},
            {{245}, {Elevator, FloorAbove}},
            {{246}, {Elevator, FloorAtLine}},
            {{247}, {Elevator, FloorBelow}},
            {{217, 273}, {Stairs}, 2, 1},
            {{270}, {Stairs}, 2, -1},
            {{204}, {Stairs}, 2, -1, 0, {{3, {0}}}},
            {{204}, {Stairs}, 2, 1, 0, {{3, {1}}}},
            {{204}, {MixedStairs}, 2, -1, 0, {{3, {2}}}},
            {{204}, {MixedStairs}, 2, 1, 0, {{3, {3}}}},
            {{250}, {Donut}},
            {{70, 71, 154}, {Teleport}},
            {{215}, {TeleportToLine}, 0, 0, 0, {{2, {0}}}},
            {{215}, {TeleportPastLine}},
            {{74, 75, 243}, {Exit}},
            {{244}, {SecretExit}},
            // What shuts or crushes, and lights, scrolling, sound and the like.
            {{0,   9,   10,  40,  42,  43,  44,  45,  46,  61,  100, 101, 102, 103, 106, 110,
              111, 112, 113, 114, 115, 116, 117, 120, 121, 140, 190, 192, 193, 199, 202, 208,
              209, 210, 211, 212, 213, 222, 223, 224, 225, 232, 233, 234, 249, 253, 254},
             {}}};
}

std::optional<Special> hexenSpecial(const Linedef& line) {
    static const std::vector<WithArguments> table = hexenSpecials();
    // By the bits of the trigger. Only monsters set off the one that is missing.
    constexpr std::array<std::optional<Activation>, 8> ACTIVATIONS{
        Activation::Walk, Activation::Use,   std::nullopt,    Activation::Shoot,
        Activation::Use,  Activation::Shoot, Activation::Use, Activation::Shoot};
    const WithArguments* row = findIf(table, [&](const WithArguments& each) {
        return contains(each.numbers, line.special) && std::ranges::all_of(each.when, [&](const auto& values) {
                   return contains(values.second, line.args.at(values.first));
               });
    });
    if (!row)
        return std::nullopt;
    const std::optional<Activation> activation = ACTIVATIONS.at((line.flags & Linedef::TRIGGER) >> 10);
    Special special = activation ? row->special : Special();
    special.amount += std::clamp(line.args.at(row->amountAt), -32767, 32767) * row->factor;
    special.lock = row->lockAt > 0 && line.args.at(row->lockAt) != 0 ? line.args.at(row->lockAt) : line.lock;
    special.manual |= line.args[0] == 0 && !teleports(special.lineAction) && !endsLevel(special.lineAction);
    special.activation = activation.value_or(Activation::Use);
    special.repeats = (line.flags & Linedef::REPEATS) != 0;
    return special;
}

} // namespace specials
} // namespace

std::optional<Special> specialOf(const Linedef& line, bool hexenSpecials) {
    if (line.special == 0)
        return Special();
    return hexenSpecials ? specials::hexenSpecial(line) : specials::doomSpecial(line.special);
}

bool movesByTextures(const Level& level) {
    return std::ranges::any_of(level.linedefs, [&](const Linedef& line) {
        const Goal goal = specialOf(line, level.hexenSpecials).value_or(Special()).goal;
        return goal == Goal::TextureAbove || goal == Goal::TextureBelow;
    });
}

} // namespace fogwalk::doom
