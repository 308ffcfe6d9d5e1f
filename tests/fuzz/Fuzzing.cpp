#include "tests/fuzz/Fuzzing.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Files.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/BufferIO.hpp"
#include "core/ui/Session.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>

namespace fogwalk::fuzzing {

std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

const std::vector<std::shared_ptr<const World>>& worlds() {
    static const std::vector<std::shared_ptr<const World>> all = [] {
        std::vector<std::shared_ptr<const World>> loaded;
        for (const std::string name :
             {"house.yaml", "worlds/light", "worlds/logic", "worlds/people", "worlds/things", "worlds/ways"})
            loaded.push_back(loadWorld(FOGWALK_SOURCE "/tests/fixtures/" + name).world);
        return loaded;
    }();
    return all;
}

std::filesystem::path bareWorldsFolder() {
    std::string yaml = "verbs:\n";
    std::vector<std::string_view> names = mapped(actionDefinitions(), &ActionDefinition::name);
    append(names, META_COMMANDS.all);
    for (const std::string_view name : names)
        if (name != definitionOf(ActionKind::Ability).name && name != "rephrase") // These come of other keys.
            yaml += fmt::format("  {0}: {{does: {1}, patterns: [{0}, {0} <items>, {0} <direction>]}}\n", makeId(name),
                                name);
    writeAtomically("bare/base/verbs.yaml", yaml);
    // With a faulty base, no input would get past the loader.
    if (const LoadResult least = loadWorldFromText("{startRoom: a, rooms: {a: {}}}", "a.yaml", {.bundled = "bare"});
        !least.world)
        throw std::logic_error(diagnosticsAsText(least.diagnostics, Severity::Error));
    return "bare";
}

void demandPrintable(std::string_view text) {
    if (printable(text) != text)
        std::abort();
}

void play(std::shared_ptr<const World> world, std::string_view lines) {
    BufferIO io;
    Session session(std::move(world), io, {.start = SessionOptions::Start::NewGame, .seed = 1});
    session.start();
    for (const std::string_view line : split(lines, '\n')) {
        if (session.hasQuit())
            break;
        session.complete(line);
        session.submit(input::Line{std::string(line)});
    }
    demandPrintable(io.takeOutput());
}

} // namespace fogwalk::fuzzing
