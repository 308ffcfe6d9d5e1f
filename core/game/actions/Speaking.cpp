#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/Topics.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Orders.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"

namespace fogwalk {
namespace {

/// What the player could ask `npc` about now; empty if there is nothing.
StyledText suggestTopics(const StateView& view, ThingId npc) {
    const auto names = mapped(listedTopics(view, npc), [&](const std::string& name) { return topicName(npc, name); });
    return names.empty() ? StyledText()
                         : narrate(view, "couldAskAbout"_msg, {npc, {}, oneOf(view, names)}).as(Style::Note);
}

/// Whether `text` has a blank for the first object.
bool namesItem(const Text& text) {
    return findIf(text.passages, [](const Text::Passage& passage) {
        return findIf(passage.pieces,
                      [](const TextSegment& piece) { return piece.thing.role == ThingRef::Role::Item; });
    });
}

/// Which of the replies of `verb` is for `action`.
const Text& replyTo(const StateView& view, const Verb& verb, const Action& action) {
    if (!action.item && !verb.replyAlone.empty() && (action.words.empty() || namesItem(verb.reply)))
        return verb.replyAlone;
    if (action.item == PLAYER && !verb.replyToSelf.empty())
        return verb.replyToSelf;
    return action.item && view[action.item].npc && !verb.replyToPerson.empty() ? verb.replyToPerson : verb.reply;
}

bool isPerson(Turn& turn, ThingId thing) {
    if (!turn[thing].npc)
        turn.refuse(thing == PLAYER ? "talkToSelf"_msg : "notAPerson"_msg, {thing});
    return !turn.refused();
}

} // namespace

void routine::reply(Turn& turn, const Action& action) {
    const Verb& verb = turn[action.verb];
    const bool refuses = verb.refuses || !verb.isAction() || !definitionOf(verb).mayPassTurn;
    MessageArgs args = action.messageArgs();
    args.third = StyledText(turn.wordsFor(action.verb));
    StyledText answer = narrate(turn, replyTo(turn, verb, action), refuses ? "cannot"_msg : "nothingHappens"_msg, args);
    if (refuses)
        turn.refuse(std::move(answer));
    else
        turn.say(std::move(answer));
}

void routine::talk(Turn& turn, const Action& action) {
    if (!isPerson(turn, action.item))
        return;
    if (action.answer)
        return giveAnswer(turn, action);
    const Npc& npc = *turn[action.item].npc;
    const DialogueId* opening = findIf(
        npc.openings, [&](DialogueId step) { return holds(turn, turn.world().dialogues[step].opening.available); });
    if (opening) {
        turn.say(narrate(turn, npc.greeting, {action.item}));
        return proceedTo(turn, *opening, action);
    }
    turn.say(narrate(turn, npc.greeting, "npcNods"_msg, {action.item}));
    turn.say(suggestTopics(turn, action.item));
}

void routine::discuss(Turn& turn, const Action& action) {
    if (!isPerson(turn, action.item))
        return;
    const std::string words = action.target ? topicWordsOf(turn, action.target) : action.words;
    if (const Topic* topic = topicFor(turn, action.item, words, turn[action.verb].action() == ActionKind::Ask))
        return deliver(turn, topic->reply, action);
    // A password is as good when it is said to someone.
    for (const VerbId verb : turn[action.verb].similar)
        if (const Action other{.verb = verb, .item = action.item, .words = words, .manner = action.manner};
            replacementFor(turn, other))
            return perform(turn, other);
    turn.say(narrate(turn, turn[action.item].npc->noTopic, "noTopic"_msg, action.messageArgs()));
    turn.say(suggestTopics(turn, action.item));
}

void routine::give(Turn& turn, const Action& action) {
    if (!isPerson(turn, action.target))
        return;
    if (const Topic* topic = topicFor(turn, action.target, topicWordsOf(turn, action.item), true);
        topic && action.verb != turn.world().verbFor(ActionKind::Give))
        return deliver(turn, topic->reply, {action.verb, action.target, action.item});
    if (turn[action.target].npc->obeys && action.verb == turn.world().verbFor(ActionKind::Give))
        return giveOrder(turn, {.verb = turn.world().verbFor(ActionKind::Take),
                                .item = action.item,
                                .implicit = true,
                                .actor = action.target,
                                .ordered = true});
    reply(turn, action);
}

void routine::follow(Turn& turn, const Action& action) {
    if (!isPerson(turn, action.item))
        return;
    const Npc& npc = *turn[action.item].npc;
    if (turn.is(action.item, Aspect::Following))
        return turn.refuse("alreadyFollowing"_msg, {action.item});
    if (!holds(turn, npc.follows))
        return turn.refuse(narrate(turn, npc.declineText, "willNotFollow"_msg, {action.item}));
    setAspect(turn, action.item, Aspect::Following, true);
    turn.report(action, "nowFollowing"_msg);
}

void routine::stay(Turn& turn, const Action& action) {
    if (!isPerson(turn, action.item))
        return;
    if (!turn.is(action.item, Aspect::Following) && turn[action.item].traits.takesOrders)
        return giveOrder(turn, {.verb = turn.world().verbFor(ActionKind::Wait), .actor = action.item, .ordered = true});
    if (!turn.is(action.item, Aspect::Following))
        return turn.refuse("notFollowing"_msg, {action.item});
    setAspect(turn, action.item, Aspect::Following, false);
    turn.report(action, "nowWaiting"_msg);
}

} // namespace fogwalk
