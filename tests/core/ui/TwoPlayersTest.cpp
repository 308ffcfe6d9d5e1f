#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Play.hpp"
#include "tests/support/Property.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/format.h>

// Two running copies share one folder of saves. Their players only wait and write numbered notes, so a game is known by
// its latest note, its turn and whether it has the mod. The saves are searched for those as plain text.

namespace fogwalk {
namespace {

/// One moment of one game.
struct Moment {
    int note = 0;        ///< The number of the note in the hall; 0 for none.
    int turn = 0;        ///< The turn counter.
    bool modded = false; ///< Whether it has the mod.
};

/// The number that follows `lead` in `text`; 0 if there is none.
int numberAfter(const std::string& text, std::string_view lead) {
    const std::size_t at = text.find(lead);
    return at == std::string::npos ? 0 : std::stoi(text.substr(at + lead.size(), 9));
}

Moment momentIn(const std::filesystem::path& save) {
    const std::string text = contentOf(save);
    return {numberAfter(text, "\n    hall: \"mark "), numberAfter(text, "\nturn: "),
            text.find("\nmods:") != std::string::npos};
}

/// The two players, and all that they have left behind.
class TwoPlayers {
public:
    TwoPlayers(std::shared_ptr<const World> plain, std::shared_ptr<const World> modded)
        : worlds_{std::move(plain), std::move(modded)} {}

    /// Lets one of them do one thing, and looks for every game that was left.
    void step(Draws& dice) {
        const std::size_t who = dice.below(2);
        log_ += fmt::format("\n{}:", who);
        Player& player = players_.at(who);
        const std::size_t action = player.play ? dice.below(10) : 9;
        if (action < 4)
            move(player, dice.oneIn(2));
        else if (action == 4)
            player.play->session().close(); // As when the autosave catches up, but with no thread to wait for.
        else if (action == 5)
            save(player, dice.pick(NAMES));
        else if (action < 8)
            load(player, dice);
        else if (action == 8)
            replaceGame(player, [&] { type(player, "restart|yes"); });
        else
            relaunch(player, dice.oneIn(3), dice.oneIn(4));
        requireAllFound();
    }

    /// Ends both programs.
    void finish() {
        for (Player& player : players_) {
            leave(player);
            require(!player.play || player.play->session().close(), "the last autosave failed");
        }
        requireAllFound();
    }

    std::size_t gamesLeft() const { return left_.size(); } ///< How many games were looked for.

private:
    static constexpr std::array NAMES{"a", "b"}; ///< The named slots.

    /// One running copy.
    struct Player {
        std::optional<Play> play; ///< Its session.
        Moment now;               ///< Its game.
        bool isOwn = false;       ///< Whether `now` is to be stored. A save that is only opened with a mod is not.
    };

    std::string type(Player& player, const std::string& lines) {
        log_ += " " + lines;
        return (*player.play)(lines);
    }

    void move(Player& player, bool writesNote) {
        if (writesNote) {
            origins_.push_back(player.now);
            player.now.note = static_cast<int>(origins_.size());
        } else {
            ++player.now.turn;
        }
        type(player, writesNote ? fmt::format("note mark {}", player.now.note) : "wait");
        player.isOwn = true;
    }

    void save(Player& player, const std::string& name) {
        const std::filesystem::path file = home_ / "fogwalk/saves/house" / (name + ".yaml");
        const std::optional<Moment> old = exists(file) ? std::optional(momentIn(file)) : std::nullopt;
        type(player, "save " + name);
        if (player.play->status() == Status::Question) {
            require(old.has_value(), "it asked about an empty slot:" + log_);
            type(player, "yes");
            std::erase_if(left_, [&](const Moment& game) { return leadsTo(game, *old) && !isFound(game); });
        } else {
            require(!old || leadsTo(*old, player.now), "another game was written over unasked:" + log_);
        }
        left_.push_back(player.now);
    }

    void load(Player& player, Draws& dice) {
        const std::string lines =
            dice.pick(std::array{"load autosave", "load a", "load b", "load|kept|1", "load|kept|2"});
        replaceGame(player, [&] { type(player, lines); });
    }

    void relaunch(Player& player, bool modded, bool startsNew) {
        log_ += fmt::format(" relaunch{}{}", modded ? " with the mod" : "", startsNew ? " anew" : "");
        leave(player);
        if (player.play)
            player.play->session().close();
        SessionOptions options = Play::newGame(home_.asUserFolders());
        options.start = startsNew ? SessionOptions::Start::NewGame : SessionOptions::Start::Continue;
        if (player.play.emplace(worlds_.at(modded ? 1 : 0), options).status() == Status::Refused)
            type(player, "new");
        player.now.modded = modded;
        takeStock(player);
    }

    /// Does what may put another game in the place of the player's.
    void replaceGame(Player& player, const std::function<void()>& act) {
        const Player before{{}, player.now, player.isOwn};
        act();
        takeStock(player);
        if (player.now.note != before.now.note || player.now.turn != before.now.turn)
            leave(before);
        else
            player.isOwn = before.isOwn;
    }

    /// Asks the session which game it has.
    static void takeStock(Player& player) {
        player.now.note = numberAfter((*player.play)("notes"), "Hall: mark ");
        player.now.turn = player.play->turn();
        player.isOwn = !player.now.modded;
    }

    void leave(const Player& player) {
        if (player.isOwn)
            left_.push_back(player.now);
    }

    /// Whether `later` is `game`, or was reached by playing on from it.
    bool leadsTo(const Moment& game, Moment later) const {
        const bool modded = later.modded;
        while (later.note > game.note)
            later = origins_[static_cast<std::size_t>(later.note) - 1];
        return game.modded == modded && game.note == later.note && game.turn <= later.turn;
    }

    std::vector<Moment> stored() const {
        std::vector<Moment> moments;
        for (const std::string& file : home_.files())
            if (file.ends_with(".yaml"))
                moments.push_back(momentIn(home_ / file));
        return moments;
    }

    bool isFound(const Moment& game) const { return isAmong(game, stored()); }

    bool isAmong(const Moment& game, const std::vector<Moment>& moments) const {
        return (game.note == 0 && game.turn == 0) ||
               std::ranges::any_of(moments, [&](const Moment& moment) { return leadsTo(game, moment); });
    }

    void requireAllFound() const {
        const std::vector<Moment> moments = stored();
        for (const Moment& game : left_)
            if (!isAmong(game, moments))
                require(false, fmt::format("no file has the game with note {} at turn {}{}:{}", game.note, game.turn,
                                           game.modded ? " with the mod" : "", log_));
    }

    TempFolder home_;                                    ///< The user's folders.
    std::array<std::shared_ptr<const World>, 2> worlds_; ///< Without the mod and with it.
    std::array<Player, 2> players_;                      ///< The running copies.
    std::vector<Moment> origins_;                        ///< For each note, the game in which it was written.
    std::vector<Moment> left_;                           ///< The games that were saved or left.
    std::string log_;                                    ///< What was done.
};

TEST(TwoPlayersTest, everyGameThatWasLeft_afterAnyInterleaving_isInSomeFile) {
    const TempFolder mods;
    const std::string mod = mods.write("yard.yaml", "id: yard\nitems: {rake: {}}").string();
    const auto modded = loadWorld(fixturePath("house.yaml").string(), {.mods = {mod}}).world;
    std::size_t games = 0;
    checkProperty(30, 200, [&](Draws& dice) {
        TwoPlayers players(house(), modded);
        while (dice.hasMore())
            players.step(dice);
        players.finish();
        games += players.gamesLeft();
    });
    EXPECT_GT(games, 100U);
}

} // namespace
} // namespace fogwalk
