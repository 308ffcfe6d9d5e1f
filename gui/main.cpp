#include "core/base/StopSignals.hpp"
#include "core/ui/Launch.hpp"
#include "gui/MainWindow.hpp"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QMessageBox>
#include <QSocketNotifier>

#include <iostream>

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

/// For a player who started the program from a menu, and so cannot see standard error.
void showLoadErrors(const std::vector<Diagnostic>& diagnostics, const std::string& report) {
    if (QGuiApplication::platformName() == "offscreen")
        return;
    const Diagnostic& first = *std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    QMessageBox box(QMessageBox::Critical, "Fogwalk",
                    toQt("This world cannot be played.\n\n" + first.file + ":" + std::to_string(first.line) + ": " +
                         first.message));
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(toQt(report));
    box.exec();
}

int run(int argc, char** argv) {
    CLI::App options("Fogwalk in a window.", "fogwalk-gui");
    options.set_version_flag("--version", "Fogwalk " FOGWALK_VERSION);
    PlayArguments arguments;
    addPlayOptions(options, arguments);
    try {
        options.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return options.exit(error) == 0 ? EXIT_SUCCESS : EXIT_USAGE;
    }
    const std::shared_ptr<Launcher> launcher = arguments.launch();
    const LoadResult loaded = launcher->result();
    const std::string report = diagnosticsAsText(loaded.diagnostics, Severity::Warning);
    std::cerr << report;
    if (!hasDisplay()) {
        std::cerr << "fogwalk-gui: error: there is no display; run fogwalk to play in the console\n";
        return EXIT_FAULT;
    }

    int ownArguments = 1;
    const QApplication application(ownArguments, argv);
    QApplication::setApplicationName("Fogwalk");
    QApplication::setStyle("Fusion");
    if (!loaded.world) {
        showLoadErrors(loaded.diagnostics, report);
        return EXIT_FAULT;
    }
    const StopSignals stopSignals;
    MainWindow window(loaded.world, arguments.sessionOptions(launcher));
    const QSocketNotifier stop(stopSignals.descriptor(), QSocketNotifier::Read);
    QObject::connect(&stop, &QSocketNotifier::activated, [] { QApplication::exit(); });
    if (arguments.watch)
        window.watch(launcher);
    window.show();
    QApplication::exec();
    return window.session().close() ? EXIT_SUCCESS : EXIT_FAULT;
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
