#include "tests/support/posix/Process.hpp"

#include "tests/support/Fixtures.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <functional>
#include <poll.h>
#include <pty.h>
#include <unistd.h>
#include <utility>

namespace fogwalk {
namespace {

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
    return pointers;
}

std::vector<std::string> environmentFor(const TempFolder& home, std::map<std::string, std::string> variables) {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        variables.emplace(name, home.path());
    variables.insert({{"LANG", "C.UTF-8"}, {"TERM", "xterm"}, {"PATH", std::string(environmentVariable("PATH"))}});
    std::vector<std::string> entries;
    entries.reserve(variables.size());
    for (const auto& [name, value] : variables)
        entries.push_back(fmt::format("{}={}", name, value));
    return entries;
}

/// Waits until `holds`. Throws an error about `what` if that takes a minute.
void awaitCondition(std::string_view what, const std::function<bool()>& holds) {
    for (int tries = 0; !holds(); ++tries) {
        if (tries == 6000)
            throw std::runtime_error(fmt::format("the program has not {}", what));
        ::poll(nullptr, 0, 10);
    }
}

} // namespace

Process::Process(const TempFolder& home, Invocation invocation) {
    static int started = 0;
    errors_ = home / fmt::format(".errors-{}", ++started);
    invocation.arguments.insert(invocation.arguments.begin(),
                                std::filesystem::read_symlink("/proc/self/exe").parent_path() / invocation.program);
    std::vector<std::string> variables = environmentFor(home, invocation.environment);
    const std::vector<char*> arguments = pointersTo(invocation.arguments);
    const std::vector<char*> environment = pointersTo(variables);
    std::signal(SIGPIPE, SIG_IGN);

    std::array<int, 2> in{};
    std::array<int, 2> out{};
    if (invocation.columns > 0) {
        const winsize size{24, static_cast<unsigned short>(invocation.columns)};
        pid_ = ::forkpty(&output_, nullptr, nullptr, &size);
        input_ = ::fcntl(output_, F_DUPFD_CLOEXEC, 0);
    } else if (::pipe2(in.data(), O_CLOEXEC) == 0 && ::pipe2(out.data(), O_CLOEXEC) == 0) {
        pid_ = ::fork();
        if (pid_ == 0) {
            ::dup2(in[0], STDIN_FILENO);
            ::dup2(out[1], STDOUT_FILENO);
        }
        ::close(in[0]);
        ::close(out[1]);
        input_ = in[1];
        output_ = out[0];
    }
    if (pid_ < 0 || (pid_ > 0 && output_ < 0))
        throw std::system_error(errno, std::generic_category(), "cannot start a program");
    if (pid_ > 0)
        return;

    ::dup2(::creat(errors_.c_str(), 0600), STDERR_FILENO);
    for (const auto& [resource, most] : invocation.limits) {
        const rlimit limit{most, most};
        ::setrlimit(static_cast<decltype(RLIMIT_AS)>(resource), &limit);
    }
    if (::chdir(home.path().c_str()) == 0)
        ::execve(arguments.front(), arguments.data(), environment.data());
    ::_exit(127);
}

Process::~Process() {
    if (pid_ > 0) {
        signal(SIGKILL);
        ::waitpid(pid_, nullptr, 0);
    }
    ::close(input_);
    ::close(output_);
}

void Process::send(std::string_view text) const {
    // A program that has ended already is for the test to notice.
    [[maybe_unused]] const ssize_t written = ::write(input_, text.data(), text.size());
}

std::string Process::await(std::string_view text) {
    while (text_.find(text, seen_) == std::string::npos)
        if (!readMore())
            throw std::runtime_error(fmt::format("the program ended before \"{}\":\n{}", text, text_.substr(seen_)));
    const std::size_t from = std::exchange(seen_, text_.find(text, seen_) + text.size());
    return text_.substr(from, seen_ - from);
}

void Process::awaitFullPipe() const {
    // A write that does not fit a page of the pipe leaves the rest of that page unused.
    awaitCondition("filled its pipe", [&] {
        int waiting = 0;
        return ::ioctl(output_, FIONREAD, &waiting) == 0 &&
               waiting > ::fcntl(output_, F_GETPIPE_SZ) - 2 * ::getpagesize();
    });
}

void Process::awaitEnd() const {
    awaitCondition("ended", [&] {
        siginfo_t ended{};
        return ::waitid(P_PID, static_cast<id_t>(pid_), &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;
    });
}

void Process::signal(int number) const {
    ::kill(pid_, number);
}

Finished Process::wait() {
    while (readMore()) {
    }
    int status = 0;
    ::waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), text_, contentOf(errors_)};
}

Finished Process::finish() {
    ::close(std::exchange(input_, -1));
    return wait();
}

bool Process::readMore() {
    pollfd readable{output_, POLLIN, 0};
    if (::poll(&readable, 1, 60'000) == 0)
        throw std::runtime_error("the program has fallen silent after:\n" + text_.substr(seen_));
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(output_, buffer.data(), buffer.size());
    text_.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return count > 0;
}

Finished runProgram(const TempFolder& home, Invocation invocation, std::string_view input) {
    Process process(home, std::move(invocation));
    process.send(input);
    return process.finish();
}

} // namespace fogwalk
