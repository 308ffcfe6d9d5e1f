#include "core/solver/SlotFillers.hpp"

#include "core/game/Action.hpp"
#include "core/text/Strings.hpp"

#include <functional>

namespace fogwalk::solver {

namespace {

/// Adds each of the `further` words to `lines` after each of the `named` ones, or alone if there are none of those.
void addBeside(const std::vector<std::string>& named, const std::vector<std::string>& further,
               std::vector<std::string>& lines) {
    for (const std::string& other : further) {
        if (named.empty())
            addOnce(lines, other);
        for (const std::string& own : named)
            if (own != other)
                lines.push_back(join(std::array{own, other}, " "));
    }
}

} // namespace

SlotFillers::SlotFillers(const StateVariables& variables) : variables_(variables), world_(variables.world()) {
    for (const RuleId id : world_.rules) {
        const auto* when = std::get_if<ActionPattern>(&world_.rules[id].when);
        if (!when || !variables.relevance().matters(id))
            continue;
        phrases_.insert(when->words.begin(), when->words.end());
        heedsDirections_ |= !when->directions.empty() && when->verbs != std::vector{world_.verbFor(ActionKind::Go)};
        for (const ActionPattern& exception : when->exceptions) {
            phrases_.insert(exception.words.begin(), exception.words.end());

            heedsDirections_ |= !exception.directions.empty();
        }
    }
    for (const PropertyId property : world_.properties) {
        numbers_.merge(variables.relevance().domainOf(Subject::Property, property.index()).numbersToType());
        if (variables.relevance().matters(Subject::Property, property.index()))
            texts_.insert(world_.properties[property].tested.begin(), world_.properties[property].tested.end());
    }

    for (const CounterId counter : world_.counters)
        numbers_.merge(variables.relevance().domainOf(Subject::Counter, counter.index()).numbersToType());
    // A number that a rule waits for does not stand for its neighbours.
    numbers_.insert(0);
    for (const std::string& phrase : phrases_)
        if (const std::optional<int> number = parseInteger(phrase);
            number > -1 && number < std::numeric_limits<int>::max())
            numbers_.insert({std::max(*number - 1, 0), *number + 1});
    while (phrases_.contains(nonsense_) || texts_.contains(nonsense_))
        nonsense_ += "x";
}

std::vector<std::string> SlotFillers::wordsFor(const ActionRule* actionRule, VerbForms::Words slot) const {
    const ActionPattern* when = actionRule ? &actionRule->patternIn(world_) : nullptr;
    const std::vector<std::string> named = when ? when->words : std::vector<std::string>();
    if (slot == VerbForms::Words::None)
        return named.empty() ? std::vector<std::string>{""} : std::vector<std::string>();
    const std::vector<std::string> numbers = mapped(numbers_, [](int number) { return std::to_string(number); });
    std::vector<std::string> all = named;
    if (named.empty() && slot == VerbForms::Words::Any && !(actionRule && actionRule->readsNumber))
        all.push_back(nonsense_);
    else if (named.empty())
        all.push_back(*findIf(numbers, [&](const std::string& number) { return !phrases_.contains(number); }));
    // One line can hold the words for several rules, and a number.
    const bool firesWithOthers = when && (!when->replaces() || actionRule->performs);
    std::vector<std::string> further =
        firesWithOthers ? std::vector(phrases_.begin(), phrases_.end()) : std::vector<std::string>();
    if (actionRule && (actionRule->readsNumber || firesWithOthers))
        append(further, numbers);
    addBeside(named, further, all);
    if (actionRule && (actionRule->readsNumber || actionRule->performs) && !texts_.empty())
        for (const std::string& line : storedLines())
            addOnce(all, line);
    if (actionRule)
        all = withExceptedWords(std::move(all));
    if (slot == VerbForms::Words::Number)
        std::erase_if(all, [](const std::string& words) { return !parseInteger(words); });
    return all;
}

std::vector<std::string> SlotFillers::wordsFor(const Topic& topic, bool isStored) const {
    std::vector<std::string> lines = topic.keywords;
    for (const std::string& stored : isStored ? storedLines() : std::vector<std::string>()) {
        lines.push_back(stored);
        for (const std::string& keyword : topic.keywords)
            lines.push_back(join(std::array{keyword, stored}, " "));
    }
    return withExceptedWords(std::move(lines));
}

std::vector<std::string> SlotFillers::linesFor(const Dialogue& question) const {
    std::vector<std::string> lines = storedLines();
    if (texts_.contains(""))
        lines.emplace_back("?"); // It has no words.
    Footprint footprint;
    gatherFootprint(
        world_, question.answers.front().reply.effects, [](const Effect& /*effect*/) { return true; }, footprint);
    if (!footprint.performs())
        return lines;
    // The line goes on to another action, as its words.
    append(lines, phrases_);
    for (const ThingId thing : world_.things)
        for (const Topic& topic :
             world_.things[thing].npc ? std::span(world_.things[thing].npc->topics) : std::span<const Topic>())
            append(lines, topic.keywords);
    return withExceptedWords(std::move(lines));
}

std::vector<std::string> SlotFillers::storedLines() const {
    std::vector<std::string> lines{nonsense_};
    std::ranges::copy_if(texts_, std::back_inserter(lines), std::not_fn(&std::string::empty));
    for (const int number : numbers_) {
        lines.push_back(std::to_string(number));
        if (texts_.contains(lines.back()))
            lines.push_back(lines.back() + " " + nonsense_);
    }
    return lines;
}

std::vector<std::string> SlotFillers::withExceptedWords(std::vector<std::string> lines) const {
    std::size_t phrases = 0;
    for (const std::string& phrase : variables_.relevance().exceptedWords())
        if (++phrases <= RelevanceAnalysis::MOST_EXCEPTED_WORDS)
            append(lines, mapped(lines, [&](const std::string& line) { return join(std::array{line, phrase}, " "); }));
    return lines;
}

std::vector<std::optional<Direction>> SlotFillers::directionsFor(const ActionRule* actionRule, VerbId verb) const {
    if (actionRule && !actionRule->patternIn(world_).directions.empty())
        return mapped(actionRule->patternIn(world_).directions, [](Direction named) { return std::optional(named); });
    const bool differs = heedsDirections_ || world_.verbs[verb].action() != ActionKind::Reply ||
                         (actionRule && actionRule->performs && variables_.relevance().performsWalks());
    std::vector<std::optional<Direction>> directions;
    for (std::size_t index = 0; index < (differs ? DIRECTIONS.all.size() : 1); ++index)
        directions.emplace_back(static_cast<Direction>(index));
    return directions;
}

std::vector<std::optional<int>> SlotFillers::countsFor(VerbId verb, ThingId item) const {
    constexpr int MOST_AT_ONCE = RelevanceAnalysis::MOST_AT_ONCE;
    const StateView view = variables_.base().view();
    const std::optional<ActionKind> behaviour = world_.verbs[verb].action();
    std::vector<std::optional<int>> counts{{}};
    if (!item || !definitionOf(world_.verbs[verb]).takesCount || !view[item].traits.common ||
        (!view[item].traits.stackable && behaviour != ActionKind::Buy && behaviour != ActionKind::Sell))
        return counts;
    int total = 0;
    for (const VariableId place : variables_.inTable(Table::Place))
        if (const ThingId thing = variables_.thingOf(place); view[thing].prototype == view[item].prototype)
            total += std::min(view.countOf(thing), MOST_AT_ONCE);
    for (int count = behaviour == ActionKind::Take ? 1 : 2; count <= std::min(total, MOST_AT_ONCE); ++count)
        counts.emplace_back(count);
    return counts;
}

} // namespace fogwalk::solver
