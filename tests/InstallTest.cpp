#include "core/base/platform/Environment.hpp"
#include "core/text/Strings.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Invocation.hpp"
#include "tests/support/Manual.hpp"
#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

/// Expects the man `page` to name every option that `help` prints.
void expectOnPage(const std::string& page, const Invocation& help) {
    std::string text = contentOf(sourceFolder() / "docs/man" / page);
    std::erase(text, '\\');
    const std::string usage = runProgram(TempFolder(), help).output;
    ASSERT_THAT(usage, mentions("--help"));
    for (std::size_t start = usage.find("--"); start != std::string::npos; start = usage.find("--", start + 2)) {
        const std::size_t end = usage.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", start);
        EXPECT_THAT(text, mentions(usage.substr(start + 1, end - start - 1))) << page;
    }
}

TEST(InstallTest, manPages_nameEveryOption) {
    expectOnPage("bspviz.1", {.arguments = {"--help"}, .program = "bspviz"});
    expectOnPage("fogwalk.6", {{"--help"}});
    for (const char* command : {"check", "map", "simulate", "solve", "test", "new", "import", "pack"})
        expectOnPage("fogwalk.6", {{command, "--help"}});
}

TEST(InstallTest, installation_thatIsMoved_playsItsOwnCopyOfTheGame) {
    const TempFolder home;
    const Finished installed = runProgram(
        home, {.arguments = {"--install", FOGWALK_BUILD, "--prefix", home.path() / "first"}, .program = FOGWALK_CMAKE});
    ASSERT_EQ(installed.status, 0) << installed.errors;
    const std::filesystem::path prefix = home.path() / "moved";
    rename(home.path() / "first", prefix);
    EXPECT_TRUE(exists(prefix / "share/man/man6/fogwalk.6.gz"));
    EXPECT_TRUE(exists(prefix / "share/fogwalk/worlds/fair_copy/music/town.ogg"));

    const Invocation play{.arguments = {"--new"}, .program = prefix / "bin/fogwalk"};
    EXPECT_THAT(runProgram(home, play, "north\n").output, mentions("Fair Copy", "Quay"));
    remove_all(prefix / "share/fogwalk/worlds/fair_copy");
    EXPECT_EQ(runProgram(home, play).status, 1);
}

TEST(InstallTest, frontendOfTheDocs_buildsAgainstAnInstallationAndFindsItsWorlds) {
    const TempFolder home;
    for (const Example& example : examplesOn("architecture.md")) {
        if (example.kind == "cmake")
            home.write("plain/CMakeLists.txt", example.text);
        else if (example.text.find("int main()") != std::string::npos)
            home.write("plain/main.cpp", example.text);
    }
    const std::string prefix = home.path() / "a prefix";
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"--install", FOGWALK_BUILD, "--prefix", prefix},
             {"-S", "plain", "-B", "built", "-GNinja", "-DCMAKE_PREFIX_PATH=" + prefix,
              std::string("-DCMAKE_CXX_COMPILER=") + FOGWALK_COMPILER,
              std::string("-DCMAKE_EXE_LINKER_FLAGS=") + FOGWALK_LINK_FLAGS},
             {"--build", "built"}}) {
        const Finished step = runProgram(home, {.arguments = arguments,
                                                .environment = {{"PATH", std::string(environmentVariable("PATH"))}},
                                                .program = FOGWALK_CMAKE});
        ASSERT_EQ(step.status, 0) << step.output << step.errors;
    }
    const Invocation play{.program = home / "built/plain"};
    EXPECT_THAT(runProgram(home, play).output, mentions("Fair Copy"));
    remove_all(home / "a prefix/share");
    EXPECT_THAT(runProgram(home, play).errors, mentions("`base` pack is missing"));
}

} // namespace
} // namespace fogwalk
