#include "core/authoring/Script.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/record/Transcript.hpp"

namespace fogwalk {
namespace {

/// `line` without its `mark` and the space after that.
std::string unmarked(std::string_view line, std::string_view mark) {
    line.remove_prefix(mark.size());
    return std::string(line.substr(line.starts_with(' ') ? 1 : 0));
}

bool isRemark(std::string_view line) {
    return trim(line).empty() || line.starts_with(mark::COMMENT);
}

void addScriptLine(std::vector<Exchange>& script, std::string_view line, std::size_t number) {
    const bool isAtTop = script.back().kind == Exchange::Kind::Opening && script.back().body.empty();
    if (line.starts_with(mark::TYPED)) {
        const bool isGesture = line.starts_with(mark::GESTURE);
        script.push_back({isGesture ? Exchange::Kind::Gesture : Exchange::Kind::Typed, number,
                          unmarked(line, isGesture ? mark::GESTURE : mark::TYPED)});
    } else if (line.starts_with(mark::PREAMBLE)) {
        if (!isAtTop)
            script.push_back({.line = number});
        script.back().preamble.push_back(unmarked(line, mark::PREAMBLE));
    } else if (!isAtTop || !isRemark(line)) {
        script.back().body.emplace_back(line);
        return;
    }
    script.back().head.emplace_back(line);
}

} // namespace

void Exchange::setOutput(std::span<const std::string> output) {
    std::vector<std::string> lines(output.begin(), output.end());
    const auto lastOutput = std::ranges::find_if_not(body.rbegin(), body.rend(), isRemark).base();
    std::copy_if(body.begin(), lastOutput, std::back_inserter(lines),
                 [](std::string_view each) { return each.starts_with(mark::COMMENT); });
    if (lastOutput == body.end())
        lines.emplace_back();
    lines.insert(lines.end(), lastOutput, body.end());
    body = std::move(lines);
}

std::vector<Exchange> readScript(std::string_view transcript) {
    constexpr std::string_view BYTE_ORDER_MARK = "\xEF\xBB\xBF";
    transcript.remove_prefix(transcript.starts_with(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.size() : 0);
    std::vector<Exchange> script(1);
    std::size_t number = 0;
    if (!transcript.empty())
        for (const std::string_view line : split(transcript, '\n'))
            addScriptLine(script, line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)), ++number);
    return script;
}

std::string scriptText(std::span<const Exchange> exchanges) {
    std::vector<std::string> lines;
    for (const Exchange& exchange : exchanges) {
        append(lines, exchange.head);
        append(lines, exchange.body);
    }
    return std::string(trim(join(lines, "\n"))) + "\n";
}

std::vector<std::string> significant(std::span<const std::string> lines) {
    std::vector<std::string> kept;
    for (const std::string& line : lines)
        if (!isRemark(line))
            kept.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    return kept;
}

} // namespace fogwalk
