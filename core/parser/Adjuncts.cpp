#include "core/parser/Adjuncts.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/FunctionWords.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// The longest manner that starts at `begin`; none if there is none.
std::optional<Adjunct> mannerAt(const Vocabulary& vocabulary, Tokens tokens, std::size_t begin) {
    std::optional<Adjunct> longest;
    for (std::size_t index = 0; index < vocabulary.manners.size(); ++index)
        for (const std::string& phrase : vocabulary.manners[index])
            if (const std::size_t end = begin + startsWith(tokens.subspan(begin), phrase);
                end > (longest ? longest->end : begin))
                longest = {Adjunct::Kind::Manner, begin, begin, end, MannerId(index)};
    return longest;
}

/// Whether `manner` stands where one can, and is no part of a name: "left" is none in "pull left lever".
bool standsApart(const Vocabulary& vocabulary, const NounResolver& nouns, Tokens tokens, const Adjunct& manner) {
    const std::string& last = tokens[manner.end - 1].word;
    if (manner.end - manner.begin == tokens.size() || (manner.end - manner.begin > 1 && nouns.namesThingHere(last)) ||
        (manner.begin > 0 && words::isDeterminer(tokens[manner.begin - 1].word)))
        return false;
    if (manner.end == tokens.size() || manner.begin == 0 || manner.end - manner.begin > 1 || words::isAdverb(last))
        return true;
    const Token& next = tokens[manner.end];
    // Before "the", a particle follows its verb at once: "fold up the note". Anywhere else it is a preposition.
    if (words::isDeterminer(next.word))
        return !words::isPreposition(last) || (manner.begin == 1 && last != "in" && last != "through");
    return !next.isWord() || contains(vocabulary.fillers, next.word) || words::isPreposition(next.word) ||
           words::opensPurpose(next.word) || words::isAdverb(next.word) || words::multiple(next.word) ||
           words::cardinal(next.word);
}

/// The place or purpose that runs from `begin` to the end; none if there is none.
std::optional<Adjunct> tailAt(const CommandRegistry& registry, const NounResolver& nouns, Tokens tokens,
                              std::size_t begin) {
    const Tokens tail = tokens.subspan(begin);
    std::size_t size =
        std::max({startsWith(tail, "in front of"), startsWith(tail, "on top of"), startsWith(tail, "in order to")});
    if (size == 0)
        size = static_cast<std::size_t>(
            std::ranges::find_if(tail, [](const Token& token) { return !words::isPreposition(token.word); }) -
            tail.begin());
    const bool givesReason =
        std::ranges::any_of(std::array{"in case", "just in case", "in exchange", "in return", "in search"},
                            [&](std::string_view opening) { return startsWith(tail, opening) > 0; });
    if (givesReason || (words::opensPurpose(tail.front().word) && tail.size() > 1))
        return Adjunct{Adjunct::Kind::Purpose, begin, begin + 1, tokens.size()};
    if (size == 0 || size == tail.size() ||
        (begin > 1 && (tokens[begin - 1] == "next" || tokens[begin - 1] == "close")))
        return std::nullopt;
    const Tokens rest = tail.subspan(size);
    const bool isInfinitive = tail[size - 1] == "to" && nouns.bestFits(rest, nouns.scope()).empty() &&
                              (registry.startsCommand(rest.front().word) || rest.front() == "be") &&
                              !parseDirection(rest.front().word) && !words::isDeterminer(rest.front().word);
    return Adjunct{isInfinitive ? Adjunct::Kind::Purpose : Adjunct::Kind::Place, begin, begin + size, tokens.size()};
}

} // namespace

std::vector<Adjunct> adjunctsIn(const Vocabulary& vocabulary, const CommandRegistry& registry,
                                const NounResolver& nouns, Tokens tokens) {
    std::vector<Adjunct> adjuncts;
    for (std::size_t begin = 0; begin < tokens.size(); ++begin)
        if (const std::optional<Adjunct> manner = mannerAt(vocabulary, tokens, begin)) {
            if (standsApart(vocabulary, nouns, tokens, *manner))
                adjuncts.push_back(*manner);
            begin = manner->end - 1;
        }
    std::ranges::reverse(adjuncts);
    // In "hold it up to see", the particle is rather the verb's.
    const auto particles = std::ranges::stable_partition(adjuncts, [&](const Adjunct& manner) {
        return manner.end == tokens.size() || manner.end - manner.begin > 1 ||
               !words::isPreposition(tokens[manner.begin].word);
    });
    const std::vector<Adjunct> last(particles.begin(), particles.end());
    adjuncts.erase(particles.begin(), particles.end());
    for (std::size_t begin = tokens.size() - 1; begin > 0; --begin)
        if (const std::optional<Adjunct> tail = tailAt(registry, nouns, tokens, begin))
            adjuncts.push_back(*tail);
    append(adjuncts, last);
    return adjuncts;
}

} // namespace fogwalk::parser
