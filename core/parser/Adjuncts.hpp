#pragma once

#include "core/parser/CommandRegistry.hpp"
#include "core/parser/NounResolver.hpp"

#include <vector>

namespace fogwalk::parser {

/// A phrase that says how, where or why, and that its sentence may be whole without.
struct Adjunct {
    /// What it says.
    enum class Kind : std::uint8_t {
        Manner,  ///< "gently", "to the left", "in half".
        Place,   ///< "by the fire", "into the pan".
        Purpose, ///< "to see what happens", "for clues".
    };

    Kind kind;         ///< What it says.
    std::size_t begin; ///< The position of its first token.
    std::size_t noun;  ///< The position of the first after its prepositions.
    std::size_t end;   ///< The position after its last.
    MannerId manner;   ///< Which manner it is, if it is one.
};

/// The phrases of `tokens` that could be adjuncts, the likeliest first: manners, then places and purposes, then
/// particles.
std::vector<Adjunct> adjunctsIn(const Vocabulary& vocabulary, const CommandRegistry& registry,
                                const NounResolver& nouns, Tokens tokens);

} // namespace fogwalk::parser
