#include "core/base/platform/Environment.hpp"

#include "core/base/platform/System.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <pwd.h>
#include <sched.h>
#include <thread>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace fogwalk {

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

std::filesystem::path platform::programPath() {
    std::error_code error;
#ifdef __APPLE__
    std::array<char, PATH_MAX> started{};
    std::uint32_t size = PATH_MAX;
    return ::_NSGetExecutablePath(started.data(), &size) == 0 ? std::filesystem::canonical(started.data(), error) : "";
#else
    return std::filesystem::read_symlink("/proc/self/exe", error);
#endif
}

UserFolders platform::usualUserFolders() {
    std::filesystem::path home = environmentVariable("HOME");
    if (home.empty()) {
        const passwd* user = ::getpwuid(::getuid());
        home = user ? user->pw_dir : ".";
    }
    return {home / ".config", home / ".local/share", home / ".local/state"};
}

} // namespace fogwalk
