#include "core/base/platform/Subprocess.hpp"

#include "core/base/platform/System.hpp"

#include <array>

namespace fogwalk {
namespace {

std::string allThatWasWrittenTo(const platform::OpenFile& file) {
    file.seek(0);
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = file.read(block))
        bytes.append(block.data(), count);
    return bytes;
}

} // namespace

ProgramResult runCommand(const std::vector<std::string>& words, std::string_view input) {
    using platform::OpenFile;
    const std::array<OpenFile, 3> streams{OpenFile::temporary(), OpenFile::temporary(), OpenFile::temporary()};
    streams[0].write(input);
    streams[0].seek(0);
    const int status = platform::runProgram(words, streams);
    return {status, allThatWasWrittenTo(streams[1]), allThatWasWrittenTo(streams[2])};
}

} // namespace fogwalk
