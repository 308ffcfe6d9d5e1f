#include "core/base/platform/Environment.hpp"

#include "core/base/platform/Paths.hpp"
#include "core/base/platform/System.hpp"

#include <cstdlib>

namespace fogwalk {
namespace {

std::filesystem::path& installedWorldsFolder() {
    static std::filesystem::path folder = pathFrom(FOGWALK_WORLDS_INSTALLED);
    return folder;
}

std::filesystem::path ownFolderIn(const char* variable, const std::filesystem::path& usual) {
    const std::filesystem::path named = pathFrom(environmentVariable(variable));
    return (named.is_absolute() ? named : usual) / "fogwalk";
}

} // namespace

std::string_view environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::filesystem::path bundledWorldsFolder() {
    if (const std::string_view named = environmentVariable("FOGWALK_WORLDS"); !named.empty())
        return pathFrom(named);
    const std::filesystem::path program = platform::programPath();
    const std::filesystem::path beside = realPath(program.parent_path() / FOGWALK_WORLDS_FROM_BIN);
    std::error_code error;
    return !program.empty() && is_directory(beside, error) ? beside : installedWorldsFolder();
}

void setInstalledWorldsFolder(const std::filesystem::path& folder) {
    installedWorldsFolder() = folder;
}

UserFolders UserFolders::fromEnvironment() {
    const UserFolders usual = platform::usualUserFolders();
    return {ownFolderIn("XDG_CONFIG_HOME", usual.config), ownFolderIn("XDG_DATA_HOME", usual.data),
            ownFolderIn("XDG_STATE_HOME", usual.state)};
}

} // namespace fogwalk
