#include "core/game/Topics.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Rules.hpp"
#include "core/text/English.hpp"
#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {
namespace {

/// Whether `word` is another form of `keyword`, or with `forgiving` a slip for it.
bool comesClose(std::string_view word, const std::string& keyword, bool forgiving) {
    if (word.size() > 2 && word.front() == keyword.front() &&
        (std::string(word) + "s" == keyword || (keyword.size() > 2 && contains(stemsOf(word), keyword))))
        return true;
    return forgiving && keyword.size() > 4 && editDistance(word, keyword, 1) == 1 && !isEnglishWord(word);
}

/// How well `words` bring up `topic`: 0 if they do not, and more for a longer or an exact keyword.
std::size_t relevance(const Topic& topic, std::string_view words) {
    std::size_t best = 0;
    for (const std::string& keyword : topic.keywords) {
        // Most sentences that have "me" or "you" are about something else, if they name anything else at all.
        if (mentionsPhrase(words, keyword))
            best = std::max(best, keyword == "me" || keyword == "you" ? 1 : keyword.size() + 2);
        // A secret topic must be spelt right, so that a slip never stumbles on it.
        for (const std::string_view word : split(words, ' '))
            if (best < 2 && !keyword.empty() && comesClose(word, keyword, !topic.name.empty()))
                best = 2;
    }
    return best;
}

} // namespace

const Topic* topicFor(const StateView& view, ThingId npc, std::string_view words, bool asking) {
    const Topic* best = nullptr;
    std::size_t bestRelevance = 0;
    for (const Topic& topic : view[npc].npc->topics) {
        const std::size_t fit = (asking ? topic.onAsk : topic.onTell) ? relevance(topic, words) : 0;
        if (fit > bestRelevance && holds(view, topic.reply.available)) {
            best = &topic;
            bestRelevance = fit;
        }
    }
    return best;
}

std::vector<std::string> listedTopics(const StateView& view, ThingId npc) {
    const Unobserved onlyText(view.observer());
    std::vector<std::string> names;
    for (const Topic& topic : view[npc].npc->topics)
        if (!topic.name.empty() && topic.onAsk && holds(view, topic.reply.available))
            addOnce(names, topic.name);
    return names;
}

StyledText topicName(ThingId npc, std::string_view name) {
    return StyledText().add(
        Span{.text = name, .style = Style::Topic, .thing = static_cast<std::uint32_t>(npc.index())});
}

bool hasHeard(const StateView& view, const Reply& reply) {
    return reply.mark && (view.get(field::HEARD, reply.mark) || view.get(field::DONE, reply.mark));
}

std::string topicWordsOf(const StateView& view, ThingId thing) {
    return join(mapped(view[thing].name.words(), &Name::Word::text), " ");
}

} // namespace fogwalk
