#include "core/import/trizbort/TrizbortWorld.hpp"

#include "core/base/Algorithms.hpp"
#include "core/import/trizbort/Things.hpp"
#include "core/model/Direction.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace fogwalk::trizbort {
namespace {

/// One direction of a line.
struct Way {
    std::vector<Direction> directions; ///< Those that it can have, the truest first.
    std::size_t to;
    std::string door;
    std::string key; ///< Among the exits of its room.
};

/// The direction that the label of an end gives it, if any.
std::optional<Direction> labelledAs(const TrizbortMap::End& end) {
    const std::optional<Direction> direction = parseDirection(join(foldedWords(end.label), " "));
    return direction && !isCompass(*direction) ? direction : std::nullopt;
}

/// The directions that an end can have, the truest first. A port such as "nne" lies between two.
std::vector<Direction> directionsOf(const TrizbortMap::End& end) {
    if (const std::optional<Direction> labelled = labelledAs(end))
        return {*labelled};
    const std::string_view port = end.port;
    std::vector<Direction> directions;
    for (const std::string_view word :
         port.size() == 3 ? std::array{port.substr(0, 1), port.substr(1)} : std::array{port, port})
        if (const std::optional<Direction> direction = parseDirection(word))
            addOnce(directions, *direction);
    return directions;
}

/// The words of `name` that tell which room it is.
std::string plainName(std::string_view name) {
    std::vector<std::string> words = foldedWords(name);
    const auto isFiller = [](const std::string& word) { return word == "the" || word == "other" || word == "from"; };
    words.erase(words.begin(), std::ranges::find_if_not(words, isFiller));
    return join(words, " ");
}

class MapConverter {
public:
    explicit MapConverter(const TrizbortMap& chart) : chart_(chart), ways_(chart.rooms.size()) {
        IdMaker roomId;
        for (const TrizbortMap::Room& room : chart.rooms)
            ids_.push_back(roomId(room.name, "room"));
        for (std::size_t room = 0; room < ids_.size(); ++room) {
            contents_.push_back(things_.add(chart.rooms[room].objects));
            if (meantBy(room) == room)
                roomsByName_[plainName(chart.rooms[room].name)].push_back(room);
        }
    }

    Draft run() && {
        for (const TrizbortMap::Line& line : chart_.lines)
            addLine(line);
        addWaysBack();
        if (!dashed_.empty())
            note("These lines are dashed, which may stand for a condition, and are open: {}.", join(dashed_, ", "));
        for (std::size_t room = 0; room < ways_.size(); ++room)
            assignKeys(room);
        const std::size_t start = findStart();
        draft_.title = chart_.title;
        draft_.header =
            yaml::Value::map({{"author", chart_.author}, {"intro", chart_.description}, {"startRoom", ids_[start]}});
        const bool areKeysCarried = chart_.rooms[start].dark && !keys_.empty();
        if (areKeysCarried)
            draft_.header["player"].add("items", yaml::Value::list(keys_));
        for (std::size_t room = 0; room < ways_.size(); ++room)
            addRoom(room, room == start && !areKeysCarried ? keys_ : std::vector<std::string>());
        draft_.header.add("x-history", chart_.history);
        if (!findIf(chart_.rooms, [](const TrizbortMap::Room& room) { return room.end; }))
            note("No room is marked as an end, so the world has no ending yet.");
        if (findIf(chart_.rooms, [](const TrizbortMap::Room& room) { return room.dark; }))
            note("Some rooms are dark, and nothing gives light yet; give an item `light: true`.");
        return std::move(draft_);
    }

private:
    template <class... Arguments>
    void note(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        draft_.notes.push_back(fmt::format(format, std::forward<Arguments>(arguments)...));
    }

    /// The room that a box stands for, which is nearly always itself.
    std::size_t meantBy(std::size_t box) const {
        const std::optional<std::size_t> meant = chart_.rooms[box].means;
        return meant && !chart_.rooms[*meant].means ? *meant : box;
    }

    /// The room that a label of the stub `line` names, as "to Kitchen" or "Maze (10)" do, other than its `own`.
    std::optional<std::size_t> roomNamedBy(const TrizbortMap::Line& line, std::size_t own) {
        for (const std::string& label : {line.from.label, line.to.label, line.label, line.name}) {
            const std::string whole = plainName(label);
            const std::string bare = plainName(label.substr(0, label.find('(')));
            const std::size_t to = (" " + bare).rfind(" to ");
            for (const std::string& name :
                 {whole, bare, to == std::string::npos ? "" : plainName(bare.substr(to + 3))}) {
                const auto named = name.empty() ? roomsByName_.end() : roomsByName_.find(name);
                const std::size_t* room = named == roomsByName_.end()
                                              ? nullptr
                                              : findIf(named->second, [&](std::size_t each) { return each != own; });
                if (!room)
                    continue;
                note("A line from `{}` only says \"{}\", and is joined to `{}`.", ids_[own], label, ids_[*room]);
                return *room;
            }
        }
        return std::nullopt;
    }

    /// Joins a line with a loose end to the room that it names.
    void addStub(const TrizbortMap::Line& line) {
        const TrizbortMap::End& docked = line.from.room ? line.from : line.to;
        const std::size_t own = docked.room ? meantBy(*docked.room) : 0;
        const std::optional<std::size_t> named = docked.room ? roomNamedBy(line, own) : std::nullopt;
        if (!named) {
            const std::string labels =
                std::string(trim(fmt::format("{} {} {}", line.from.label, line.label, line.to.label)));
            return note("A line{} from {} leads to no room, and is left out.",
                        labels.empty() ? "" : " (\"" + labels + "\")",
                        docked.room ? fmt::format("the port {} of `{}`", docked.port, ids_[*docked.room]) : "no room");
        }
        const std::string door = line.door ? addDoor(line, own) : "";
        const std::vector<Direction> directions = directionsOf(docked);
        if (!line.oneWay || line.from.room)
            ways_[own].push_back({directions, *named, door});
        if (!line.oneWay || !line.from.room)
            waysBack_.emplace_back(*named, Way{mapped(directions, opposite), own, door});
    }

    /// Adds the far ends of the joined stubs, where no line of that room stands for them.
    void addWaysBack() {
        for (auto& [room, way] : waysBack_)
            if (!contains(mapped(ways_[room], &Way::to), way.to))
                ways_[room].push_back(std::move(way));
    }

    void addLine(const TrizbortMap::Line& line) {
        if (!line.from.room || !line.to.room)
            return addStub(line);
        const std::size_t from = meantBy(*line.from.room);
        const std::size_t to = meantBy(*line.to.room);
        const std::string between = fmt::format("`{}` to `{}`", ids_[from], ids_[to]);
        const std::string door = line.door ? addDoor(line, from) : "";
        ways_[from].push_back({directionsOf(line.from), to, door});
        if (!line.oneWay && (from != to || directionsOf(line.from) != directionsOf(line.to)))
            ways_[to].push_back({directionsOf(line.to), from, door});
        if (line.dashed)
            dashed_.push_back(between);
        for (const std::string& text :
             {labelledAs(line.from) ? "" : line.from.label, labelledAs(line.to) ? "" : line.to.label, line.label,
              line.door ? "" : line.name, line.door ? "" : line.description})
            if (!text.empty())
                note("The line from {} says \"{}\", which does nothing.", between, text);
    }

    std::string addDoor(const TrizbortMap::Line& line, std::size_t room) {
        const std::string name = line.name.empty() ? "door" : line.name;
        std::string id = draft_.itemId(line.name.empty() ? ids_[room] + " door" : name, "door");
        const char* unlocked = line.open ? "open" : "closed";
        yaml::Value door = yaml::Value::map(
            {{"name", name}, {"description", line.description}, {"initialState", line.locked ? "locked" : unlocked}});
        if (const std::string key = things_.itemCalled(line.key); line.locked && !key.empty()) {
            door.add("key", key);
        } else if (line.locked) {
            door.add("key", keys_.emplace_back(draft_.itemId(id + " key")));
            draft_.items.add(keys_.back(), yaml::Value::map({{"name", nameFromId(keys_.back())}}));
            note("`{}` is locked and the map names no key, so `{}` is there at the start.", id, keys_.back());
        }
        if (line.fixed)
            note("`{}` is marked as not openable, and opens like any door.", id);
        draft_.items.add(id, std::move(door));
        return id;
    }

    /// Gives each way a direction, the exact ports first, or else a name.
    void assignKeys(std::size_t room) {
        std::set<std::string> taken;
        const auto offer = [&](Way& way, std::string_view key) {
            if (way.key.empty() && taken.emplace(key).second)
                way.key = key;
        };
        for (const std::size_t choices : {1U, 2U})
            for (Way& way : ways_[room])
                if (way.directions.size() == choices)
                    for (const Direction direction : way.directions)
                        offer(way, DIRECTIONS[direction]);
        for (Way& way : ways_[room]) {
            if (!way.key.empty())
                continue;
            const std::string_view wanted = way.directions.empty() ? "way" : DIRECTIONS[way.directions.front()];
            for (std::size_t number = 2; way.key.empty(); ++number)
                offer(way, furtherExit(wanted, number));
            note("`{}` has no free direction for its way to `{}`, so that is the exit \"{}\".", ids_[room],
                 ids_[way.to], nameFromId(way.key));
        }
    }

    /// Adds the rooms that `start` leads to to `reached`, without passing through those that are in it. Counts them.
    std::size_t spread(std::size_t start, std::vector<bool>& reached) const {
        std::size_t count = 0;
        for (std::vector waiting{start}; !waiting.empty();) {
            const std::size_t room = waiting.back();
            waiting.pop_back();
            if (reached[room])
                continue;
            reached[room] = true;
            ++count;
            for (const Way& way : ways_[room])
                waiting.push_back(way.to);
        }
        return count;
    }

    /// The first room of each strongly connected part that no line leads into, with how many rooms it leads to that
    /// the later ones do not.
    std::vector<std::pair<std::size_t, std::size_t>> sources() const {
        std::vector<std::size_t> roots;
        std::vector<bool> reached(ways_.size());
        for (std::size_t room = 0; room < ways_.size(); ++room)
            if (meantBy(room) == room && spread(room, reached) > 0)
                roots.push_back(room);
        // Only a later root can lead to an earlier one.
        std::vector<std::pair<std::size_t, std::size_t>> found;
        reached.assign(ways_.size(), false);
        for (const std::size_t root : std::ranges::reverse_view(roots))
            if (const std::size_t count = spread(root, reached); count > 0)
                found.emplace_back(root, count);
        std::ranges::reverse(found);
        return found;
    }

    /// The first of the rooms that lead to the most others. Of very many sources, only the likeliest are compared.
    std::size_t bestConnected() const {
        constexpr std::size_t MOST_SOURCES = 64;
        std::vector<std::pair<std::size_t, std::size_t>> candidates = sources();
        std::ranges::stable_sort(candidates, std::greater(), [](const auto& source) { return source.second; });
        candidates.resize(std::min(candidates.size(), MOST_SOURCES));
        std::ranges::sort(candidates);
        std::pair<std::size_t, std::size_t> best{0, meantBy(0)};
        for (const auto& source : candidates) {
            std::vector<bool> reached(ways_.size());
            if (const std::size_t count = spread(source.first, reached); count > best.first)
                best = {count, source.first};
        }
        return best.second;
    }

    std::size_t findStart() {
        const auto marks = std::ranges::count(chart_.rooms, true, &TrizbortMap::Room::start);
        const auto marked = std::ranges::find(chart_.rooms, true, &TrizbortMap::Room::start) - chart_.rooms.begin();
        const std::size_t start = marks > 0 ? meantBy(static_cast<std::size_t>(marked)) : bestConnected();
        if (marks != 1)
            note("{}, so the start is `{}`.", marks == 0 ? "No start is marked" : "Several starts are marked",
                 ids_[start]);
        std::vector<bool> reached(ways_.size());
        spread(start, reached);
        std::vector<std::string> lost;
        for (std::size_t room = 0; room < ways_.size(); ++room)
            if (!reached[room] && meantBy(room) == room)
                lost.push_back("`" + ids_[room] + "`");
        for (std::size_t room = 0; room < ways_.size(); ++room)
            if (reached[room] && ways_[room].empty() && !chart_.rooms[room].end && room != start)
                note("No line leads out of `{}`, so a player who goes there is stuck.", ids_[room]);
        if (!lost.empty())
            note("No line leads from the start to {}.", join(lost, ", "));
        return start;
    }

    yaml::Value exitsOf(std::size_t room) const {
        yaml::Value exits;
        for (const Way& way : ways_[room]) {
            const std::string name = DIRECTIONS.find(way.key) ? "" : nameFromId(way.key);
            exits.add(way.key, name.empty() && way.door.empty()
                                   ? yaml::Value(ids_[way.to])
                                   : yaml::Value::map({{"to", ids_[way.to]}, {"name", name}, {"door", way.door}}));
        }
        return exits;
    }

    void addRoom(std::size_t index, std::vector<std::string> items) {
        const TrizbortMap::Room& room = chart_.rooms[index];
        if (meantBy(index) != index)
            note("`{}` only stands for `{}`, which gets its lines.", ids_[index], ids_[meantBy(index)]);
        if (room.isTwin)
            note("`{}` has the id of an earlier room, which gets the lines of both.", ids_[index]);
        append(items, contents_[index].items);
        if (!room.region.empty() && !regions_.contains(room.region))
            draft_.header["regions"].add(regions_[room.region] = regionId_(room.region, "region"),
                                         yaml::Value::map({{"name", room.region}}));
        if (room.end)
            draft_.header["endings"].add(
                ids_[index],
                yaml::Value::map(
                    {{"title", room.name}, {"if", yaml::Value::map({{"in", ids_[meantBy(index)]}})}, {"win", true}}));
        draft_.rooms.add(ids_[index], yaml::Value::map({{"name", room.name.empty() ? "Unnamed room" : room.name},
                                                        {"description", room.description},
                                                        {"region", room.region.empty() ? "" : regions_[room.region]},
                                                        {"dark", room.dark ? yaml::Value(true) : yaml::Value()},
                                                        {"items", yaml::Value::list(items)},
                                                        {"npcs", yaml::Value::list(contents_[index].people)},
                                                        {"exits", exitsOf(index)}}));
        ++draft_.roomCount;
    }

    const TrizbortMap& chart_;
    std::vector<std::string> ids_;
    std::vector<std::vector<Way>> ways_;
    std::vector<std::string> keys_;
    std::vector<std::string> dashed_;
    StringMap<std::string> regions_;
    IdMaker regionId_;
    Draft draft_;
    Things things_{draft_};
    std::vector<Things::Contents> contents_;            ///< By room.
    StringMap<std::vector<std::size_t>> roomsByName_;   ///< By their plain names.
    std::vector<std::pair<std::size_t, Way>> waysBack_; ///< The far ends of the joined stubs, with their rooms.
};

} // namespace

Draft draftOf(const TrizbortMap& chart) {
    return MapConverter(chart).run();
}

} // namespace fogwalk::trizbort
