#include "core/ui/screens/JournalScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Memory.hpp"
#include "core/game/Perception.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

using Mark = FactView::Mark;

std::vector<FactView> checklistsOf(const Context& context) {
    const auto step = [&](const StyledText& stage, bool isDone) {
        return FactView{.label = context.text(isDone ? "logDone"_msg : "logNow"_msg, stage),
                        .value = stage.plain(),
                        .mark = isDone ? Mark::Done : Mark::Open};
    };
    std::vector<FactView> facts;
    for (const QuestView& quest : QuestLogView(context.game->snapshot()).quests()) {
        facts.push_back({.label = quest.title, .mark = Mark::Heading});
        if (quest.status != QuestStatus::Active) {
            facts.back() = {.label = context.text(
                                quest.status == QuestStatus::Done ? "logComplete"_msg : "logFailed"_msg, quest.title),
                            .mark = Mark::Closed};
            continue;
        }
        for (const StyledText& stage : quest.stages)
            facts.push_back(step(stage, &stage != &quest.stages.back()));
    }
    return facts;
}

/// The people whom the player has seen, in the order in which they came to their rooms.
std::vector<FactView> peopleMet(const Context& context) {
    const StateView view = context.stateView;
    // A save of the first release knows only where they were seen last.
    const auto firstSeenIn = [&](ThingId npc) {
        return view.get(field::MET_IN, npc) ? view.get(field::MET_IN, npc) : view.get(field::SEEN_IN, npc);
    };
    std::vector<ThingId> people;
    for (const ThingId thing : view.things())
        if (view[thing].npc && firstSeenIn(thing))
            people.push_back(thing);
    std::ranges::stable_sort(people, {}, [&](ThingId npc) { return view.get(field::VISIT, firstSeenIn(npc)); });
    return mapped(people, [&](ThingId npc) {
        FactView fact{capitalise(view[npc].name.text), view[firstSeenIn(npc)].name};
        if (view.is(npc, Aspect::Following) && isInScope(view, npc))
            fact.detail = context.text("journalWithYou"_msg);
        else if (const RoomId last = view.get(field::SEEN_IN, npc); last && last != firstSeenIn(npc))
            fact.detail = context.text("journalLastSeen"_msg, view[last].name);
        return fact;
    });
}

/// What the player has read, by asking to or in the course of examining it.
std::vector<FactView> thingsRead(const StateView& view) {
    std::vector<FactView> facts;
    for (const ThingId thing : view.world().things) {
        std::string text = lastRecollection(view, thing, Recollection::Kind::Read);
        if (text.empty() && !view[thing].readText.empty()) {
            const std::string writing = narrate(view, view[thing].readText, {thing}).plain();
            text = lastRecollection(view, thing, Recollection::Kind::Seen).find(writing) == std::string::npos ? ""
                                                                                                              : writing;
        }
        if (!text.empty())
            facts.push_back({.label = capitalise(view[thing].name.text), .value = text, .mark = Mark::Quote});
    }
    return facts;
}

std::vector<FactView> entriesOfList(const StateView& view, const JournalList& list) {
    std::vector<FactView> facts;
    for (const Text& entry : list.entries)
        if (const StyledText text = narrate(view, entry); !text.empty())
            facts.push_back({.value = text.plain(), .mark = Mark::Entry});
    return facts;
}

} // namespace

ScreenView JournalScreen::heading(const Context& context) const {
    if (kind() == ScreenKind::QuestLog) {
        ScreenView view{.title = context.text("questsTitle"_msg), .facts = checklistsOf(context)};
        view.text = view.facts.empty() ? message(context.stateView, "noQuests"_msg) : StyledText();
        return view;
    }
    ScreenView view{.title = context.text("journalTitle"_msg)};
    addSection(view, context.text("questsTitle"_msg), checklistsOf(context));
    addSection(view, context.text("journalPeople"_msg), peopleMet(context));
    addSection(view, context.text("journalRead"_msg), thingsRead(context.stateView));
    for (const ListId list : context.world.lists)
        addSection(view, context.world.lists[list].title, entriesOfList(context.stateView, context.world.lists[list]));
    view.text = view.facts.empty() ? message(context.stateView, "journalEmpty"_msg) : StyledText();
    return view;
}

} // namespace fogwalk
