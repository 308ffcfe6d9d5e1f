#include "core/base/platform/Paths.hpp"
#include "core/base/platform/System.hpp"
#include "core/base/platform/windows/Windows.hpp"

namespace fogwalk::platform {
namespace {

/// `word` as a command line has it, from which a program takes it again unchanged.
std::string asArgument(std::string_view word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"')
            text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

} // namespace

int runProgram(std::span<const std::string> words, std::span<const OpenFile, 3> streams) {
    std::string joined;
    for (const std::string& word : words)
        joined += (joined.empty() ? "" : " ") + asArgument(word);
    std::wstring line = pathFrom(joined);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = streams[0].handle(),
                         .hStdOutput = streams[1].handle(),
                         .hStdError = streams[2].handle()};
    // Left to itself, Windows would first look in the working folder, where a download may have put anything.
    std::wstring program(MAX_PATH, L'\0');
    PROCESS_INFORMATION started{};
    if (::SearchPathW(pathFrom(environmentVariable("PATH")).c_str(), pathFrom(words.front()).c_str(), L".exe", MAX_PATH,
                      program.data(), nullptr) == 0 ||
        !::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                          &started))
        throw std::system_error(static_cast<int>(::GetLastError()), std::system_category(),
                                "cannot start `" + words.front() + "`");
    const OwnedHandle process(started.hProcess);
    const OwnedHandle thread(started.hThread);
    ::WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 0;
    demand(::GetExitCodeProcess(process.get(), &status));
    return static_cast<int>(status);
}

} // namespace fogwalk::platform
