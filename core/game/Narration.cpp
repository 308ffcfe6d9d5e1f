#include "core/game/Narration.hpp"

#include "core/base/Random.hpp"
#include "core/game/Properties.hpp"
#include "core/game/Selections.hpp"
#include "core/text/English.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fogwalk {
namespace {

Style styleOf(const Thing& thing) {
    if (thing.kind == Thing::Kind::Creature)
        return Style::Creature;
    if (thing.npc)
        return Style::Npc;
    return thing.traits.fixed && !thing.traits.listed ? Style::Scenery : Style::Item;
}

/// The name of `thing` after `article`, and after that `ordinal` unless it is 0.
StyledText withArticle(const StateView& view, ThingId thing, std::string_view article, int ordinal = 0) {
    StyledText name(article);
    name.add(article.empty() ? "" : " ");
    if (ordinal > 0)
        name.add(nameSpan(view, thing, ordinalWord(ordinal) + " "));
    name.add(nameSpan(view, thing, view.nameOf(thing).text));
    return name;
}

/// Whether the blank at `position` stands for the subject of its sentence: it starts it, or a verb agrees with it.
bool isSubject(std::span<const TextSegment> pieces, std::size_t position) {
    const TextSegment& piece = pieces[position];
    const bool isAgreedWith = position + 2 < pieces.size() && pieces[position + 1].text == " " &&
                              pieces[position + 2].kind == TextSegment::Kind::Agreement &&
                              pieces[position + 2].thing.role == piece.thing.role;
    return piece.capital || isAgreedWith || piece.kind == TextSegment::Kind::Subject ||
           piece.thing.role == ThingRef::Role::User || piece.thing.role == ThingRef::Role::Actor;
}

/// What a blank about a thing shows. With no thing, that is "it", and for the player "you" or "yourself".
template <class Show>
StyledText aboutThing(const StateView& view, const TextSegment& piece, bool asSubject, const MessageArgs& args,
                      const Show& show) {
    const ThingId thing = args.objects()[piece.thing];
    const bool agrees = piece.kind == TextSegment::Kind::Agreement;
    if (!thing)
        return StyledText(agrees ? std::string_view(piece.text) : "it");
    if (thing != PLAYER || piece.kind == TextSegment::Kind::Within || &view.nameOf(thing) != &view[thing].name)
        return StyledText(show(thing));
    const bool isOwnObject = args.user ? args.user == PLAYER : !args.actor;
    return StyledText(agrees ? std::string_view(piece.plural) : (!asSubject && isOwnObject ? "yourself" : "you"));
}

/// `number`, as wide as `piece` asks.
StyledText paddedNumber(const TextSegment& piece, int number) {
    return StyledText(piece.padding == '0' ? fmt::format("{:0{}}", number, int{piece.width})
                                           : fmt::format("{:{}}", number, int{piece.width}));
}

/// What the blank for a property shows. With no thing, that is nothing.
StyledText fillProperty(const StateView& view, const TextSegment& piece, const MessageArgs& args) {
    const ThingId thing = view.atHand(args.objects()[piece.thing]);
    if (!thing)
        return {};
    const Property::Type type = view.world().properties[piece.property].type;
    if (type == Property::Type::Number)
        return paddedNumber(piece, propertyOf(view, thing, piece.property));
    return StyledText(propertyText(view, thing, piece.property));
}

/// Whether `form` is the one of its variation that is shown now, for the thing `each` if there is one.
bool isDue(const StateView& view, const Text::Form& form, ThingId each) {
    const Variation& variation = view.world().variations[form.variation];
    const int shown = view.get(field::SHOWN, form.variation);
    if (variation.order == Variation::Order::Random) {
        const std::uint64_t moment = scramble(static_cast<std::uint64_t>(view.get(field::TURN))) +
                                     static_cast<std::uint64_t>(shown) + (each ? scramble(each.index()) : 0);
        return Random(view.state().seed() ^ stableHash(variation.id), moment).between(0, variation.forms - 1) ==
               form.position;
    }
    return form.position == (variation.order == Variation::Order::Cycle ? shown % variation.forms
                                                                        : std::min(shown, variation.forms - 1));
}

/// What `piece` shows in `view`.
StyledText fill(const StateView& view, const TextSegment& piece, bool asSubject, const MessageArgs& args) {
    static constexpr EnumNames<Pronoun, 4> SUBJECTS{{"it", "he", "she", "they"}};
    static constexpr EnumNames<Pronoun, 4> OBJECTS{{"it", "him", "her", "them"}};
    const auto about = [&](const auto& show) { return aboutThing(view, piece, asSubject, args, show); };
    switch (piece.kind) {
    case TextSegment::Kind::Literal:
        break;
    case TextSegment::Kind::Command:
        return StyledText(piece.text, Style::Command);
    case TextSegment::Kind::Number:
        return paddedNumber(piece, evaluate(view, *piece.number, args.objects()).value_or(0));
    case TextSegment::Kind::Property:
        return fillProperty(view, piece, args);
    case TextSegment::Kind::Room:
        return StyledText(view[view.here()].name, Style::RoomName);
    case TextSegment::Kind::Score:
        return paddedNumber(piece, view.get(field::SCORE));
    case TextSegment::Kind::Turn:
        return paddedNumber(piece, view.get(field::TURN));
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
        return about([&](ThingId thing) { return SUBJECTS[view.nameOf(thing).pronoun]; });
    case TextSegment::Kind::Object:
        return about([&](ThingId thing) { return OBJECTS[view.nameOf(thing).pronoun]; });
    case TextSegment::Kind::Within:
        return about([&](ThingId thing) { return narrate(view, view[thing].traits.supporter ? "on"_msg : "in"_msg); });
    case TextSegment::Kind::Agreement:
        return about([&](ThingId thing) { return view.nameOf(thing).plural ? piece.plural : piece.text; });
    }
    return StyledText(piece.text);
}

/// Adds what the piece at `position` shows to `text`, with its capital and its emphasis.
void addSegment(const StateView& view, std::span<const TextSegment> pieces, std::size_t position,
                const MessageArgs& args, StyledText& text) {
    const TextSegment& piece = pieces[position];
    if (piece.kind == TextSegment::Kind::Literal) {
        text.add(piece.text, piece.style);
        return;
    }
    StyledText filled = fill(view, piece, isSubject(pieces, position), args);
    if (piece.capital)
        filled = filled.capitalised();
    piece.style == Style::Plain ? text.add(filled) : text.add(filled.as(piece.style));
}

} // namespace

StyledText narrate(const StateView& view, const Text& text, const MessageArgs& args) {
    if (view.observer()) // Nobody reads it, and no outcome depends on what it says.
        return StyledText(text.empty() ? "" : "-");
    StyledText result;
    for (const Text::Passage& passage : text.passages) {
        if (!holds(view, passage.when, args.objects()) ||
            !std::ranges::all_of(passage.forms, [&](const Text::Form& form) { return isDue(view, form, args.each); }))
            continue;
        for (const Text::Form& form : passage.forms)
            result.tag(static_cast<std::uint32_t>(form.variation.index()));
        if (!result.empty() && !passage.pieces.empty())
            result.add(" ");
        for (std::size_t position = 0; position < passage.pieces.size(); ++position)
            addSegment(view, passage.pieces, position, args, result);
    }
    return result;
}

StyledText narrate(const StateView& view, MessageKey key, const MessageArgs& args) {
    const MessageId id = view.world().messages.find(key.id);
    return id ? narrate(view, view.world().messages[id].text, args) : StyledText(key.id, Style::Warning);
}

StyledText narrate(const StateView& view, const Text& text, MessageKey fallback, const MessageArgs& args) {
    StyledText own = narrate(view, text, args);
    if (own.empty())
        own.add(narrate(view, fallback, args));
    return own;
}

StyledText message(const StateView& view, MessageKey key, Argument first, Argument second, Argument third) {
    return narrate(view, key,
                   {.first = std::move(first.text), .second = std::move(second.text), .third = std::move(third.text)});
}

StyledText message(const StateView& view, const Phrase& phrase) {
    return message(view, phrase.key, phrase.arguments[0], phrase.arguments[1], phrase.arguments[2]);
}

Span nameSpan(const StateView& view, ThingId thing, std::string_view words) {
    return {.text = words, .style = styleOf(view[thing]), .thing = static_cast<std::uint32_t>(thing.index())};
}

StyledText bareName(const StateView& view, ThingId thing) {
    return withArticle(view, thing, "", view.state().get(field::ORDINAL, thing));
}

StyledText definiteName(const StateView& view, ThingId thing) {
    const std::string& article = view.nameOf(thing).article;
    return withArticle(view, thing, article.empty() || article == "your" ? std::string_view(article) : "the",
                       view.state().get(field::ORDINAL, thing));
}

StyledText indefiniteName(const StateView& view, ThingId thing) {
    return withArticle(view, thing, view.nameOf(thing).article);
}

StyledText countedName(const StateView& view, ThingId thing, int count) {
    return count == 1 ? indefiniteName(view, thing)
                      : numberText(count).add(" ").add(nameSpan(view, thing, view[thing].name.pluralText()));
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
