#include "core/authoring/Check.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

namespace fogwalk {
namespace {

/// The warnings about a world whose one track has these `bytes`.
std::string warningsForTrack(std::string_view bytes) {
    const TempFolder folder;
    folder.write("tune.ogg", bytes);
    folder.write("world.yaml", "id: t\nstartRoom: a\nrooms: {a: {}}\nmusic: tune.ogg\n");
    return diagnosticsAsText(checkWorld(folder.path().string(), {}, false).diagnostics, Severity::Warning);
}

TEST(MediaLintTest, track_thatDoesNotDecode_isReportedAtItsLine) {
    const std::string tune = contentOf(sourceFolder() / "worlds/fair_copy/music/fight.ogg");
    EXPECT_EQ(warningsForTrack(tune), "");
    for (const std::string& broken : {std::string(), std::string("not music"), tune.substr(0, 200)})
        EXPECT_THAT(warningsForTrack(broken), mentions("world.yaml:4:", "`tune.ogg` does not decode"));
}

TEST(MediaLintTest, pictureOrSound_thatIsBadOrMissing_isReportedAtItsLine) {
    const TempFolder folder;
    folder.write("a.svg", "<svg><use href='b.svg#c'/></svg>");
    folder.write("a.ogg", "no sound");
    folder.write("world.yaml", R"(id: t
cover: {file: a.svg, text: A.}
startRoom: a
rooms: {a: {picture: {file: b.png, text: B.}}}
rules: {r: {when: {verb: jump}, do: {sound: a.ogg}}}
)");
    const auto found = checkWorld(folder.path().string(), {}, false).diagnostics;
    EXPECT_THAT(diagnosticsAsText(found, Severity::Warning),
                mentions("world.yaml:2:", "a.svg: it refers to `b.svg#c`", "world.yaml:4:", "there is no file `b.png`",
                         "world.yaml:5:", "`a.ogg` does not decode"));
}

TEST(MediaLintTest, track_ofOverTenMinutes_isReported) {
    using namespace std::string_literals;
    // A WAV file with 601 samples of 8 bits, at one a second.
    const std::string header = "RIFF\x7d\x02\0\0WAVEfmt \x10\0\0\0\1\0\1\0\1\0\0\0\1\0\0\0\1\0\x08\0data\x59\x02\0\0"s;
    EXPECT_THAT(warningsForTrack(header + std::string(601, 'a')), mentions("limit of 10 minutes"));
}

} // namespace
} // namespace fogwalk
