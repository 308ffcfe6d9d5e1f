#include "core/parser/Conversation.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Action.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Rules.hpp"
#include "core/game/Topics.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {

bool isHeeded(const StateView& view, const ParsedCommand& speech) {
    if (speech.items.empty() || !view[speech.items.front()].npc)
        return false;
    const ThingId npc = speech.items.front();
    // A rule that takes any words is not listening for these.
    const auto listens = [&](VerbId verb) {
        const Action spoken{.verb = verb, .item = npc, .words = speech.words};
        const Action wordless{.verb = verb, .item = npc};
        return replacementFor(view, spoken) != replacementFor(view, wordless) ||
               concernsAnyRule(view, spoken) != concernsAnyRule(view, wordless);
    };
    return topicFor(view, npc, speech.words, view[speech.verb].action() == ActionKind::Ask) || listens(speech.verb) ||
           std::ranges::any_of(view[speech.verb].similar, listens);
}

std::optional<ParsedCommand> speechTo(const StateView& view, ThingId npc, Tokens words) {
    const bool tells = isSpeech(words) && !isQuestion(words);
    std::vector<ParsedCommand> ways;
    for (const ActionKind kind :
         {tells ? ActionKind::Tell : ActionKind::Ask, tells ? ActionKind::Ask : ActionKind::Tell})
        if (const VerbId verb = view.world().verbFor(kind); !view[verb].patterns.empty())
            ways.push_back({.verb = verb, .items = {npc}, .words = wordsOf(words)});
    if (ways.empty())
        return std::nullopt;
    const ParsedCommand* heeded = findIf(ways, [&](const ParsedCommand& way) { return isHeeded(view, way); });
    return heeded ? *heeded : ways.front();
}

void Conversation::notice(const StateView& view, const ParsedCommand& command) {
    const Verb& verb = view[command.verb];
    ThingId spokenTo = verb.person == ThingRef::Role::Target ? command.target : ThingId();
    if (verb.person == ThingRef::Role::Item && !command.items.empty())
        spokenTo = command.items.front();
    if (command.actor)
        spokenTo = command.actor;
    const bool speaks = spokenTo && view[spokenTo].npc;
    // Talking lists the topics afresh.
    if (speaks && (spokenTo != partner_ || verb.action() == ActionKind::Talk))
        topics_.clear();
    if (speaks || room_ != view.here())
        partner_ = speaks ? spokenTo : ThingId();
    room_ = view.here();
}

ThingId Conversation::partner(const StateView& view) const {
    if (const DialogueId step = view.get(field::DIALOGUE); step && view.world().dialogues[step].speaker != PLAYER)
        return view.world().dialogues[step].speaker;
    return partner_ && room_ == view.here() && isInScope(view, partner_) ? partner_ : ThingId();
}

StyledText Conversation::offerTopics(const StateView& view, ThingId npc) {
    partner_ = npc;
    room_ = view.here();
    topics_ = listedTopics(view, npc);
    if (topics_.empty())
        return narrate(view, "noTopics"_msg, {npc});
    // While there are answers to choose from, the numbers are theirs.
    if (!availableAnswers(view).empty()) {
        const auto names = mapped(topics_, [&](const std::string& name) { return topicName(npc, name); });
        topics_.clear();
        return narrate(view, "couldAskAbout"_msg, {npc, {}, oneOf(view, names)});
    }
    StyledText text = narrate(view, "topicsOf"_msg, {npc});
    for (std::size_t i = 0; i < topics_.size(); ++i)
        text.add("\n  ").add(std::to_string(i + 1), Style::Command).add(". ").add(topicName(npc, topics_[i]));
    return text;
}

std::optional<ParsedCommand> Conversation::pickTopic(const StateView& view, int number) const {
    const ThingId npc = partner(view);
    const VerbId ask = view.world().verbFor(ActionKind::Ask);
    if (!npc || view[ask].patterns.empty())
        return std::nullopt;
    const bool areNumbered = !topics_.empty() && npc == partner_;
    // The last numbers that the player saw were those of a talk that another command has ended.
    if (!areNumbered && !view[npc].npc->openings.empty())
        return ParsedCommand{.verb = view.world().verbFor(ActionKind::Talk), .items = {npc}};
    const std::vector<std::string> names = areNumbered ? topics_ : listedTopics(view, npc);
    if (number < 1 || number > std::ssize(names))
        return std::nullopt;
    return ParsedCommand{
        .verb = ask, .items = {npc}, .words = join(foldedWords(names[static_cast<std::size_t>(number) - 1]), " ")};
}

} // namespace fogwalk::parser
