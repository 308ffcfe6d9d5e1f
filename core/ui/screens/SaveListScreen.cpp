#include "core/ui/screens/SaveListScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"

#include <fmt/chrono.h>

namespace fogwalk {
namespace {

std::string unusedName(const std::vector<SlotInfo>& slots) {
    for (int number = 1;; ++number)
        if (std::string name = fmt::format("game {}", number);
            !findIf(slots, [&](const SlotInfo& slot) { return slot.name == name; }))
            return name;
}

/// The ways to say "game" after `save` and `load`, where that names no slot.
constexpr std::array<std::string_view, 4> GAME_WORDS{"game", "the game", "my game", ""};

bool namesNoSlot(std::string_view words) {
    const std::size_t end = words.find_last_not_of(".!");
    return contains(GAME_WORDS, fold(end < words.size() ? words.substr(0, end + 1) : words));
}

/// When a save was made, and what it was played with.
std::string circumstancesOf(const SaveHeader& header) {
    return fmt::format("{:%Y-%m-%d %H:%M}{}{}{}", fmt::localtime(header.savedAt), header.story ? ", story" : "",
                       header.mods.empty() ? "" : ", with ", join(header.mods, ", "));
}

Response reopeningLoadList() {
    return {request::Open{request::Open::What::LoadList}};
}

} // namespace

SaveListScreen::SaveListScreen(Purpose purpose, std::vector<SlotInfo> slots) : purpose_(purpose) {
    for (SlotInfo& slot : slots) {
        if (purpose_ != Purpose::LoadKept && isKeptSlot(slot.name))
            kept_.push_back(std::move(slot));
        else if (purpose_ != Purpose::Save || slot.name != SaveService::AUTOSAVE)
            slots_.push_back(std::move(slot));
    }
}

Response SaveListScreen::type(const Context& context, std::string_view line) {
    line = trim(line);
    if (purpose_ == Purpose::Save && context.graphical && !line.empty())
        return {.step = request::Save{unquoted(line)}, .closes = true};
    // Rows are otherwise matched without their punctuation, and "../x" is not "x".
    const auto named = std::ranges::find(slots_, line, &SlotInfo::name);
    if (named != slots_.end() && !parseInteger(line))
        return choose(context,
                      {static_cast<std::size_t>(named - slots_.begin()) + (purpose_ == Purpose::Save ? 1 : 0)});
    return ListScreen::type(context, line);
}

Response SaveListScreen::back(const Context& context) {
    return purpose_ == Purpose::LoadKept ? reopeningLoadList() : ListScreen::back(context);
}

ScreenView SaveListScreen::heading(const Context& context) const {
    if (purpose_ == Purpose::LoadKept)
        return {.title = "Kept games", .text = StyledText("Each was the autosave until another game took its place.")};
    if (purpose_ == Purpose::Load)
        return {.title = "Load a game",
                .text = StyledText(slots_.empty() && kept_.empty() ? "There are no saves of this world yet." : "")};
    return {.title = "Save the game", .prompt = context.graphical ? "Name of a new save" : "Or type: save NAME"};
}

std::vector<ListScreen::Row> SaveListScreen::rows(const Context& /*context*/) const {
    std::vector<Row> rows;
    if (purpose_ == Purpose::Save)
        rows.push_back({{"New save", unusedName(slots_)}, {"new"}, [name = unusedName(slots_)](auto) {
                            return Response{.step = request::Save{name}, .closes = true};
                        }});
    for (const SlotInfo& slot : slots_) {
        const bool titleTellsWhere = purpose_ == Purpose::LoadKept && slot.problem.empty();
        Row& row = rows.emplace_back(asking(slot.title(), {}, request::Load{slot.name},
                                            titleTellsWhere ? circumstancesOf(slot.header) : describeSlot(slot)));
        if (purpose_ == Purpose::Save)
            row.act = [&slot](auto) {
                auto confirm = std::make_unique<ConfirmScreen>(overwriteQuestion(slot),
                                                               request::Save{slot.name, slot.header.fingerprint});
                return Response{response::Push{std::move(confirm)}, Status::Question};
            };
    }
    if (purpose_ == Purpose::Load && !kept_.empty())
        rows.push_back({{"Kept games", counted(kept_.size(), "earlier autosave")}, {"kept"}, [this](auto) {
                            return Response{response::Push{std::make_unique<SaveListScreen>(Purpose::LoadKept, kept_)}};
                        }});
    rows.push_back(backRow());
    if (purpose_ == Purpose::LoadKept)
        rows.back().act = [](auto) { return reopeningLoadList(); };
    return rows;
}

std::string describeSlot(const SlotInfo& slot) {
    if (!slot.problem.empty())
        return printable(slot.problem);
    return fmt::format("{}, turn {}, {}", slot.header.room, slot.header.turn, circumstancesOf(slot.header));
}

std::string overwriteQuestion(const SlotInfo& slot) {
    return fmt::format("Save over \"{}\"? {}: {}.", slot.title(),
                       slot.problem.empty() ? "It holds" : "It cannot be read", describeSlot(slot));
}

std::string unquoted(std::string_view name) {
    const bool quoted = name.size() > 2 && name.front() == '"' && name.back() == '"';
    return std::string(quoted ? name.substr(1, name.size() - 2) : name);
}

Request saveRequestFor(std::string_view words) {
    if (namesNoSlot(words))
        return request::Open{request::Open::What::SaveList};
    for (const std::string_view game : GAME_WORDS) {
        const std::string lead = fmt::format("{}{}as ", game, game.empty() ? "" : " ");
        if (fold(words) + " " == lead)
            return request::Open{request::Open::What::SaveList};
        if (fold(words.substr(0, lead.size())) == lead)
            return request::Save{unquoted(trim(words.substr(lead.size())))};
    }
    return request::Save{unquoted(words)};
}

Request loadRequestFor(std::string_view words) {
    return namesNoSlot(words) ? Request(request::Open{request::Open::What::LoadList}) : request::Load{unquoted(words)};
}

} // namespace fogwalk
