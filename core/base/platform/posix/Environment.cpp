#include "core/base/platform/Environment.hpp"

#include <algorithm>
#include <cstdlib>
#include <pwd.h>
#include <sched.h>
#include <thread>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fogwalk {
namespace {

std::filesystem::path& installedWorldsFolder() {
    static std::filesystem::path folder = FOGWALK_WORLDS_INSTALLED;
    return folder;
}

std::filesystem::path homeFolder() {
    if (const std::string_view home = environmentVariable("HOME"); !home.empty())
        return home;
    const passwd* user = ::getpwuid(::getuid());
    return user ? user->pw_dir : ".";
}

std::filesystem::path xdgFolder(const char* variable, std::string_view belowHome) {
    const std::filesystem::path named = environmentVariable(variable);
    return (named.is_absolute() ? named : homeFolder() / belowHome) / "fogwalk";
}

} // namespace

std::string_view environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

bool localeIsUtf8() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        std::string locale;
        for (const char c : environmentVariable(variable))
            if (c != '-')
                locale += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        if (!locale.empty())
            return locale.find("utf8") != std::string::npos;
    }
    return false;
}

int usableCores() {
#ifdef CPU_COUNT
    if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

std::filesystem::path bundledWorldsFolder() {
    if (const std::string_view named = environmentVariable("FOGWALK_WORLDS"); !named.empty())
        return named;
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    const std::filesystem::path beside = (program.parent_path() / FOGWALK_WORLDS_FROM_BIN).lexically_normal();
    return !error && std::filesystem::is_directory(beside, error) ? beside : installedWorldsFolder();
}

void setInstalledWorldsFolder(const std::filesystem::path& folder) {
    installedWorldsFolder() = folder;
}

UserFolders UserFolders::fromEnvironment() {
    return {xdgFolder("XDG_CONFIG_HOME", ".config"), xdgFolder("XDG_DATA_HOME", ".local/share"),
            xdgFolder("XDG_STATE_HOME", ".local/state")};
}

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr int LARGEST_KEPT = 32 << 20; // The most that glibc allows.
    // NOLINTBEGIN(concurrency-mt-unsafe): it is called before any thread is started.
    ::mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT);
    ::mallopt(M_TRIM_THRESHOLD, LARGEST_KEPT);
    ::mallopt(M_TOP_PAD, LARGEST_KEPT / 8);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

} // namespace fogwalk
