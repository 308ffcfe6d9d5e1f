#include "gui/music/CrossFader.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace fogwalk {
namespace {

/// A track that holds one value on the left and another on the right.
std::shared_ptr<const Samples> steady(std::int16_t left, std::int16_t right) {
    return std::make_shared<const Samples>(Samples{left, right});
}

Samples nextOf(CrossFader& fader, int frames) {
    Samples out(2 * static_cast<std::size_t>(frames));
    fader.fill(out);
    return out;
}

/// The last pair of the next `frames`.
Samples pairAfter(CrossFader& fader, int frames) {
    const Samples out = nextOf(fader, frames);
    return {out.end() - 2, out.end()};
}

TEST(CrossFaderTest, play_anotherTrack_keepsThePowerThroughTheFade) {
    CrossFader fader;
    fader.setGain(1);
    fader.play(steady(1000, 0));
    EXPECT_EQ(pairAfter(fader, CrossFader::FADE_FRAMES), (Samples{1000, 0}));
    fader.play(steady(0, 1000));
    EXPECT_EQ(pairAfter(fader, CrossFader::FADE_FRAMES / 2), (Samples{707, 707}));
    EXPECT_EQ(pairAfter(fader, CrossFader::FADE_FRAMES / 2), (Samples{0, 1000}));
}

TEST(CrossFaderTest, play_aTrackThatIsFadingOut_turnsItRoundWithoutAJump) {
    CrossFader fader;
    fader.setGain(1);
    const auto first = steady(1000, 0);
    fader.play(first);
    nextOf(fader, CrossFader::FADE_FRAMES);
    fader.play(steady(0, 1000));
    nextOf(fader, CrossFader::FADE_FRAMES / 2);
    fader.play(first);
    EXPECT_EQ(pairAfter(fader, 1), (Samples{707, 707}));
    EXPECT_EQ(pairAfter(fader, CrossFader::FADE_FRAMES / 2), (Samples{1000, 0}));
}

TEST(CrossFaderTest, fill_twoLoudTracks_clipsAndNeverWrapsRound) {
    CrossFader fader;
    fader.setGain(1);
    fader.play(steady(32000, -32000));
    nextOf(fader, CrossFader::FADE_FRAMES);
    fader.play(steady(32000, -32000));
    EXPECT_EQ(pairAfter(fader, CrossFader::FADE_FRAMES / 2), (Samples{32767, -32768}));
}

TEST(CrossFaderTest, setGain_glides) {
    CrossFader fader;
    fader.setGain(1);
    fader.play(steady(1000, 1000));
    nextOf(fader, CrossFader::FADE_FRAMES);
    fader.setGain(0);
    EXPECT_EQ(pairAfter(fader, CrossFader::RATE / 20), (Samples{500, 500}));
    EXPECT_EQ(pairAfter(fader, CrossFader::RATE / 10), (Samples{0, 0}));
}

TEST(CrossFaderTest, closeLoop_aStepAtTheSeam_spreadsItOut) {
    Samples track(CrossFader::RATE / 5);
    for (std::size_t i = 0; i < track.size(); ++i)
        track[i] = static_cast<std::int16_t>(i / 8);
    closeLoop(track);
    for (std::size_t i = 0; i < track.size(); ++i)
        ASSERT_LE(std::abs(track[i] - track[(i + 2) % track.size()]), 4) << i;
}

} // namespace
} // namespace fogwalk
