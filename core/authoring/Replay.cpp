#include "core/authoring/Replay.hpp"

#include "core/authoring/Script.hpp"
#include "core/base/Algorithms.hpp"
#include "core/save/SaveCodec.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/BufferIO.hpp"
#include "core/ui/record/InputCodec.hpp"
#include "core/ui/record/Preamble.hpp"
#include "core/ui/record/Transcript.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk {
namespace {

/// Holds a job back, as the window does, since the player may not have waited for it.
class DeferringIO final : public BufferIO {
public:
    void runJob(const std::function<void()>& work, const std::function<void()>& finish) override {
        job_ = [work, finish] {
            work();
            finish();
        };
    }

    void settle(bool waits) {
        if (const std::function<void()> job = std::exchange(job_, nullptr); job && waits)
            job();
    }

private:
    std::function<void()> job_;
};

bool cancelsJob(const Exchange& exchange) {
    return exchange.kind == Exchange::Kind::Gesture && trim(exchange.input) == CANCELLED_JOB;
}

class Replayer {
public:
    explicit Replayer(std::shared_ptr<const World> world) : world_(std::move(world)) {}

    ReplayResult run(std::vector<Exchange> script) && {
        for (std::size_t at = 0; at < script.size(); ++at) {
            Exchange& exchange = script[at];
            const Exchange* next = at + 1 < script.size() ? &script[at + 1] : nullptr;
            exchange.kind == Exchange::Kind::Opening ? open(exchange) : submit(exchange);
            io_.settle(!next || !cancelsJob(*next));
            result_.shown.append(io_.takeOutput()).append("\n");
            const std::vector<std::string> output =
                takeOutput(exchange.kind == Exchange::Kind::Opening, next && next->kind == Exchange::Kind::Opening);
            if (significant(output) == significant(exchange.body))
                continue;
            result_.differences.push_back({exchange.line,
                                           exchange.kind == Exchange::Kind::Opening ? "" : exchange.head.front(),
                                           significant(exchange.body), significant(output)});
            exchange.setOutput(output);
        }
        result_.updated = scriptText(script);
        return std::move(result_);
    }

private:
    void open(const Exchange& opening) {
        try {
            SessionOptions options = optionsFor(*world_, opening.preamble);
            if (options.replay)
                options.replay->record = [this](std::string_view line) {
                    lines_.emplace_back(line.substr(0, line.size() - 1));
                };
            (session_ = std::make_unique<Session>(world_, io_, std::move(options)))->start();
        } catch (const PreambleError& error) {
            throw ScriptError(opening.line, error.what());
        } catch (const SaveError& error) {
            throw ScriptError(
                opening.line,
                fmt::format("the save that it starts from cannot be used: {}",
                            message(StateView(*world_, GameState::beginningOf(*world_, 0)), error.reason).plain()));
        }
    }

    void submit(const Exchange& exchange) {
        if (cancelsJob(exchange))
            return;
        const std::optional<Input> input = exchange.kind == Exchange::Kind::Typed
                                               ? std::optional<Input>(input::Line{exchange.input})
                                               : decodeInput(*world_, trim(exchange.input));
        if (!input)
            throw ScriptError(exchange.line, fmt::format("`{}` is no gesture; write a typed line after one `>`",
                                                         exchange.head.front()));
        if (session_->hasQuit())
            throw ScriptError(exchange.line, "the player has quit before this; begin another game with `@ seed 1`");
        session_->submit(*input);
    }

    /// The output since the last input. A game that has begun within it is left to its own opening, if it has one.
    std::vector<std::string> takeOutput(bool isOpening, bool beforeOpening) {
        std::vector<std::string> output;
        for (std::string& line : std::exchange(lines_, {})) {
            const bool isPreamble = line.starts_with(mark::PREAMBLE);
            if (isPreamble && beforeOpening && !isOpening)
                break;
            if (!(isPreamble && isOpening) && !line.starts_with(mark::TYPED) && !line.starts_with(mark::COMMENT) &&
                !(line.empty() && output.empty()))
                output.push_back(std::move(line));
        }
        while (!output.empty() && output.back().empty())
            output.pop_back();
        return output;
    }

    std::shared_ptr<const World> world_;
    DeferringIO io_;
    std::vector<std::string> lines_;
    std::unique_ptr<Session> session_;
    ReplayResult result_;
};

/// How many elements two lists share at their start, and of the rest at their end.
template <class List>
std::pair<std::size_t, std::size_t> sharedEnds(const List& one, const List& other) {
    const auto start = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto end = std::mismatch(one.rbegin(), one.rend() - start, other.rbegin(), other.rend() - start).first;
    return {start, end - one.rbegin()};
}

/// `line` around the words in which it differs from `other`.
std::string abridged(std::string_view line, std::string_view other) {
    constexpr std::size_t CONTEXT_WORDS = 5;
    const std::vector<std::string_view> words = split(line, ' ');
    const auto [start, end] = sharedEnds(words, split(other, ' '));
    const std::size_t before = start > 2 * CONTEXT_WORDS ? start - CONTEXT_WORDS : 0;
    const std::size_t after = end > 2 * CONTEXT_WORDS ? end - CONTEXT_WORDS : 0;
    return fmt::format("{}{}{}", before > 0 ? "... " : "",
                       fmt::join(std::span(words).subspan(before, words.size() - before - after), " "),
                       after > 0 ? " ..." : "");
}

} // namespace

ReplayResult replay(const std::shared_ptr<const World>& world, std::string_view transcript) {
    return Replayer(world).run(readScript(transcript));
}

std::string differenceText(const ReplayResult::Difference& difference) {
    const auto [start, end] = sharedEnds(difference.recorded, difference.now);
    const std::span<const std::string> old =
        std::span(difference.recorded).subspan(start, difference.recorded.size() - start - end);
    const std::span<const std::string> now =
        std::span(difference.now).subspan(start, difference.now.size() - start - end);
    if (old.size() == 1 && now.size() == 1)
        return fmt::format("  - {}\n  + {}\n", abridged(old.front(), now.front()), abridged(now.front(), old.front()));
    std::string text;
    for (const std::string& line : old)
        text += fmt::format("  - {}\n", line);
    for (const std::string& line : now)
        text += fmt::format("  + {}\n", line);
    return text;
}

} // namespace fogwalk
