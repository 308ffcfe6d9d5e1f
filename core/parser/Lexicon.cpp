#include "core/parser/Lexicon.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Memory.hpp"
#include "core/parser/FunctionWords.hpp"
#include "core/parser/Remembered.hpp"
#include "core/text/English.hpp"
#include "core/text/Strings.hpp"

#include <algorithm>

namespace fogwalk::parser {

bool Lexicon::has(const std::string& word) const {
    // "What's" and "Venn's" are folded to "whats" and "venns".
    return isEnglishWord(word) || words::isSmall(word) || words::opensQuestion(word) || words::opensStatement(word) ||
           words::isAbbreviation(word) || parseDirection(word) || nouns_.knows(word) ||
           std::ranges::binary_search(registry_.publicParticles(), word) ||
           std::ranges::binary_search(remembered(), word) || contains(wordsInView(view_), word) ||
           story_.mentions(word) || !mentionsOf(view_, {word}).empty();
}

const Token* Lexicon::firstStranger(const Sentence& sentence, Tokens tokens) const {
    return findIf(tokens, [&](const Token& token) {
        const auto isUpper = [&](std::size_t at) { return sentence.line[at] >= 'A' && sentence.line[at] <= 'Z'; };
        const bool isName = token.begin > 0 && isUpper(token.begin) && !isUpper(token.end - 1);
        return token.isWord() && !isName && !has(token.word);
    });
}

std::vector<std::string> Lexicon::corrections(bool atStart) const {
    std::vector<std::string> known = atStart ? registry_.publicVerbs() : remembered();
    if (!atStart) {
        for (const ThingId thing : nouns_.scope())
            append(known, mapped(view_[thing].name.words(), &Name::Word::text));
        append(known, wordsInView(view_));
        append(known, registry_.publicParticles());
        append(known, std::array{"everything", "except", "the"});
    }
    for (const ExitId exit : view_.exitsOf(view_.here()))
        append(known, foldedWords(view_[exit].label));
    return known;
}

const std::vector<std::string>& Lexicon::remembered() const {
    if (!remembered_)
        remembered_ = rememberedWords(view_);
    return *remembered_;
}

} // namespace fogwalk::parser
