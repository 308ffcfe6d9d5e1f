#include "core/base/Algorithms.hpp"
#include "core/base/StringMap.hpp"
#include "core/import/Draft.hpp"
#include "core/import/trizbort/TrizbortMap.hpp"
#include "core/yaml/Reader.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

namespace fogwalk::trizbort {
namespace {

using RoomIds = StringMap<std::size_t>;

std::string textAt(pugi::xml_node node, const char* attribute) {
    return tidied(node.attribute(attribute).value());
}

bool flagAt(pugi::xml_node node, const char* attribute) {
    return yaml::parseBoolean(node.attribute(attribute).value()).value_or(false);
}

std::optional<std::size_t> roomAt(pugi::xml_node node, const char* attribute, const RoomIds& ids) {
    const auto found = node.attribute(attribute) ? ids.find(textAt(node, attribute)) : ids.end();
    return found == ids.end() ? std::nullopt : std::optional(found->second);
}

/// The entries of a list that has bars or line breaks between them, and "\|" for a bar in one.
std::vector<std::string> entriesIn(std::string_view list) {
    std::vector<std::string> objects(1);
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (list.substr(at).starts_with("\\|"))
            objects.back() += list[++at];
        else if (list[at] == '|' || list[at] == '\n')
            objects.emplace_back();
        else
            objects.back() += list[at];
    }
    return objects;
}

/// The object of an `entry`, with the marks that stand in square brackets. Other text in brackets is part of its name.
TrizbortMap::Object objectFrom(const std::string& entry) {
    const std::size_t open = entry.rfind('[');
    const std::size_t close = open == std::string::npos ? open : entry.find_first_not_of("fmpcuswh!12, ", open + 1);
    if (close == std::string::npos || entry[close] != ']')
        return {tidied(entry)};
    const std::string name = tidied(std::string(trim(entry.substr(0, open))) + entry.substr(close + 1));
    return {name.empty() ? tidied(entry) : name, name.empty() ? "" : entry.substr(open + 1, close - open - 1)};
}

/// The objects of a `list`. Each belongs to the last before it that is indented less.
std::vector<TrizbortMap::Object> objectsIn(std::string_view list) {
    std::vector<TrizbortMap::Object> objects;
    std::vector<std::pair<std::size_t, std::size_t>> holders; // Their indents and their indices.
    for (const std::string& entry : entriesIn(list)) {
        TrizbortMap::Object object = objectFrom(entry);
        if (object.name.empty())
            continue;
        const std::size_t indent = entry.find_first_not_of(" \t");
        while (!holders.empty() && holders.back().first >= indent)
            holders.pop_back();
        if (!holders.empty())
            object.holder = holders.back().second;
        holders.emplace_back(indent, objects.size());
        objects.push_back(std::move(object));
    }
    return objects;
}

TrizbortMap::Room roomFrom(pugi::xml_node node, std::size_t index, const RoomIds& ids) {
    const std::string region = textAt(node, "region");
    return {textAt(node, "name"),
            tidied(textAt(node, "subtitle") + "\n" + textAt(node, "description")),
            region == "NoRegion" ? "" : region,
            objectsIn(node.child_value("objects")),
            flagAt(node, "isDark"),
            flagAt(node, "isStartRoom"),
            flagAt(node, "isEndRoom"),
            roomAt(node, "referenceRoom", ids),
            roomAt(node, "id", ids).value_or(index) != index};
}

TrizbortMap::Line lineFrom(pugi::xml_node node, const RoomIds& ids) {
    std::vector<pugi::xml_node> vertices;
    for (const pugi::xml_node child : node.children())
        if (contains(std::array{"dock", "point"}, std::string_view(child.name())))
            vertices.push_back(child);
    std::ranges::stable_sort(vertices, {}, [](pugi::xml_node vertex) { return vertex.attribute("index").as_int(); });
    vertices.resize(std::max<std::size_t>(vertices.size(), 2));
    const auto endAt = [&](pugi::xml_node vertex, const char* label) {
        return TrizbortMap::End{roomAt(vertex, "id", ids), fold(textAt(vertex, "port")), textAt(node, label)};
    };
    return {endAt(vertices.front(), "startText"),
            endAt(vertices.back(), "endText"),
            textAt(node, "name"),
            textAt(node, "description"),
            textAt(node, "midText"),
            textAt(node, "flow") == "oneWay",
            textAt(node, "style") == "dashed",
            flagAt(node, "door"),
            flagAt(node, "locked"),
            flagAt(node, "open"),
            node.attribute("openable") && !flagAt(node, "openable")};
}

} // namespace

TrizbortMap readXml(std::string_view xml) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(xml.data(), xml.size());
    const pugi::xml_node root = document.child("trizbort");
    if (!root)
        throw ImportError("this is neither a Trizbort map nor a Doom WAD");
    if (!parsed)
        throw ImportError(
            fmt::format("line {} of this Trizbort map is damaged or cut short: {}",
                        std::ranges::count(xml.substr(0, static_cast<std::size_t>(parsed.offset)), '\n') + 1,
                        fold(parsed.description())));
    const auto info = [&](const char* name) { return tidied(root.child("info").child_value(name)); };
    TrizbortMap chart{info("title"), info("author"), info("description"), info("history")};
    RoomIds ids;
    std::size_t count = 0;
    for (const pugi::xml_node room : root.child("map").children("room"))
        ids.emplace(textAt(room, "id"), count++);
    for (const pugi::xml_node room : root.child("map").children("room"))
        chart.rooms.push_back(roomFrom(room, chart.rooms.size(), ids));
    for (const pugi::xml_node line : root.child("map").children("line"))
        chart.lines.push_back(lineFrom(line, ids));
    if (chart.rooms.empty())
        throw ImportError("this Trizbort map has no room");
    return chart;
}

} // namespace fogwalk::trizbort
