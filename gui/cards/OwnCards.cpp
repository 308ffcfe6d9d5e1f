#include "gui/cards/OwnCards.hpp"

#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "gui/music/Speaker.hpp"

#include <QtGlobal>

namespace fogwalk {

OwnCard worldChooser(const std::vector<WorldListing>& worlds,
                     const std::function<void(const std::filesystem::path&)>& play,
                     const std::function<void()>& openFile) {
    OwnCard card{{.title = "Choose a world"}};
    for (const WorldListing& world : worlds) {
        // Two imports of one map have the same title.
        const std::string origin = world.isBundled ? "" : "Installed as " + printable(world.path.filename().string());
        const std::string detail = StyledText(world.tagline).join("\n", StyledText(origin)).plain();
        card.choices.push_back(
            {world.title, [play, path = world.path] { play(path); }, detail.empty() ? "Comes with Fogwalk" : detail});
    }
    card.choices.push_back({"Open a file...", openFile, "A world's YAML, a Trizbort map or a Doom WAD"});
    card.choices.push_back({"Back"});
    return card;
}

OwnCard aboutBox(const World& world) {
    OwnCard card{
        {.title = "Fogwalk " FOGWALK_VERSION, .text = StyledText("Text adventures with a map that draws itself.")},
        {{"Close"}},
        true};
    const std::string audio = audioLibrary();
    card.view.facts = {{"World", world.title},
                       {"Author", world.author},
                       {"World's version", world.version},
                       {"World's licence", world.licence},
                       {"Mods", join(world.mods, ", ")},
                       {"Music", audio.empty() ? "None: this build has no SDL2_mixer" : audio},
                       {"Libraries", std::string("Qt ") + qVersion() + ", libyaml, fmt, utf8proc, pugixml, CLI11"}};
    std::erase_if(card.view.facts, [](const FactView& fact) { return fact.value.empty(); });
    return card;
}

} // namespace fogwalk
