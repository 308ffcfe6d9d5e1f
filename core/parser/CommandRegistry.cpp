#include "core/parser/CommandRegistry.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

using Slot = Pattern::Slot;
using Parts = std::span<const Pattern::Part>;

/// The most ways in which one sentence is read. Only nonsense comes near it.
constexpr std::size_t MOST_MATCHES = 400;

bool isOptional(const Pattern::Part& part) {
    return part.slot == Slot::Raw ||
           (part.slot == Slot::None && (part.choices.back().empty() || part.choices.front().empty()));
}

/// Finds all ways in which a sentence fits one pattern, by backtracking.
class Matcher {
public:
    Matcher(Tokens sentence, std::vector<Match>& found) : sentence_(sentence), found_(found) {}

    void match(Parts parts, Tokens rest, Match& so) {
        if (found_.size() >= MOST_MATCHES)
            return;
        if (!parts.empty() && parts.front().slot == Slot::Raw) {
            found_.emplace_back(so).rawFrom = sentence_[sentence_.size() - rest.size() - 1].end;
        } else if (rest.empty()) {
            finish(parts, so);
        } else if (parts.empty()) {
            matchTool(rest, so);
        } else if (parts.front().slot == Slot::None) {
            matchWords(parts, rest, so);
        } else if (parts.front().slot != Slot::Direction) {
            matchPhrase(parts, rest, so);
        } else if (const std::optional<Direction> direction = parseDirection(rest.front().word)) {
            Match next = so;
            next.direction = direction;
            ++next.literals;
            match(parts.subspan(1), rest.subspan(1), next);
        }
    }

    /// Goes on with `choice` for the first of `parts`, if `rest` starts with it.
    void matchChoice(Parts parts, const std::vector<std::string>& choice, Tokens rest, Match so) {
        if (choice.size() > rest.size() || !std::equal(choice.begin(), choice.end(), rest.begin()))
            return;
        so.literals += static_cast<int>(choice.size());
        if (!choice.empty())
            so.preposition = choice.back();
        match(parts.subspan(1), rest.subspan(choice.size()), so);
    }

private:
    void matchWords(Parts parts, Tokens rest, const Match& so) {
        for (const std::vector<std::string>& choice : parts.front().choices)
            if (choice.empty() || choice.front().front() == rest.front().word.front())
                matchChoice(parts, choice, rest, so);
    }

    void matchPhrase(Parts parts, Tokens rest, const Match& so) {
        const Slot slot = parts.front().slot;
        Match next = so;
        next.several |= slot == Slot::Items;
        next.preposition = {};
        Tokens& phrase =
            slot == Slot::Words || slot == Slot::Number ? next.words : (slot == Slot::Target ? next.target : next.item);
        const std::size_t numbers = parseInteger(rest.front().word) ? 1 : 0;
        for (std::size_t size = 1; size <= (slot == Slot::Number ? numbers : rest.size()); ++size) {
            phrase = rest.first(size);
            if (size < rest.size() && (phrase.back() == "the" || (size == 1 && &phrase != &next.words &&
                                                                  (phrase[0] == "a" || phrase[0] == "my") &&
                                                                  parts.size() > 1 && parts[1].slot != Slot::None)))
                continue;
            match(parts.subspan(1), rest.subspan(size), next);
        }
    }

    /// Any verb with one object may end in "with" and a tool, unless that is part of an order or of what is said.
    void matchTool(Tokens rest, const Match& so) {
        const bool isOrder = !so.words.empty() && (*(so.words.data() - 1) == "to" || *(so.words.data() - 1) == "that" ||
                                                   so.words.data() == so.item.data() + so.item.size());
        if (rest.size() > 1 && !isOrder && (rest.front() == "with" || rest.front() == "using") && !so.item.empty() &&
            so.target.empty()) {
            Match& match = found_.emplace_back(so);
            match.target = rest.subspan(1);
            ++match.literals;
        }
    }

    /// The sentence has ended. Either the pattern can end too, or a slot is missing and can be asked for.
    void finish(Parts parts, const Match& so) {
        const auto slot = std::ranges::find_if(
            parts, [](const Pattern::Part& part) { return part.slot != Slot::None && !isOptional(part); });
        if (slot == parts.end() ? !std::ranges::all_of(parts, isOptional) : sentence_.back() == "the")
            return;
        Match& match = found_.emplace_back(so);
        if (slot == parts.end())
            return;
        match.missing = slot->slot;
        match.unsaid = {parts.begin(), slot};
        for (const Pattern::Part& part : match.unsaid)
            if (!isOptional(part))
                match.preposition = part.choices.front().back();
    }

    Tokens sentence_;
    std::vector<Match>& found_;
};

} // namespace

std::string Match::bridge() const {
    std::string bridge;
    for (const Pattern::Part& part : unsaid)
        if (!isOptional(part))
            bridge.append(join(part.choices.front(), " ")).append(" ");
    return bridge;
}

bool Match::needsBridge() const {
    return !std::ranges::all_of(unsaid, isOptional);
}

bool Match::isLiteral(const Token& token) const {
    const auto has = [&](Tokens phrase) {
        return !phrase.empty() && &token >= phrase.data() && &token <= &phrase.back();
    };
    return !has(item) && !has(target) && !has(words) && (!rawFrom || token.end <= *rawFrom);
}

CommandRegistry::CommandRegistry(const World& world) {
    for (const bool standard : {false, true})
        for (const VerbId verb : world.verbs)
            for (const Pattern& pattern : world.verbs[verb].patterns)
                if (world.verbs[verb].standard == standard)
                    add({verb, &pattern}, !world.verbs[verb].secret);
    for (const std::string_view direction : DIRECTIONS.all) {
        publicVerbs_.emplace_back(direction);
        publicParticles_.emplace_back(direction);
    }
    const auto testsManner = [](const ActionPattern& when) { return !when.manners.empty(); };
    for (const RuleId rule : world.rules)
        if (const auto* when = std::get_if<ActionPattern>(&world.rules[rule].when))
            hasMannerRules_ |= testsManner(*when) || findIf(when->exceptions, testsManner);
    sortUnique(publicVerbs_);
    sortUnique(publicParticles_);
}

void CommandRegistry::add(const Form& form, bool isPublic) {
    bool atStart = true;
    for (std::size_t position = 0; position < form.pattern->parts.size(); ++position) {
        const Pattern::Part& part = form.pattern->parts[position];
        if (atStart && part.slot == Slot::Direction)
            directional_.push_back({form.verb, form.pattern, position});
        for (const std::vector<std::string>& choice : part.choices) {
            const std::size_t starting = atStart && !choice.empty() ? 1 : 0;
            known_.insert(choice.begin(), choice.end());
            if (starting > 0)
                starters_[choice.front()].push_back({form.verb, form.pattern, position, &choice});
            if (isPublic) {
                append(publicVerbs_, std::span(choice).first(starting));
                append(publicParticles_, std::span(choice).subspan(starting));
            }
        }
        atStart = atStart && isOptional(part);
    }
}

std::vector<Match> CommandRegistry::match(Tokens tokens) const {
    std::vector<Match> found;
    found.reserve(4);
    Matcher matcher(tokens, found);
    const auto tryAll = [&](const std::vector<Form>& forms) {
        for (const Form& form : forms) {
            Match start{form.verb};
            const Parts parts = Parts(form.pattern->parts).subspan(form.part);
            form.words ? matcher.matchChoice(parts, *form.words, tokens, start) : matcher.match(parts, tokens, start);
        }
    };
    if (const auto forms = starters_.find(tokens.front().word); forms != starters_.end())
        tryAll(forms->second);
    if (parseDirection(tokens.front().word))
        tryAll(directional_);
    return found;
}

bool CommandRegistry::areSynonyms(std::string_view a, std::string_view b) const {
    const auto first = starters_.find(a);
    const auto second = starters_.find(b);
    return a == b || (first != starters_.end() && second != starters_.end() &&
                      std::ranges::find_first_of(first->second, second->second, {}, &Form::pattern, &Form::pattern) !=
                          first->second.end());
}

} // namespace fogwalk::parser
