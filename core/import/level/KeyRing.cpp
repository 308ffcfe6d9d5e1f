#include "core/import/level/KeyRing.hpp"

#include <map>
#include <utility>

namespace fogwalk::doom {
namespace {

constexpr Unlock FIRST_HEXEN_KEY = 6;

/// Whether only Hexen has things of that `type`: its keys, its items and decorations, its mana, the anchor of its
/// polyobjects and its commonest monster.
bool isOfHexen(int type) {
    return (type >= 8000 && type <= 8104) || type == 8200 || type == 122 || type == 124 || type == 3000 ||
           type == 10030;
}

/// For each lock of Doom, the groups of keys of each of which it needs one.
std::map<int, std::vector<std::vector<Unlock>>> doomLocks() {
    const std::vector<Unlock> red{0, 3};
    const std::vector<Unlock> blue{1, 4};
    const std::vector<Unlock> yellow{2, 5};
    const std::vector<Unlock> any{0, 1, 2, 3, 4, 5};
    return {{1, {{0}}},
            {2, {{1}}},
            {3, {{2}}},
            {4, {{3}}},
            {5, {{4}}},
            {6, {{5}}},
            {lock::ANY, {any}},
            {228, {any}},
            {lock::ALL_SIX, {{0}, {1}, {2}, {3}, {4}, {5}}},
            {lock::RED, {red}},
            {lock::BLUE, {blue}},
            {lock::YELLOW, {yellow}},
            {132, {red}},
            {133, {blue}},
            {134, {yellow}},
            {lock::ALL_THREE, {red, blue, yellow}}};
}

} // namespace

KeyRing::KeyRing(const Level& level)
    : isHexen_(level.hexenSpecials && std::ranges::any_of(level.things, isOfHexen, &MapThing::type)) {
    for (const MapThing& thing : level.things)
        if (const std::optional<Unlock> key = keyOf(thing))
            addOnce(present_, *key);
}

std::optional<Unlock> KeyRing::keyOf(const MapThing& thing) const {
    const auto key = static_cast<Unlock>(std::ranges::find(KEY_KINDS, thing.type, &KeyKind::type) - KEY_KINDS.begin());
    return thing.present && isKey(key) && (key >= FIRST_HEXEN_KEY) == isHexen_ ? std::optional(key) : std::nullopt;
}

std::vector<Requirements> KeyRing::waysToOpen(int lock) const {
    static const std::map<int, std::vector<std::vector<Unlock>>> locks = doomLocks();
    std::vector<Requirements> ways(1);
    if (lock == 0)
        return ways;
    if (const Unlock key = FIRST_HEXEN_KEY + static_cast<Unlock>(lock) - 1; isHexen_ && lock > 0 && isKey(key))
        return {{key}};
    if (isHexen_ || !locks.contains(lock))
        return {};
    for (const std::vector<Unlock>& group : locks.at(lock))
        for (const Requirements& way : std::exchange(ways, {}))
            for (const Unlock key : presentOf(group))
                ways.push_back(together(way, {key}));
    return ways;
}

std::vector<Unlock> KeyRing::presentOf(std::vector<Unlock> any) const {
    const Unlock first = any.front();
    std::erase_if(any, [&](Unlock key) { return !contains(present_, key); });
    return any.empty() ? std::vector{first} : any;
}

} // namespace fogwalk::doom
