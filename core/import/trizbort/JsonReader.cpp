#include "core/base/Algorithms.hpp"
#include "core/import/Draft.hpp"
#include "core/import/trizbort/TrizbortMap.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace fogwalk::trizbort {
namespace {

/// An object of the file. trizbort.io has written each key both with an underscore before it and without.
class Element {
public:
    explicit Element(const nlohmann::json& json) : json_(&json) {}

    std::string text(const std::string& key) const {
        return at(key).is_string() ? tidied(at(key).get<std::string>()) : "";
    }
    bool flag(const std::string& key) const { return at(key).is_boolean() && at(key).get<bool>(); }
    std::optional<std::int64_t> number(const std::string& key) const {
        return at(key).is_number_integer() ? std::optional(at(key).get<std::int64_t>()) : std::nullopt;
    }

    /// The one of `names` that the number under `key` stands for; empty if there is none.
    template <std::size_t Count>
    std::string named(const std::string& key, const std::array<const char*, Count>& names) const {
        const auto index = static_cast<std::size_t>(number(key).value_or(-1));
        return index < Count ? names.at(index) : "";
    }

    std::vector<Element> list(const std::string& key) const {
        return at(key).is_array() ? mapped(at(key), [](const nlohmann::json& item) { return Element(item); })
                                  : std::vector<Element>();
    }

    const nlohmann::json& at(const std::string& key) const {
        static const nlohmann::json none;
        for (const std::string& spelling : {"_" + key, key})
            if (const auto found = json_->find(spelling); found != json_->end())
                return *found;
        return none;
    }

private:
    const nlohmann::json* json_;
};

/// The objects of `room` and all that they hold, each before its contents.
std::vector<TrizbortMap::Object> objectsOf(const Element& room) {
    // By trizbort.io's kind of object: a man, a woman, a person, a proper name, an actor, an item, scenery, a
    // supporter, a container, a singular and a plural.
    constexpr std::array MARKS{"m", "f", "p", "!", "p", "", "s", "u", "c", "1", "2"};
    std::vector<TrizbortMap::Object> objects;
    std::vector<std::pair<Element, std::optional<std::size_t>>> waiting;
    const auto await = [&](const std::vector<Element>& elements, std::optional<std::size_t> holder) {
        for (std::size_t index = elements.size(); index-- > 0;)
            waiting.emplace_back(elements[index], holder);
    };
    for (await(room.list("objects"), std::nullopt); !waiting.empty();) {
        const auto [element, holder] = waiting.back();
        waiting.pop_back();
        const std::string name = element.text("name");
        await(element.list("content"), objects.size());
        objects.push_back(
            {name.empty() ? "object" : name, element.named("kind", MARKS), holder, element.text("description")});
    }
    return objects;
}

TrizbortMap::Line lineOf(const Element& connector, const std::map<std::int64_t, std::size_t>& rooms) {
    constexpr std::array PORTS{"n", "nne", "ne", "ene", "e", "ese", "se", "sse",
                               "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"};
    constexpr std::array TYPES{"", "in", "out", "up", "down"};
    const auto endAt = [&](const std::string& end, const std::string& dock) {
        const auto room = rooms.find(connector.number(dock).value_or(0));
        const std::string type = connector.named(end + "Type", TYPES);
        return TrizbortMap::End{room == rooms.end() ? std::nullopt : std::optional(room->second),
                                connector.named(end + "Dir", PORTS),
                                type.empty() ? connector.text(end + "Label") : type};
    };
    // A label beside a type has no place at its end.
    std::string label;
    for (const std::string end : {"start", "end"})
        if (!connector.named(end + "Type", TYPES).empty() && label.empty())
            label = connector.text(end + "Label");
    return {.from = endAt("start", "dockStart"),
            .to = endAt("end", "dockEnd"),
            .name = connector.text("name"),
            .description = connector.text("doorDesc"),
            .label = label,
            .oneWay = connector.flag("oneWay"),
            .dashed = connector.number("lineStyle").value_or(0) != 0,
            .door = connector.flag("hasDoor"),
            .locked = connector.flag("locked"),
            .key = connector.text("key")};
}

} // namespace

TrizbortMap readJson(std::string_view json) {
    nlohmann::json document;
    try {
        document = nlohmann::json::parse(json);
    } catch (const nlohmann::json::parse_error& error) {
        throw ImportError(fmt::format("line {} of this trizbort.io map is damaged, cut short or not in UTF-8",
                                      std::ranges::count(json.substr(0, error.byte - 1), '\n') + 1));
    } catch (const nlohmann::json::out_of_range&) {
        throw ImportError("a number in this trizbort.io map is too large");
    }
    const Element root(document);
    if (!root.at("elements").is_array())
        throw ImportError("this JSON is no trizbort.io map, as it has no list of `elements`");
    TrizbortMap chart{root.text("title"), root.text("author"), root.text("description")};
    std::map<std::int64_t, std::size_t> rooms;
    for (const Element& element : root.list("elements")) {
        if (element.text("type") != "Room")
            continue;
        const std::int64_t id = element.number("id").value_or(0); // Connectors have 0 for a loose end.
        const bool isTwin = id != 0 && !rooms.emplace(id, chart.rooms.size()).second;
        chart.rooms.push_back({.name = element.text("name"),
                               .description = tidied(element.text("subtitle") + "\n" + element.text("description")),
                               .objects = objectsOf(element),
                               .dark = element.flag("dark"),
                               .start = id != 0 && root.number("startRoom") == id,
                               .end = element.flag("endroom"),
                               .isTwin = isTwin});
    }
    for (const Element& element : root.list("elements"))
        if (element.text("type") == "Connector")
            chart.lines.push_back(lineOf(element, rooms));
    if (chart.rooms.empty())
        throw ImportError("this trizbort.io map has no room");
    return chart;
}

} // namespace fogwalk::trizbort
