#pragma once

#include "core/game/Conditions.hpp"
#include "core/text/MessageKey.hpp"

namespace fogwalk {

/// What fills the blanks of a text. It is put in as it is, and never searched for blanks itself.
struct MessageArgs {
    ThingId item;      ///< The thing called `item`.
    ThingId target;    ///< The thing called `target`.
    StyledText first;  ///< `{1}`, or `{words}`.
    StyledText second; ///< `{2}`.
    ThingId user;      ///< The fighter called `user`. With one, the player is "you" and not "yourself".
    StyledText third;  ///< `{3}`.
    ThingId actor;     ///< The NPC called `actor`; none for the player. With one, the player is "you" too.
    ThingId each;      ///< The thing called `each`.

    /// Its things, for conditions.
    Objects objects() const { return {item, target, user, actor, each}; }
};

/// What `text` says in `view`. It is tagged with the variations in it, so that a turn can tell which it has shown.
StyledText narrate(const StateView& view, const Text& text, const MessageArgs& args = {});
/// What a standard message says in `view`.
StyledText narrate(const StateView& view, MessageKey key, const MessageArgs& args = {});
/// What a standard message that is about no thing says in `view`.
StyledText message(const StateView& view, MessageKey key, Argument first = {}, Argument second = {},
                   Argument third = {});

/// What `phrase` says in `view`.
StyledText message(const StateView& view, const Phrase& phrase);

/// What `text` says, or the standard message if that is nothing.
StyledText narrate(const StateView& view, const Text& text, MessageKey fallback, const MessageArgs& args = {});

/// `words` as a name of `thing`, in the style of its sort.
Span nameSpan(const StateView& view, ThingId thing, std::string_view words);
/// The name of `thing` alone. One of several creatures of a name has its ordinal, here and with "the".
StyledText bareName(const StateView& view, ThingId thing);
/// The name of `thing` with "the", unless it is a proper name.
StyledText definiteName(const StateView& view, ThingId thing);
/// The name of `thing` with its own article.
StyledText indefiniteName(const StateView& view, ThingId thing);
/// "a potion" or "3 potions".
StyledText countedName(const StateView& view, ThingId thing, int count);

/// A number in digits.
StyledText numberText(int number);

/// A sum of money with its unit.
StyledText moneyText(const StateView& view, int amount);

/// The `parts` joined with commas and the word for "and".
StyledText allOf(const StateView& view, const std::vector<StyledText>& parts);
/// The `parts` joined with commas and the word for "or".
StyledText oneOf(const StateView& view, const std::vector<StyledText>& parts);

} // namespace fogwalk
