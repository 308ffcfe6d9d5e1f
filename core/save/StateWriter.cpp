#include "core/save/StateWriter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/save/RpgWriter.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// Collects the keys of one entry, and the entries of one section.
class StateWriter {
public:
    explicit StateWriter(const Scene& scene)
        : scene_(scene), world_(scene.world()), start_(GameState::beginningOf(world_, 0)) {}

    std::string write() && {
        text_ = fmt::format("  seed: \"{}\"\n  score: {}\n  arrivals: {}\n", scene_.state().seed(),
                            scene_.get(field::SCORE), scene_.get(field::ARRIVALS));
        if (const RoomId previous = scene_.get(field::PREVIOUS_ROOM))
            text_ += fmt::format("  previousRoom: {}\n", yamlQuoted(scene_[previous].id));
        writeId("ending", world_.endings, scene_.get(field::ENDING));
        writeId("dialogue", world_.dialogues, scene_.get(field::DIALOGUE));
        text_ += writeRpgState(scene_);
        for (const RoomId room : scene_.state().visitedRooms())
            entry("visited", scene_[room].id, yamlQuoted(scene_[room].name));
        for (const RoomId room : scene_.rooms())
            if (const std::string& note = scene_.state().noteOn(room); !note.empty())
                entry("notes", scene_[room].id, yamlQuoted(note));
        for (const ThingId thing : scene_.things())
            writeThing(thing);
        for (const RoomId room : scene_.rooms())
            for (const ExitId exit : scene_[room].exits)
                writeExit(exit);
        for (const QuestId quest : world_.quests)
            writeQuest(quest);
        writeValues("flags", world_.flags, field::FLAG);
        writeValues("counters", world_.counters, field::COUNTER);
        writeValues("timers", world_.timers, field::TIMER);
        writeValues("done", world_.onces, field::DONE);
        return std::move(text_);
    }

private:
    template <class Key, class Value>
    bool changed(Field<Key, Value> field, Key key) const {
        return scene_.get(field, key) != start_.get(field, key);
    }

    void entry(std::string_view section, std::string_view id, std::string_view value) {
        if (section != section_)
            text_ += fmt::format("  {}:\n", section);
        section_ = section;
        // YAML allows a key of any length only after a question mark.
        text_ +=
            id.size() < 900 ? fmt::format("    {}: {}\n", id, value) : fmt::format("    ? {}\n    : {}\n", id, value);
    }

    void entry(std::string_view section, std::string_view id, const std::vector<std::string>& keys) {
        if (!keys.empty())
            entry(section, id, fmt::format("{{{}}}", join(keys, ", ")));
    }

    template <class Key, class Definition>
    void writeId(std::string_view name, const Registry<Key, Definition>& registry, Key key) {
        if (key)
            text_ += fmt::format("  {}: {}\n", name, yamlQuoted(registry[key].id));
    }

    template <class Key, class Definition, class Value>
    void writeValues(std::string_view section, const Registry<Key, Definition>& registry, Field<Key, Value> field) {
        for (const Key key : registry)
            if (changed(field, key))
                entry(section, registry[key].id, fmt::format("{}", scene_.get(field, key)));
    }

    void writeThing(ThingId thing) {
        std::vector<std::string> keys;
        if (const Place place = scene_.placeOf(thing);
            thing == PLAYER || changed(field::ARRIVAL, thing) || changed(field::PLACE, thing)) {
            if (place.room())
                keys.push_back("room: " + yamlQuoted(scene_[place.room()].id));
            else
                keys.push_back(place ? "holder: " + yamlQuoted(savedIdOf(scene_, place.holder())) : "offStage: true");
        }
        if (changed(field::ARRIVAL, thing))
            keys.push_back(fmt::format("arrival: {}", scene_.get(field::ARRIVAL, thing)));
        for (std::size_t i = 0; i < ASPECTS.all.size(); ++i)
            if (const auto aspect = static_cast<Aspect>(i); changed(field::of(aspect), thing))
                keys.push_back(fmt::format("{}: {}", ASPECTS[aspect], scene_.is(thing, aspect)));
        if (changed(field::EXTRA, thing) || (scene_.countOf(thing) > 1 && !keys.empty()))
            keys.push_back(fmt::format("count: {}", scene_.countOf(thing)));
        append(keys, fighterKeysOf(scene_, thing));
        if (changed(field::BURNT, thing))
            keys.push_back(fmt::format("burnt: {}", scene_.get(field::BURNT, thing)));
        if (changed(field::ROUTE_STEP, thing))
            keys.push_back(fmt::format("routeStep: {}", scene_.get(field::ROUTE_STEP, thing)));
        if (const RoomId room = scene_.get(field::SEEN_IN, thing))
            keys.push_back("seenIn: " + yamlQuoted(scene_[room].id));
        if (!keys.empty())
            keys.insert(keys.begin(), "name: " + yamlQuoted(scene_[thing].name.text));
        entry("things", savedIdOf(scene_, thing), keys);
    }

    void writeExit(ExitId exit) {
        std::vector<std::string> keys;
        if (changed(field::TOGGLED, exit))
            keys.push_back(fmt::format("hidden: {}", !scene_.isShown(exit)));
        if (changed(field::BARRIER, exit))
            keys.push_back(fmt::format("found: {}", BARRIERS[scene_.get(field::BARRIER, exit)]));
        entry("exits", scene_[exit].id, keys);
    }

    void writeQuest(QuestId id) {
        if (!changed(field::QUEST_STATUS, id))
            return;
        const Quest& quest = world_.quests[id];
        std::vector<std::string> stages;
        for (const Quest::Stage& stage :
             std::span(quest.stages).first(static_cast<std::size_t>(scene_.get(field::QUEST_STAGE, id)) + 1))
            stages.push_back(yamlQuoted(stage.id));
        entry("quests", quest.id,
              {"name: " + yamlQuoted(quest.title),
               fmt::format("status: {}", QUEST_STATUSES[scene_.get(field::QUEST_STATUS, id)]),
               fmt::format("reached: [{}]", join(stages, ", "))});
    }

    const Scene& scene_;
    const World& world_;
    GameState start_;
    std::string text_;
    std::string_view section_;
};

} // namespace

std::string writeState(const Scene& scene) {
    return StateWriter(scene).write();
}

} // namespace fogwalk
