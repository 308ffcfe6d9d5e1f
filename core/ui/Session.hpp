#pragma once

#include "core/base/platform/Environment.hpp"
#include "core/text/Status.hpp"
#include "core/ui/GameIO.hpp"
#include "core/ui/Input.hpp"

#include <functional>

namespace fogwalk {

class WorldProvider;
class Router;
struct World;

/// Plays a game of a transcript again. Saving, loading and `transcript` do nothing then.
struct ReplayOptions {
    Settings settings;                            ///< In place of the player's.
    std::string saved;                            ///< The text of the save that it starts from; empty for a new game.
    std::function<void(std::string_view)> record; ///< Gets the transcript, line by line.
};

/// How a Session starts and where it keeps its files.
struct SessionOptions {
    /// What the player sees first.
    enum class Start { Menu, NewGame, Continue };

    Start start = Start::Menu;                    ///< What the player sees first.
    std::optional<std::uint64_t> seed;            ///< Decides every chance; none for a new one each game.
    std::optional<GlyphMode> glyphs;              ///< Overrides the setting until the player changes it.
    std::optional<ColorMode> color;               ///< Overrides the setting until the player changes it.
    GlyphMode defaultGlyphs = GlyphMode::Unicode; ///< Used if there is no setting.
    UserFolders folders;                          ///< Where settings and saves are kept; by default nowhere.
    std::vector<SettingGroup> settingGroups{SettingGroup::Text}; ///< The settings that the frontend has a use for.
    bool marksNames = false; ///< Whether the names of things are marked wherever the story has them, which takes time.
    bool autosaves = true;   ///< Whether the game is saved without asking.
    /// Who is played without a question, and who is offered first. Its `story` holds for loaded games too.
    CharacterChoice character;
    /// What loaded the world, if the main menu is to offer mods and tell of warnings.
    std::shared_ptr<WorldProvider> provider;
    bool debug = false;                  ///< Whether the author's `debug` commands are there.
    std::optional<ReplayOptions> replay; ///< Given if a transcript is being replayed.
    std::vector<MenuEntry> menuEntries;  ///< What the frontend adds to the main menu, before its last choice.
};

/// Where a Session stands, in ids.
struct Summary {
    ScreenKind screen = ScreenKind::MainMenu; ///< The top screen.
    int turn = 0;                             ///< The turn counter.
    int score = 0;                            ///< The score.
    std::string room;                         ///< The player's room; empty before a game.
    std::vector<std::string> inventory;       ///< What the player has, worn things and the contents of others included.
    std::string ending;                       ///< The ending; empty until the game is over.
    bool won = false;                         ///< Whether that ending wins.
    std::vector<int> counts;                  ///< For each entry of the inventory, how many it is.
    int money = 0;                            ///< What is in the purse.
    std::string role;                         ///< The player's class; empty in a pure adventure.
    int level = 0;                            ///< The player's level.
    std::vector<std::pair<std::string, int>> resources; ///< What each of the player's resources holds.
    std::vector<std::string> foes;                      ///< The creatures that the player is fighting.
    std::string statusLine;                             ///< The world's own status line; may be empty.
};

/// One player at one world: it takes input, runs the screens and the game, and sends output to a GameIO.
///
/// It has no loop and never waits for input, so a frontend drives it from its own.
class Session {
public:
    /// The longest line that is read.
    static constexpr std::size_t LONGEST_LINE = 4096;

    /// Prepares to play `world` on `io`, which must outlive it.
    Session(std::shared_ptr<const World> world, GameIO& io, SessionOptions options = {});
    Session(const Session&) = delete;            ///< It owns the game.
    Session& operator=(const Session&) = delete; ///< It owns the game.
    /// Ends it without output. Call `close` first.
    ~Session();

    /// Shows the first screen. If it cannot continue as asked, it says why, shows the menu and returns Refused.
    Status start();
    /// Handles one input to its end.
    Status submit(const Input& input);
    /// Gives up the job that is under way, if any, as further input would. It may be called within `GameIO::runJob`.
    void cancelJob();
    /// Tells it that the frontend is about to wait for the player, which is when the autosave is brought up to date.
    void idle();
    /// Writes the autosave now, and says whether all is saved. If not, the frontend has been warned.
    bool close();

    /// Whether the player has quit.
    bool hasQuit() const;
    /// Where it stands.
    Summary summary() const;
    /// A standard message, as the world words it.
    StyledText say(MessageKey key) const;

    /// The words that the last word of `line` could grow into.
    std::vector<std::string> complete(std::string_view line) const;
    /// Each command that the top screen and the action menus offer now. One that asks for words ends in an ellipsis.
    std::vector<std::string> actions() const;
    /// What a player would type to do the same as `input` now; empty if that is no part of the story.
    std::string commandFor(const Input& input) const;

private:
    std::unique_ptr<Router> router_; ///< Keeps the engine's headers out of the frontends.
};

} // namespace fogwalk
