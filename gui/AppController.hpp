#pragma once

#include "core/cli/CommandLine.hpp"
#include "core/ui/WorldProvider.hpp"
#include "gui/MainWindow.hpp"
#include "gui/music/Music.hpp"

#include <QCoreApplication>

#include <filesystem>
#include <memory>

namespace fogwalk {

/// Why a world cannot be played.
struct WorldFault {
    std::string cause;   ///< In a line.
    std::string details; ///< All that was found; may be empty.
};

/// The fault of a load that has given no world.
WorldFault faultIn(const LoadResult& result);

/// Shows `fault` in a box, and waits for that to be closed.
void showFault(QWidget* parent, const WorldFault& fault);

/// Holds the music and the one window, and puts another window in its place when the player opens another world.
class AppController {
    Q_DECLARE_TR_FUNCTIONS(AppController)

public:
    /// Shows the world that `provider` has loaded for those `arguments`.
    AppController(PlayArguments arguments, const std::shared_ptr<WorldProvider>& provider);

    /// The window.
    MainWindow& window() const { return *window_; }

    /// Plays the world that `file` is a part of, or else imports it, with that `map` if it is a WAD.
    ///
    /// An archive is also offered for installing, and a mod only that. If that fails, the present game goes on.
    std::optional<WorldFault> open(const std::filesystem::path& file, const std::string& map = {});

private:
    /// Shows the world chooser.
    void choose();
    /// Plays the world that `arguments` name.
    std::optional<WorldFault> play(const PlayArguments& arguments);
    /// The arguments for another world: those of the start, without what belonged to the first world.
    PlayArguments argumentsFor(const std::filesystem::path& world) const;
    /// Asks for a file, and opens it.
    void askAndOpen();
    /// Opens `file`, with the map that the player picks if it has several, and shows any fault.
    void openOrExplain(const std::filesystem::path& file);
    /// Offers to install `file`, if that is an archive that is not installed yet.
    void offerToInstall(const std::filesystem::path& file);
    /// Replaces the window, unless the player will not let the old one close.
    void show(const PlayArguments& arguments, const std::shared_ptr<WorldProvider>& provider);

    PlayArguments arguments_;            ///< As the program was started.
    Music music_;                        ///< Goes on from one window to the next.
    std::unique_ptr<MainWindow> window_; ///< See `window()`.
};

} // namespace fogwalk
