#include "core/game/Memory.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk {
namespace {

using Kind = Recollection::Kind;

/// What the answer to `action` is about, and how the player comes by it.
std::pair<ThingId, Kind> subjectOf(const StateView& view, const Action& action) {
    const Verb& verb = view[action.verb];
    if (action.item && (verb.action() == ActionKind::Examine || verb.action() == ActionKind::Read))
        return {action.item, verb.action() == ActionKind::Read ? Kind::Read : Kind::Seen};
    const ThingId person = verb.person == ThingRef::Role::Target ? action.target : action.item;
    if (verb.person != ThingRef::Role::None && person && view[person].npc)
        return {person, Kind::Heard};
    return {action.item ? action.item : PLAYER, Kind::Happened};
}

/// Whether `text` is only what `npc` answers when they have nothing to say.
bool saysNothing(const StateView& view, ThingId npc, const Action& action, const std::string& text) {
    return text == narrate(view, view[npc].npc->noTopic, "noTopic"_msg, action.messageArgs()).plain() ||
           text == narrate(view, "npcNods"_msg, {npc}).plain() || text == narrate(view, "goodbye"_msg, {npc}).plain();
}

/// Whether `text` is the game's own remark, such as a step on the way or a change of score.
bool isRemark(const StyledText& text) {
    return text.plain().starts_with('(') || std::ranges::any_of(text.spans(), [](const Span& span) {
               return contains(std::array{Style::Note, Style::Progress, Style::Milestone, Style::Tally}, span.style);
           });
}

} // namespace

void memorise(const World& world, Journal& journal, const Action& action, const Outcome& outcome) {
    const StateView view(world, journal.state());
    const auto [thing, kind] = subjectOf(view, action);
    if (!outcome.accepted || action.actor || (kind == Kind::Happened && !outcome.hasFiredRule))
        return;
    Recollection recollection{kind};
    for (const Event& event : std::span(outcome.events).first(outcome.ownEvents))
        if (const auto* text = std::get_if<StyledText>(&event); text && !isRemark(*text))
            recollection.text.append(recollection.text.empty() ? "" : "\n").append(text->plain());
    if (recollection.text.empty() || (kind == Kind::Heard && saysNothing(view, thing, action, recollection.text)))
        return;
    // Of a look or a reading it is the latest that counts, so one that was seen before is kept again.
    const ThingId subject = view.baseOf(thing);
    if (kind == Kind::Seen || kind == Kind::Read ? lastRecollection(view, subject, kind) != recollection.text
                                                 : !contains(view.state().recollectionsOf(subject), recollection))
        journal.recollect(subject, std::move(recollection));
}

std::vector<Mention> mentionsOf(const StateView& view, const std::vector<std::string>& words) {
    std::vector<Mention> mentions;
    const auto consider = [&](Mention mention, std::string_view title = "") {
        std::vector<std::string> own = foldedWords(mention.text);
        append(own, foldedWords(title));
        const auto isThere = [&](const std::string& word) {
            return contains(own, word) || contains(own, word + "s") ||
                   (word.ends_with('s') && contains(own, word.substr(0, word.size() - 1)));
        };
        if (!words.empty() && std::ranges::all_of(words, isThere) &&
            !findIf(mentions, [&](const Mention& other) { return other.text == mention.text; }))
            mentions.push_back(std::move(mention));
    };
    const World& world = view.world();
    for (const QuestId quest : world.quests)
        for (int stage = view.get(field::QUEST_STAGE, quest);
             stage >= 0 && view.get(field::QUEST_STATUS, quest) != QuestStatus::Waiting; --stage)
            consider({narrate(view, world.quests[quest].stages[static_cast<std::size_t>(stage)].text).plain(), quest},
                     world.quests[quest].title);
    for (const ThingId thing : world.things)
        for (const auto& [kind, text] : view.state().recollectionsOf(thing))
            consider({text, {}, thing, kind});
    const StyledText intro = narrate(view, world.intro);
    for (const std::string_view paragraph : split(intro.plain(), '\n'))
        consider({std::string(paragraph)});
    return mentions;
}

std::string lastRecollection(const StateView& view, ThingId thing, Kind kind) {
    const std::span<const Recollection> all = view.state().recollectionsOf(view.baseOf(thing));
    const auto last = std::find_if(all.rbegin(), all.rend(), [&](const Recollection& one) { return one.kind == kind; });
    return last == all.rend() ? "" : last->text;
}

} // namespace fogwalk
