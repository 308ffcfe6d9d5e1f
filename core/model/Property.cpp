#include "core/model/Property.hpp"

#include "core/text/Strings.hpp"

namespace fogwalk {

std::string Property::keyOf(std::string_view text) {
    std::vector<std::string> words = foldedWords(text);
    if (words.size() > 1 && (words.front() == "a" || words.front() == "an" || words.front() == "the"))
        words.erase(words.begin());
    return join(words, " ");
}

} // namespace fogwalk
