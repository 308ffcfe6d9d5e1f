#include "tests/support/Fixtures.hpp"

#include "core/base/platform/Files.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

std::shared_ptr<const World> faultless(const LoadResult& result) {
    if (const std::string faults = diagnosticsAsText(result.diagnostics, Severity::Warning); !faults.empty())
        throw std::runtime_error("the test's world has faults:\n" + faults);
    return result.world;
}

} // namespace

std::filesystem::path sourceFolder() {
    return FOGWALK_SOURCE;
}

std::filesystem::path fixturePath(std::string_view name) {
    return sourceFolder() / "tests" / "fixtures" / name;
}

std::string contentOf(const std::filesystem::path& path) {
    return readFile(path, yaml::limits::FILE_BYTES);
}

std::shared_ptr<const World> worldFrom(std::string_view yaml) {
    return faultless(loadWorldFromText(yaml, "test.yaml"));
}

std::shared_ptr<const World> worldAt(const std::filesystem::path& path) {
    return faultless(loadWorld(path.string()));
}

std::shared_ptr<const World> house() {
    static const std::shared_ptr<const World> world = worldAt(fixturePath("house.yaml"));
    return world;
}

StateView houseAtStart() {
    static const Snapshot start{house(), GameState::beginningOf(*house(), 0)};
    return start.view();
}

std::string faultsIn(std::string_view yaml) {
    std::string text;
    for (const Diagnostic& fault : loadWorldFromText(yaml, "test.yaml").diagnostics)
        if (fault.severity != Severity::Note)
            text += fmt::format("{}:{}: {}: {}\n", fault.line, fault.column, SEVERITIES[fault.severity], fault.message);
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos)
        throw std::invalid_argument(fmt::format("there is no \"{}\" to replace", from));
    for (; at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

} // namespace fogwalk
