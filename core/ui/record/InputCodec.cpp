#include "core/ui/record/InputCodec.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/ScreenTable.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk {
namespace {

/// The kind of request that is called `name`, with default values, if there is one.
template <std::size_t INDEX = 0>
std::optional<Request> requestCalled(std::string_view name) {
    if constexpr (INDEX < std::variant_size_v<Request>)
        return std::variant_alternative_t<INDEX, Request>::TRAITS.name == name ? Request(std::in_place_index<INDEX>)
                                                                               : requestCalled<INDEX + 1>(name);
    return std::nullopt;
}

/// A generated room has no id in the world, and goes by its number.
std::string roomWord(const World& world, RoomId room) {
    return room && room.index() < world.rooms.size() ? world.rooms[room].id : std::to_string(room ? room.index() : 0);
}

RoomId roomFor(const World& world, std::string_view word) {
    const std::optional<int> number = parseInteger(word);
    return number && *number >= 0 ? RoomId(static_cast<std::size_t>(*number)) : world.rooms.find(word);
}

std::string wordsFor(const World& world, const Request& request) {
    return std::visit(
        Overloaded{
            [](const request::Undo& undo) { return undo.steps == 1 ? "undo" : fmt::format("undo {}", undo.steps); },
            [](const request::ChangeSetting& change) { return fmt::format("set {} {}", change.name, change.value); },
            [](const request::Open& open) { return fmt::format("open {}", traitsOf(open).name); },
            [](const request::ShowMap& map) {
                return fmt::format("map {} {}", map.query.levelsUp, map.query.all ? "all" : "");
            },
            [&](const request::Note& note) { return fmt::format("note {} {}", roomWord(world, note.room), note.text); },
            [&](const request::WalkTo& walk) { return "walk " + roomWord(world, walk.room); },
            [](const auto& plain) { return std::string(std::decay_t<decltype(plain)>::TRAITS.name); }},
        request);
}

std::string_view takeWord(std::string_view& words) {
    const std::string_view word = words.substr(0, words.find(' '));
    words = trim(words.substr(word.size()));
    return word;
}

/// The position from 0 that `word` counts from 1.
std::optional<std::size_t> positionFor(std::string_view word) {
    const std::optional<int> number = parseInteger(word);
    return number ? std::optional(static_cast<std::size_t>(*number) - 1) : std::nullopt;
}

} // namespace

std::string encodeInput(const World& world, const Input& input) {
    std::string words =
        printable(std::visit(Overloaded{[](const input::Line& line) { return line.text; },
                                        [](const input::Back& /*back*/) { return std::string("back"); },
                                        [](const input::Choose& choice) {
                                            return fmt::format("choose {} {}", choice.index + 1,
                                                               choice.option ? std::to_string(*choice.option + 1) : "");
                                        },
                                        [&](const Request& request) { return wordsFor(world, request); }},
                             input));
    std::ranges::replace(words, '\n', ' ');
    return std::string(trim(words));
}

std::optional<Input> decodeInput(const World& world, std::string_view words) {
    const std::string_view verb = takeWord(words);
    const std::string_view first = takeWord(words);
    const std::optional<std::size_t> position = positionFor(first);
    if (verb == "back")
        return input::Back{};
    if (verb == "choose" && position)
        return input::Choose{*position, positionFor(words)};
    if (verb == "undo" && position)
        return Request(request::Undo{*position + 1});
    if (verb == "set")
        return Request(request::ChangeSetting{std::string(first), std::string(words)});
    if (const std::optional<request::Open::What> what = screenCalled(first); what && verb == "open")
        return Request(request::Open{*what});
    if (verb == "map")
        return Request(request::ShowMap{{.levelsUp = parseInteger(first).value_or(0), .all = words == "all"}});
    if (verb == "note")
        return Request(request::Note{roomFor(world, first), std::string(words)});
    if (verb == "walk")
        return Request(request::WalkTo{roomFor(world, first)});
    return verb == "open" ? std::nullopt : requestCalled(verb);
}

} // namespace fogwalk
