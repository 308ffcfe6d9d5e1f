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

/// What the character of `choice` starts with: a line each for their resources, their abilities and their things.
StyledText outfitOf(const World& world, const CharacterChoice& choice) {
    const GameState state = previewOf(world, choice);
    const StateView stateView(world, state);
    const auto numbers = mapped(metersOf(stateView, PLAYER),
                                [](const MeterView& meter) { return fmt::format("{} {}", meter.most, meter.label); });
    std::vector<StyledText> abilities;
    for (const AbilityId id : abilitiesOf(stateView, PLAYER))
        if (!contains(world.rpg.abilities, id))
            abilities.emplace_back(world.abilities[id].name);
    const CharacterClass& role = world.classes[choice.role];
    std::vector<StyledText> things;
    for (const std::vector<ThingCount>* batches : {&role.wears, &role.items})
        for (const ThingCount& batch : *batches)
            things.emplace_back(countedName(stateView, batch.thing, batch.count).plain());
    if (role.money > 0)
        things.push_back(moneyText(stateView, role.money));

    StyledText text(join(numbers, ", "), Style::Progress);
    if (!abilities.empty())
        text.join("\n", message(stateView, "classKnows"_msg, allOf(stateView, abilities)).as(Style::Note));
    if (!things.empty())
        text.join("\n", message(stateView, "classStartsWith"_msg, allOf(stateView, things)).as(Style::Note));
    return text;
}

} // namespace

CharacterCreationScreen::CharacterCreationScreen(const World& world, CharacterChoice choice)
    : ListScreen(ScreenKind::CharacterCreation,
                 {.placement = Placement::Page, .choices = Choices::Character, .isWide = true}),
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
    return {
        .title = context.text("characterTitle"_msg),
        .text =
            StyledText(context.world.classes[choice_.role].description).join("\n", outfitOf(context.world, choice_))};
}

std::vector<ListScreen::Row> CharacterCreationScreen::rows(const Context& context) const {
    using Control = ChoiceView::Control;
    const World& world = context.world;
    ChoiceView classes{
        .label = context.text("choiceClass"_msg), .selected = choice_.role.index(), .control = Control::Tiles};
    for (const ClassId id : world.classes)
        classes.shown.push_back({id.index(), classes.options.emplace_back(capitalise(world.classes[id].name)),
                                 world.classes[id].description, outfitOf(world, {id, choice_.story, choice_.points})});
    const ChoiceView difficulty{.label = context.text("choiceDifficulty"_msg),
                                .detail =
                                    context.text(choice_.story ? "difficultyDetail"_msg : "difficultyNormalDetail"_msg),
                                .options = {context.text("difficultyNormal"_msg), context.text("difficultyStory"_msg)},
                                .selected = choice_.story ? 1U : 0U,
                                .control = Control::Segments,
                                .shown = {{0, capitalise(context.text("difficultyNormal"_msg))},
                                          {1, capitalise(context.text("difficultyStory"_msg))}}};

    std::vector<Row> rows{
        asking(context.text("choiceBegin"_msg), {"start", "play", "go", "ok", "done"}, request::NewGame{choice_}),
        setting(std::move(classes),
                [this](std::size_t value) {
                    choice_.role = ClassId(value);
                    return Response();
                }),
        setting(difficulty, [this](std::size_t value) {
            choice_.story = value == 1;
            return Response();
        })};
    rows.front().view.control = Control::Primary;
    for (const AttributeId id : world.attributes)
        if (world.attributes[id].trainable)
            rows.push_back(attributeRow(context, id));
    rows.push_back(backRow(context));
    return rows;
}

ListScreen::Row CharacterCreationScreen::attributeRow(const Context& context, AttributeId attribute) const {
    const World& world = context.world;
    const int spent = choice_.points[attribute.index()];
    const int left = world.rpg.points - std::accumulate(choice_.points.begin(), choice_.points.end(), 0);
    const GameState state = previewOf(world, choice_);
    const int base = attributeOf(StateView(world, state), PLAYER, attribute) - spent;

    ChoiceView view{.label = capitalise(world.attributes[attribute].name),
                    .detail = world.attributes[attribute].description,
                    .selected = static_cast<std::size_t>(spent),
                    .group = context.text(left == 1 ? "onePointLeft"_msg : "pointsLeft"_msg, left),
                    .control = ChoiceView::Control::Stepper};
    for (int points = 0; points <= world.rpg.points; ++points) {
        if (points <= spent + left)
            view.shown.push_back({view.options.size(), std::to_string(base + points)});
        view.options.push_back(fmt::format("+{}", points));
    }
    const auto spend = [this, attribute, most = spent + left,
                        refusal = message(context.stateView, "tooFewPoints"_msg)](std::size_t value) {
        if (static_cast<int>(value) > most)
            return Response::telling(refusal, Status::Refused);
        choice_.points[attribute.index()] = static_cast<int>(value);
        return Response();
    };
    return setting(std::move(view), spend);
}

} // namespace fogwalk
