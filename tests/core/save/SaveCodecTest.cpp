#include "core/save/SaveCodec.hpp"

#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/RandomPlay.hpp"

namespace fogwalk {
namespace {

std::string saveOfTheStart() {
    const Game game(house(), GameState::beginningOf(*house(), 7));
    return SaveCodec::encode(game.view(), 0, "first", "> look");
}

/// Why `bytes` are refused as a save of the sample world; empty if they are not.
std::string refusalOf(std::string_view bytes) {
    try {
        SaveCodec::decode(bytes, *house());
        return "";
    } catch (const SaveError& error) {
        return message(houseAtStart(), error.reason).plain();
    }
}

/// The save with `to` in place of `from`, and a checksum that fits.
std::string resealed(std::string_view from, std::string_view to) {
    const std::string save = saveOfTheStart();
    return SaveCodec::seal(replaced(save.substr(0, save.find("checksum:")), from, to));
}

TEST(SaveCodecTest, encodeThenDecode_afterAnyPlay_isTheIdentity) {
    int longest = 0;
    checkProperty(60, 1200, [&](Draws& dice) {
        for (Game game = randomGame(dice); dice.hasMore();) {
            for (int commands = 0; commands < 25; ++commands)
                game.execute(randomCommand(dice, game.view()));
            const std::string save = SaveCodec::encode(game.view(), 0, "", "");
            const SavedGame loaded = SaveCodec::decode(save, game.world());
            require(loaded.state == game.state() && loaded.losses.empty(), "this came back changed:\n" + save);
            longest = std::max(longest, loaded.header.turn);
        }
    });
    EXPECT_GT(longest, 50);
}

TEST(SaveCodecTest, encode_holdsOnlyWhatDiffersFromTheStart) {
    Game game(house(), GameState::beginningOf(*house(), 7));
    game.execute(command::Drop{house()->things.find("iron_key")});
    EXPECT_THAT(SaveCodec::encode(game.view(), 0, "", ""),
                AllOf(mentions("format: 1", "seed: \"7\"", "iron_key: {name: \"iron key\", room: \"hall\""),
                      omits("apple", "kitchen", "gate_open")));
}

TEST(SaveCodecTest, recentText_ofAnyKind_comesBackAsText) {
    const Game game(house(), GameState::beginningOf(*house(), 7));
    const std::string recent = "> say \"a: b\" # c \\n\nchecksum: x\nstate: {1} %s *é";
    EXPECT_EQ(SaveCodec::decode(SaveCodec::encode(game.view(), 0, "", recent), *house()).recent, recent);
}

TEST(SaveCodecTest, decode_cutShortAnywhere_isRefused) {
    const std::string save = saveOfTheStart();
    for (std::size_t size = 0; size + 1 < save.size(); ++size)
        EXPECT_THAT(refusalOf(save.substr(0, size)), mentions("damaged")) << size;
}

TEST(SaveCodecTest, decode_withAnyByteChanged_isRefused) {
    const std::string save = saveOfTheStart();
    for (std::size_t at = 0; at < trim(save).size(); ++at) {
        std::string changed = save;
        changed[at] ^= 0x10;
        EXPECT_THAT(refusalOf(changed), Not(IsEmpty())) << at;
    }
}

TEST(SaveCodecTest, decode_afterATripThroughWindows_loads) {
    EXPECT_EQ(refusalOf("\xEF\xBB\xBF" + replaced(saveOfTheStart(), "\n", "\r\n")), "");
}

TEST(SaveCodecTest, decode_ofAnotherWorldOrANewerFormat_givesTheReason) {
    EXPECT_THAT(refusalOf(resealed("\"house\"", "\"castle\"")), mentions("another world, `castle`", "`house`"));
    EXPECT_THAT(refusalOf(replaced(saveOfTheStart(), "format: 1", "format: 99")),
                mentions("newer Fogwalk", "format 99"));
}

TEST(SaveCodecTest, decode_withNonsenseUnderAGoodChecksum_namesTheLine) {
    EXPECT_THAT(refusalOf(resealed("turn: 0", "turn: -1")), mentions("damaged at line 7"));
    EXPECT_THAT(refusalOf(resealed("score: 0", "score: [")), mentions("damaged at line"));
    EXPECT_THAT(refusalOf(resealed("\"7\"", "seven")), mentions("`seed`"));
}

} // namespace
} // namespace fogwalk
