#include "core/ui/screens/CharacterCreationScreen.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Turn.hpp"
#include "core/game/rpg/Stats.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/RpgViews.hpp"

#include <fmt/core.h>

#include <numeric>
#include <ranges>

namespace fogwalk {
namespace {

/// The character as they would start, to be looked at.
GameState previewOf(const World& world, const CharacterChoice& choice) {
    Journal journal(GameState::beginningOf(world, 0));
    Turn turn(world, journal, 0);
    becomeCharacter(turn, choice);
    return journal.state();
}

} // namespace

CharacterCreationScreen::CharacterCreationScreen(const World& world, CharacterChoice choice)
    : ListScreen(ScreenKind::CharacterCreation, {.placement = Placement::Page, .isWide = true}),
      choice_(std::move(choice)) {
    choice_.role = std::max(choice_.role, ClassId(0));
    choice_.points = evenPoints(world);
}

Response CharacterCreationScreen::type(const Context& context, std::string_view line) {
    const std::vector<Row> all = rows(context);
    for (std::size_t row = 0; row < all.size() && !parseInteger(trim(line)); ++row)
        for (std::size_t option = 0; option < all[row].view.options.size(); ++option)
            if (foldedWords(all[row].view.options[option]) == foldedWords(line))
                return choose(context, {row, option});
    Response response = ListScreen::type(context, line);
    if (std::holds_alternative<response::Pass>(response.next))
        return Response::telling(message(context.stateView, "characterNotUnderstood"_msg), Status::NotUnderstood);
    return response;
}

ScreenView CharacterCreationScreen::heading(const Context& context) const {
    const World& world = context.world;
    const GameState state = previewOf(world, choice_);
    const StateView stateView(world, state);
    std::vector<StyledText> numbers;
    for (const MeterView& meter : metersOf(stateView, PLAYER))
        numbers.emplace_back(fmt::format("{} {}", meter.most, meter.label));
    const auto abilities =
        mapped(abilitiesOf(stateView, PLAYER), [&](AbilityId id) { return StyledText(world.abilities[id].name); });
    StyledText text(world.classes[choice_.role].description);
    text.join("\n", message(stateView, "characterSummary"_msg, allOf(stateView, numbers), allOf(stateView, abilities))
                        .as(Style::Note));
    if (const int left = world.rpg.points - std::accumulate(choice_.points.begin(), choice_.points.end(), 0); left > 0)
        text.join("\n",
                  message(stateView, left == 1 ? "onePointLeft"_msg : "pointsLeft"_msg, left).as(Style::Progress));
    return {.title = context.text("characterTitle"_msg), .text = text};
}

std::vector<ListScreen::Row> CharacterCreationScreen::rows(const Context& context) const {
    const World& world = context.world;
    std::vector<std::string> classes;
    for (const ClassId id : world.classes)
        classes.push_back(capitalise(world.classes[id].name));
    std::vector<Row> rows{
        asking(context.text("choiceBegin"_msg), {"start", "play", "go", "ok", "done"}, request::NewGame{choice_}),
        setting({context.text("choiceClass"_msg), "", classes, choice_.role.index()},
                [this](std::size_t value) {
                    choice_.role = ClassId(value);
                    return Response();
                }),
        setting({context.text("choiceDifficulty"_msg),
                 context.text("difficultyDetail"_msg),
                 {context.text("difficultyNormal"_msg), context.text("difficultyStory"_msg)},
                 choice_.story ? 1U : 0U},
                [this](std::size_t value) {
                    choice_.story = value == 1;
                    return Response();
                })};

    const GameState state = previewOf(world, choice_);
    std::vector<std::string> amounts;
    for (int points = 0; points <= world.rpg.points; ++points)
        amounts.push_back(fmt::format("+{}", points));
    for (const AttributeId id : world.attributes)
        if (const Attribute& attribute = world.attributes[id]; attribute.trainable)
            rows.push_back(setting(
                {fmt::format("{} {}", capitalise(attribute.name), attributeOf(StateView(world, state), PLAYER, id)),
                 attribute.description, amounts, static_cast<std::size_t>(choice_.points[id.index()])},
                [this, &world, id](std::size_t value) {
                    spend(world, id, static_cast<int>(value));
                    return Response();
                },
                fold(attribute.name)));
    rows.push_back(backRow(context));
    return rows;
}

void CharacterCreationScreen::spend(const World& world, AttributeId attribute, int points) const {
    choice_.points[attribute.index()] = 0;
    int excess = std::accumulate(choice_.points.begin(), choice_.points.end(), points) - world.rpg.points;
    for (int& other : std::ranges::reverse_view(choice_.points))
        for (; excess > 0 && other > 0; --excess)
            --other;
    choice_.points[attribute.index()] = points;
}

} // namespace fogwalk
