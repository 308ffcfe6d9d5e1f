#include "core/authoring/Proof.hpp"

#include "core/ui/BufferIO.hpp"
#include "core/ui/Session.hpp"

namespace fogwalk {

solver::Verdict prove(const std::shared_ptr<const World>& world, std::function<bool(std::size_t)> mayGoOn,
                      solver::Patience patience) {
    const solver::Replay replay = [&](const solver::Verdict::Script& script) {
        BufferIO io;
        Session session(world, io,
                        {.start = SessionOptions::Start::NewGame, .seed = script.seed, .character = script.character});
        session.start();
        for (const std::string& line : script.lines)
            session.submit(input::Line{line});
        return world->endings.find(session.summary().ending);
    };
    return solver::solve(world, replay, std::move(mayGoOn), patience);
}

} // namespace fogwalk
