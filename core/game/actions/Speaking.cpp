#include "core/base/Algorithms.hpp"
#include "core/game/Effects.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/actions/Orders.hpp"
#include "core/game/actions/Perform.hpp"
#include "core/game/actions/Routines.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

/// What the player could ask `npc` about now; empty if there is nothing.
StyledText suggestTopics(const StateView& view, ThingId npc) {
    const Unobserved onlyText(view.observer());
    std::vector<StyledText> names;
    for (const Topic& topic : view[npc].npc->topics)
        if (!topic.name.empty() && topic.onAsk && holds(view, topic.reply.available))
            addOnce(names, StyledText(topic.name));
    return names.empty() ? StyledText()
                         : narrate(view, "couldAskAbout"_msg, {npc, {}, oneOf(view, names)}).as(Style::Note);
}

/// How well `words` bring up `topic`: 0 if they do not, and more for a longer or an exact keyword.
std::size_t relevance(const Topic& topic, std::string_view words) {
    std::size_t best = 0;
    for (const std::string& keyword : topic.keywords) {
        if (mentionsPhrase(words, keyword))
            best = std::max(best, keyword.size() + 1);
        for (const std::string_view word : split(words, ' ')) {
            const bool plural = word.size() > 2 && (keyword + "s" == word || std::string(word) + "s" == keyword);
            // A secret topic must be spelt right, so that a slip never stumbles on it.
            const bool slip = !topic.name.empty() && keyword.size() > 4 && editDistance(word, keyword, 1) == 1;
            if (plural || slip)
                best = std::max<std::size_t>(best, 1);
        }
    }
    return best;
}

const Topic* topicFor(const StateView& view, ThingId npc, std::string_view words, bool asking) {
    const Topic* best = nullptr;
    std::size_t bestRelevance = 0;
    for (const Topic& topic : view[npc].npc->topics) {
        const std::size_t fit = (asking ? topic.onAsk : topic.onTell) ? relevance(topic, words) : 0;
        if (fit > bestRelevance && holds(view, topic.reply.available)) {
            best = &topic;
            bestRelevance = fit;
        }
    }
    return best;
}

std::string wordsFor(const StateView& view, ThingId thing) {
    std::string words;
    for (const Name::Word& word : view[thing].name.words())
        words.append(words.empty() ? "" : " ").append(word.text);
    return words;
}

bool isPerson(Turn& turn, ThingId thing) {
    if (!turn[thing].npc)
        turn.refuse(thing == PLAYER ? "talkToSelf"_msg : "notAPerson"_msg, {thing});
    return !turn.refused();
}

} // namespace

void routine::reply(Turn& turn, const Action& action) {
    const Verb& verb = turn[action.verb];
    const Text* text = &verb.reply;
    if (!action.item && action.words.empty() && !verb.replyAlone.empty())
        text = &verb.replyAlone;
    else if (action.item && turn[action.item].npc && !verb.replyToPerson.empty())
        text = &verb.replyToPerson;
    const bool refuses = verb.refuses || !verb.isAction() || !definitionOf(verb).mayPassTurn;
    StyledText answer = narrate(turn, *text, refuses ? "cannot"_msg : "nothingHappens"_msg, action.messageArgs());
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
    const std::string words = action.target ? wordsFor(turn, action.target) : action.words;
    if (const Topic* topic = topicFor(turn, action.item, words, turn[action.verb].action() == ActionKind::Ask))
        return deliver(turn, topic->reply, action);
    // A password is as good when it is said to someone.
    for (const VerbId verb : turn[action.verb].similar)
        if (const Action other{verb, action.item, {}, {}, words}; replacementFor(turn, other))
            return perform(turn, other);
    turn.say(narrate(turn, turn[action.item].npc->noTopic, "noTopic"_msg, action.messageArgs()));
    turn.say(suggestTopics(turn, action.item));
}

void routine::give(Turn& turn, const Action& action) {
    if (!isPerson(turn, action.target))
        return;
    if (const Topic* topic = topicFor(turn, action.target, wordsFor(turn, action.item), true);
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
