#include "gui/screens/FrontendMenus.hpp"

#include "core/base/platform/Paths.hpp"
#include "core/model/World.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "gui/music/AudioDevice.hpp"

#include <QObject>

namespace fogwalk {

request::ShowMenu worldChooser(const std::vector<WorldListing>& worlds,
                               const std::function<void(const std::filesystem::path&)>& play,
                               const std::function<void()>& openFile) {
    request::ShowMenu menu{{.title = QObject::tr("Choose a world").toStdString(), .layout = {}}};
    for (const WorldListing& world : worlds) {
        // Two imports of one map have the same title.
        const QString folder = QString::fromStdString(printable(utf8Of(world.path.filename())));
        const std::string origin = world.isBundled ? "" : QObject::tr("Installed as %1").arg(folder).toStdString();
        const std::string detail = StyledText(world.tagline).join("\n", StyledText(origin)).plain();
        menu.entries.push_back({world.title, [play, path = world.path] { play(path); },
                                detail.empty() ? QObject::tr("Comes with Fogwalk").toStdString() : detail});
    }
    menu.entries.push_back(
        {QObject::tr("Open a file...").toStdString(), openFile,
         QObject::tr("A packed world or mod, a world's YAML, a Trizbort map or a Doom WAD").toStdString()});
    menu.entries.push_back({QObject::tr("Back").toStdString()});
    return menu;
}

request::ShowMenu installOffer(const Installation& installation, const std::function<void()>& install) {
    std::error_code error;
    const QString where = installation.isWorld ? QObject::tr("It will be among the worlds that you can choose.")
                                               : QObject::tr("It will be among the mods of the worlds that it suits.");
    return {
        {.title = QObject::tr("Install %1?").arg(QString::fromStdString(installation.title)).toStdString(),
         .text = StyledText(where.toStdString()),
         .layout = {}},
        {{(exists(installation.target, error) ? QObject::tr("Replace the installed version") : QObject::tr("Install"))
              .toStdString(),
          install},
         {QObject::tr("Not now").toStdString()}}};
}

request::ShowMenu aboutBox(const World& world) {
    request::ShowMenu menu{
        {.title = "Fogwalk " FOGWALK_VERSION,
         .text = StyledText(QObject::tr("Text adventures with a map that draws itself.").toStdString()),
         .layout = {.hasEmblem = true}},
        {{QObject::tr("Close").toStdString()}}};
    const auto addFact = [&](const QString& label, const std::string& value) {
        if (!value.empty())
            menu.heading.facts.push_back({label.toStdString(), value});
    };
    const std::string audio = audioLibrary();
    addFact(QObject::tr("World"), world.title);
    addFact(QObject::tr("Author"), world.author);
    addFact(QObject::tr("World's version"), world.version);
    addFact(QObject::tr("World's licence"), world.licence);
    addFact(QObject::tr("Mods"), join(world.mods, ", "));
    addFact(QObject::tr("Music"),
            audio.empty() ? QObject::tr("None: this build has no SDL2_mixer").toStdString() : audio);
    addFact(QObject::tr("Libraries"),
            std::string("Qt ") + qVersion() + ", yaml-cpp, fmt, utf8proc, pugixml, libzip, CLI11");
    return menu;
}

} // namespace fogwalk
