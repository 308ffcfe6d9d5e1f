#include "core/ui/TextViews.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <utility>

namespace fogwalk {
namespace {

/// Adds the bars and the table. The player's own bars share a line.
void addNumbers(const ScreenView& screen, StyledText& text) {
    StyledText own;
    StyledText others;
    for (const MeterView& meter : screen.meters) {
        StyledText line(fmt::format("{} {}/{}", capitalise(meter.label), meter.value, meter.most),
                        meter.column == 0 ? Style::Plain : Style::Creature);
        line.add(meter.detail.empty() ? "" : fmt::format(" ({})", meter.detail), Style::Note);
        meter.column == 0 ? own.join(", ", line) : others.join("\n", line);
    }
    text.join("\n", own).join("\n", others);
    for (const FactView& fact : screen.facts)
        text.add("\n  " + fact.label + ": ")
            .add(fact.value, Style::Item)
            .add(fact.detail.empty() ? "" : fmt::format(" ({})", fact.detail), Style::Note);
}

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
    text.join("\n", screen.text).join("\n", StyledText(screen.instructions, Style::Note));
    addNumbers(screen, text);
    // A screen that is only read needs no way back, as the next command closes it.
    std::optional<std::size_t> column;
    const bool isOnlyRead = screen.choices.size() == 1 && screen.layout.choices != ScreenLayout::Choices::Numbered;
    for (std::size_t i = 0; !isOnlyRead && i < screen.choices.size(); ++i) {
        const ChoiceView& choice = screen.choices[i];
        if (!screen.columns.empty() && !choice.actions.empty() && std::exchange(column, choice.column) != choice.column)
            text.join("\n", StyledText(screen.columns[choice.column] + ":"));
        text.join("\n", choiceAsText(choice, i + 1));
    }
    if (const ChoiceView* choice = screen.showsCursor ? &screen.choices[screen.cursor] : nullptr;
        choice && !choice->actions.empty())
        text.join("\n\n", StyledText(capitalise(trim(choice->label)), Style::Item).join("\n", choice->about));
    return text.join("\n", StyledText(screen.prompt, Style::Note));
}

} // namespace fogwalk
