#include "core/base/platform/System.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <spawn.h>
#include <system_error>
#include <unistd.h>
#include <vector>

#ifdef __APPLE__
extern char** environ; // No header declares it there.
#endif

namespace fogwalk::platform {

int runProgram(std::span<const std::string> words, std::span<const OpenFile, 3> streams) {
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::posix_spawn_file_actions_adddup2(&actions, streams[static_cast<std::size_t>(stream)].handle(), stream);
    std::vector<std::string> copies(words.begin(), words.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(copies, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start `" + words.front() + "`");
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

} // namespace fogwalk::platform
