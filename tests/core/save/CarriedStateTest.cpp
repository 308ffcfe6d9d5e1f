#include "core/save/SaveCodec.hpp"
#include "core/ui/WorldProvider.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/RandomPlay.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

/// Plays the sample world while its file is edited.
class CarriedStateTest : public testing::Test {
protected:
    /// Starts the program on the file as it is.
    void launch(SessionOptions::Start start = SessionOptions::Start::NewGame) {
        SessionOptions options = Play::newGame(home.asUserFolders());
        options.start = start;
        options.provider = std::make_shared<WorldProvider>(file.string(), std::vector<std::string>(), options.folders);
        play.emplace(options.provider->result().world, options);
    }

    /// Writes the world's file, and returns what the reload says.
    std::string reloadAs(const std::string& text) {
        home.write("house.yaml", text);
        std::string answer = play->submit(Request(request::Reload{}));
        EXPECT_THAT(answer, mentions("is reloaded"));
        return answer;
    }

    /// Types `lines`.
    std::string type(std::string_view lines) { return (*play)(lines); }

    /// The world without its rules.
    std::string withoutRules() const {
        return yaml.substr(0, yaml.find("\nrules:")) + yaml.substr(yaml.find("\nquests:"));
    }

    TempFolder home;                                             ///< The user's folders.
    std::string yaml = contentOf(fixturePath("house.yaml"));     ///< The whole world.
    std::filesystem::path file = home.write("house.yaml", yaml); ///< Its file.
    std::optional<Play> play;                                    ///< The game.
};

TEST_F(CarriedStateTest, onceRule_thatIsCutAndPastedBack_doesNotFireAgain) {
    launch();
    EXPECT_THAT(type("n|take apple|s|give apple to guard|w|w"), mentions("line of lamps"));
    reloadAs(withoutRules());
    type("e");
    reloadAs(replaced(withoutRules(), "Nettles", "Brambles"));
    reloadAs(yaml);
    EXPECT_THAT(type("w"), AllOf(mentions("Jetty"), omits("line of lamps")));
}

TEST_F(CarriedStateTest, carriedFacts_outliveTheProgramAndAreReportedOnlyOnce) {
    launch();
    type("take sword|n|note cold|s");
    EXPECT_THAT(reloadAs(replaced(replaced(yaml, "sword", "spade"), "kitchen", "scullery")), mentions("no longer has"));
    type("z");
    play->session().close();
    launch(SessionOptions::Start::Continue);
    EXPECT_THAT(play->opening(), AllOf(mentions("turn 4"), omits("no longer")));
    reloadAs(yaml);
    EXPECT_THAT(play->inventory(), Contains("sword"));
    EXPECT_THAT(type("notes"), mentions("Kitchen: cold"));
    type("save s");
    EXPECT_THAT(contentOf(home / "fogwalk/saves/house/s.yaml"), omits(R"("things", "sword")", R"("notes", "kitchen")"));
}

TEST_F(CarriedStateTest, stateOfATraitOrAStart_thatIsCutAndPastedBack_returns) {
    launch();
    type("wear hat|unlock door with key");
    reloadAs(replaced(replaced(yaml, ", wearable: true", ""), "initialState: locked", "initialState: closed"));
    reloadAs(yaml);
    EXPECT_THAT(type("i"), mentions("felt hat (worn)"));
    EXPECT_THAT(type("open door"), omits("lock"));
}

TEST_F(CarriedStateTest, placeThatComesBack_takesBackOnlyWhatHasNotMovedSince) {
    launch();
    type("take sword|n|drop key|drop sword");
    const std::string cut = replaced(yaml, "kitchen", "scullery");
    reloadAs(cut);
    reloadAs(yaml);
    EXPECT_EQ(play->room(), "kitchen");
    reloadAs(cut);
    type("take sword|w");
    EXPECT_THAT(reloadAs(cut + "\n"), omits("iron key", "no longer", "somewhere safe"));
    reloadAs(yaml);
    EXPECT_EQ(play->room(), "garden");
    EXPECT_THAT(play->inventory(), ElementsAre("sword"));
    EXPECT_THAT(type("e|n"), mentions("iron key"));
}

TEST_F(CarriedStateTest, renamedId_leavesNothingBehindThatCouldComeBack) {
    launch();
    type("wear hat|n|take apple|s|give apple to guard");
    const std::string renamed = replaced(replaced(yaml, "felt_hat", "cap"), "gate_open", "unchained") +
                                "formerIds: {items: {felt_hat: cap}, flags: {gate_open: unchained}}\n";
    reloadAs(renamed);
    type("take off hat|save s");
    EXPECT_THAT(contentOf(home / "fogwalk/saves/house/s.yaml"), omits("felt_hat", "gate_open"));
    reloadAs(renamed + "\n");
    EXPECT_THAT(type("i"), omits("worn"));
}

TEST_F(CarriedStateTest, copyFromAList_thatIsCutAndPastedBack_isNotThereTwice) {
    yaml = contentOf(fixturePath("worlds/arena/world.yaml"));
    home.write("house.yaml", yaml);
    launch();
    type("take jerkin");
    const std::vector<std::string> inventory = play->inventory();
    for (const char* end : {"", "\n"})
        reloadAs(replaced(yaml, "\"core:jerkin\", ", "") + end);
    EXPECT_THAT(reloadAs(yaml), omits("jerkin"));
    EXPECT_EQ(play->inventory(), inventory);
}

TEST_F(CarriedStateTest, anyGame_throughAWorldWithNothingInIt_comesBackWhole) {
    int longest = 0;
    checkProperty(30, 400, [&](Draws& dice) {
        Game game = randomGame(dice);
        while (dice.hasMore())
            game.execute(randomCommand(dice, game.view()));
        const World& world = game.world();
        const auto bare = worldFrom("id: " + world.id + "\nstartRoom: limbo\nrooms: {limbo: {}}");
        std::string save = SaveCodec::encode(game.view(), 0, "", "");
        for (int load = 0; load < 2; ++load) {
            const SavedGame cut = SaveCodec::decode(save, *bare);
            save = SaveCodec::encode(StateView(*bare, cut.state), 0, "", "", cut.carried);
        }
        GameState back = SaveCodec::decode(save, world).state;
        back.set(field::DIALOGUE, game.state().get(field::DIALOGUE));
        back.set(field::ENDING, game.state().get(field::ENDING));
        back.set(field::PREVIOUS_ROOM, game.state().get(field::PREVIOUS_ROOM));
        require(back == game.state(), "this:\n" + SaveCodec::encode(game.view(), 0, "", "") + "came back as:\n" +
                                          SaveCodec::encode(StateView(world, back), 0, "", ""));
        longest = std::max(longest, back.get(field::TURN));
    });
    EXPECT_GT(longest, 20);
}

} // namespace
} // namespace fogwalk
