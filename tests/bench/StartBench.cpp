#include "gui/MainWindow.hpp"
#include "tests/bench/Harness.hpp"

#include <QApplication>
#include <QProcess>
#include <benchmark/benchmark.h>

// How soon the programs start, and whether the window stays as quick as it starts.

namespace fogwalk::bench {
namespace {

constexpr int STARTS = 15;

/// Gives the median and the slowest of the milliseconds that `start` takes, once the files are in the cache.
void reportStarts(benchmark::State& state, const std::function<double()>& start) {
    start();
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        times.push_back(start() * 1e3);
        state.SetIterationTime(times.back() / 1e3);
    }
    state.counters["median_ms"] = median(times);
    state.counters["slowest_ms"] = std::ranges::max(times);
}

/// The console's whole life with the bundled game: it loads, shows the first room, autosaves and ends.
void startOfTheConsole(benchmark::State& state) {
    reportStarts(state, [] { return costOf(console() + " --new </dev/null >/dev/null").seconds; });
}
BENCHMARK(startOfTheConsole)->Iterations(STARTS)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The seconds from starting the window until Qt logs that it hands its first picture to the display.
double secondsToFirstPicture(const QString& platform, const QStringList& arguments) {
    emptyUserFolders();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(variable, toQt(scratchFolder().string()));
    environment.insert("SDL_AUDIODRIVER", "dummy");
    environment.insert("QT_QPA_PLATFORM", platform);
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting.info=true");
    QProcess window;
    window.setProcessEnvironment(environment);
    window.setProcessChannelMode(QProcess::MergedChannels);
    const double seconds = secondsFor([&] {
        window.start(QApplication::applicationDirPath() + "/fogwalk-gui", arguments);
        for (QByteArray log; !log.contains("Flushing"); log += window.readAll())
            if (!window.waitForReadyRead())
                throw std::runtime_error("the window did not appear: " + log.toStdString());
    });
    window.terminate();
    window.waitForFinished();
    return seconds;
}

/// The window with the bundled game, up to its title screen or its first room. It uses the X display if there is one.
void startOfTheWindow(benchmark::State& state) {
    int none = 0;
    const QCoreApplication application(none, nullptr);
    const QString platform = environmentVariable("DISPLAY").empty() ? "offscreen" : "xcb";
    state.SetLabel(platform.toStdString());
    reportStarts(
        state, [&] { return secondsToFirstPicture(platform, state.range(0) ? QStringList("--new") : QStringList()); });
}
BENCHMARK(startOfTheWindow)
    ->ArgName("new")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(STARTS)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// A turn in the window, from the typed line to the finished picture, in the first 200 turns and after 10,000.
void longGameInTheWindow(benchmark::State& state) {
    constexpr std::array ROUND{"east", "take stone", "drop stone", "west"};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int none = 0;
    const QApplication application(none, nullptr);
    QApplication::setStyle("Fusion");
    MainWindow window(loaded(gridWorld(10)), {.start = SessionOptions::Start::NewGame, .folders = emptyUserFolders()});
    window.resize(1240, 800);
    window.show();
    window.submit(input::Line{"set reduced motion on"});
    const auto millisecondsPerTurn = [&](int turns) {
        // The median of stretches, each long enough to include the work that is done only now and then.
        constexpr int STRETCH = 40;
        std::vector<double> stretches;
        for (int played = 0; played < turns; played += STRETCH)
            stretches.push_back(secondsFor([&] {
                for (std::size_t turn = 0; turn < STRETCH; ++turn) {
                    window.submit(input::Line{ROUND[turn % ROUND.size()]});
                    QApplication::processEvents();
                }
            }));
        return median(stretches) * 1e3 / STRETCH;
    };
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["first_ms"] = millisecondsPerTurn(200);
        millisecondsPerTurn(9800);
        state.counters["after10000_ms"] = millisecondsPerTurn(200);
    }
    state.counters["ratio"] = state.counters["after10000_ms"] / state.counters["first_ms"];
    if (window.session().summary().turn != 10'200)
        state.SkipWithError("a command failed");
}
BENCHMARK(longGameInTheWindow)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace fogwalk::bench
