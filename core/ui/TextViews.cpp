#include "core/ui/TextViews.hpp"

#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

StyledText choiceAsText(const ChoiceView& choice, std::size_t number) {
    StyledText line("  ");
    line.add(std::to_string(number), Style::Command).add(". ").add(choice.label);
    if (!choice.options.empty())
        line.add(": ")
            .add(choice.options[choice.selected], Style::Item)
            .add(fmt::format(" ({})", join(choice.options, ", ")), Style::Note);
    else if (!choice.detail.empty())
        line.add(fmt::format(" ({})", choice.detail), Style::Note);
    return line;
}

} // namespace

StyledText roomAsText(const RoomView& room) {
    return StyledText(room.title).join("\n", room.description).join("\n", room.things).join("\n", room.exits);
}

StyledText screenAsText(const ScreenView& screen) {
    StyledText text(screen.title, Style::Heading);
    text.join("\n", screen.text);
    // A screen that is only read needs no way back, as the next command closes it.
    for (std::size_t i = 0; screen.choices.size() > 1 && i < screen.choices.size(); ++i)
        text.join("\n", choiceAsText(screen.choices[i], i + 1));
    return text.join("\n", StyledText(screen.prompt, Style::Note));
}

StyledText questsAsText(const std::vector<QuestView>& quests) {
    constexpr std::array<std::string_view, 4> SUFFIXES{"", "", " (complete)", " (failed)"};
    StyledText text(quests.empty() ? "You have no quests yet." : "");
    for (const QuestView& quest : quests) {
        text.join("\n", StyledText(quest.title, Style::Progress)
                            .add(SUFFIXES[static_cast<std::size_t>(quest.status)], Style::Note));
        if (quest.status != QuestStatus::Active)
            continue;
        for (const StyledText& stage : quest.stages)
            text.add("\n").add(&stage == &quest.stages.back() ? StyledText("  Now: ").add(stage)
                                                              : StyledText("  Done: ").add(stage).as(Style::Note));
    }
    return text;
}

} // namespace fogwalk
