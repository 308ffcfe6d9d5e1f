#pragma once

#include "core/game/Action.hpp"
#include "core/game/Dice.hpp"
#include "core/game/Journal.hpp"
#include "core/game/Outcome.hpp"
#include "core/game/Tracer.hpp"

#include <functional>

namespace fogwalk {

/// One turn in progress: the state, the means to change it, what has been said, and what is still to happen.
class Turn : public StateView {
public:
    /// The most rules that may fire in one turn.
    static constexpr std::size_t MOST_FIRINGS = 1000;
    /// The most actions that may be under way inside each other.
    static constexpr int MOST_DEPTH = 32;

    /// Starts the turn with that `number` on the state in `journal`.
    Turn(const World& world, Journal& journal, int number, AccessObserver* observer = nullptr);

    /// What the turn counter reads once this turn is over.
    int number() const { return number_; }
    /// What it will read after `turns` more commands.
    int after(int turns) const;

    /// The dice of this turn, which fall the same however often it is played.
    Dice dice() { return Dice(dice_, observer()); }

    /// Keeps the rooms of a floor.
    void keepFloor(FloorId floor, std::shared_ptr<const GeneratedFloor> area) {
        journal_.keepFloor(floor, std::move(area));
    }

    /// Keeps a text, and gives the key that a cell can hold for it.
    int keepText(std::string_view text) { return journal_.keepText(text); }

    /// Sets a field.
    template <class... Arguments>
    void set(Arguments... arguments) {
        const Change change = GameState::change(arguments...);
        if (observer())
            observer()->wrote(change);
        journal_.apply(change);
    }

    /// Adds a paragraph, unless it is empty.
    void say(StyledText text);
    /// Adds a sentence to the paragraph that such sentences have made, as the blows of a fight do, or starts one.
    void sayOn(const StyledText& text);

    /// Makes the next of those sentences start a paragraph.
    void endParagraph() { openParagraph_ = 0; }

    /// Adds a standard message.
    void say(MessageKey message, const MessageArgs& args = {}) { say(narrate(*this, message, args)); }
    /// Adds the standard message for the success of `action`, unless that was done on the way to another.
    void report(const Action& action, MessageKey message);
    /// Adds a paragraph that should stop a series of commands, unless it is empty.
    void announce(StyledText text);
    /// Says what is about to be done on the way, or what was assumed.
    void aside(MessageKey message, const MessageArgs& args);
    /// Shows a picture, unless it is none.
    void show(const Picture& picture);
    /// Plays a sound, unless it is none.
    void play(const Sound& sound);
    /// Whether anything has been shown. A sound does not count, as not every player hears it.
    bool hasShownAnything() const;
    /// Shows the room as it is now.
    void showRoom(bool familiar);
    /// Shows the room if the light has come since it was last shown, and says so if it has gone.
    void noticeLight();
    /// Records that something happened that should stop a series of commands.
    void interrupt() { outcome_.eventful = true; }

    /// Refuses the command. Only `reason` is shown, after the last `kept` events.
    void refuse(StyledText reason, std::size_t kept = 0);
    /// Notes that the refusal is the world's own.
    void markForeseen() { outcome_.foreseen = true; }
    /// Refuses the command with a standard message.
    void refuse(MessageKey message, const MessageArgs& args = {}) { refuse(narrate(*this, message, args)); }
    /// Records what the player found in the way of `exit`. This outlasts a refusal.
    void learn(ExitId exit, Barrier barrier);
    /// Sets whether the action is to go on after the rule that is firing, and gives what was set before.
    bool letContinue(bool continues) { return std::exchange(continues_, continues); }

    /// Whether the command has been refused.
    bool refused() const { return !outcome_.accepted; }
    /// Whether nothing more may happen, as the command was refused or the game is over.
    bool stopped() const { return refused() || isOver(); }
    /// Notes that all events so far answer the command, and that those to come do not.
    void endAnswer() {
        outcome_.ownEvents = outcome_.events.size();
        outcome_.hasFiredRule = !firings_.empty();
    }
    /// How many events there are so far.
    std::size_t eventCount() const { return outcome_.events.size(); }

    /// Records that `thing` has added to what the player holds.
    void noteGain(ThingId thing) { gains_.push_back(thing); }
    /// The things that have done so since this was last asked, the latest last.
    std::vector<ThingId> takeGains() { return std::exchange(gains_, {}); }

    /// Queues something for the rules that wait for it.
    void raise(Trigger trigger);
    /// Takes the oldest queued trigger, if there is one.
    std::optional<Trigger> nextTrigger();
    /// Tells `tracer`, which must outlive this, of the rules that are considered.
    void traceTo(const Tracer* tracer) { tracer_ = tracer; }
    /// Who is told; null for nobody.
    const Tracer* tracer() const { return tracer_; }
    /// Counts a firing of `rule`. If there are too many, it refuses the command and names the rules in the loop.
    bool admit(RuleId rule);
    /// Runs an action inside the present one, or refuses the command if they are nested too deep.
    void nest(const std::function<void()>& action);

    /// Rolls a refused command back, moves on the texts that were shown, and hands over what came of it.
    Outcome finish() &&;

private:
    /// Refuses the command because its rules never settle.
    void abandonLoop();

    /// Counts one showing of each variation that the events hold.
    void advanceVariations();

    Journal& journal_;              ///< Takes the writes.
    int number_;                    ///< What the turn counter will read.
    Random dice_;                   ///< See `dice()`.
    std::size_t openParagraph_ = 0; ///< The number of events while the last is one that `sayOn` may add to.
    Outcome outcome_;               ///< What the turn has come to so far.
    std::vector<std::pair<ExitId, Barrier>> learnt_; ///< What the player knows even after a refusal.
    std::vector<ThingId> gains_;                     ///< See `takeGains()`.
    std::vector<Trigger> queue_;                     ///< Everything raised so far.
    std::size_t nextTrigger_ = 0;                    ///< How much of the queue has been handled.
    std::vector<RuleId> firings_;                    ///< Every firing so far.
    int depth_ = 0;                                  ///< How many actions are under way.
    bool continues_ = false;                         ///< See `letContinue`.
    StyledText unsaid_;                              ///< Has the tags of the paragraphs that were empty.
    const Tracer* tracer_ = nullptr;                 ///< See `tracer()`.
    bool couldSee_;                                  ///< Whether there was light when the player was last told.
};

} // namespace fogwalk
