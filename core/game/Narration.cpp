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

StyledText aboutThing(const Scene& scene, const Piece& piece, ThingId thing) {
    constexpr std::array<std::string_view, 4> SUBJECTS{"it", "he", "she", "they"};
    constexpr std::array<std::string_view, 4> OBJECTS{"it", "him", "her", "them"};
    if (!thing)
        return StyledText(piece.kind == Piece::Kind::Agreement ? std::string_view(piece.text) : "it");
    const Name& name = scene[thing].name;
    switch (piece.kind) {
    case Piece::Kind::Definite:
        return definiteName(scene, thing);
    case Piece::Kind::Indefinite:
        return indefiniteName(scene, thing);
    case Piece::Kind::Subject:
        return StyledText(SUBJECTS[static_cast<std::size_t>(name.pronoun)]);
    case Piece::Kind::Object:
        return StyledText(thing == PLAYER ? name.text : OBJECTS[static_cast<std::size_t>(name.pronoun)]);
    case Piece::Kind::Within:
        return narrate(scene, scene[thing].traits.supporter ? "on"_msg : "in"_msg);
    case Piece::Kind::Agreement:
        return StyledText(name.plural ? piece.plural : piece.text);
    default:
        return bareName(scene, thing);
    }
}

StyledText fill(const Scene& scene, const Piece& piece, const Blanks& blanks) {
    switch (piece.kind) {
    case Piece::Kind::Command:
        return StyledText(piece.text, Style::Command);
    case Piece::Kind::Counter:
        return StyledText(std::to_string(scene.get(field::COUNTER, piece.counter)));
    case Piece::Kind::Room:
        return StyledText(scene[scene.here()].name, Style::RoomName);
    case Piece::Kind::Score:
        return StyledText(std::to_string(scene.get(field::SCORE)));
    case Piece::Kind::Turn:
        return StyledText(std::to_string(scene.get(field::TURN)));
    case Piece::Kind::First:
        return blanks.first;
    case Piece::Kind::Second:
        return blanks.second;
    default:
        const ThingId thing = Objects{blanks.item, blanks.target, blanks.user}[piece.thing];
        const bool isUser = piece.thing.role == ThingRef::Role::User;
        return thing == PLAYER && (blanks.user || isUser) ? aboutYou(piece, !isUser && blanks.user == PLAYER)
                                                          : aboutThing(scene, piece, thing);
    }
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

StyledText narrate(const Scene& scene, MessageKey message, const Blanks& blanks) {
    const MessageId id = scene.world().messages.find(message.id);
    return id ? narrate(scene, scene.world().messages[id].text, blanks) : StyledText(message.id, Style::Warning);
}

StyledText narrate(const Scene& scene, const Text& text, MessageKey fallback, const Blanks& blanks) {
    StyledText own = narrate(scene, text, blanks);
    return own.empty() ? narrate(scene, fallback, blanks) : own;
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
