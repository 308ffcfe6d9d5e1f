#include "core/parser/SentenceSplitter.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Rules.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/parser/Typos.hpp"

#include <algorithm>

namespace fogwalk::parser {
namespace {

/// All NPCs of `world`.
std::vector<ThingId> peopleOf(const World& world) {
    std::vector<ThingId> people = mapped(world.things, std::identity());
    std::erase_if(people, [&](ThingId thing) { return !world.things[thing].npc; });
    return people;
}

bool endsSentence(const Token& token) {
    return token.kind == Token::Kind::Stop || (token.kind == Token::Kind::Word && token == "then");
}

/// The first clause of `tokens`, without the separators before it.
Tokens firstClauseOf(Tokens tokens) {
    const auto begin = std::ranges::find_if_not(tokens, &Token::isSeparator);
    return {begin, std::find_if(begin, tokens.end(), std::mem_fn(&Token::isSeparator))};
}

/// Whether `name` has the three tokens of `around`, of which the second is a separator.
bool hasSeparator(std::string_view name, Tokens around) {
    if (name.find_first_of(".,&!?") == std::string_view::npos && name.find(" and ") == std::string_view::npos)
        return false;
    const std::vector<Token> own = tokenise(name);
    const auto isSame = [](const Token& a, const Token& b) {
        return a.word == b.word || (a.isSeparator() && b.isSeparator());
    };
    return !std::ranges::search(own, around, isSame).empty();
}

/// Whether a rule or a topic of one of `things` listens for a phrase that has `words`.
bool isListenedFor(const StateView& view, std::span<const ThingId> things, const std::string& words) {
    const auto hasThem = [&](const std::string& phrase) { return mentionsPhrase(phrase, words); };
    for (const RuleId rule : view.world().rules)
        if (const auto* when = std::get_if<ActionPattern>(&view.world().rules[rule].when);
            when && findIf(when->words, hasThem))
            return true;
    return std::ranges::any_of(things, [&](ThingId thing) {
        return view[thing].npc &&
               findIf(view[thing].npc->topics, [&](const Topic& topic) { return findIf(topic.keywords, hasThem); });
    });
}

} // namespace

Sentence SentenceSplitter::first(std::string_view line) const {
    Sentence sentence{tokenise(line), std::string(line)};
    std::vector<Token>& tokens = sentence.tokens;
    sentence.cut(0, 0);
    joinNames(tokens);
    rewriteAddress(sentence);
    while (const std::size_t opening = openingOf(tokens, false))
        sentence.cut(0, opening);
    rewriteOrder(sentence);
    cutAtEnd(sentence, line, std::nullopt);
    rewritePurpose(sentence);
    return sentence;
}

Sentence SentenceSplitter::firstAsSpeech(std::string_view line) const {
    Sentence sentence{tokenise(line), std::string(line)};
    sentence.cut(0, 0);
    joinNames(sentence.tokens);
    cutAtEnd(sentence, line, isSpeech(sentence.tokens) ? Clause::Speech : Clause::Phrase);
    return sentence;
}

bool SentenceSplitter::beginsCommand(Tokens tokens) const {
    tokens = {std::ranges::find_if_not(tokens, &Token::isSeparator), tokens.end()};
    if (tokens.empty() || openingOf(tokens, false) > 0)
        return !tokens.empty();
    const Tokens clause = firstClauseOf(tokens);
    const std::string& word = clause.front().word;
    const bool isMerelyPolite =
        contains(view_.world().vocabulary.fillers, wordsOf(clause)) && word != "again" && word != "back";
    if (words::isDeterminer(word) || isMerelyPolite || !nouns_.bestFits(clause, nouns_.scope()).empty())
        return false;
    if (registry_.startsCommand(word))
        return true;
    if (clause.size() == 1 || nouns_.knows(word))
        return false;
    // "take lamp and ligth it": a slip in a verb still starts a command.
    return contains(view_.world().vocabulary.fillers, word) || words::isAdverb(word)
               ? beginsCommand(tokens.subspan(1))
               : !registry_.knows(word) && !likelyMeant(word, registry_.publicVerbs()).empty();
}

std::size_t SentenceSplitter::openingOf(Tokens tokens, bool eager) const {
    std::size_t longest = 0;
    if (tokens.size() > 1)
        for (const std::string& opening : view_.world().vocabulary.openings)
            if (opening.front() == tokens.front().word.front())
                longest = std::max(longest, startsWith(tokens, opening));
    const bool isVerb = longest == 1 && registry_.startsCommand(tokens.front().word);
    return longest == tokens.size() || (isVerb && !eager) ? 0 : longest;
}

bool SentenceSplitter::namesPerson(Tokens tokens) const {
    const std::vector<ThingId> named =
        tokens.empty() ? std::vector<ThingId>() : nouns_.bestFits(tokens, nouns_.scope());
    return !named.empty() && view_[named.front()].npc;
}

void SentenceSplitter::joinNames(std::vector<Token>& tokens) const {
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        if (tokens[i].kind != Token::Kind::Stop)
            continue;
        const auto hasBoth = [&](ThingId thing) {
            const std::vector<Name::Word>& own = view_[thing].name.words();
            const auto isPair = [&](const Name::Word& a, const Name::Word& b) {
                return tokens[i - 1] == a.text && tokens[i + 1] == b.text;
            };
            return (view_[thing].name.text.find('.') != std::string::npos || view_[thing].npc) &&
                   std::ranges::adjacent_find(own, isPair) != own.end();
        };
        // A letter after the start is an initial, unless it is a direction.
        const std::string& word = tokens[i - 1].word;
        const bool isInitial = i > 1 && word.size() == 1 && !parseDirection(word) && !words::isSmall(word) &&
                               tokens[i - 2].isWord() && !tokens[i - 2].isSeparator();
        const bool isTitle = (isInitial || words::isAbbreviation(word)) && !beginsDeed(Tokens(tokens).subspan(i + 1));
        if (isTitle || std::ranges::any_of(nouns_.scope(), hasBoth))
            tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

bool SentenceSplitter::isInsideName(Tokens tokens, std::size_t position, Clause clause) const {
    if (position + 1 == tokens.size())
        return false;
    const Tokens around = tokens.subspan(position - 1, 3);
    const auto isInThing = [&](ThingId thing) { return hasSeparator(view_[thing].name.text, around); };
    const auto isInRoom = [&](RoomId room) { return hasSeparator(view_[room].name, around); };
    const auto isBeyond = [&](ExitId exit) { return isInRoom(view_[exit].to); };
    if (std::ranges::any_of(nouns_.scope(), isInThing))
        return true;
    const auto spellsIt = [&](const Match& match) {
        return !view_[match.verb].standard && match.missing == Pattern::Slot::None && match.isLiteral(tokens[position]);
    };
    const auto next = std::find_if(tokens.begin() + static_cast<std::ptrdiff_t>(position) + 1, tokens.end(),
                                   std::mem_fn(&Token::isSeparator));
    if (tokens[position] == "and" && std::ranges::any_of(registry_.match({tokens.begin(), next}), spellsIt))
        return true;
    // A command names only what is here, but a room may be all of a sentence.
    if (clause == Clause::Command && registry_.startsCommand(tokens.front().word))
        return false;
    return std::ranges::any_of(view_.state().visitedRooms(), isInRoom) ||
           std::ranges::any_of(view_[view_.here()].exits, isBeyond) ||
           std::ranges::any_of(rememberedThings(view_), isInThing) ||
           isListenedFor(view_, nouns_.scope(), wordsOf(around));
}

SentenceSplitter::Clause SentenceSplitter::clauseOf(Tokens tokens) const {
    Clause clause = Clause::Command;
    for (const Match& match : registry_.match(tokens)) {
        if (match.words.empty() || &match.words.back() != &tokens.back() || match.missing != Pattern::Slot::None)
            continue;
        const Token& before = *(match.words.data() - 1);
        const bool addresses = view_[match.verb].person != ThingRef::Role::None;
        if (addresses && !match.item.empty() && !namesPerson(match.item))
            continue;
        const bool isTopic = before == "about" || match.words.front() == "about" || match.words.front() == "for";
        if (view_[match.verb].isAction() && !isTopic && (isSpeech(match.words) || (addresses && before == "that")))
            return Clause::Speech;
        // An order is a command, which others may follow.
        if (addresses && before == "to" && !isSpeech(match.words))
            return Clause::Command;
        clause = Clause::Phrase;
    }
    return clause;
}

bool SentenceSplitter::beginsDeed(Tokens tokens) const {
    tokens = tokens.subspan(openingOf(tokens, false));
    const Tokens clause = firstClauseOf(tokens);
    if (clause.empty() || isSpeech(clause) || !beginsCommand(tokens))
        return false;
    const std::vector<Match> matches = registry_.match(clause);
    return (matches.empty() && clause.size() > 1) || std::ranges::any_of(matches, [&](const Match& match) {
               return match.missing == Pattern::Slot::None &&
                      (view_[match.verb].action() != ActionKind::Reply || !match.words.empty() ||
                       (!match.item.empty() && !nouns_.bestFits(match.item, nouns_.scope()).empty()) ||
                       (match.item.size() == 1 && match.item.front() == "it"));
           });
}

bool SentenceSplitter::endsAt(Tokens tokens, std::size_t position, Clause clause) const {
    const Tokens rest = tokens.subspan(position + 1);
    const Tokens next = firstClauseOf(rest);
    if (isInsideName(tokens, position, clause))
        return false;
    if (endsSentence(tokens[position]))
        return clause != Clause::Speech || (beginsCommand(rest) && !isSpeech(next)) || namesPerson(next);
    if (clause != Clause::Command)
        return clause == Clause::Phrase && beginsDeed(rest);
    // In "take hammer and file", the last word is no command even if there is no file.
    const auto isWhole = [](const Match& match) { return match.missing == Pattern::Slot::None; };
    return beginsCommand(rest) && (next.size() > 1 || std::ranges::any_of(registry_.match(next), isWhole));
}

void SentenceSplitter::cutAtEnd(Sentence& sentence, std::string_view line, std::optional<Clause> clause) const {
    std::vector<Token>& tokens = sentence.tokens;
    for (std::size_t i = 1; i < tokens.size() && i <= Sentence::MOST_WORDS; ++i) {
        if (!tokens[i].isSeparator() || !endsAt(tokens, i, clause ? *clause : clauseOf(Tokens(tokens).first(i))))
            continue;
        sentence.rest = line.substr(tokens[i].end);
        sentence.runsOn = tokens[i].kind != Token::Kind::Stop;
        sentence.cut(i, tokens.size());
    }
}

void SentenceSplitter::rewriteOrder(Sentence& sentence) const {
    const auto comma = std::ranges::find_if(sentence.tokens, &Token::isSeparator);
    if (comma == sentence.tokens.end() || comma->kind != Token::Kind::Comma)
        return;
    const Tokens name{sentence.tokens.begin(), comma};
    if (name.size() > 1 && contains(std::array{"hey", "hi", "hello"}, name.front().word) &&
        namesPerson(name.subspan(1))) {
        sentence.cut(0, 1);
        return rewriteOrder(sentence);
    }
    const bool isAbsent = nouns_.bestFits(name, nouns_.scope()).empty() && !beginsCommand(name) &&
                          !nouns_.bestFits(name, peopleOf(view_.world())).empty();
    if (!isAbsent && !namesPerson(name))
        return;
    // "Could you" only opens an order, but "I want to" is part of what is said.
    const Tokens said = Tokens(sentence.tokens).subspan(name.size() + 1);
    const Tokens opening = said.first(openingOf(said, false));
    const bool isOwn = std::ranges::any_of(opening, words::isFirstPerson, &Token::word);
    sentence.replace(name.size(), 1 + (isOwn ? 0 : opening.size()), "to");
    sentence.replace(0, 0, "tell");
}

void SentenceSplitter::rewriteAddress(Sentence& sentence) const {
    std::vector<Token>& tokens = sentence.tokens;
    const auto isComma = [](const Token& token) { return token.kind == Token::Kind::Comma; };
    auto end = std::ranges::find_if(tokens, endsSentence);
    if (end - tokens.begin() > 2 && isComma(end[-2]) && end[-1] == "please")
        end = tokens.erase(end - 2, end);
    const auto comma = std::find_if(std::make_reverse_iterator(end), tokens.rend(), isComma);
    if (comma == tokens.rend())
        return;
    // "My good man" is the man.
    const auto name = std::find_if(comma.base(), end, [](const Token& token) {
        return token != "my" && token != "dear" && !words::isVague(token.word);
    });
    if (!namesPerson({name, end}))
        return;
    const Tokens said(tokens.begin(), comma.base() - 1);
    // "x clock, guard" is a list, and "ask about the gate, guard" says whom already.
    const auto isOwnCommand = [&](const Match& match) {
        const std::optional<ActionKind> kind = view_[match.verb].action();
        return (kind == ActionKind::Examine && match.several) ||
               (!match.item.empty() && (kind == ActionKind::Ask || kind == ActionKind::Tell) &&
                namesPerson(match.item));
    };
    if (namesPerson(firstClauseOf(said)) || std::ranges::any_of(registry_.match(said), isOwnCommand))
        return;
    const auto size = static_cast<std::ptrdiff_t>(said.size());
    const auto nameSize = end - name;
    end = tokens.erase(comma.base(), name) + nameSize;
    std::rotate(tokens.begin() + size, tokens.begin() + size + 1, end);
    std::rotate(tokens.begin(), tokens.begin() + size, end);
}

void SentenceSplitter::rewritePurpose(Sentence& sentence) const {
    std::vector<Token>& tokens = sentence.tokens;
    if (tokens.size() < 5 || tokens.front() != "use")
        return;
    const auto to = std::find(tokens.begin() + 2, tokens.end() - 2, "to");
    // One does not see with a lamp as one digs with a spade.
    if (*to != "to" || !beginsCommand({to + 1, tokens.end()}) || to[1] == "see" || to[1] == "look")
        return;
    const std::string tool = sentence.typed({tokens.begin() + 1, to});
    tokens.erase(tokens.begin(), to + 1);
    sentence.replace(tokens.size(), 0, "with " + tool);
}

} // namespace fogwalk::parser
