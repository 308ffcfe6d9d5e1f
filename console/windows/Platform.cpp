#include "console/Platform.hpp"

#include "console/windows/InputThread.hpp"

#include <array>
#include <fcntl.h>
#include <io.h>

namespace fogwalk::platform {
namespace {

HANDLE handleOf(int descriptor) {
    return ::GetStdHandle(descriptor == STANDARD_INPUT    ? STD_INPUT_HANDLE
                          : descriptor == STANDARD_OUTPUT ? STD_OUTPUT_HANDLE
                                                          : STD_ERROR_HANDLE);
}

std::optional<DWORD> consoleModeOf(int descriptor) {
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(descriptor), &mode) ? std::optional(mode) : std::nullopt;
}

/// While the program runs, has the console take UTF-8 and colours, and pipes take bytes as they are.
class OutputMode {
public:
    OutputMode() {
        ::SetConsoleOutputCP(CP_UTF8);
        for (const auto& [descriptor, mode] : modes_) {
            ::_setmode(descriptor, _O_BINARY);
            if (mode)
                ::SetConsoleMode(handleOf(descriptor),
                                 *mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    OutputMode(const OutputMode&) = delete;
    OutputMode& operator=(const OutputMode&) = delete;
    ~OutputMode() {
        std::fflush(nullptr);
        ::SetConsoleOutputCP(codePage_);
        for (const auto& [descriptor, mode] : modes_)
            if (mode)
                ::SetConsoleMode(handleOf(descriptor), *mode);
    }

private:
    UINT codePage_ = ::GetConsoleOutputCP();
    std::array<std::pair<int, std::optional<DWORD>>, 2> modes_{
        {{STANDARD_OUTPUT, consoleModeOf(STANDARD_OUTPUT)}, {STANDARD_ERROR, consoleModeOf(STANDARD_ERROR)}}};
};

const OutputMode outputMode;

} // namespace

bool isTerminal(int descriptor) {
    return consoleModeOf(descriptor).has_value();
}

bool showsColor(int descriptor) {
    return (consoleModeOf(descriptor).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<int> columnsOf(int descriptor) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!::GetConsoleScreenBufferInfo(handleOf(descriptor), &screen))
        return std::nullopt;
    // The old console moves on as soon as the last column is written, which would leave empty lines.
    return screen.srWindow.Right - screen.srWindow.Left + (showsColor(descriptor) ? 1 : 0);
}

bool writeAll(int descriptor, std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count))
        if (!::WriteFile(handleOf(descriptor), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr))
            return false;
    return true;
}

Readiness awaitInput(const StopSignals& signals, Handle watched, std::chrono::milliseconds timeout) {
    const std::array<HANDLE, 3> sources{signals.handle(), InputThread::instance().request(), watched};
    switch (::WaitForMultipleObjects(watched == NO_HANDLE ? 2 : 3, sources.data(), FALSE,
                                     timeout.count() < 0 ? INFINITE : static_cast<DWORD>(timeout.count()))) {
    case WAIT_OBJECT_0:
        return Readiness::Stopped;
    case WAIT_OBJECT_0 + 1:
        return Readiness::Input;
    case WAIT_OBJECT_0 + 2:
        return Readiness::Watched;
    case WAIT_TIMEOUT:
        return Readiness::TimedOut;
    default:
        return Readiness::Failed;
    }
}

bool readAvailable(std::string& buffer) {
    return InputThread::instance().take(buffer);
}

} // namespace fogwalk::platform
