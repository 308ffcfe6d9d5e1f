#include "core/parser/Completion.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Topics.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/NounResolver.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

using Words = std::vector<std::string>;

/// Finds the words that could come next in one unfinished sentence.
class Completer {
public:
    /// `start` is as much of the next word as has been typed.
    Completer(const StateView& view, const CommandRegistry& registry, ThingId partner, std::string start)
        : view_(view), registry_(registry), nouns_(view, referents_), partner_(partner), start_(std::move(start)) {}

    /// The words that could start a sentence.
    Words openings() const {
        Words words = start_.empty() ? Words() : registry_.publicVerbs();
        for (const ExitId exit : start_.empty() ? std::vector<ExitId>() : view_.exitsOf(view_.here()))
            append(words, foldedWords(view_[exit].label));
        for (const std::string& topic : partner_ && !start_.empty() ? listedTopics(view_, partner_) : Words())
            append(words, foldedWords(topic));
        return fitting(std::move(words));
    }

    /// The words that could follow `typed`.
    Words after(std::vector<Token> typed) const {
        Words words;
        for (const Match& match : registry_.match(typed))
            if (match.needsBridge() && isSound(match, nullptr) && !view_[match.verb].secret &&
                (!start_.empty() || !match.item.empty()))
                words.push_back(match.bridge().substr(0, match.bridge().find(' ')));
        // A word that no pattern has shows which slot comes next. The pattern with most words of its own knows best.
        const Token* next = &typed.emplace_back(Token{"?"});
        std::vector<Match> matches = registry_.match(typed);
        std::erase_if(matches, [&](const Match& match) { return match.isLiteral(*next) || !isSound(match, next); });
        std::ranges::stable_sort(matches, std::greater(), &Match::literals);
        for (const Match& match : matches)
            if (match.literals == matches.front().literals)
                append(words, forSlot(match, next));
        words = fitting(std::move(words));
        if (!words.empty() || start_.empty())
            return words;
        words = fitting(registry_.publicParticles());
        std::erase_if(words, [&](const std::string& word) {
            typed.back().word = word;
            return !findIf(registry_.match(typed),
                           [&](const Match& match) { return match.isLiteral(*next) && isSound(match, next); });
        });
        return words;
    }

private:
    /// Those of `words` that start as the next does, sorted.
    Words fitting(Words words) const {
        std::erase_if(words, [&](const std::string& word) { return !word.starts_with(start_); });
        sortUnique(words);
        return words;
    }

    /// The things that `phrase` names.
    std::vector<ThingId> thingsFor(Tokens phrase) const { return nouns_.bestFits(phrase, nouns_.scope()); }

    /// Whether each object of `match` names something, other than one that ends in `next`.
    bool isSound(const Match& match, const Token* next) const {
        return std::ranges::all_of(std::array{match.item, match.target}, [&](Tokens phrase) {
            return phrase.empty() || &phrase.back() == next || words::isSmall(phrase.back().word) ||
                   !thingsFor(phrase).empty();
        });
    }

    /// The words of those `names` that have all that is typed of `phrase`, without those.
    static Words continuing(const Words& names, Tokens phrase) {
        // Each part of a list starts afresh.
        const auto part = std::find_if(phrase.rbegin(), phrase.rend(), [](const Token& token) {
            return !token.isWord() || (words::isSmall(token.word) && token != "of");
        });
        const Tokens typed(part.base(), phrase.end() - 1);
        Words words;
        for (const std::string& name : names) {
            const Words own = foldedWords(name);
            auto rest = own.begin();
            for (const Token& token : typed)
                rest = rest == own.end() ? rest : std::find(rest, own.end(), token.word);
            if (rest != own.end())
                std::copy_if(rest + (typed.empty() ? 0 : 1), own.end(), std::back_inserter(words),
                             [&](const std::string& word) { return !typed.empty() || !words::isDeterminer(word); });
        }
        return words;
    }

    /// The names of the things here, or of the people if it must be a `person`.
    Words namesHere(bool person) const {
        Words names;
        for (const ThingId thing : thingsInScope(view_))
            if (thing != PLAYER &&
                (person ? view_[thing].npc != nullptr : !start_.empty() || view_[thing].traits.listed))
                names.push_back(view_[thing].name.text);
        return names;
    }

    /// What free words could be about, for the verb of `match`.
    Words subjectsOf(const Match& match) const {
        const Verb& verb = view_[match.verb];
        Words names;
        if (verb.action() == ActionKind::Ask || verb.action() == ActionKind::Tell) {
            const bool isAbout = match.literals > 1;
            std::vector<ThingId> people = match.item.empty() ? nouns_.scope() : thingsFor(match.item);
            if (partner_ && (match.item.empty() || people.empty()))
                people = {partner_};
            for (const ThingId npc : people)
                append(names, view_[npc].npc && (isAbout || !start_.empty()) ? listedTopics(view_, npc) : Words());
            return names;
        }
        if (verb.meta() == MetaCommand::Find || verb.meta() == MetaCommand::Where || verb.meta() == MetaCommand::Recall)
            names = mapped(rememberedThings(view_), [&](ThingId thing) { return view_[thing].name.text; });
        else if (verb.meta() != MetaCommand::GoTo)
            return names;
        for (const RoomId room : view_.state().visitedRooms())
            if (room != view_.here() && view_.isCharted(room))
                names.push_back(view_[room].name);
        return names;
    }

    /// The words for the slot of `match` that ends in `next`.
    Words forSlot(const Match& match, const Token* next) const {
        const auto endsIn = [&](Tokens phrase) { return !phrase.empty() && &phrase.back() == next; };
        const ThingRef::Role person = view_[match.verb].person;
        if (endsIn(match.words))
            return continuing(subjectsOf(match), match.words);
        if (endsIn(match.item))
            return continuing(namesHere(person == ThingRef::Role::Item), match.item);
        return endsIn(match.target) ? continuing(namesHere(person == ThingRef::Role::Target), match.target) : Words();
    }

    StateView view_;                  ///< Where the player is.
    const CommandRegistry& registry_; ///< The verbs.
    Referents referents_;             ///< None, as pronouns are not completed.
    NounResolver nouns_;              ///< The things in scope.
    ThingId partner_;                 ///< Who is being talked to, if anyone.
    std::string start_;               ///< What the next word starts with.
};

} // namespace

std::vector<std::string> completeCommand(const StateView& view, const CommandRegistry& registry, ThingId partner,
                                         std::string_view line) {
    std::vector<Token> tokens = tokenise(line);
    std::string start;
    if (!tokens.empty() && tokens.back().end == line.size() && tokens.back().isWord()) {
        start = tokens.back().word;
        tokens.pop_back();
    }
    // The sentence starts after a stop, or with a verb that follows "and" or a comma, or with its first verb.
    std::size_t first = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens[i] == "." || tokens[i] == "then" || (i == first && !registry.startsCommand(tokens[i].word)) ||
            (tokens[i].isSeparator() && i + 1 < tokens.size() && registry.startsCommand(tokens[i + 1].word)))
            first = i + 1;
    tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(first));
    if (tokens.size() > Sentence::MOST_WORDS)
        return {};
    const Completer completer(view, registry, partner, std::move(start));
    Words words = tokens.empty() ? Words() : completer.after(tokens);
    return tokens.empty() || (words.empty() && tokens.back().isSeparator()) ? completer.openings() : words;
}

} // namespace fogwalk::parser
