#include "core/authoring/Proof.hpp"

#include "core/ui/Session.hpp"
#include "core/ui/TestIO.hpp"

namespace fogwalk {

Verdict prove(const std::shared_ptr<const World>& world, std::function<bool(std::size_t)> mayGoOn) {
    const Replay replay = [&](const std::vector<std::string>& lines) {
        TestIO io;
        Session session(world, io, {.start = SessionOptions::Start::NewGame, .seed = 1, .character = {.story = true}});
        session.start();
        for (const std::string& line : lines)
            session.submit(input::Line{line});
        return world->endings.find(session.summary().ending);
    };
    return solve(world, replay, std::move(mayGoOn));
}

} // namespace fogwalk
