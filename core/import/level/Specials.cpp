#include "core/import/level/Specials.hpp"

#include "core/base/Algorithms.hpp"

#include <map>

namespace fogwalk::doom {
namespace {

/// The numbers of the specials that do one thing, by how they are set off.
struct Family {
    Special special;
    std::vector<int> walkOnce;
    std::vector<int> walkAgain;
    std::vector<int> useOnce;
    std::vector<int> useAgain;
    std::vector<int> shoot;
};

/// Doom's own, and above 141 those of Boom that only vary them.
std::vector<Family> families() {
    using enum LineAction;
    const auto door = [](bool returns, std::optional<KeyColour> key, bool manual) {
        return Special{.lineAction = OpenDoor, .returns = returns, .amount = -4, .key = key, .manual = manual};
    };
    return {{door(true, {}, true), {}, {}, {}, {1, 117}},
            {door(false, {}, true), {}, {}, {31, 118}},
            {door(true, KeyColour::Blue, true), {}, {}, {}, {26}},
            {door(true, KeyColour::Yellow, true), {}, {}, {}, {27}},
            {door(true, KeyColour::Red, true), {}, {}, {}, {28}},
            {door(false, KeyColour::Blue, true), {}, {}, {32}},
            {door(false, KeyColour::Yellow, true), {}, {}, {34}},
            {door(false, KeyColour::Red, true), {}, {}, {33}},
            {door(false, KeyColour::Blue, false), {}, {}, {133}, {99}},
            {door(false, KeyColour::Yellow, false), {}, {}, {137}, {136}},
            {door(false, KeyColour::Red, false), {}, {}, {135}, {134}},
            {door(false, {}, false), {2, 109}, {86, 106}, {103, 112}, {61, 115}, {46}},
            {door(true, {}, false), {4, 108}, {90, 105}, {29, 111}, {63, 114}},
            {{RaiseCeiling}, {40}, {151}, {166}, {186}},
            {{.lineAction = Lift, .returns = true}, {10, 121}, {88, 120}, {21, 122}, {62, 123}},
            {{.lineAction = Shuttle, .returns = true}, {53}, {87}, {162}, {181}},
            {{LowerToLowest}, {38, 37}, {82, 84}, {23, 159}, {60, 177}},
            {{LowerToHighest}, {19}, {83}, {102}, {45}},
            {{.lineAction = LowerToHighest, .amount = 8}, {36}, {98}, {71}, {70}},
            {{RaiseToNext}, {119, 130, 22}, {128, 129, 95}, {18, 131, 20}, {69, 132, 68}, {47}},
            {{RaiseToCeiling}, {5}, {91}, {101}, {64}, {24}},
            {{.lineAction = RaiseToCeiling, .amount = -8}, {56}, {94}, {55}, {65}},
            {{.lineAction = MoveBy, .amount = 24}, {58, 59, 143}, {92, 93, 148}, {15, 160, 161}, {66, 179, 180}},
            {{.lineAction = MoveBy, .amount = 32}, {144}, {149}, {14}, {67}},
            {{.lineAction = MoveBy, .amount = 512}, {142}, {147}, {140}, {178}},
            {{.lineAction = Stairs, .amount = 8}, {8}, {256}, {7}, {258}},
            {{.lineAction = Stairs, .amount = 16}, {100}, {257}, {127}, {259}},
            {{Donut}, {146}, {155}, {9}, {191}},
            {{Teleport}, {39, 207}, {97, 208}, {174, 209}, {195, 210}},
            {{Exit}, {52}, {}, {11}, {}, {197}},
            {{SecretExit}, {124}, {}, {51}, {}, {198}}};
}

std::map<int, Special> doomSpecials() {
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

/// ZDoom's locks go red, blue, yellow: for cards from 1, for skulls from 4 and for either from 129.
std::optional<KeyColour> colourOfLock(int lock) {
    constexpr std::array ORDER{KeyColour::Red, KeyColour::Blue, KeyColour::Yellow};
    const int position = (lock & 127) - 1;
    return position >= 0 && position < 6 ? std::optional(ORDER.at(static_cast<std::size_t>(position % 3)))
                                         : std::nullopt;
}

std::optional<Special> hexenLineActionOf(const Linedef& line) {
    using enum LineAction;
    switch (line.special) {
    case 11:
    case 12:
        return Special{.lineAction = OpenDoor, .returns = line.special == 12, .amount = -4};
    case 13:
        if (line.args[3] != 0 && !colourOfLock(line.args[3]))
            return std::nullopt;
        return Special{
            .lineAction = OpenDoor, .returns = line.args[2] != 0, .amount = -4, .key = colourOfLock(line.args[3])};
    case 20:
    case 23:
        return Special{.lineAction = MoveBy,
                       .amount = std::clamp(line.args[2], 0, 32767) * (line.special == 20 ? -1 : 1)};
    case 21:
        return Special{LowerToLowest};
    case 25:
        return Special{RaiseToNext};
    case 62:
    case 206:
        return Special{.lineAction = Lift, .returns = true, .amount = line.special == 62 ? 8 : 0};
    case 70:
    case 71:
        return Special{Teleport};
    case 74:
    case 75:
    case 243:
        return Special{Exit};
    case 244:
        return Special{SecretExit};
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Special> specialOf(const Linedef& line, bool hexenSpecials) {
    if (!hexenSpecials) {
        static const std::map<int, Special> table = doomSpecials();
        const auto found = table.find(line.special);
        return found == table.end() ? std::nullopt : std::optional(found->second);
    }
    const std::map<unsigned, Activation> activations{{0, Activation::Walk},
                                                     {1, Activation::Use},
                                                     {3, Activation::Shoot},
                                                     {4, Activation::Use},
                                                     {6, Activation::Use}};
    const auto activation = activations.find((line.flags & Linedef::TRIGGER) >> 10);
    std::optional<Special> special = activation == activations.end() ? std::nullopt : hexenLineActionOf(line);
    if (special) {
        special->activation = activation->second;
        special->repeats = (line.flags & Linedef::REPEATS) != 0;
        special->manual = line.args[0] == 0 && movesSectors(special->lineAction);
    }
    return special;
}

bool isHarmless(int special, bool hexenSpecials) {
    constexpr std::array DOOM{0,  3,  6,  12, 13, 16, 17, 25, 35, 41,  42,  43,  44,  48,  49,  50,  54,  57,  72, 73,
                              74, 75, 76, 77, 79, 80, 81, 85, 89, 104, 107, 110, 113, 116, 125, 126, 138, 139, 141};
    return hexenSpecials ? special == 0 || special == 10 || (special >= 100 && special <= 121)
                         : contains(DOOM, special);
}

std::optional<KeyColour> keyOf(int type) {
    if (type == 5 || type == 40)
        return KeyColour::Blue;
    if (type == 6 || type == 39)
        return KeyColour::Yellow;
    return type == 13 || type == 38 ? std::optional(KeyColour::Red) : std::nullopt;
}

} // namespace fogwalk::doom
