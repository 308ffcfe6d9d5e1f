#include "console/KeyDecoder.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

std::u32string keysFor(std::string_view bytes) {
    KeyDecoder decoder;
    std::u32string keys;
    for (const char byte : bytes)
        keys += decoder.feed(byte);
    return keys;
}

TEST(KeyDecoderTest, feed_arrowWithAModifierOfAnyTerminal_movesByAWord) {
    for (const std::string_view left : {"\033[1;5D", "\033[1;3D", "\033[5D", "\033Od", "\033\033[D", "\033b"})
        EXPECT_EQ(keysFor(left), U"\033b") << left.substr(1);
    EXPECT_EQ(keysFor("\033[1;5C\033[3;5~"), U"\033f\033d");
}

TEST(KeyDecoderTest, feed_plainEditingKeys_giveTheirControlKeys) {
    EXPECT_EQ(keysFor("\033[A\033OB\033[C\033OD"), U"\020\016\006\002");
    EXPECT_EQ(keysFor("\033[H\033OH\033[1~\033[7~"), U"\001\001\001\001");
    EXPECT_EQ(keysFor("\033[F\033OF\033[4~\033[8~"), U"\005\005\005\005");
    EXPECT_EQ(keysFor("\033[3~"), U"\033[3~");
}

TEST(KeyDecoderTest, feed_anyOtherSequence_typesNothing) {
    for (const std::string sequence : {"\033[15~", "\033[13~", "\033[5;5~", "\033OP", "\033[1;2R", "\033[[A", "\033[Z",
                                       "\033[2$", "\033[200~", "\033[<0;12;7M", "\033[?1;2c", "\033[I", "\033[1;"})
        EXPECT_EQ(keysFor("a" + sequence + "\rz"), U"a\rz") << sequence.substr(1);
}

TEST(KeyDecoderTest, feed_text_givesWholeCharactersAndDropsWhatIsNone) {
    EXPECT_EQ(keysFor("é世[D"), U"é世[D");
    EXPECT_EQ(keysFor(std::string_view("a\0\xE4\xB8z\xFFé\x80!", 10)), U"azé!");
    EXPECT_EQ(keysFor("\033\r\033\004"), U"\r\004");
}

} // namespace
} // namespace fogwalk
