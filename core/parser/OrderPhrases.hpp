#pragma once

#include "core/game/StateView.hpp"
#include "core/parser/ParsedCommand.hpp"
#include "core/parser/Sentence.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace fogwalk::parser {

/// Decides which of the phrases that rules for `tell` listen for are meant by an order.
///
/// A phrase that reads as a command is meant by an order that comes to that command, in whatever words. Any other is
/// meant if the order has its words. An order not to do something means only a phrase that says so too.
class OrderPhrases {
public:
    /// What some words come to as an order; none unless that is an action.
    using Reader = std::function<std::optional<ParsedCommand>(std::string_view words)>;

    /// Looks at `told`, a command that tells an NPC the words of an order.
    OrderPhrases(const StateView& view, const ParsedCommand& told, const Reader& read);

    /// Whether the order is one not to do something.
    bool isNegated() const { return isNegated_; }

    /// Whether it means any of the phrases.
    bool meansAny() const { return !meant_.empty(); }

    /// Whether it has the words of a phrase that it does not mean.
    bool misleads() const { return misleads_; }

    /// Words that have all the phrases that it means, and no other.
    std::string words() const;

private:
    std::string typed_;              ///< The words of the order.
    std::vector<std::string> meant_; ///< The phrases that it means.
    bool isNegated_;                 ///< See `isNegated()`.
    bool misleads_ = false;          ///< See `misleads()`.
};

} // namespace fogwalk::parser
