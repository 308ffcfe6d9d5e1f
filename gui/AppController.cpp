#include "gui/AppController.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/import/Import.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "gui/screens/FrontendMenus.hpp"
#include "gui/story/TranscriptView.hpp"
#include "gui/window/FileDropFilter.hpp"
#include "gui/window/ScreenFitter.hpp"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

#include <utility>

namespace fogwalk {
namespace {

/// The world that a YAML `file` belongs to: itself if that is whole, and otherwise its folder if that is one.
std::filesystem::path worldAround(const std::filesystem::path& file, const LoadOptions& options) {
    const bool mayBePart = file.stem() == "world" || !loadWorld(utf8Of(file), options).world;
    return mayBePart && loadWorld(utf8Of(file.parent_path()), options).world ? file.parent_path() : file;
}

/// Whether `file` needs no importing.
bool isReady(const std::filesystem::path& file) {
    std::error_code error;
    return isPackFile(file) || isArchive(file) || is_directory(file, error);
}

/// The map of `file` that the player picks; empty if there is no choice, and none if they cancel.
std::optional<std::string> askForMap(QWidget* parent, const std::filesystem::path& file) {
    QStringList names;
    for (const std::string& name : isReady(file) ? std::vector<std::string>() : mapsIn(file))
        names.push_back(toQt(name));
    bool isPicked = true;
    const QString name = names.size() < 2 ? ""
                                          : QInputDialog::getItem(parent, QObject::tr("Open world"),
                                                                  QObject::tr("Map:"), names, 0, false, &isPicked);
    return isPicked ? std::optional(name.toStdString()) : std::nullopt;
}

} // namespace

WorldFault faultIn(const LoadResult& result) {
    const Diagnostic& first = *std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
    return {first.file + ":" + std::to_string(first.line) + ": " + first.message,
            diagnosticsAsText(result.diagnostics, Severity::Warning)};
}

void showFault(QWidget* parent, const WorldFault& fault) {
    QMessageBox box(QMessageBox::Critical, "Fogwalk",
                    QObject::tr("This world cannot be played.") + toQt("\n\n" + fault.cause), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(toQt(fault.details));
    box.exec();
}

AppController::AppController(PlayArguments arguments, const std::shared_ptr<WorldProvider>& provider)
    : arguments_(std::move(arguments)) {
    show(arguments_, provider);
    offerToInstall(provider->result().path);
}

std::optional<WorldFault> AppController::open(const std::filesystem::path& file, const std::string& map) {
    PlayArguments arguments = argumentsFor(file);
    arguments.startNew = !isReady(file);
    bool hasNotes = false;
    try {
        const LoadOptions options = arguments.loadOptions();
        if (isArchive(file) && !Installation(file, options).isWorld) {
            offerToInstall(file);
            return std::nullopt;
        }
        if (isReady(file)) {
            arguments.world = utf8Of(isPackFile(file) ? worldAround(absolutePath(file), options) : absolutePath(file));
        } else if (options.installed.empty()) {
            return WorldFault{tr("There is no folder for installed worlds to import it into.").toStdString()};
        } else {
            const Imported imported = importFile(file, map);
            arguments.world = utf8Of(imported.installIn(options.installed));
            hasNotes = !imported.notes.empty();
        }
    } catch (const std::runtime_error& error) {
        return WorldFault{error.what()};
    }
    std::optional<WorldFault> fault = play(arguments);
    if (!fault)
        offerToInstall(file);
    if (!fault && hasNotes)
        window_->statusLine().setNotice(tr("Imported. Its world.yaml lists what had to be approximated."));
    return fault;
}

void AppController::choose() {
    const auto playOrExplain = [this](const std::filesystem::path& world) {
        if (const std::optional<WorldFault> fault = play(argumentsFor(world)))
            showFault(window_.get(), *fault);
    };
    window_->submit(
        Request(worldChooser(listWorlds(arguments_.loadOptions()), playOrExplain, [this] { askAndOpen(); })));
}

std::optional<WorldFault> AppController::play(const PlayArguments& arguments) {
    const std::shared_ptr<WorldProvider> provider = arguments.launch();
    if (!provider->result().world)
        return faultIn(provider->result());
    show(arguments, provider);
    return std::nullopt;
}

PlayArguments AppController::argumentsFor(const std::filesystem::path& world) const {
    PlayArguments arguments = arguments_;
    arguments.world = utf8Of(world);
    arguments.mods.clear();
    arguments.role.clear();
    arguments.startNew = arguments.resume = false;
    return arguments;
}

void AppController::askAndOpen() {
    const std::filesystem::path file =
        pathFrom(QFileDialog::getOpenFileName(
                     window_.get(), tr("Open world"), {},
                     tr("Worlds and maps (*.fogwalk *.yaml *.yml *.trizbort *.json *.wad *.WAD);;All files (*)"))
                     .toStdString());
    if (!file.empty())
        openOrExplain(file);
}

void AppController::offerToInstall(const std::filesystem::path& file) {
    if (!isArchive(file))
        return;
    const Installation installation(file, arguments_.loadOptions());
    const auto install = [this, installation] {
        try {
            installation.carryOut();
            window_->statusLine().setNotice(installation.isWorld
                                                ? tr("Installed.")
                                                : tr("Installed. It is offered from the next start of its world."));
        } catch (const FileError& error) {
            showFault(window_.get(), {error.what()});
        }
    };
    if (installation.isWanted())
        window_->submit(Request(installOffer(installation, install)));
    else if (!installation.isWorld)
        window_->statusLine().setNotice(tr("That mod is installed already."));
}

void AppController::openOrExplain(const std::filesystem::path& file) {
    std::optional<WorldFault> fault;
    try {
        if (const std::optional<std::string> map = askForMap(window_.get(), file))
            fault = open(file, *map);
    } catch (const std::runtime_error& error) {
        fault = WorldFault{error.what()};
    }
    if (fault)
        showFault(window_.get(), *fault);
}

void AppController::show(const PlayArguments& arguments, const std::shared_ptr<WorldProvider>& provider) {
    if (window_)
        window_->rememberLayout();
    auto fresh = std::make_unique<MainWindow>(provider->result().world, arguments.sessionOptions(provider),
                                              WorldChanges{[this] { choose(); }, [this] { askAndOpen(); }});
    if (arguments.watch)
        fresh->watch(provider);
    if (window_)
        fresh->restoreGeometry(window_->saveGeometry());
    new ScreenFitter(*fresh);
    // Before the old one closes, as the program ends with its last window.
    fresh->show();
    new FileDropFilter(*fresh, [this](const std::filesystem::path& file) { openOrExplain(file); });
    if (window_ && !window_->close())
        return;
    fresh->playThrough(music_);
    // The call may have come from the old window's menu.
    if (MainWindow* old = std::exchange(window_, std::move(fresh)).release())
        old->deleteLater();
}

} // namespace fogwalk
