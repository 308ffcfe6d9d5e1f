#include "core/save/SlotNames.hpp"

#include "core/base/Hash.hpp"
#include "core/save/SaveCodec.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr std::string_view KEPT_PREFIX = "autosave-";

std::string tagFor(std::uint64_t fingerprint) {
    return fmt::format("-{:08x}", static_cast<std::uint32_t>(scramble(fingerprint)));
}

/// Whether `text` ends with `shape`, in which `#` stands for a hexadecimal digit.
bool endsLike(std::string_view text, std::string_view shape) {
    const auto fits = [](char wanted, char c) {
        return wanted == '#' ? (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') : c == wanted;
    };
    return text.size() >= shape.size() && std::ranges::equal(shape, text.substr(text.size() - shape.size()), fits);
}

/// Whether `slot` is a name that `keptSlotFor` gives.
bool isTagged(std::string_view slot) {
    return slot.starts_with(KEPT_PREFIX) && endsLike(slot, "-########") &&
           (slot.find("-turn-") != std::string_view::npos || endsLike(slot, "-unreadable-########"));
}

/// The first words of a room's `name`, with dashes between them.
std::string dashedWords(std::string_view name) {
    constexpr std::size_t MOST_BYTES = 60;
    std::string words;
    while (!name.empty() && words.size() < MOST_BYTES) {
        if (const char32_t character = takeCharacter(name); isWordCharacter(character))
            appendCharacter(words, character);
        else if (!words.empty() && !words.ends_with('-'))
            words += '-';
    }
    return words.empty() || words.ends_with('-') ? words : words + '-';
}

} // namespace

std::string keptSlotFor(const SaveHeader& header) {
    const std::string game =
        header.world.empty() ? "unreadable" : fmt::format("{}turn-{}", dashedWords(header.room), header.turn);
    return fmt::format("{}{}{}", KEPT_PREFIX, game, tagFor(header.fingerprint));
}

bool isKeptSlot(std::string_view slot) {
    // The last two are the names that the first release gave: a date with a time, and a shorter hash.
    return isTagged(slot) || (slot.starts_with(KEPT_PREFIX) &&
                              (endsLike(slot, "-########-######-####") || endsLike(slot, "-unreadable-####")));
}

bool mayHold(std::string_view slot, std::uint64_t fingerprint) {
    return !isTagged(slot) || slot.ends_with(tagFor(fingerprint));
}

} // namespace fogwalk
