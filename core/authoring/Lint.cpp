#include "core/authoring/Lint.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Rules.hpp"
#include "core/model/World.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <set>

namespace fogwalk {
namespace {

/// By room, the things that start directly in it, and its own scenery.
std::vector<std::vector<ThingId>> thingsByRoom(const World& world) {
    std::vector<std::vector<ThingId>> things;
    things.reserve(world.rooms.size());
    for (const RoomId room : world.rooms)
        things.push_back(world.rooms[room].scenery);
    for (const ThingId thing : world.things)
        if (const RoomId room = world.things[thing].beginning.place.room())
            things[room.index()].push_back(thing);
    return things;
}

/// All words that rules, topics, properties, exits and the world's own verbs wait for.
std::string awaitedWordsOf(const World& world) {
    std::vector<std::string> phrases;
    for (const RuleId rule : world.rules)
        if (const auto* when = std::get_if<ActionPattern>(&world.rules[rule].when))
            append(phrases, when->words);
    for (const ThingId thing : world.things)
        for (const Topic& topic :
             world.things[thing].npc ? std::span(world.things[thing].npc->topics) : std::span<const Topic>())
            append(phrases, topic.keywords);
    for (const PropertyId property : world.properties)
        append(phrases, world.properties[property].tested);
    for (const ExitId exit : world.exits)
        append(phrases, world.exits[exit].phrases);
    for (const VerbId verb : world.verbs)
        for (const Pattern& pattern :
             world.verbs[verb].standard ? std::span<const Pattern>() : world.verbs[verb].patterns)
            for (const Pattern::Part& part : pattern.parts)
                append(phrases, mapped(part.choices, [](const auto& words) { return join(words, " "); }));
    return join(phrases, " ");
}

class Linter {
public:
    Linter(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics)
        : world_(world), sourceMap_(sourceMap), diagnostics_(diagnostics) {}

    void findUnreachableRooms() const {
        std::vector<bool> reached(world_.rooms.size());
        std::vector<RoomId> open{world_.startRoom};
        for (const RoomId room : world_.rooms)
            if (sourceMap_.find(Reference::Provides, room))
                open.push_back(room);
        while (!open.empty()) {
            const RoomId room = open.back();
            open.pop_back();
            if (reached[room.index()])
                continue;
            reached[room.index()] = true;
            for (const ExitId exit : world_.rooms[room].exits)
                if (!world_.exits[exit].hidden || sourceMap_.find(Reference::Provides, exit))
                    open.push_back(world_.exits[exit].to);
        }
        for (const RoomId room : world_.rooms)
            if (!reached[room.index()])
                warn(sourceMap_.find(Reference::Defines, room),
                     fmt::format("`{}` is unreachable: no chain of exits or teleport leads there from the start",
                                 world_.rooms[room].id));
        for (const ExitId exit : world_.exits)
            if (world_.exits[exit].hidden && !sourceMap_.find(Reference::Provides, exit))
                warn(&sourceMap_.exits()[exit.index()], "this exit is hidden, and nothing reveals it");
    }

    template <class Key, class Definition>
    void findUnused(const Registry<Key, Definition>& registry) const {
        for (const Key entry : registry)
            if (const std::string_view id = registry[entry].id; !sourceMap_.find(Reference::Mentions, entry))
                warn(sourceMap_.find(Reference::Defines, entry),
                     fmt::format("`{}` is unused: nothing lists or names it", id.substr(id.rfind('/') + 1)));
    }

    /// `lack` says what never happens to an entry of that `kind`.
    template <class Key, class Definition>
    void findUnprovided(const Registry<Key, Definition>& registry, std::string_view kind, std::string_view lack) const {
        for (const Key entry : registry) {
            const yaml::Location* need = sourceMap_.find(Reference::Needs, entry);
            if (!need || sourceMap_.find(Reference::Provides, entry))
                continue;
            Suggestion suggestion(registry[entry].id);
            for (const Key other : registry)
                if (sourceMap_.find(Reference::Provides, other))
                    suggestion.consider(registry[other].id);
            warn(need,
                 fmt::format("the {} `{}` is read but never {}{}", kind, registry[entry].id, lack, suggestion.hint()));
        }
    }

    /// Warns of each entry that is raised or started, but that nothing waits for.
    template <class Key, class Definition>
    void findUnheeded(const Registry<Key, Definition>& registry, std::string_view kind) const {
        for (const Key entry : registry)
            if (!sourceMap_.find(Reference::Needs, entry))
                warn(sourceMap_.find(Reference::Provides, entry),
                     fmt::format("nothing waits for the {} `{}`; add a rule for it, or remove this", kind,
                                 registry[entry].id));
    }

    /// Warns of the quests, endings and hints that can never come up.
    void findDeadStory() const {
        for (const QuestId id : world_.quests) {
            const Quest& quest = world_.quests[id];
            const yaml::Location* where = sourceMap_.find(Reference::Defines, id);
            if (quest.starts.isNever() && !sourceMap_.find(Reference::Provides, id))
                warn(where,
                     fmt::format("the quest `{}` never starts: its `if` is false, and no effect starts it", quest.id));
            if (!quest.penalty.empty() && quest.fails.isNever() && !sourceMap_.find(Reference::Needs, id))
                warn(where,
                     fmt::format("`whenFailed` never takes effect, as `{}` has no `failIf` and no effect fails it",
                                 quest.id));
        }
        for (const EndingId id : world_.endings)
            if (world_.endings[id].reached.isNever() && !sourceMap_.find(Reference::Mentions, id))
                warn(sourceMap_.find(Reference::Defines, id),
                     fmt::format("the ending `{}` is never reached: it has no `if`, and no `end` names it",
                                 world_.endings[id].id));
        std::set<QuestId> answered; // By a hint that always applies.
        for (const HintId id : world_.hints) {
            const Hint& hint = world_.hints[id];
            if (hint.quest ? answered.contains(hint.quest) : !answered.empty())
                warn(sourceMap_.find(Reference::Defines, id),
                     fmt::format("the hint `{}` is never given, as an earlier one has no `if`; move it before that",
                                 hint.id));
            if (hint.applies.isAlways())
                answered.insert(hint.quest);
        }
    }

    /// Warns of each secret whose words open nothing, so that the real ones are given away. Digits may go to a counter.
    void findIdleSecrets() const {
        const std::string awaited = world_.secrets.size() > 0 ? awaitedWordsOf(world_) : "";
        const auto isAwaited = [&](const std::string& phrase) {
            return parseInteger(phrase) || mentionsPhrase(awaited, phrase);
        };
        for (const SecretId id : world_.secrets)
            if (const Secret& secret = world_.secrets[id]; std::ranges::none_of(secret.phrases, isAwaited))
                warn(sourceMap_.find(Reference::Defines, id),
                     fmt::format("nothing waits for \"{}\"; give this secret the `words` that the player must type",
                                 secret.phrases.front()));
    }

    /// Warns of each `roomText` of a thing that never lies where it started in the player's surroundings.
    void findUnshownRoomTexts() const {
        std::set<ThingId> shown;
        for (const ThingId id : world_.things)
            if (const Place place = world_.things[id].beginning.place;
                place.room() || (place.holder() && world_.things[place.holder()].traits.enterable))
                shown.insert(world_.things[id].base);
        for (const ThingId id : world_.things)
            if (const Thing& thing = world_.things[id]; thing.kind == Thing::Kind::Item && !thing.traits.door &&
                                                        !thing.roomText.empty() && !shown.contains(thing.base))
                warn(sourceMap_.find(Reference::Defines, id),
                     fmt::format("the `roomText` of `{}` is never shown, as that is only for a thing that starts in a "
                                 "room's own list and has not moved",
                                 thing.id));
    }

    void findTwins() const {
        std::map<ThingId, std::vector<ThingId>> held;
        for (const ThingId thing : world_.things)
            if (const ThingId holder = world_.things[thing].beginning.place.holder())
                held[holder].push_back(thing);
        for (const auto& [holder, things] : held)
            findTwinsAmong(things, sourceMap_.find(Reference::Defines, holder));
        const std::vector<std::vector<ThingId>> lying = thingsByRoom(world_);
        for (const RoomId room : world_.rooms)
            findTwinsAmong(lying[room.index()], sourceMap_.find(Reference::Defines, room));
    }

private:
    void findTwinsAmong(const std::vector<ThingId>& things, const yaml::Location* place) const {
        std::map<std::set<std::string>, ThingId> known;
        for (const ThingId id : things) {
            const Thing& thing = world_.things[id];
            std::set<std::string> words;
            for (const Name::Word& word : thing.name.words())
                words.insert(word.text);
            const Thing& first = world_.things[known.emplace(std::move(words), id).first->second];
            const yaml::Location* own = sourceMap_.find(Reference::Defines, thing.base);
            if (first.base != thing.base)
                warn(own ? own : place,
                     fmt::format(
                         "the parser cannot tell `{}` from `{}` in the same place; give one of them a word of its own",
                         shortId(thing), shortId(first)));
        }
    }

    std::string_view shortId(const Thing& thing) const {
        const std::string_view id = world_.things[thing.base].id;
        return id.substr(id.rfind('/') + 1);
    }

    /// Without a place, the entry is a bundled one, and none of the author's business.
    void warn(const yaml::Location* where, const std::string& message) const {
        if (where)
            diagnostics_.add(Severity::Warning, *where, message);
    }

    const World& world_;
    const SourceMap& sourceMap_;
    yaml::Diagnostics& diagnostics_;
};

/// The runs of up to three words that follow an article in `prose`.
std::vector<std::vector<std::string>> nounPhrasesIn(std::string prose) {
    constexpr std::array ENDINGS{"of",    "is", "are",  "was",  "has", "have", "that",
                                 "which", "to", "with", "from", "for", "by",   "as"};
    std::ranges::replace_if(
        prose, [](char sign) { return std::string_view(",;:!?").find(sign) != std::string_view::npos; }, '.');
    std::vector<std::vector<std::string>> phrases;
    for (const std::string_view clause : split(prose, '.')) {
        bool open = false;
        for (const std::string& word : foldedWords(clause)) {
            if (parser::words::isDeterminer(word) && !contains(ENDINGS, word)) {
                phrases.emplace_back();
                open = true;
            } else if (open && !parser::words::isSmall(word) && !contains(ENDINGS, word) && phrases.back().size() < 3) {
                phrases.back().push_back(word);
            } else {
                open = false;
            }
        }
    }
    std::erase(phrases, std::vector<std::string>());
    return phrases;
}

std::string proseOf(const Text& text) {
    std::string prose;
    for (const Text::Passage& passage : text.passages)
        for (const TextSegment& piece : passage.pieces)
            prose += (piece.kind == TextSegment::Kind::Literal ? piece.text : "") + ".";
    return prose;
}

} // namespace

void lintWorld(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics) {
    const Linter linter(world, sourceMap, diagnostics);
    linter.findUnreachableRooms();
    linter.findUnused(world.things);
    linter.findUnused(world.regions);
    linter.findUnused(world.abilities);
    linter.findUnused(world.statuses);
    linter.findUnused(world.loot);
    linter.findUnused(world.kinds);
    linter.findUnused(world.properties);
    linter.findUnused(world.dialogues);
    linter.findUnheeded(world.timers, "timer");
    linter.findUnheeded(world.events, "event");
    linter.findDeadStory();
    linter.findIdleSecrets();
    linter.findUnshownRoomTexts();
    linter.findUnprovided(world.flags, "flag", "set");
    linter.findUnprovided(world.counters, "counter", "changed");
    linter.findUnprovided(world.timers, "timer", "started");
    linter.findUnprovided(world.events, "event", "raised");
    linter.findTwins();
}

void noteMissingScenery(const World& world, const SourceMap& sourceMap, yaml::Diagnostics& diagnostics) {
    std::vector<std::vector<ThingId>> things = thingsByRoom(world);
    for (const RoomId id : world.rooms) {
        const Room& room = world.rooms[id];
        std::vector<ThingId>& here = things[id.index()];
        append(here, world.scenery);
        if (room.region)
            append(here, world.regions[room.region].scenery);
        for (const ExitId exit : room.exits)
            if (const ThingId door = world.exits[exit].door)
                here.push_back(door);
        const auto isKnown = [&](const std::string& word) {
            return parseDirection(word) || contains(foldedWords(room.name), word) ||
                   findIf(here, [&](ThingId thing) { return Name::names(world.things[thing].name.fit(word)); });
        };
        std::vector<std::string> missing;
        for (const std::vector<std::string>& phrase : nounPhrasesIn(proseOf(room.description)))
            if (std::ranges::none_of(phrase, isKnown))
                addOnce(missing, fmt::format("\"{}\"", join(phrase, " ")));
        if (const yaml::Location* where = sourceMap.find(Reference::Defines, id); where && !missing.empty())
            diagnostics.add(Severity::Note, *where,
                            fmt::format("nothing in `{}` can be examined as {}", room.id, join(missing, ", ")));
    }
}

} // namespace fogwalk
