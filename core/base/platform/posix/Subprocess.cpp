#include "core/base/platform/Subprocess.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <spawn.h>
#include <system_error>
#include <unistd.h>

namespace fogwalk {
namespace {

/// A file without a name, which is gone once it is closed.
class TemporaryFile {
public:
    /// Creates it. Throws std::system_error.
    TemporaryFile() {
        if (!file_)
            throw std::system_error(errno, std::generic_category(), "cannot make a temporary file");
    }

    /// Its file descriptor.
    int descriptor() const { return ::fileno(file_.get()); }

    /// Writes `bytes`, to be read from the start.
    void fill(std::string_view bytes) const {
        if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
        std::rewind(file_.get());
    }

    /// All that it holds.
    std::string content() const {
        std::string bytes(static_cast<std::size_t>(std::max<off_t>(::lseek(descriptor(), 0, SEEK_END), 0)), '\0');
        std::rewind(file_.get());
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file_.get()));
        return bytes;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose}; ///< The open file.
};

} // namespace

ProgramResult runCommand(std::vector<std::string> words, std::string_view input) {
    const std::array<TemporaryFile, 3> streams;
    streams[STDIN_FILENO].fill(input);
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::posix_spawn_file_actions_adddup2(&actions, streams.at(static_cast<std::size_t>(stream)).descriptor(), stream);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start `" + words.front() + "`");
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return {status == 0, streams[STDOUT_FILENO].content(), streams[STDERR_FILENO].content()};
}

} // namespace fogwalk
