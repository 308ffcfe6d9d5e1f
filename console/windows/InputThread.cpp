#include "console/windows/InputThread.hpp"

#include <array>
#include <thread>
#include <utility>

namespace fogwalk::platform {
namespace {

constexpr DWORD BLOCK_SIZE = 8192;

/// A whole line, or nothing if Ctrl-C has cut it short.
std::optional<std::string> readConsoleLine(HANDLE console) {
    constexpr wchar_t CONTROL_D = 4;
    constexpr wchar_t CONTROL_Z = 26;
    std::wstring line;
    std::array<wchar_t, BLOCK_SIZE> block{};
    for (DWORD count = 0; !line.ends_with(L'\n'); line.append(block.data(), count)) {
        const bool succeeded = ::ReadConsoleW(console, block.data(), BLOCK_SIZE, &count, nullptr);
        if (!succeeded && ::GetLastError() != ERROR_OPERATION_ABORTED)
            return std::nullopt;
        if (!succeeded || count == 0)
            return "";
    }
    if (line.front() == CONTROL_Z || line.front() == CONTROL_D)
        return std::nullopt;
    std::string text(3 * line.size(), '\0');
    text.resize(
        static_cast<std::size_t>(::WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(line.size()),
                                                       text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

std::optional<std::string> readBlock() {
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; ::GetConsoleMode(input, &mode))
        return readConsoleLine(input);
    std::string bytes(BLOCK_SIZE, '\0');
    DWORD count = 0;
    if (!::ReadFile(input, bytes.data(), BLOCK_SIZE, &count, nullptr) || count == 0)
        return std::nullopt;
    bytes.resize(count);
    return bytes;
}

} // namespace

InputThread& InputThread::instance() {
    static auto* const thread = new InputThread;
    return *thread;
}

InputThread::InputThread() {
    std::thread([this] {
        while (::WaitForSingleObject(wanted_.get(), INFINITE) == WAIT_OBJECT_0) {
            block_ = readBlock();
            ::SetEvent(ready_.get());
        }
    }).detach();
}

HANDLE InputThread::request() {
    if (!std::exchange(isRequested_, true))
        ::SetEvent(wanted_.get());
    return ready_.get();
}

bool InputThread::take(std::string& buffer) {
    if (::WaitForSingleObject(ready_.get(), 0) != WAIT_OBJECT_0)
        return true;
    ::ResetEvent(ready_.get());
    isRequested_ = false;
    buffer += block_.value_or("");
    return block_.has_value();
}

} // namespace fogwalk::platform
