#include "core/game/Narration.hpp"

namespace fogwalk {
namespace {

Style styleOf(const Thing& thing) {
    if (thing.kind == Thing::Kind::Creature)
        return Style::Creature;
    return thing.npc ? Style::Npc : Style::Item;
}

StyledText withArticle(const StateView& view, ThingId thing, std::string_view article) {
    StyledText name(article);
    return name.add(article.empty() ? "" : " ").add(view[thing].name.text, styleOf(view[thing]));
}

/// The player as one of the fighters in a sentence.
StyledText aboutYou(const TextSegment& piece, bool isOwnObject) {
    if (piece.kind == TextSegment::Kind::Agreement)
        return StyledText(piece.plural);
    return StyledText(isOwnObject ? "yourself" : "you");
}

/// What a blank about a thing shows. With no thing, that is "it".
template <class Show>
StyledText aboutThing(const TextSegment& piece, const MessageArgs& args, const Show& show) {
    const ThingId thing = Objects{args.item, args.target, args.user}[piece.thing];
    const bool isUser = piece.thing.role == ThingRef::Role::User;
    if (thing == PLAYER && (args.user || isUser))
        return aboutYou(piece, !isUser && args.user == PLAYER);
    if (!thing)
        return StyledText(piece.kind == TextSegment::Kind::Agreement ? std::string_view(piece.text) : "it");
    return StyledText(show(thing));
}

/// What `piece` shows in `view`.
StyledText fill(const StateView& view, const TextSegment& piece, const MessageArgs& args) {
    static constexpr EnumNames<Pronoun, 4> SUBJECTS{{"it", "he", "she", "they"}};
    static constexpr EnumNames<Pronoun, 4> OBJECTS{{"it", "him", "her", "them"}};
    const auto about = [&](const auto& show) { return aboutThing(piece, args, show); };
    switch (piece.kind) {
    case TextSegment::Kind::Literal:
        break;
    case TextSegment::Kind::Command:
        return StyledText(piece.text, Style::Command);
    case TextSegment::Kind::Counter:
        return numberText(view.get(field::COUNTER, piece.counter));
    case TextSegment::Kind::Room:
        return StyledText(view[view.here()].name, Style::RoomName);
    case TextSegment::Kind::Score:
        return numberText(view.get(field::SCORE));
    case TextSegment::Kind::Turn:
        return numberText(view.get(field::TURN));
    case TextSegment::Kind::First:
        return args.first;
    case TextSegment::Kind::Second:
        return args.second;
    case TextSegment::Kind::Third:
        return args.third;
    case TextSegment::Kind::Name:
        return about([&](ThingId thing) { return bareName(view, thing); });
    case TextSegment::Kind::Definite:
        return about([&](ThingId thing) { return definiteName(view, thing); });
    case TextSegment::Kind::Indefinite:
        return about([&](ThingId thing) { return indefiniteName(view, thing); });
    case TextSegment::Kind::Subject:
        return about([&](ThingId thing) { return SUBJECTS[view[thing].name.pronoun]; });
    case TextSegment::Kind::Object:
        return about([&](ThingId thing) {
            return thing == PLAYER ? std::string_view(view[thing].name.text) : OBJECTS[view[thing].name.pronoun];
        });
    case TextSegment::Kind::Within:
        return about([&](ThingId thing) { return narrate(view, view[thing].traits.supporter ? "on"_msg : "in"_msg); });
    case TextSegment::Kind::Agreement:
        return about([&](ThingId thing) { return view[thing].name.plural ? piece.plural : piece.text; });
    }
    return StyledText(piece.text);
}

} // namespace

StyledText narrate(const StateView& view, const Text& text, const MessageArgs& args) {
    if (view.observer()) // Nobody reads it, and no outcome depends on what it says.
        return StyledText(text.empty() ? "" : "-");
    StyledText result;
    for (const Text::Passage& passage : text.passages) {
        if (!holds(view, passage.when, {args.item, args.target, args.user}))
            continue;
        if (!result.empty())
            result.add(" ");
        for (const TextSegment& piece : passage.pieces) {
            if (piece.kind == TextSegment::Kind::Literal)
                result.add(piece.text);
            else if (piece.capital)
                result.add(fill(view, piece, args).capitalised());
            else
                result.add(fill(view, piece, args));
        }
    }
    return result;
}

StyledText narrate(const StateView& view, MessageKey key, const MessageArgs& args) {
    const MessageId id = view.world().messages.find(key.id);
    return id ? narrate(view, view.world().messages[id].text, args) : StyledText(key.id, Style::Warning);
}

StyledText narrate(const StateView& view, const Text& text, MessageKey fallback, const MessageArgs& args) {
    StyledText own = narrate(view, text, args);
    return own.empty() ? narrate(view, fallback, args) : own;
}

StyledText message(const StateView& view, MessageKey key, Argument first, Argument second, Argument third) {
    return narrate(view, key,
                   {.first = std::move(first.text), .second = std::move(second.text), .third = std::move(third.text)});
}

StyledText message(const StateView& view, const Phrase& phrase) {
    return message(view, phrase.key, phrase.arguments[0], phrase.arguments[1], phrase.arguments[2]);
}

StyledText bareName(const StateView& view, ThingId thing) {
    return withArticle(view, thing, "");
}

StyledText definiteName(const StateView& view, ThingId thing) {
    const std::string& article = view[thing].name.article;
    return withArticle(view, thing, article.empty() || article == "your" ? std::string_view(article) : "the");
}

StyledText indefiniteName(const StateView& view, ThingId thing) {
    return withArticle(view, thing, view[thing].name.article);
}

StyledText countedName(const StateView& view, ThingId thing, int count) {
    return count == 1 ? indefiniteName(view, thing)
                      : numberText(count).add(" ").add(view[thing].name.pluralText(), styleOf(view[thing]));
}

StyledText numberText(int number) {
    return StyledText(std::to_string(number));
}

StyledText moneyText(const StateView& view, int amount) {
    return narrate(view, amount == 1 ? "oneCoin"_msg : "coins"_msg, {.first = numberText(amount)});
}

StyledText allOf(const StateView& view, const std::vector<StyledText>& parts) {
    return listOf(parts, narrate(view, "and"_msg).plain());
}

StyledText oneOf(const StateView& view, const std::vector<StyledText>& parts) {
    return listOf(parts, narrate(view, "or"_msg).plain());
}

} // namespace fogwalk
