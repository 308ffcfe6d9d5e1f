#include "core/parser/Completion.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk::parser {
namespace {

std::vector<std::string> startingWith(std::vector<std::string> words, std::string_view start) {
    std::erase_if(words, [&](const std::string& word) { return !word.starts_with(start); });
    sortUnique(words);
    return words;
}

} // namespace

std::vector<std::string> completeCommand(const StateView& view, const CommandRegistry& registry,
                                         std::string_view line) {
    std::vector<Token> tokens = tokenise(line);
    std::string start;
    if (!tokens.empty() && tokens.back().end == line.size() && tokens.back().isWord()) {
        start = tokens.back().word;
        tokens.pop_back();
    }
    const auto stop =
        std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& t) { return t == "." || t == "then"; });
    tokens.erase(tokens.begin(), stop.base());

    std::vector<std::string> words;
    for (const ExitId exit : view.exitsOf(view.here()))
        if (tokens.empty() || !start.empty())
            append(words, foldedWords(view[exit].label));
    if (tokens.empty()) {
        append(words, registry.publicVerbs());
        return start.empty() ? std::vector<std::string>{} : startingWith(std::move(words), start);
    }

    const bool seeksPlace = std::ranges::any_of(registry.match(tokens), [&](const Match& match) {
        const std::optional<MetaCommand> behaviour = view[match.verb].meta();
        return behaviour == MetaCommand::GoTo || behaviour == MetaCommand::Find;
    });
    if (seeksPlace)
        append(words, rememberedWords(view));
    for (const ThingId thing : thingsInScope(view))
        if (thing != PLAYER && (!start.empty() || view[thing].traits.listed))
            append(words, foldedWords(view[thing].name.text));
    words = startingWith(std::move(words), start);
    return words.empty() && !start.empty() ? startingWith(registry.publicParticles(), start) : words;
}

} // namespace fogwalk::parser
