#include "console/Commands.hpp"
#include "console/ConsoleIO.hpp"
#include "console/JsonIO.hpp"
#include "console/LineEditor.hpp"
#include "core/base/platform/StopSignals.hpp"
#include "core/text/Unicode.hpp"

namespace fogwalk {
namespace {

constexpr std::string_view PROMPT = "> ";

/// Reloads the world if it is `watched` and has changed.
void catchUp(Session& session, const WorldProvider* watched) {
    if (watched && watched->isStale())
        session.submit(Request(request::Reload{}));
}

int playAsJson(std::shared_ptr<const World> world, SessionOptions options, const StopSignals& signals,
               const WorldProvider* watched, bool listsActions) {
    options.autosaves = false;
    if (options.start == SessionOptions::Start::Menu)
        options.start = SessionOptions::Start::NewGame;
    Terminal terminal;
    std::function<void()> cancelJob;
    JsonIO io([&] { cancelJob(); });
    Session session(std::move(world), io, std::move(options));
    cancelJob = [&] { session.cancelJob(); };
    LineReader reader(signals, [] {});
    const auto answer = [&](Status status) {
        terminal.write(
            io.takeLine(status, session.summary(), listsActions ? std::optional(session.actions()) : std::nullopt));
        terminal.flush();
        return status;
    };
    if (answer(session.start()) == Status::Refused)
        return EXIT_FAULT;
    while (!session.hasQuit() && !terminal.isBroken()) {
        std::optional<std::string> line = reader.readLine();
        if (!line)
            break;
        catchUp(session, watched);
        answer(session.submit(input::Line{std::move(*line)}));
    }
    return EXIT_SUCCESS;
}

/// The console's loop: prompt, read, submit.
class ConsoleGame {
public:
    ConsoleGame(std::shared_ptr<const World> world, SessionOptions options, const StopSignals& signals,
                const WorldProvider* watched)
        : signals_(signals),
          watched_(watched),
          session_(std::move(world), io_, std::move(options)),
          reader_(signals, [this] {
              terminal_.flush();
              session_.idle();
          }) {
        if (watched_)
            reader_.whileWaiting(WATCH_INTERVAL, [this] { reloadAtPrompt(); });
        if (typedLive_ && terminal_.isInteractive())
            editor_ = LineEditor::create(reader_, terminal_, PROMPT,
                                         [this](std::string_view line) { return session_.complete(line); });
    }

    int run() {
        // With nobody there to read the menu, a script must not go on as if its game had been resumed.
        if (session_.start() == Status::Refused && !typedLive_)
            return EXIT_FAULT;
        while (!session_.hasQuit() && !terminal_.isBroken()) {
            std::optional<std::string> line = prompt();
            if (!line) {
                terminal_.write("\n");
                break;
            }
            catchUp(session_, watched_);
            session_.submit(input::Line{std::move(*line)});
        }
        return session_.close() ? EXIT_SUCCESS : EXIT_FAULT;
    }

private:
    std::optional<std::string> prompt() {
        io_.beforePrompt();
        if (editor_)
            return editor_->readLine();
        terminal_.write(PROMPT);
        std::optional<std::string> line = reader_.readLine();
        // No terminal has echoed the line into the output, so the output would not read as a transcript without this.
        if (line && !(typedLive_ && terminal_.isInteractive())) {
            terminal_.write(fitting(printable(*line), Session::LONGEST_LINE / 16));
            terminal_.write("\n");
        }
        return line;
    }

    /// Ends the running search. If a player's Ctrl-C was the cause, that is all that it does, and the game goes on.
    void cancelJob() {
        session_.cancelJob();
        if (!typedLive_ || !signals_.dismissInterrupt())
            return;
        reader_.discard();
        terminal_.write("\n");
        io_.print(session_.say("searchStopped"_msg).as(Style::Note));
    }

    void reloadAtPrompt() {
        if (!watched_->isStale())
            return;
        terminal_.write("\n");
        catchUp(session_, watched_);
        io_.beforePrompt();
        terminal_.write(editor_ ? "" : PROMPT);
        if (editor_)
            editor_->redraw();
        terminal_.flush();
    }

    const StopSignals& signals_;   ///< End the game, or a search.
    const WorldProvider* watched_; ///< Knows whether the world's files have changed; may be null.
    bool typedLive_ = platform::isTerminal(platform::STANDARD_INPUT); ///< Whether the input comes from a terminal.
    Terminal terminal_;                                               ///< Standard output.
    ConsoleIO io_{terminal_, [this] { cancelJob(); }};                ///< Draws the session's output.
    Session session_;                                                 ///< The game.
    LineReader reader_;                                               ///< Standard input.
    std::unique_ptr<LineEditor> editor_; ///< Null unless input and output are both a terminal.
};

} // namespace

int play(const PlayArguments& arguments, bool json, bool listsActions) {
    const std::shared_ptr<WorldProvider> provider = arguments.launch();
    std::shared_ptr<const World> world = provider->result().world;
    // A player who is about to see the main menu gets its one line about the warnings instead.
    if (Terminal errors(platform::STANDARD_ERROR);
        !world || json || arguments.startNew || arguments.resume || !errors.isInteractive())
        errors.write(diagnosticsAsText(provider->result().diagnostics, Severity::Warning));
    if (!world)
        return EXIT_FAULT;
    const StopSignals signals;
    const WorldProvider* watched = arguments.watch ? provider.get() : nullptr;
    SessionOptions options = arguments.sessionOptions(provider);
    if (json)
        return playAsJson(std::move(world), std::move(options), signals, watched, listsActions);
    options.marksNames = Terminal().isInteractive() || options.color == ColorMode::Always;
    return ConsoleGame(std::move(world), std::move(options), signals, watched).run();
}

} // namespace fogwalk
