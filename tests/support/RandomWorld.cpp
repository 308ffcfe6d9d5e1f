#include "tests/support/RandomWorld.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Random.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/WorldRecipes.hpp"
#include "tests/support/YamlTree.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace fogwalk {
namespace {

/// A world in the making. It is a value, so a piece can be tried on a copy.
class RandomDraft {
public:
    /// Lays out a row of rooms.
    explicit RandomDraft(Random& dice) : dice_(&dice), rooms_(dice.pick(std::array<std::size_t, 5>{2, 2, 3, 3, 4})) {
        std::vector ways{Direction::North, Direction::East, Direction::Up, Direction::Northeast};
        // A walk can leave by an exit `out` in a vehicle, which no single command does, so there is one or the other.
        if (dice.chance(10)) {
            ways.push_back(Direction::In);
            claims_.emplace_back("seat");
        }
        dice.shuffle(ways);
        ways_ = std::move(ways);
        if (contains(std::span(ways_).first(rooms_ - 1), Direction::Up))
            claims_.emplace_back("dungeon"); // It needs the way down.
        yaml_.at("id").value = "random";
        yaml_.at("startRoom").value = roomId(0);
        for (std::size_t room = 0; room < rooms_; ++room) {
            yaml_.at("rooms." + roomId(room));
            if (room + 1 < rooms_)
                wayOn(room).at("to").value = roomId(room + 1);
            pools_["fact"].push_back(fmt::format("{{{}: {}}}", dice.chance(70) ? "in" : "visited", roomId(room)));
        }
        pools_["effect"] = {fmt::format("{{teleport: {}}}", roomId(dice.below(rooms_))), "{say: Hm.}"};
        pools_["action"] = {dice.pick(std::array{"{verb: wait}", "{verb: drop}", "{verb: take}", "{verb: go}"})};
    }

    /// Adds `recipe`, and says whether it fits. If not, the draft is spoilt.
    bool add(const Recipe& recipe) {
        bound_ = {{"id", fmt::format("n{}", ++pieces_)}};
        std::string lines = std::string(recipe.lines);
        for (std::size_t at = 0; (at = lines.find("\n  ", at)) != std::string::npos;)
            lines.erase(at, 2);
        return std::ranges::all_of(split(lines, '\n'), [&](std::string_view line) { return carryOut(expanded(line)); });
    }

    /// Takes what only one piece may have, and says whether it was still free.
    bool claim(std::string_view name) {
        const bool isFree = !contains(claims_, name);
        addOnce(claims_, name);
        return isFree;
    }

    /// A guess at the number of its states.
    std::size_t size() const {
        std::size_t size = rooms_ * factor_;
        for (std::size_t thing = 0; thing < portables_.size(); ++thing)
            size *= rooms_ + 1 + holders_;
        return size;
    }

    /// Makes the exit at hand or the ending ask for each open goal, and perhaps moves on to the next room.
    void spendGoals() {
        for (std::string& goal : std::exchange(pools_["goal"], {})) {
            // What is done beyond an exit can hardly be what opens it.
            const bool barsWay = dice_->chance(reachesBeyond_ ? 5 : 60);
            (barsWay ? wayOn(stage_).at("if") : yaml_.at("endings.won.if")).items.push_back(std::move(goal));
        }
        reachesBeyond_ = false;
        if (stage_ + 2 < rooms_ && dice_->chance(60))
            ++stage_;
    }

    /// Makes later pieces use the portable things that there are.
    void settle() { isSettled_ = true; }

    /// Adds the ways back and the ending, and gives the YAML.
    std::string finish() && {
        for (std::size_t room = 0; room + 1 < rooms_; ++room)
            if (dice_->chance(85))
                addWayBack(room);
        const std::string last = roomId(rooms_ - 1);
        yaml_.at("endings.won.win").value = "true";
        yaml_.at("endings.won.if")
            .items.push_back(dice_->chance(85) ? fmt::format("{{in: {}}}", last)
                                               : fmt::format("{{in: {}, visited: {}}}", roomId(0), last));
        dice_->shuffle(yaml_.at("rules").children);
        for (const char* scenery : {"floor", "walls", "ceiling", "air"})
            if (dice_->chance(99))
                yaml_.at("scenery").at(scenery).value = "{delete: true}";
        // The smallest worlds can afford every verb.
        if (size() > 30 || dice_->chance(85))
            dropVerbs();
        return yaml_.document();
    }

private:
    /// The id of the room at that position.
    static std::string roomId(std::size_t room) { return std::array{"hall", "yard", "attic", "crypt"}.at(room); }

    /// The exit that leads from `room` to the next.
    YamlTree& wayOn(std::size_t room) {
        return yaml_.at(fmt::format("rooms.{}.exits.{}", roomId(room), DIRECTIONS[ways_[room]]));
    }

    /// Adds the exit that leads back to `room`, through the same door.
    void addWayBack(std::size_t room) {
        const YamlTree* door = findIf(wayOn(room).children, [](const YamlTree& key) { return key.key == "door"; });
        const std::string value = fmt::format("{{to: {}{}{}}}", roomId(room), door ? ", door: " + door->value : "",
                                              dice_->chance(8) ? ", if: " + drawCondition(false) : "");
        yaml_.at(fmt::format("rooms.{}.exits.{}", roomId(room + 1), DIRECTIONS[opposite(ways_[room])])).value = value;
    }

    /// Takes away the base verbs that cost a turn, but for those that are used and a random few.
    void dropVerbs() {
        static const std::shared_ptr<const World> base = worldFrom("{id: base_only, startRoom: a, rooms: {a: {}}}");
        append(verbs_, std::array{"go", "take", "drop"});
        if (dice_->chance(95))
            verbs_.emplace_back("wait");
        if (dice_->chance(30))
            verbs_.emplace_back(dice_->pick(std::array{"use", "use", "throw", "put", "give", "empty", "leave"}));
        if (dice_->chance(90))
            yaml_.at("verbs.go.patterns").value = "[<direction>, go <direction>]";
        for (const VerbId id : base->verbs)
            if (const Verb& verb = base->verbs[id]; verb.isAction() && !contains(verbs_, verb.id) && dice_->chance(99))
                yaml_.at("verbs").at(verb.id).value =
                    base->standardVerbFor(verb) == id ? "{patterns: []}" : "{delete: true}";
    }

    /// Carries out one line of a recipe, and says whether it fits.
    bool carryOut(std::string_view line) {
        if (trim(line).empty())
            return true;
        const std::size_t end = line.find_first_of(": ");
        const std::string path(line.substr(0, end));
        const bool adds = line[end] == ' ';
        const std::string value(trim(line.substr(end + (adds ? 3 : 1))));
        if (path == "claims")
            return claim(value);
        if (path == "with")
            return !claim(value) || addWithin(*findIf(puzzleRecipes(), [&](auto& each) { return each.name == value; }));
        if (path == "uses")
            for (const std::string_view verb : split(value, ' '))
                verbs_.emplace_back(verb);
        else if (path == "states")
            factor_ *= static_cast<std::size_t>(parseInteger(value).value());
        else if (path == "holds")
            ++holders_;
        else if (contains(std::array{"goal", "fact", "effect", "gain", "action"}, path))
            offer(path, value);
        else if (adds)
            yaml_.at(path).items.push_back(value);
        else
            yaml_.at(path).value = value;
        return true;
    }

    /// Adds `recipe` in the middle of another, and says whether it fits.
    bool addWithin(const Recipe& recipe) {
        auto outer = bound_;
        const bool fits = add(recipe);
        bound_ = std::move(outer);
        return fits;
    }

    /// Puts `value` in a pool. A goal is a fact too.
    void offer(const std::string& pool, const std::string& value) {
        pools_[pool].push_back(value);
        if (pool == "goal")
            pools_["fact"].push_back(value);
    }

    /// `text` with each choice made and each name filled in.
    std::string expanded(std::string_view text) {
        std::string result;
        for (std::size_t at = 0; at < text.size();) {
            if (text[at] == '<') {
                result += expanded(chosenAt(text, at));
            } else if (text[at] == '@') {
                const std::size_t end =
                    std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 1), text.size());
                result += meaningOf(std::string(text.substr(at + 1, end - at - 1)));
                at = end;
            } else {
                result += text[at++];
            }
        }
        return result;
    }

    /// One part of the choice that opens at the position `at` of `text`, which is moved past it.
    std::string_view chosenAt(std::string_view text, std::size_t& at) {
        std::vector<std::string_view> parts;
        std::size_t start = ++at;
        for (int depth = 1; depth > 0; ++at) {
            const char character = text.at(at);
            depth += static_cast<int>(character == '<') - static_cast<int>(character == '>');
            if (depth == 0 || (depth == 1 && character == '|')) {
                parts.push_back(text.substr(start, at - start));
                start = at + 1;
            }
        }
        return dice_->pick(parts);
    }

    /// What `@name` stands for.
    std::string meaningOf(const std::string& name) {
        if (name == "if" || name == "steady")
            return drawCondition(name == "steady");
        if (name == "gain" && !pools_["gain"].empty() && dice_->chance(60))
            return dice_->pick(pools_["gain"]);
        if (name == "do" || name == "gain")
            return dice_->pick(pools_["effect"]);
        if (name == "when")
            return dice_->pick(pools_["action"]);
        if (!bound_.contains(name)) {
            std::string meaning = firstMeaningOf(name);
            bound_[name] = std::move(meaning);
        }
        return bound_[name];
    }

    /// What `@name` is to stand for throughout this piece.
    std::string firstMeaningOf(const std::string& name) {
        if (name == "here")
            return roomId(stage_);
        if (name == "next") {
            reachesBeyond_ = true;
            return roomId(stage_ + 1);
        }
        if (name == "room")
            return nearRoom();
        if (name == "any")
            return anyRoom();
        if (name == "way")
            return std::string(DIRECTIONS[ways_[stage_]]);
        if (name == "verb")
            return someVerb();
        if (name == "need") {
            const std::vector<std::string> goals = std::exchange(pools_["goal"], {});
            return goals.empty() ? "true" : fmt::format("{{all: [{}]}}", join(goals, ", "));
        }
        if (name == "thing")
            return things_.empty() ? "player" : dice_->pick(things_);
        if (name == "fixture" || name == "npc")
            return name == "npc" ? someNpc() : someFixture();
        if (name == "tool" || name == "spare")
            return somePortable();
        if (name != "prize")
            throw std::invalid_argument("a recipe has the unknown name @" + name);
        return newPortable();
    }

    /// A room that is mostly not beyond the exit at hand.
    std::string nearRoom() { return roomId(dice_->below(dice_->chance(96) ? stage_ + 1 : rooms_)); }

    /// Any room.
    std::string anyRoom() {
        const std::size_t room = dice_->below(rooms_);
        reachesBeyond_ |= room > stage_;
        return roomId(room);
    }

    /// A base verb, which the world then keeps.
    std::string someVerb() {
        constexpr std::array VERBS{"push", "pull", "turn", "rub",   "wave",    "shake",  "knock", "cut", "break",
                                   "burn", "dig",  "ring", "smell", "examine", "search", "open",  "use", "move"};
        if (pools_["verb"].empty() || dice_->chance(50))
            pools_["verb"].emplace_back(dice_->pick(VERBS));
        return verbs_.emplace_back(pools_["verb"].back());
    }

    /// A new portable thing, which is nowhere yet.
    std::string newPortable() {
        constexpr std::array NAMES{"key", "apple", "idol", "wand", "book", "shell", "flute", "skull", "egg", "comb"};
        std::string id = NAMES.at(portables_.size());
        yaml_.at("items." + id);
        portables_.push_back(id);
        things_.push_back(id);
        const std::string room = roomId(dice_->below(rooms_));
        offer("fact", fmt::format("{{has: {}}}", id));
        offer("fact", fmt::vformat(dice_->pick(std::array{"{{here: {0}}}", "{{onStage: {0}}}",
                                                          "{{at: {{thing: {0}, room: {1}}}}}"}),
                                   fmt::make_format_args(id, room)));
        offer("effect", fmt::vformat(dice_->pick(std::array{"{{remove: {0}}}", "{{move: {{thing: {0}}}}}",
                                                            "{{move: {{thing: {0}, room: {1}}}}}"}),
                                     fmt::make_format_args(id, room)));
        offer("gain", fmt::format("{{give: {}}}", id));
        offer("action", fmt::format("{{verb: {}, item: {}}}", dice_->chance(50) ? "take" : "drop", id));
        return id;
    }

    /// A portable thing that this piece does not have yet: another's, or a new one that lies about.
    std::string somePortable() {
        std::vector<std::string> free = portables_;
        for (const auto& [name, meaning] : bound_)
            std::erase(free, meaning);
        if (!free.empty() && dice_->chance(isSettled_ ? 100 : 50))
            return dice_->pick(free);
        std::string id = newPortable();
        yaml_.at(dice_->chance(20) ? "player.items" : "rooms." + nearRoom() + ".items").items.push_back(id);
        return id;
    }

    /// A fixed thing: another piece's, or a new item or piece of scenery.
    std::string someFixture() {
        constexpr std::array NAMES{"lever", "statue", "bell", "wheel"};
        std::vector<std::string>& fixtures = pools_["fixture"];
        if (fixtures.size() == NAMES.size() || (!fixtures.empty() && dice_->chance(40)))
            return dice_->pick(fixtures);
        std::string id = things_.emplace_back(fixtures.emplace_back(NAMES.at(fixtures.size())));
        if (dice_->chance(50)) {
            yaml_.at("rooms." + nearRoom() + ".scenery." + id).value = "Plain.";
        } else {
            yaml_.at("items." + id).value = "{fixed: true}";
            yaml_.at("rooms." + nearRoom() + ".items").items.push_back(id);
        }
        offer("action", fmt::format("{{item: {}}}", id));
        return id;
    }

    /// An NPC: another piece's, or a new one.
    std::string someNpc() {
        constexpr std::array NAMES{"guard", "witch"};
        std::vector<std::string>& npcs = pools_["npc"];
        if (npcs.size() == NAMES.size() || (!npcs.empty() && dice_->chance(70)))
            return dice_->pick(npcs);
        std::string id = things_.emplace_back(npcs.emplace_back(NAMES.at(npcs.size())));
        yaml_.at("npcs." + id);
        yaml_.at("rooms." + nearRoom() + ".npcs").items.push_back(id);
        offer("fact", fmt::format("{{here: {}}}", id));
        offer("gain", fmt::format("{{remove: {}}}", id));
        return id;
    }

    /// A fact, its opposite, or two such joined. One that `isSteady` does not depend on light or foes.
    std::string drawCondition(bool isSteady) {
        std::vector<std::string> facts = pools_["fact"];
        std::erase_if(facts, [&](const std::string& fact) {
            return isSteady && (fact.find("dark") != std::string::npos || fact.find("fighting") != std::string::npos);
        });
        const auto literal = [&] {
            const std::string& fact = dice_->pick(facts);
            return dice_->chance(35) ? fmt::format("{{not: {}}}", fact) : fact;
        };
        std::string first = literal();
        if (dice_->chance(80))
            return first;
        const std::string second = literal();
        return fmt::format("{{{}: [{}, {}]}}", dice_->pick(std::array{"all", "any", "not"}), first, second);
    }

    Random* dice_;                                          ///< Decides all; copies of the draft share it.
    std::size_t rooms_;                                     ///< How many there are.
    std::vector<Direction> ways_;                           ///< By room, the way to the next.
    YamlTree yaml_;                                         ///< The world so far.
    std::map<std::string, std::vector<std::string>> pools_; ///< What there is to draw from, by kind.
    std::map<std::string, std::string> bound_;              ///< What names stand for in the present piece.
    std::vector<std::string> portables_;                    ///< The things that can be carried.
    std::vector<std::string> things_;                       ///< Those, the fixtures and the NPCs.
    std::vector<std::string> verbs_;                        ///< The base verbs that are used.
    std::vector<std::string> claims_;                       ///< What no further piece may have.
    std::size_t stage_ = 0;                                 ///< The room whose way on the present piece may bar.
    std::size_t factor_ = 1;                                ///< The product of the pieces' `states`.
    std::size_t holders_ = 0;                               ///< The places for portable things beside the rooms.
    int pieces_ = 0;                                        ///< How many have been added.
    bool reachesBeyond_ = false;                            ///< Whether an open goal may lie in the next room.
    bool isSettled_ = false;                                ///< See `settle`.
};

/// Adds one of `recipes` to `draft`, drawn by weight, unless a few tries find none that keeps it within `mostSize`.
void addRandomPiece(RandomDraft& draft, std::span<const Recipe> recipes, bool isUnique, std::size_t mostSize,
                    Random& dice) {
    std::vector<const Recipe*> urn;
    for (const Recipe& recipe : recipes)
        urn.insert(urn.end(), static_cast<std::size_t>(recipe.weight), &recipe);
    for (int tries = 0; tries < 4; ++tries) {
        const Recipe& recipe = *dice.pick(urn);
        RandomDraft trial = draft;
        if ((!isUnique || trial.claim(recipe.name)) && trial.add(recipe) && trial.size() <= mostSize) {
            draft = std::move(trial);
            return;
        }
    }
}

} // namespace

std::string randomWorld(std::uint64_t seed) {
    constexpr std::size_t MOST_SIZE = 500;
    Random dice(seed, 0);
    RandomDraft draft(dice);
    for (int puzzles = dice.between(2, 4); puzzles > 0; --puzzles) {
        addRandomPiece(draft, dice.chance(33) ? classicRecipes() : puzzleRecipes(), true, MOST_SIZE, dice);
        if (puzzles == 1 || dice.chance(60))
            draft.spendGoals();
    }
    draft.settle();
    for (int twists = dice.between(0, 4); twists > 0; --twists)
        addRandomPiece(draft, twistRecipes(), false, MOST_SIZE * 3 / 2, dice);
    return std::move(draft).finish();
}

} // namespace fogwalk
