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

} // namespace

SaveListScreen::SaveListScreen(Purpose purpose, std::vector<SlotInfo> slots)
    : purpose_(purpose), slots_(std::move(slots)) {
    if (purpose_ == Purpose::Save)
        std::erase_if(slots_, [](const SlotInfo& slot) { return slot.name.starts_with(SaveService::AUTOSAVE); });
}

Response SaveListScreen::type(const Context& context, std::string_view line) {
    if (purpose_ == Purpose::Save && context.graphical && !trim(line).empty())
        return {.step = request::Save{std::string(trim(line))}, .closes = true};
    return ListScreen::type(context, line);
}

ScreenView SaveListScreen::heading(const Context& context) const {
    if (purpose_ == Purpose::Load)
        return {.title = "Load a game",
                .text = StyledText(slots_.empty() ? "There are no saves of this world yet." : "")};
    return {.title = "Save the game", .prompt = context.graphical ? "Name of a new save" : "Or type: save NAME"};
}

std::vector<ListScreen::Row> SaveListScreen::rows(const Context& /*context*/) const {
    std::vector<Row> rows;
    if (purpose_ == Purpose::Save)
        rows.push_back({{"New save", unusedName(slots_)}, {"new"}, [name = unusedName(slots_)](auto) {
                            return Response{.step = request::Save{name}, .closes = true};
                        }});
    for (const SlotInfo& slot : slots_) {
        Row& row = rows.emplace_back(asking(printable(slot.name), {}, request::Load{slot.name}, describeSlot(slot)));
        if (purpose_ == Purpose::Save)
            row.act = [&slot](auto) {
                auto confirm = std::make_unique<ConfirmScreen>(fmt::format("Save over \"{}\"?", printable(slot.name)),
                                                               request::Save{slot.name});
                return Response{response::Push{std::move(confirm)}, Status::Question};
            };
    }
    rows.push_back(backRow());
    return rows;
}

std::string describeSlot(const SlotInfo& slot) {
    if (!slot.problem.empty())
        return printable(slot.problem);
    return fmt::format("{}, turn {}, {:%Y-%m-%d %H:%M}", slot.header.room, slot.header.turn,
                       fmt::localtime(slot.header.savedAt));
}

} // namespace fogwalk
