#include "core/ui/menus/NameMarker.hpp"

#include "core/game/Game.hpp"
#include "tests/support/Fixtures.hpp"

#include <gmock/gmock.h>

namespace fogwalk {
namespace {

/// `prose` with each name that is found in it followed by the first letter of its style in brackets.
std::string markedInTheShop(std::string_view prose) {
    const auto world = worldFrom(R"(
startRoom: a
player: {items: [book]}
rooms: {a: {items: [peas, ribbon], npcs: [tull], scenery: {counter: {name: oak counter}}}, b: {items: [oar]}}
items: {peas: {name: tin of peas, aliases: [can]}, ribbon: {name: red ribbon}, book: {name: field book, aliases: [names]}, oar: {}}
npcs: {tull: {name: Mrs Tull, aliases: [chandler]}}
)");
    const GameState state = GameState::beginningOf(*world, 1);
    const StyledText marked = NameMarker({*world, state}).marked(StyledText(prose));
    const std::map<Style, std::string> letters{{Style::Npc, "n"}, {Style::Item, "i"}, {Style::Scenery, "s"}};
    std::string result;
    for (const Span& span : marked.spans())
        result += span.thing == 0 ? std::string(span.text)
                                  : "[" + letters.at(span.style) + ":" + std::string(span.text) + "]";
    return result;
}

TEST(NameMarkerTest, marked_anyWordOfAThingHere_hasTheStyleOfItsSort) {
    EXPECT_EQ(markedInTheShop("The chandler leans on the oak counter. Mrs Tull has a tin of peas, and a can."),
              "The [n:chandler] leans on the [s:oak counter]. [n:Mrs Tull] has a [i:tin of peas], and a [i:can].");
}

TEST(NameMarkerTest, marked_adjectivesAbsentThingsAndLooseWordsOfWhatIsCarried_stayPlain) {
    EXPECT_EQ(markedInTheShop("A red oak, an oar, a book of names. Red, ribbon; your field book."),
              "A red oak, an oar, a book of names. Red, [i:ribbon]; your [i:field book].");
}

} // namespace
} // namespace fogwalk
