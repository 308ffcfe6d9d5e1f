#include "core/game/Narration.hpp"

namespace fogwalk {
namespace {

Style styleOf(const Thing& thing) {
    if (thing.kind == Thing::Kind::Creature)
        return Style::Creature;
    return thing.npc ? Style::Npc : Style::Item;
}

StyledText withArticle(const Scene& scene, ThingId thing, std::string_view article) {
    StyledText name(article);
    return name.add(article.empty() ? "" : " ").add(scene[thing].name.text, styleOf(scene[thing]));
}

/// The player as one of the fighters in a sentence.
StyledText aboutYou(const Piece& piece, bool isOwnObject) {
    if (piece.kind == Piece::Kind::Agreement)
        return StyledText(piece.plural);
    return StyledText(isOwnObject ? "yourself" : "you");
}

/// What a blank about a thing shows. With no thing, that is "it".
template <class Show>
StyledText aboutThing(const Piece& piece, const Blanks& blanks, const Show& show) {
    const ThingId thing = Objects{blanks.item, blanks.target, blanks.user}[piece.thing];
    const bool isUser = piece.thing.role == ThingRef::Role::User;
    if (thing == PLAYER && (blanks.user || isUser))
        return aboutYou(piece, !isUser && blanks.user == PLAYER);
    if (!thing)
        return StyledText(piece.kind == Piece::Kind::Agreement ? std::string_view(piece.text) : "it");
    return StyledText(show(thing));
}

/// What `piece` shows in `scene`.
StyledText fill(const Scene& scene, const Piece& piece, const Blanks& blanks) {
    static constexpr EnumNames<Pronoun, 4> SUBJECTS{{"it", "he", "she", "they"}};
    static constexpr EnumNames<Pronoun, 4> OBJECTS{{"it", "him", "her", "them"}};
    const auto about = [&](const auto& show) { return aboutThing(piece, blanks, show); };
    switch (piece.kind) {
    case Piece::Kind::Literal:
        break;
    case Piece::Kind::Command:
        return StyledText(piece.text, Style::Command);
    case Piece::Kind::Counter:
        return numberText(scene.get(field::COUNTER, piece.counter));
    case Piece::Kind::Room:
        return StyledText(scene[scene.here()].name, Style::RoomName);
    case Piece::Kind::Score:
        return numberText(scene.get(field::SCORE));
    case Piece::Kind::Turn:
        return numberText(scene.get(field::TURN));
    case Piece::Kind::First:
        return blanks.first;
    case Piece::Kind::Second:
        return blanks.second;
    case Piece::Kind::Third:
        return blanks.third;
    case Piece::Kind::Name:
        return about([&](ThingId thing) { return bareName(scene, thing); });
    case Piece::Kind::Definite:
        return about([&](ThingId thing) { return definiteName(scene, thing); });
    case Piece::Kind::Indefinite:
        return about([&](ThingId thing) { return indefiniteName(scene, thing); });
    case Piece::Kind::Subject:
        return about([&](ThingId thing) { return SUBJECTS[scene[thing].name.pronoun]; });
    case Piece::Kind::Object:
        return about([&](ThingId thing) {
            return thing == PLAYER ? std::string_view(scene[thing].name.text) : OBJECTS[scene[thing].name.pronoun];
        });
    case Piece::Kind::Within:
        return about(
            [&](ThingId thing) { return narrate(scene, scene[thing].traits.supporter ? "on"_msg : "in"_msg); });
    case Piece::Kind::Agreement:
        return about([&](ThingId thing) { return scene[thing].name.plural ? piece.plural : piece.text; });
    }
    return StyledText(piece.text);
}

} // namespace

StyledText narrate(const Scene& scene, const Text& text, const Blanks& blanks) {
    if (scene.watcher()) // Nobody reads it, and no outcome depends on what it says.
        return StyledText(text.empty() ? "" : "-");
    StyledText result;
    for (const Text::Passage& passage : text.passages) {
        if (!holds(scene, passage.when, {blanks.item, blanks.target, blanks.user}))
            continue;
        if (!result.empty())
            result.add(" ");
        for (const Piece& piece : passage.pieces) {
            if (piece.kind == Piece::Kind::Literal)
                result.add(piece.text);
            else if (piece.capital)
                result.add(fill(scene, piece, blanks).capitalised());
            else
                result.add(fill(scene, piece, blanks));
        }
    }
    return result;
}

StyledText narrate(const Scene& scene, MessageKey key, const Blanks& blanks) {
    const MessageId id = scene.world().messages.find(key.id);
    return id ? narrate(scene, scene.world().messages[id].text, blanks) : StyledText(key.id, Style::Warning);
}

StyledText narrate(const Scene& scene, const Text& text, MessageKey fallback, const Blanks& blanks) {
    StyledText own = narrate(scene, text, blanks);
    return own.empty() ? narrate(scene, fallback, blanks) : own;
}

StyledText message(const Scene& scene, MessageKey key, Argument first, Argument second, Argument third) {
    return narrate(scene, key,
                   {.first = std::move(first.text), .second = std::move(second.text), .third = std::move(third.text)});
}

StyledText message(const Scene& scene, const Phrase& phrase) {
    return message(scene, phrase.key, phrase.arguments[0], phrase.arguments[1], phrase.arguments[2]);
}

StyledText bareName(const Scene& scene, ThingId thing) {
    return withArticle(scene, thing, "");
}

StyledText definiteName(const Scene& scene, ThingId thing) {
    const std::string& article = scene[thing].name.article;
    return withArticle(scene, thing, article.empty() || article == "your" ? std::string_view(article) : "the");
}

StyledText indefiniteName(const Scene& scene, ThingId thing) {
    return withArticle(scene, thing, scene[thing].name.article);
}

StyledText countedName(const Scene& scene, ThingId thing, int count) {
    return count == 1 ? indefiniteName(scene, thing)
                      : numberText(count).add(" ").add(scene[thing].name.pluralText(), styleOf(scene[thing]));
}

StyledText numberText(int number) {
    return StyledText(std::to_string(number));
}

StyledText moneyText(const Scene& scene, int amount) {
    return narrate(scene, amount == 1 ? "oneCoin"_msg : "coins"_msg, {.first = numberText(amount)});
}

StyledText allOf(const Scene& scene, const std::vector<StyledText>& parts) {
    return listOf(parts, narrate(scene, "and"_msg).plain());
}

StyledText oneOf(const Scene& scene, const std::vector<StyledText>& parts) {
    return listOf(parts, narrate(scene, "or"_msg).plain());
}

} // namespace fogwalk
