#include "tests/support/Play.hpp"

#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"

namespace fogwalk {

SessionOptions Play::newGame(UserFolders folders) {
    return {.start = SessionOptions::Start::NewGame, .seed = 1, .folders = std::move(folders)};
}

Play::Play(std::shared_ptr<const World> world, SessionOptions options)
    : session_(std::move(world), *this, std::move(options)), status_(session_.start()), opening_(takeOutput()) {}

Play::Play(std::string_view yaml, SessionOptions options) : Play(worldFrom(yaml), std::move(options)) {}

std::string Play::operator()(std::string_view lines) {
    std::string answer;
    for (const std::string_view line : split(lines, '|'))
        answer = submit(input::Line{std::string(line)});
    return answer;
}

std::string Play::submit(const Input& input) {
    status_ = session_.submit(input);
    return takeOutput();
}

void Play::showScreen(std::span<const ScreenView> screens) {
    screens_.assign(screens.begin(), screens.end());
    BufferIO::showScreen(screens);
}

} // namespace fogwalk
