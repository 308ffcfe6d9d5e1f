#include "core/save/Lineage.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/base/Numbers.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::uint64_t hexNumber(std::string_view digits) {
    return numberSpelt<std::uint64_t>(digits, 16).value_or(0);
}

} // namespace

Lineage::Lineage(std::string_view text) {
    for (const std::string_view word : split(text, ' '))
        if (const std::vector<std::string_view> parts = split(word, '/'); parts.size() == 3)
            ancestors_.push_back({hexNumber(parts[0]), parseInteger(parts[1]).value_or(0), hexNumber(parts[2])});
}

void Lineage::add(std::string_view slot, int turn, std::uint64_t fingerprint) {
    const Ancestor added{static_cast<std::uint32_t>(stableHash(slot)), turn, fingerprint};
    std::erase_if(ancestors_, [&](const Ancestor& other) { return other.slot == added.slot; });
    if (ancestors_.size() >= MOST_SLOTS)
        ancestors_.erase(ancestors_.begin());
    ancestors_.push_back(added);
}

void Lineage::rewindTo(int turn) {
    std::erase_if(ancestors_, [&](const Ancestor& ancestor) { return ancestor.turn > turn; });
}

bool Lineage::includes(std::uint64_t fingerprint) const {
    return std::ranges::find(ancestors_, fingerprint, &Ancestor::fingerprint) != ancestors_.end();
}

std::string Lineage::text() const {
    const auto wordFor = [](const Ancestor& ancestor) {
        return fmt::format("{:x}/{}/{:x}", ancestor.slot, ancestor.turn, ancestor.fingerprint);
    };
    return join(mapped(ancestors_, wordFor), " ");
}

} // namespace fogwalk
