#include "core/import/level/LevelDraft.hpp"
#include "core/model/IdText.hpp"

#include <fmt/format.h>

#include <set>

namespace fogwalk::doom {
namespace {

/// A kind of monster.
struct Monster {
    int type;                ///< Its thing type.
    std::string_view name;   ///< What it is called.
    int threat;              ///< From 1 to 9. All of its numbers follow from this.
    int agility;             ///< How hard it is to hit.
    const yaml::Node* words; ///< Its row of the phrasebook.
};

/// The monster of a `row` of the phrasebook.
Monster monsterOf(const yaml::Node* row) {
    return {Phrasebook::numberOf(*row, "type"), Phrasebook::textOf(*row, "name"), Phrasebook::numberOf(*row, "threat"),
            Phrasebook::numberOf(*row, "agility"), row};
}

/// How much of Doom's health a thing of that `type` restores.
int healthOf(int type) {
    const std::map<int, int> health{{2011, 10}, {2012, 25}, {2014, 1}, {2013, 100}, {83, 100}, {2023, 50}};
    return health.contains(type) ? health.at(type) : 0;
}

yaml::Value batchOf(std::string_view id, int count) {
    return count == 1 ? yaml::Value(id) : yaml::Value::map({{"id", id}, {"count", count}});
}

class Populator {
public:
    explicit Populator(LevelDraft& output)
        : output_(output),
          analysis_(output.analysis),
          kinds_(mapped(output.book["monsters"].items, monsterOf)),
          found_(output.rooms.size()) {}

    void run() {
        // Hexen gives the numbers of Doom's things to others.
        for (const MapThing& thing :
             analysis_.mechanics.keys.isHexen() ? std::span<const MapThing>() : std::span(analysis_.level.things)) {
            const bool isMonster = contains(mapped(kinds_, &Monster::type), thing.type);
            monsters_ += isMonster && thing.present ? 1 : 0;
            if (const std::uint32_t room = thing.present ? analysis_.roomNear(thing.at, isMonster ? 128 : 36) : NONE;
                room != NONE)
                found_[room].push_back(thing.type);
        }
        addClass();
        for (std::size_t room = 0; room < found_.size(); ++room) {
            addFoes(room);
            addSupplies(room);
        }
        if (monsters_ > 0)
            output_.draft.notes.push_back(
                fmt::format("Of {} monsters, {} are there, in groups that make a fair fight. Ammunition and "
                            "powers are left out.",
                            monsters_, foes_));
    }

private:
    void addClass() {
        yaml::Value& classes = output_.draft.header["classes"];
        for (const char* usual : {"core:fighter", "core:rogue", "core:mage"})
            classes.add(usual, yaml::Value::map({{"delete", true}}));
        classes.add("trooper",
                    yaml::Value::map(
                        {{"description", output_.book.say("classLook")},
                         {"attributes",
                          yaml::Value::map({{"core:might", "3 + level/2"}, {"core:agility", 3}, {"core:grit", 5}})},
                         {"abilities", yaml::Value::list({"core:guard", "core:bash", "core:heave", "core:sweep"})},
                         {"learns", yaml::Value::map({{"core:patch_up", 2}})},
                         {"wears", yaml::Value::list({gearId(*output_.book["gear"].items.front())})},
                         {"items", yaml::Value::list({batchOf(kitId(), 2)})}}));
        output_.draft.header["verbs"]["attack"].add(
            "patterns", yaml::Value::map({{"add", yaml::Value::list({"(shoot|fire) [at] <item>", "(shoot|fire)"})}}));
    }

    /// The id of the thing called `name`, and whether it is new and so has to be defined.
    std::pair<std::string, bool> enrol(std::string_view name) {
        const auto [entry, isNew] = ids_.try_emplace(std::string(name));
        if (isNew)
            entry->second = output_.draft.itemId(name);
        return {entry->second, isNew};
    }

    std::string kitId() {
        const auto [id, isNew] = enrol(output_.book.say("kitName"));
        if (isNew)
            output_.draft.items.add(
                id,
                yaml::Value::map(
                    {{"aliases", yaml::Value::list({"medkit", "medikit"})},
                     {"description", output_.book.say("kitLook")},
                     {"symbol", "+"},
                     {"color", "red"},
                     {"stackable", true},
                     {"use",
                      yaml::Value::map(
                          {{"text", output_.book.say("kitUsed")},
                           {"do", yaml::Value::map({{"restore", yaml::Value::map({{"from", 15}, {"to", 20}})}})}})}}));
        return id;
    }

    std::string gearId(const yaml::Node& gear) {
        const bool isWeapon = Phrasebook::textOf(gear, "slot") == "weapon";
        const auto [id, isNew] = enrol(Phrasebook::textOf(gear, "name"));
        if (isNew)
            output_.draft.items.add(
                id, yaml::Value::map({{"description", Phrasebook::textOf(gear, "look")},
                                      {"common", true},
                                      {"symbol", isWeapon ? ")" : "["},
                                      {"slot", isWeapon ? "core:weapon" : "core:body"},
                                      {"modifiers", yaml::Value::map({{isWeapon ? "core:might" : "core:armour",
                                                                       Phrasebook::numberOf(gear, "bonus")}})}}));
        return id;
    }

    /// A creature for `monster`, made no more of a threat than `most`. One with `effects` is a boss.
    std::string creatureId(const Monster& monster, int most, const yaml::Value& effects = {}) {
        const int threat = std::min(monster.threat, most);
        const std::string name = threat < monster.threat && effects.empty()
                                     ? output_.book.say("weakenedName", monster.name)
                                     : std::string(monster.name);
        const auto [id, isNew] = enrol(effects.empty() ? name : name + " boss");
        if (!isNew)
            return id;
        yaml::Value creature = yaml::Value::map(
            {{"name", name},
             {"level", (threat + 1) / 2},
             {"attributes", yaml::Value::map({{"core:might", (threat + 1) / 2}, {"core:agility", monster.agility}})},
             {"resources", yaml::Value::map({{"core:health", 2 + 4 * threat + threat * threat / 3}})},
             {"experience", 2 + 3 * threat},
             {"whenDefeated", effects}});
        for (const char* key : {"description", "pronoun", "moves", "weakness", "hitText"})
            if (const yaml::Node* value = monster.words->find(key))
                creature.add(key, yaml::Value::of(*value));
        for (const std::string_view move : Phrasebook::textsOf(*monster.words->find("moves")))
            if (const yaml::Node* own = output_.book["moves"].find(move))
                output_.draft.header["abilities"][move] = yaml::Value::of(*own);
        output_.draft.creatures.add(id, std::move(creature));
        return id;
    }

    /// A room's monsters become up to three creatures, whose threat grows with the fights that can have come before.
    void addFoes(std::size_t room) {
        const int allowed = 3 + fights_ / 3;
        std::vector<const Monster*> waiting;
        for (const int type : found_[room])
            if (const Monster* monster = findIf(kinds_, [&](const Monster& each) { return each.type == type; }))
                waiting.push_back(monster);
        std::ranges::stable_sort(waiting, std::greater(), &Monster::threat);
        std::map<std::string, int> group;
        if (const auto boss = output_.bossesIn.find(room); boss != output_.bossesIn.end()) {
            const Monster* monster = findIf(kinds_, [&](const Monster& each) { return each.type == boss->second; });
            group[creatureId(*monster, allowed + 3, output_.onBossDeath[boss->second])] = 1;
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
            output_.rooms[room].creatures.push(batchOf(id, count));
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
        for (const yaml::Node* gear : output_.book["gear"].items.subspan(1))
            if (const int type = Phrasebook::numberOf(*gear, "type"); types.contains(type) && placed_[type]++ < 2)
                output_.rooms[room].items.push(gearId(*gear));
        if (const int kits = std::min(health_ / 25, 2); kits > 0) {
            output_.rooms[room].items.push(batchOf(kitId(), kits));
            health_ = 0;
        }
    }

    LevelDraft& output_;
    const LevelAnalysis& analysis_;
    std::vector<Monster> kinds_;          ///< All kinds of monster.
    std::vector<std::vector<int>> found_; ///< By room, the types of its things.
    std::map<std::string, std::string> ids_;
    std::map<int, int> placed_;
    int monsters_ = 0;
    int foes_ = 0;
    int fights_ = 0;
    int health_ = 0; ///< What has been found and has not made a kit yet.
};

} // namespace

void addPopulation(LevelDraft& output) {
    Populator(output).run();
}

} // namespace fogwalk::doom
