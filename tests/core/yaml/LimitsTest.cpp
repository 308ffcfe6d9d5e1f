#include "core/yaml/Limits.hpp"

#include "core/yaml/Documents.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Matchers.hpp"

#include <fmt/format.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace fogwalk::yaml {
namespace {

/// What `fogwalk check` says of `yaml`, which it must refuse, with 512 MB of memory.
std::string refusalUnderACap(std::string_view yaml) {
    const TempFolder home;
    Invocation invocation{{"check", home.write("w.yaml", yaml).string()}};
#if !defined(__clang__) && !defined(_WIN32) // The Clang build has ASan, which reserves terabytes.
    invocation.limits = {{RLIMIT_AS, rlim_t{512} << 20}};
#endif
    const Finished run = runProgram(home, invocation);
    EXPECT_EQ(run.status, 1);
    return run.errors;
}

TEST(LimitsTest, aliasBomb_ofListsMergesOrText_isRefused) {
    for (const auto& [first, next] :
         {std::pair<std::string, std::string>("[lol, lol]", "[*a{0}, *a{0}, *a{0}]"),
          std::pair<std::string, std::string>("{k: v}", "{{<<: [*a{0}, *a{0}, *a{0}]}}"),
          std::pair<std::string, std::string>(std::string(99'999, 'x'), "[*a{0}, *a{0}]")}) {
        std::string yaml = "x-0: &a0 " + first + "\n";
        for (int i = 1; i < 40; ++i)
            yaml += fmt::format("x-{0}: &a{0} {1}\n", i, fmt::format(fmt::runtime(next), i - 1));
        EXPECT_THAT(refusalUnderACap(yaml), mentions("more values than the limit"));
    }
}

TEST(LimitsTest, aliases_thatPassTheLimitOnlyInAllFilesTogether_areRefused) {
    std::string yaml = "x-0: &a0 [a, a, a, a, a, a, a, a]\n";
    for (int level = 1; level < 6; ++level)
        yaml +=
            fmt::format("x-{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", level, level - 1);
    const TempFolder folder;
    std::vector<std::string> names;
    for (const char letter : std::string_view("abcdefghijkl"))
        folder.write(names.emplace_back(1, letter), yaml);
    for (const std::size_t count : {std::size_t{2}, names.size()}) {
        yaml::Diagnostics diagnostics;
        yaml::Documents documents(diagnostics);
        EXPECT_EQ(documents.readAll(folder.path(), std::span(names).first(count)).size(), count);
        EXPECT_EQ(diagnostics.failed(), count > 2);
    }
}

TEST(LimitsTest, aliasCycle_isRefused) {
    EXPECT_THAT(refusalUnderACap("rooms: &a {b: *a}"), mentions("w.yaml:1:15:", "cycle"));
}

TEST(LimitsTest, deepNesting_isRefused) {
    for (const char bracket : {'[', '{'})
        EXPECT_THAT(refusalUnderACap(std::string(200'000, bracket)), mentions("deeper than the limit of 64"));
}

TEST(LimitsTest, fileWithNothingInIt_isRefused) {
    for (const std::string_view yaml : {"", "# only this\n", "---\n"})
        EXPECT_THAT(refusalUnderACap(yaml), mentions("w.yaml:1:1: error: there is nothing here"));
    EXPECT_THAT(refusalUnderACap(","), mentions("w.yaml:1:1: error:"));
}

TEST(LimitsTest, fileThatIsTooLarge_isRefused) {
    EXPECT_THAT(refusalUnderACap(std::string(limits::FILE_BYTES + 1, ' ')), mentions("limit of 32 MiB"));
}

TEST(LimitsTest, tooManyEntries_areRefused) {
    std::string yaml = "startRoom: a\nrooms: {a: {}}\ncounters:\n";
    for (std::size_t i = 0; i <= limits::ENTRIES; ++i)
        yaml += fmt::format(" c{}: 1\n", i);
    EXPECT_THAT(refusalUnderACap(yaml), mentions("more entries than the limit of 100000"));
}

} // namespace
} // namespace fogwalk::yaml
