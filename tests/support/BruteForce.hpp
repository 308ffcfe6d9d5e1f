#pragma once

#include "core/game/Game.hpp"
#include "tests/support/StateKeys.hpp"
#include "tests/support/TypedCommands.hpp"

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

namespace fogwalk {

/// The truth about a tiny world, found by playing every command in every state of the real Game, breadth first.
///
/// It uses nothing of the solver. It plays every character on story difficulty, and each turn with several seeds, so
/// that the dice fall every way. A generated floor must have only its landing and its stairs.
class BruteForce {
public:
    /// One way into a state.
    struct Step {
        std::size_t from; ///< The position of the state before.
        Command command;  ///< The first command that leads from that to this.
    };
    /// A state that play reaches.
    struct Situation {
        GameState state;                   ///< The first with its key.
        std::size_t beginning = 0;         ///< The position of the start from which it was first reached.
        std::vector<Step> steps;           ///< What leads here, the nearest to a start first.
        const Situation* onward = nullptr; ///< The next on a shortest way to a win, if there is one.
        bool isOver = false;               ///< Whether the game has ended.
        bool canWin = false;               ///< Whether it is a win or leads to one.
    };
    /// The ids of what some play comes to.
    struct Reached {
        std::set<RoomId> rooms;     ///< That are entered.
        std::set<ThingId> things;   ///< That are carried, or else are fixed and within reach.
        std::set<QuestId> quests;   ///< That are finished.
        std::set<EndingId> endings; ///< That come about.
    };

    /// Plays `world`, but gives up when it has found more than `mostStates`.
    explicit BruteForce(std::shared_ptr<const World> world, std::size_t mostStates = 4000);

    /// Whether it came to an end. If not, the other answers mean nothing.
    bool isComplete() const { return isComplete_; }
    /// All of them, the starts first.
    const std::deque<Situation>& situations() const { return situations_; }
    /// The one that `state` is the same as, or null if play never reaches it.
    const Situation* find(const GameState& state) const;
    /// The nearest win, or null if there is none.
    const Situation* win() const;
    /// The dead ends that a game starts in or that follow straight on a state that could be won, the nearest first.
    std::vector<const Situation*> firstDeadEnds() const;
    /// What play comes to.
    const Reached& reached() const { return reached_; }
    /// The commands that lead to `situation`, for a person to read.
    std::string wayTo(const Situation& situation) const;
    /// The commands that win from `situation`, in the same form.
    std::string wayFrom(const Situation& situation) const;

private:
    /// Adds the start of a game for each way to spend the `left` points on the attributes from `next` on.
    void begin(CharacterChoice character, std::size_t next, int left);
    /// Plays every command from the situation at the position `from`.
    void expand(std::size_t from);
    /// Notes that play has come to the state of `game`, and gives its position.
    std::size_t arrive(const Game& game);
    /// Adds what `view` has to `reached_`, but for the rooms.
    void noteReached(const StateView& view);
    /// Marks the wins, and all that leads to them.
    void markWinnable();
    /// A seed for each way in which the `chance` conditions can fall before and after `turn` ends, and then more for
    /// other dice if there are any. Also gives how many are of the first kind.
    const std::pair<std::vector<std::uint32_t>, std::size_t>& seedsFor(int turn);

    std::shared_ptr<const World> world_;                        ///< What is played.
    WorldLogic logic_;                                          ///< Its conditions and effects.
    StateKeys keys_;                                            ///< Tells states apart.
    TypedCommands commands_;                                    ///< Lists what is played.
    std::deque<Situation> situations_;                          ///< In the order in which they were found.
    std::unordered_map<StateKeys::Key, std::size_t> positions_; ///< Theirs, by key.
    std::size_t beginnings_ = 0;                                ///< How many of them are starts.
    Reached reached_;                                           ///< See `reached`.
    bool isComplete_ = false;                                   ///< See `isComplete`.

    std::map<int, std::pair<std::vector<std::uint32_t>, std::size_t>> seeds_; ///< The answers of `seedsFor`.
};

} // namespace fogwalk
