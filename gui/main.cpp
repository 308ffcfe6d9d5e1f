#include "core/archive/Archive.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/base/platform/StopSignals.hpp"
#include "core/cli/CommandLine.hpp"
#include "core/loader/Installing.hpp"
#include "gui/AppController.hpp"
#include "gui/window/Icon.hpp"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

#include <iostream>

#ifdef Q_OS_WIN
#include <QWinEventNotifier>
#else
#include <QSocketNotifier>
#endif

namespace {

using namespace fogwalk;

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !environmentVariable(variable).empty(); });
#else
    return true;
#endif
}

int run(int argc, char** argv) {
    PlayArguments arguments;
    if (const std::optional<int> status = parseWindowArguments(argc, argv, arguments))
        return *status;
    // A file manager passes a packed mod as it does a world.
    const std::filesystem::path file = pathFrom(arguments.world);
    const bool isMod = isArchive(file) && !Installation(file, arguments.loadOptions()).isWorld;
    if (isMod)
        arguments.world.clear();
    const std::shared_ptr<WorldProvider> provider = arguments.launch();
    const LoadResult loaded = provider->result();
    std::cerr << diagnosticsAsText(loaded.diagnostics, Severity::Warning);
    if (!hasDisplay()) {
        std::cerr << "fogwalk-gui: error: there is no display; run fogwalk to play in the console\n";
        return EXIT_FAULT;
    }

    int ownArguments = 1;
    const QApplication application(ownArguments, argv);
    QApplication::setApplicationName("Fogwalk");
    QApplication::setApplicationVersion(FOGWALK_VERSION);
    QApplication::setDesktopFileName("fogwalk");
    QApplication::setWindowIcon(fogwalkIcon());
    QApplication::setStyle("Fusion");
    // A download brings its typefaces.
    for (const QFileInfo& font : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
    if (!loaded.world) {
        // For a player who started the program from a menu, and so cannot see standard error.
        if (QGuiApplication::platformName() != "offscreen")
            showFault(nullptr, faultIn(loaded));
        return EXIT_FAULT;
    }
    const StopSignals stopSignals;
    AppController app(arguments, provider);
    if (isMod)
        app.open(file);
#ifdef Q_OS_WIN
    const QWinEventNotifier stop(stopSignals.handle());
#else
    const QSocketNotifier stop(stopSignals.handle(), QSocketNotifier::Read);
#endif
    QObject::connect(&stop, &decltype(stop)::activated, [&app] {
        app.window().rememberLayout();
        QApplication::exit();
    });
    // When its user signs out, Windows ends the program straight after this signal.
    bool isSaved = false;
    QObject::connect(&application, &QApplication::aboutToQuit, &stop,
                     [&] { isSaved = app.window().session().close(); });
    QApplication::exec();
    return isSaved ? EXIT_SUCCESS : EXIT_FAULT;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "fogwalk-gui: error: " << error.what() << '\n';
        return dynamic_cast<const UsageError*>(&error) ? EXIT_USAGE : EXIT_FAULT;
    }
}
