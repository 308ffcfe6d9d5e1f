#include "core/import/level/Stage.hpp"
#include "core/model/IdText.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

struct Monster {
    int type;
    std::string_view name;
    int threat; ///< From 1 to 9. All of its numbers follow from this.
    int agility;
    std::string_view description;
};

constexpr std::array MONSTERS{
    Monster{3004, "dead rifleman", 1, 1, "He still keeps step with somebody."},
    Monster{9, "dead sergeant", 2, 1, "He holds his shotgun as if it were all that he remembers."},
    Monster{84, "uniformed guard", 2, 2, "He looks as lost here as you are."},
    Monster{3001, "fire thrower", 2, 2, "Thin, brown and spiked, with a flame cupped in one hand."},
    Monster{3006, "flying skull", 1, 4, "It burns as it comes, and it comes straight."},
    Monster{65, "heavy gunner", 3, 1, "The barrels of his gun are already turning."},
    Monster{3002, "charging beast", 3, 2, "It is mostly jaw."},
    Monster{58, "shimmering beast", 3, 5, "You see it only by what it bends."},
    Monster{3005, "floating maw", 4, 1, "One eye, one mouth, and no reason to stay up."},
    Monster{71, "skull spawner", 4, 1, "Something is always on its way out of it."},
    Monster{66, "tall skeleton", 5, 4, "It is far quicker than bones should be."},
    Monster{69, "horned brute", 5, 2, "Green fire drips from its fists."},
    Monster{68, "walking brain", 5, 2, "It rides on four steel legs."},
    Monster{67, "bloated gunner", 6, 0, "Each arm ends in a furnace."},
    Monster{64, "flame caller", 6, 5, "When it lifts its arms, the air begins to smoke."},
    Monster{3003, "horned lord", 7, 2, "It has to stoop for the ceiling."},
    Monster{7, "great spider", 8, 1, "A brain the size of a hut, on legs like cranes."},
    Monster{16, "iron giant", 9, 2, "You feel each step before you hear it."},
    Monster{72, "hanging doll", 1, 0, "It turns slowly on its rope."},
    Monster{88, "buried brain", 8, 0, "It pulses behind a slit in the wall."}};

struct Gear {
    int type;
    std::string_view name;
    bool isWeapon;
    int bonus;
    std::string_view description;
};

constexpr Gear PISTOL{0, "pistol", true, 1, "It is better than your fists."};
constexpr std::array GEAR{Gear{2005, "chainsaw", true, 2, "It starts on the first pull."},
                          Gear{2001, "shotgun", true, 3, "It pumps with a sound that you could get fond of."},
                          Gear{2002, "machine gun", true, 4, "It is heavy, and in a hurry."},
                          Gear{82, "double shotgun", true, 5, "Both barrels go at once."},
                          Gear{2003, "rocket launcher", true, 6, "It is best used from some way off."},
                          Gear{2004, "energy rifle", true, 7, "It hums against your ribs."},
                          Gear{2006, "energy cannon", true, 9, "It takes a breath before it fires."},
                          Gear{2018, "armoured vest", false, 1, "It is scuffed, but whole."},
                          Gear{2019, "plated suit", false, 2, "It would stop a truck, once."}};

/// How much of Doom's health a thing of that `type` restores.
int healthOf(int type) {
    const std::map<int, int> health{{2011, 10}, {2012, 25}, {2014, 1}, {2013, 100}, {83, 100}, {2023, 50}};
    return health.contains(type) ? health.at(type) : 0;
}

Yaml batchOf(std::string_view id, int count) {
    return count == 1 ? Yaml(id) : Yaml::map({{"id", id}, {"count", count}});
}

class Populator {
public:
    explicit Populator(Stage& stage) : stage_(stage), site_(stage.site), found_(stage.rooms.size()) {}

    void run() {
        for (const MapThing& thing : site_.level.things) {
            const bool isMonster = contains(mapped(MONSTERS, &Monster::type), thing.type);
            monsters_ += isMonster && thing.present ? 1 : 0;
            if (const std::uint32_t room = thing.present ? site_.roomNear(thing.at, isMonster ? 128 : 36) : NONE;
                room != NONE)
                found_[room].push_back(thing.type);
        }
        addClass();
        for (std::size_t room = 0; room < found_.size(); ++room) {
            addFoes(room);
            addSupplies(room);
        }
        if (monsters_ > 0)
            stage_.draft.notes.push_back(
                fmt::format("Of {} monsters, {} are there, in groups that make a fair fight. Ammunition and "
                            "powers are left out.",
                            monsters_, foes_));
    }

private:
    void addClass() {
        Yaml& classes = stage_.draft.header["classes"];
        for (const char* usual : {"core:fighter", "core:rogue", "core:mage"})
            classes.add(usual, Yaml::map({{"delete", true}}));
        classes.add("trooper",
                    Yaml::map({{"description", "The last one standing."},
                               {"attributes",
                                Yaml::map({{"core:might", "3 + level/2"}, {"core:agility", 3}, {"core:grit", 5}})},
                               {"abilities", Yaml::list({"core:bash", "core:sweep"})},
                               {"learns", Yaml::map({{"core:patch_up", 2}})},
                               {"wears", Yaml::list({gearId(PISTOL)})},
                               {"items", Yaml::list({batchOf(kitId(), 2)})}}));
        stage_.draft.header["verbs"]["attack"].add(
            "patterns", Yaml::map({{"add", Yaml::list({"(shoot|fire) [at] <item>", "(shoot|fire)"})}}));
    }

    /// The id of the thing called `name`, and whether it is new and so has to be defined.
    std::pair<std::string, bool> enrol(std::string_view name) {
        const auto [entry, isNew] = ids_.try_emplace(std::string(name));
        if (isNew)
            entry->second = stage_.draft.itemId(name);
        return {entry->second, isNew};
    }

    std::string kitId() {
        const auto [id, isNew] = enrol("medical kit");
        if (isNew)
            stage_.draft.items.add(
                id,
                Yaml::map(
                    {{"aliases", Yaml::list({"medkit", "medikit"})},
                     {"description", "It restores 15 to 20 health."},
                     {"symbol", "+"},
                     {"color", "red"},
                     {"stackable", true},
                     {"use", Yaml::map({{"text", "You patch the worst of it."},
                                        {"do", Yaml::map({{"restore", Yaml::map({{"from", 15}, {"to", 20}})}})}})}}));
        return id;
    }

    std::string gearId(const Gear& gear) {
        const auto [id, isNew] = enrol(gear.name);
        if (isNew)
            stage_.draft.items.add(
                id,
                Yaml::map({{"description", gear.description},
                           {"common", true},
                           {"symbol", gear.isWeapon ? ")" : "["},
                           {"slot", gear.isWeapon ? "core:weapon" : "core:body"},
                           {"modifiers", Yaml::map({{gear.isWeapon ? "core:might" : "core:armour", gear.bonus}})}}));
        return id;
    }

    /// A creature for `monster`, made no more of a threat than `most`. One with `effects` is a boss.
    std::string creatureId(const Monster& monster, int most, const Yaml& effects = {}) {
        const int threat = std::min(monster.threat, most);
        const std::string name =
            fmt::format("{}{}", threat < monster.threat && effects.empty() ? "wounded " : "", monster.name);
        const auto [id, isNew] = enrol(effects.empty() ? name : name + " boss");
        if (isNew)
            stage_.draft.creatures.add(
                id, Yaml::map({{"name", name},
                               {"description", monster.description},
                               {"level", (threat + 1) / 2},
                               {"attributes",
                                Yaml::map({{"core:might", (threat + 1) / 2}, {"core:agility", monster.agility}})},
                               {"resources", Yaml::map({{"core:health", 2 + 4 * threat + threat * threat / 3}})},
                               {"experience", 2 + 3 * threat},
                               {"whenDefeated", effects}}));
        return id;
    }

    /// A room's monsters become up to three creatures, whose threat grows with the fights that can have come before.
    void addFoes(std::size_t room) {
        const int allowed = 3 + fights_ / 3;
        std::vector<const Monster*> waiting;
        for (const int type : found_[room])
            if (const Monster* monster = findIf(MONSTERS, [&](const Monster& each) { return each.type == type; }))
                waiting.push_back(monster);
        std::ranges::stable_sort(waiting, std::greater(), &Monster::threat);
        std::map<std::string, int> group;
        if (const auto boss = stage_.bossesIn.find(room); boss != stage_.bossesIn.end()) {
            const Monster* monster = findIf(MONSTERS, [&](const Monster& each) { return each.type == boss->second; });
            group[creatureId(*monster, allowed + 3, stage_.onBossDeath[boss->second])] = 1;
            waiting.clear();
        }
        // The start is left quiet, and about one in three of the rest stand for all.
        waiting.resize(room == 0 ? 0 : waiting.size());
        int left = std::min(allowed, 10);
        for (std::size_t next = 0; next < std::min<std::size_t>(waiting.size(), 9); next += 3) {
            if (next == 0 || waiting[next]->threat <= left)
                ++group[creatureId(*waiting[next], left)];
            left -= std::min(left, waiting[next]->threat);
        }
        for (const auto& [id, count] : group) {
            stage_.rooms[room].creatures.push(batchOf(id, count));
            foes_ += count;
        }
        fights_ += group.empty() ? 0 : 1;
    }

    /// Each kind of gear lies in the first two rooms that have it. The dead leave their guns.
    void addSupplies(std::size_t room) {
        const std::map<int, int> dropped{{9, 2001}, {65, 2002}};
        std::set<int> types;
        for (const int type : found_[room]) {
            health_ += healthOf(type);
            types.insert(dropped.contains(type) ? dropped.at(type) : type);
        }
        for (const Gear& gear : GEAR)
            if (types.contains(gear.type) && placed_[gear.type]++ < 2)
                stage_.rooms[room].items.push(gearId(gear));
        if (const int kits = std::min(health_ / 25, 2); kits > 0) {
            stage_.rooms[room].items.push(batchOf(kitId(), kits));
            health_ = 0;
        }
    }

    Stage& stage_;
    const Site& site_;
    std::vector<std::vector<int>> found_; ///< By room, the types of its things.
    std::map<std::string, std::string> ids_;
    std::map<int, int> placed_;
    int monsters_ = 0;
    int foes_ = 0;
    int fights_ = 0;
    int health_ = 0; ///< What has been found and has not made a kit yet.
};

} // namespace

void addPopulation(Stage& stage) {
    Populator(stage).run();
}

} // namespace fogwalk::doom
