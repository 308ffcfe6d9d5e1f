#include "tests/support/Manual.hpp"

#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"

#include <gmock/gmock.h>

namespace fogwalk {

std::vector<Example> examplesOn(std::string_view page) {
    constexpr std::string_view FENCE = "```";
    const std::string text = contentOf(sourceFolder() / "docs" / page);
    std::vector<Example> examples;
    bool isInside = false;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with(FENCE) && isInside) {
            examples.back().text.append(line).append("\n");
        } else if (line.starts_with(FENCE) && !std::exchange(isInside, !isInside)) {
            const std::string_view info = line.substr(FENCE.size());
            const std::vector<std::string_view> sides = split(info, '=');
            examples.push_back(
                {std::string(info.substr(0, info.find(' '))), std::string(sides.size() > 1 ? sides[1] : "")});
        }
    }
    return examples;
}

void expectToRun(const TempFolder& home, const Example& example) {
    Finished run;
    for (const std::string_view line : split(trim(example.text), '\n')) {
        if (line.starts_with("$ ")) {
            const std::vector<std::string_view> words = split(line.substr(2), ' ');
            run = runProgram(home, {.arguments = {words.begin() + 1, words.end()}, .program = words.front()});
        } else {
            EXPECT_THAT(run.errors + run.output, testing::HasSubstr(std::string(line)));
        }
    }
}

} // namespace fogwalk
