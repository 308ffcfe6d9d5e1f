#include "core/ui/TextViews.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <utility>

namespace fogwalk {
namespace {

/// Those of `parts` that are not empty, in brackets and after a space; nothing if all are.
std::string inBrackets(std::vector<std::string> parts) {
    std::erase(parts, "");
    return parts.empty() ? "" : fmt::format(" ({})", join(parts, ", "));
}

/// The bars. The player's own share a line.
StyledText metersAsText(const std::vector<MeterView>& meters) {
    StyledText own;
    StyledText others;
    for (const MeterView& meter : meters) {
        StyledText line(fmt::format("{} {}/{}", capitalise(meter.label), meter.value, meter.most),
                        meter.column == 0 ? Style::Plain : Style::Creature);
        line.add(inBrackets({meter.warning}), Style::Warning)
            .add(inBrackets({meter.detail, meter.intent}), Style::Note);
        if (!meter.isGone)
            meter.column == 0 ? own.join(", ", line) : others.join("\n", line);
    }
    return own.join("\n", others);
}

StyledText factAsText(const FactView& fact) {
    StyledText line("  ");
    switch (fact.mark) {
    case FactView::Mark::Pair:
        line.add(fact.label + ": ").add(fact.value, Style::Item);
        break;
    case FactView::Mark::Heading:
    case FactView::Mark::Closed:
        line.add(fact.label, fact.mark == FactView::Mark::Closed ? Style::Note : Style::Progress);
        break;
    case FactView::Mark::Open:
    case FactView::Mark::Done:
        line.add("  " + fact.label, fact.mark == FactView::Mark::Done ? Style::Note : Style::Plain);
        break;
    case FactView::Mark::Entry:
        line.add(fact.value);
        break;
    case FactView::Mark::Quote:
        line.add(fact.label, Style::Item).add(": " + fact.value);
        break;
    }
    return line.add(inBrackets({fact.detail}), Style::Note);
}

StyledText choiceAsText(const ChoiceView& choice, std::size_t number) {
    StyledText line("  ");
    line.add(std::to_string(number), Style::Command)
        .add(". ")
        .add(choice.label, choice.isUsed ? Style::Note : Style::Plain);
    if (choice.options.empty())
        return line.add(inBrackets({choice.detail, choice.enabled ? choice.cost : ""}), Style::Note);
    // The points of an attribute are not what it comes to.
    if (choice.control == ChoiceView::Control::Stepper &&
        choice.shown[choice.selected].label != choice.options[choice.selected])
        line.add(" " + choice.shown[choice.selected].label);
    return line.add(": ")
        .add(choice.options[choice.selected], Style::Item)
        .add(inBrackets(choice.options), Style::Note);
}

/// The choices, under the headings of their lists and groups.
StyledText choicesAsText(const ScreenView& screen) {
    using Choices = ScreenLayout::Choices;
    StyledText text;
    // A screen that is only read needs no way back, as the next command closes it.
    if (screen.choices.size() == 1 && screen.layout.choices != Choices::Numbered &&
        screen.layout.choices != Choices::Conversation)
        return text;
    std::string last;
    for (std::size_t i = 0; i < screen.choices.size(); ++i) {
        const ChoiceView& choice = screen.choices[i];
        const std::string& heading =
            screen.columns.empty() || choice.actions.empty() ? choice.group : screen.columns[choice.column];
        if (std::exchange(last, heading) != heading && !heading.empty() && screen.layout.choices != Choices::Form)
            text.join("\n", StyledText(heading + ":"));
        text.join("\n", choiceAsText(choice, i + 1));
        if (screen.explainsChoices && choice.enabled)
            text.join(" - ", choice.about.as(Style::Note));
    }
    return text;
}

} // namespace

StyledText roomAsText(const RoomView& room) {
    return StyledText(room.title).join("\n", room.description).join("\n", room.things).join("\n", room.exits);
}

StyledText pictureAsText(const Picture& picture) {
    return picture ? StyledText("[" + picture.text + "]", Style::Note) : StyledText();
}

StyledText screenAsText(const ScreenView& screen) {
    // The story itself has told of whatever stands on this one.
    if (screen.kind == ScreenKind::Explore && !screen.choices.empty())
        return {};
    StyledText text(screen.title, Style::Heading);
    text.join("\n", screen.kind == ScreenKind::MainMenu ? pictureAsText(screen.picture) : StyledText())
        .join("\n", screen.text)
        .join("\n", StyledText(screen.instructions, Style::Note))
        .join("\n", metersAsText(screen.meters));
    std::string section;
    for (const FactView& fact : screen.facts) {
        if (std::exchange(section, fact.section) != fact.section)
            text.join("\n", StyledText(fact.section + ":"));
        text.join("\n", factAsText(fact));
    }
    text.join("\n", choicesAsText(screen));
    if (const ChoiceView* choice = screen.showsCursor ? &screen.choices[screen.cursor] : nullptr;
        choice && !choice->actions.empty())
        text.join("\n\n", StyledText(capitalise(trim(choice->label)), Style::Item).join("\n", choice->about));
    return text.join("\n", StyledText(screen.prompt, Style::Note));
}

} // namespace fogwalk
