#include "core/ui/screens/SaveListScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"

#include <fmt/chrono.h>

namespace fogwalk {
namespace {

/// The first numbered name that none of `slots` has.
std::string unusedName(const Context& context, const std::vector<SlotInfo>& slots) {
    for (int number = 1;; ++number)
        if (std::string name = context.text("numberedSave"_msg, number);
            !findIf(slots, [&](const SlotInfo& slot) { return slot.name == name; }))
            return name;
}

/// The ways to say "game" after `save` and `load`, where that names no slot.
constexpr std::array<std::string_view, 4> GAME_WORDS{"game", "the game", "my game", ""};

bool namesNoSlot(std::string_view words) {
    const std::size_t end = words.find_last_not_of(".!");
    std::string plain = fold(end < words.size() ? words.substr(0, end + 1) : words);
    for (const std::string_view filler : {" please", ",", " now", " here"})
        plain.resize(plain.size() - (plain.ends_with(filler) ? filler.size() : 0));
    return contains(GAME_WORDS, plain) || plain.ends_with('?') ||
           contains(std::array{"please", "a game", "my progress", "my save", "my last save", "my saved game",
                               "a saved game"},
                    plain);
}

/// When a save was made, and what it was played with.
std::string circumstancesOf(const StateView& stateView, const SaveHeader& header) {
    return StyledText(fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(header.savedAt)))
        .join(", ", header.story ? message(stateView, "savedOnStory"_msg) : StyledText())
        .join(", ",
              header.mods.empty() ? StyledText() : message(stateView, "savedWithMods"_msg, join(header.mods, ", ")))
        .plain();
}

Response reopeningLoadList() {
    return {request::Open{request::Open::What::LoadList}};
}

} // namespace

SaveListScreen::SaveListScreen(Purpose purpose, std::vector<SlotInfo> slots)
    : ListScreen(ScreenKind::SaveList, {}), purpose_(purpose) {
    for (SlotInfo& slot : slots) {
        if (purpose_ != Purpose::LoadKept && isKeptSlot(slot.name))
            kept_.push_back(std::move(slot));
        else if (purpose_ != Purpose::Save || slot.name != SaveService::AUTOSAVE)
            slots_.push_back(std::move(slot));
    }
}

Response SaveListScreen::type(const Context& context, std::string_view line) {
    line = trim(line);

    // Rows are otherwise matched without their punctuation, and "../x" is not "x".
    const auto named = std::ranges::find(slots_, line, &SlotInfo::name);
    if (named != slots_.end() && !parseInteger(line))
        return choose(context,
                      {static_cast<std::size_t>(named - slots_.begin()) + (purpose_ == Purpose::Save ? 1 : 0)});
    return ListScreen::type(context, line);
}

Response SaveListScreen::choose(const Context& context, const input::Choose& choice) {
    if (const std::string name = printable(trim(choice.text)); purpose_ == Purpose::Save && !name.empty())
        return {.next = request::Save{unquoted(name)}, .closes = true};
    return ListScreen::choose(context, choice);
}

Response SaveListScreen::back(const Context& context) {
    return purpose_ == Purpose::LoadKept ? reopeningLoadList() : ListScreen::back(context);
}

ScreenView SaveListScreen::heading(const Context& context) const {
    if (purpose_ == Purpose::LoadKept)
        return {.title = context.text("keptGames"_msg), .text = message(context.stateView, "keptGamesText"_msg)};
    if (purpose_ == Purpose::Load)
        return {.title = context.text("loadTitle"_msg),
                .text = slots_.empty() && kept_.empty() ? message(context.stateView, "noSaves"_msg) : StyledText()};
    return {.title = context.text("saveTitle"_msg),
            .prompt = context.text("savePrompt"_msg),
            .entryLabel = context.text("saveEntry"_msg)};
}

std::vector<ListScreen::Row> SaveListScreen::rows(const Context& context) const {
    std::vector<Row> rows;
    if (purpose_ == Purpose::Save)
        rows.push_back({{context.text("choiceNewSave"_msg), unusedName(context, slots_)},
                        {"new"},
                        [name = unusedName(context, slots_)](auto) {
                            return Response{.next = request::Save{name}, .closes = true};
                        }});
    for (const SlotInfo& slot : slots_) {
        const bool titleTellsWhere = purpose_ == Purpose::LoadKept && !slot.problem;
        Row& row = rows.emplace_back(asking(slot.title(context.stateView), {}, request::Load{slot.name},
                                            titleTellsWhere ? circumstancesOf(context.stateView, slot.header)
                                                            : describeSlot(context.stateView, slot)));
        if (purpose_ == Purpose::Save)
            row.act = [&slot, stateView = context.stateView](auto) { return askToOverwrite(stateView, slot); };
    }
    if (purpose_ == Purpose::Load && !kept_.empty())
        rows.push_back({{context.text("keptGames"_msg),
                         context.text(kept_.size() == 1 ? "oneKeptGame"_msg : "keptGameCount"_msg, kept_.size())},
                        {"kept"},
                        [this](auto) { return Response::opening<SaveListScreen>(Purpose::LoadKept, kept_); }});
    rows.push_back(backRow(context));
    if (purpose_ == Purpose::LoadKept)
        rows.back().act = [](auto) { return reopeningLoadList(); };
    return rows;
}

std::string describeSlot(const StateView& stateView, const SlotInfo& slot) {
    if (slot.problem)
        return printable(message(stateView, *slot.problem).plain());
    return message(stateView, "roomAndTurn"_msg, slot.header.room, slot.header.turn).plain() + ", " +
           circumstancesOf(stateView, slot.header);
}

Response askToOverwrite(const StateView& stateView, const SlotInfo& slot) {
    return confirming(message(stateView, slot.problem ? "askOverwriteUnreadable"_msg : "askOverwrite"_msg,
                              slot.title(stateView), describeSlot(stateView, slot)),
                      request::Save{slot.name, slot.header.fingerprint});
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
