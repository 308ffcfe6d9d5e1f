#pragma once

#include "tests/support/Invocation.hpp"

#include <sys/resource.h>
#include <sys/types.h>

namespace fogwalk {

/// A program that runs beside a test, with `home` for its user's folders and its working directory.
class Process {
public:
    /// Starts it.
    Process(const TempFolder& home, Invocation invocation);
    Process(const Process&) = delete;            ///< It owns the process.
    Process& operator=(const Process&) = delete; ///< It owns the process.
    /// Kills it if it still runs.
    ~Process();

    /// Writes to its standard input, which takes some tens of kilobytes without waiting.
    void send(std::string_view text) const;

    /// Reads until `text` has come, and returns all since the last call up to its end. Throws if it never comes.
    std::string await(std::string_view text);

    /// Waits, without reading, until the pipe of its output is full or nearly so. Throws if that takes a minute.
    void awaitFullPipe() const;

    /// Waits, without reading, until it has ended. Throws if that takes a minute.
    void awaitEnd() const;

    /// Sends it a signal.
    void signal(int number) const;

    /// Waits for it to end by itself.
    Finished wait();

    /// Ends its input, unless that is a terminal, and waits for it to end.
    Finished finish();

private:
    /// Reads some more of its output, and says whether there was any. Throws if it stays silent for a minute.
    bool readMore();

    std::filesystem::path errors_; ///< Takes its standard error.
    pid_t pid_ = 0;                ///< 0 once it has ended.
    int input_ = -1;               ///< Our end of its standard input.
    int output_ = -1;              ///< Our end of its standard output.
    std::string text_;             ///< Its output so far.
    std::size_t seen_ = 0;         ///< How much of that `await` has returned.
};

} // namespace fogwalk
