#include "gui/music/Music.hpp"

#include "gui/music/AudioDevice.hpp"
#include "tests/gui/Window.hpp"
#include "tests/support/TempFolder.hpp"

#include <QDataStream>
#include <QTest>

#include <complex>
#include <cstring>
#include <numbers>

// These tests listen through SDL's disk driver. They wait for what they expect and measure time in samples, so the
// speed of the machine makes no difference.

namespace fogwalk {
namespace {

constexpr int LOW_PERIOD = 100; ///< In pairs of samples.
constexpr int HIGH_PERIOD = 40;
constexpr std::size_t STRETCH = 2000; ///< The pairs in one measurement: whole periods of both.
constexpr double FULL = 10'000;       ///< The amplitude of both.

/// A mono WAV file of a tone.
std::string toneFile(int period, int frames = 5000, int rate = CrossFader::RATE) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    (out << 36 + 2 * frames).writeRawData("WAVEfmt ", 8);
    (out << 16 << qint16{1} << qint16{1} << rate << 2 * rate << qint16{2} << qint16{16}).writeRawData("data", 4);
    out << 2 * frames;
    for (int frame = 0; frame < frames; ++frame)
        out << static_cast<qint16>(FULL * std::sin(2 * std::numbers::pi * frame / period));
    return bytes.toStdString();
}

/// The amplitude of the tone with that `period` on the left of the `stretch`th stretch of `sound`.
double strengthOf(int period, const Samples& sound, std::size_t stretch) {
    std::complex<double> sum;
    for (std::size_t frame = 0; frame < STRETCH; ++frame)
        sum += std::polar(1.0, 2 * std::numbers::pi * static_cast<double>(frame) / period) *
               static_cast<double>(sound[2 * (stretch * STRETCH + frame)]);
    return 2 * std::abs(sum) / STRETCH;
}

class MusicTest : public testing::Test {
protected:
    MusicTest() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", tape.c_str());
        qputenv("SDL_DISKAUDIODELAY", "10");
        folder.write("low.wav", toneFile(LOW_PERIOD));
        folder.write("high.wav", toneFile(HIGH_PERIOD));
        folder.write("damaged.ogg", "OggS" + std::string(4000, 'x'));
        folder.write("endless.wav", toneFile(4, 4000 * (GameIO::LONGEST_TRACK_SECONDS + 1), 4000));
        folder.write("world.yaml", R"(id: tones
music: low.wav
startRoom: a
rooms:
  a: {exits: {north: b, east: high, south: missing, west: damaged, up: endless}}
  b: {exits: {south: a}}
  high: {music: high.wav, exits: {west: a}}
  missing: {music: missing.ogg, exits: {north: a}}
  damaged: {music: damaged.ogg, exits: {east: a}}
  endless: {music: endless.wav, exits: {down: a}}
rules: {bell: {when: {verb: sing}, do: {sound: high.wav}}}
)");
    }

    ~MusicTest() override {
        music.reset();
        qputenv("SDL_AUDIODRIVER", "dummy");
    }

    void SetUp() override {
        if (audioLibrary().empty())
            GTEST_SKIP() << "this build has no SDL2_mixer";
    }

    /// Opens the window with `settings` as the text of the player's file.
    void open(std::string_view settings = "volume: 100") {
        folder.write("fogwalk/settings.yaml", settings);
        window.emplace(worldAt(folder / "world.yaml"), Play::newGame(folder.asUserFolders()));
        (*window)->playThrough(music.emplace());
    }

    /// All whole stretches that have been played.
    Samples played() const {
        const std::string bytes = exists(tape) ? contentOf(tape) : "";
        Samples sound(bytes.size() / (4 * STRETCH) * 2 * STRETCH);
        if (!sound.empty())
            std::memcpy(sound.data(), bytes.data(), 2 * sound.size());
        return sound;
    }

    std::size_t now() const { return played().size() / (2 * STRETCH); }

    /// Waits until the two tones have those shares of their full amplitude.
    bool comesTo(double low, double high) const {
        const auto isSo = [&] {
            QTest::qSleep(20);
            const Samples sound = played();
            const std::size_t last = sound.size() / (2 * STRETCH) - 1;
            return !sound.empty() && std::abs(strengthOf(LOW_PERIOD, sound, last) - low * FULL) < 5 &&
                   std::abs(strengthOf(HIGH_PERIOD, sound, last) - high * FULL) < 5;
        };
        return QTest::qWaitFor(isSo, 60'000);
    }

    TempFolder folder;
    std::filesystem::path tape = folder / "tape.raw";
    std::optional<Music> music;
    std::optional<Window> window;
};

TEST_F(MusicTest, track_fadesInAndLoopsOnAcrossRoomsWithoutABreak) {
    open();
    ASSERT_TRUE(comesTo(1, 0));
    const std::size_t start = now();
    window->enter("north|south|undo");
    ASSERT_TRUE(QTest::qWaitFor([&] { return now() > start + 50; }, 60'000));
    const Samples sound = played();
    for (std::size_t i = 2; i < sound.size(); ++i)
        ASSERT_LT(std::abs(sound[i] - sound[i - 2]), FULL * 2 * std::numbers::pi / LOW_PERIOD + 10)
            << "a click at " << i;
    for (std::size_t stretch = start; stretch < start + 50; ++stretch)
        ASSERT_NEAR(strengthOf(LOW_PERIOD, sound, stretch), FULL, 5) << stretch;
}

TEST_F(MusicTest, anotherRoomsTrack_isCrossFadedInto) {
    open();
    ASSERT_TRUE(comesTo(1, 0));
    const std::size_t start = now();
    window->enter("east");
    ASSERT_TRUE(comesTo(0, 1));
    const Samples sound = played();
    int together = 0;
    for (std::size_t stretch = start; stretch < sound.size() / (2 * STRETCH); ++stretch) {
        const double low = strengthOf(LOW_PERIOD, sound, stretch);
        const double high = strengthOf(HIGH_PERIOD, sound, stretch);
        ASSERT_NEAR(std::hypot(low, high), FULL, FULL / 50) << stretch;
        together += low > FULL / 2 && high > FULL / 2 ? 1 : 0;
    }
    EXPECT_NEAR(together * static_cast<double>(STRETCH), CrossFader::FADE_FRAMES / 2.0, 2 * STRETCH);
}

TEST_F(MusicTest, sound_isHeardOnceOverTheTrack) {
    open();
    ASSERT_TRUE(comesTo(1, 0));
    const std::size_t start = now();
    const auto framesOfTheSound = [&] {
        const Samples sound = played();
        double sum = 0;
        for (std::size_t stretch = start; stretch < sound.size() / (2 * STRETCH); ++stretch)
            sum += strengthOf(HIGH_PERIOD, sound, stretch) / FULL * STRETCH;
        return sum;
    };
    window->enter("sing");
    ASSERT_TRUE(QTest::qWaitFor([&] { return framesOfTheSound() > 1000; }, 60'000));
    ASSERT_TRUE(comesTo(1, 0));
    EXPECT_NEAR(framesOfTheSound(), 5000, 100);
}

TEST_F(MusicTest, volumeAndMute_areHeardAtOnceAndKept) {
    open();
    window->enter("set volume 50");
    EXPECT_TRUE(comesTo(0.25, 0));
    window->enter("set mute on");
    EXPECT_TRUE(comesTo(0, 0));
    window->enter("east");
    window->press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(comesTo(0, 0.25));
    EXPECT_THAT(contentOf(folder / "fogwalk/settings.yaml"), mentions("volume: 50", "mute: off"));
}

TEST_F(MusicTest, file_thatIsMissingDamagedOrTooLong_isSilence) {
    open();
    for (const auto& [there, back] :
         {std::pair("south", "north"), std::pair("west", "east"), std::pair("up", "down")}) {
        ASSERT_TRUE(comesTo(1, 0));
        window->enter(there);
        ASSERT_TRUE(comesTo(0, 0)) << there;
        EXPECT_TRUE(QTest::qWaitFor(
            [this] { return std::ranges::count(std::span<const std::int16_t>(played()).last(STRETCH), 0) == STRETCH; },
            60'000))
            << there;
        window->enter(back);
    }
    EXPECT_EQ(window->summary().turn, 6);
}

TEST_F(MusicTest, game_withoutADevice_playsOn) {
    qputenv("SDL_DISKAUDIOFILE", (folder / "no/such/folder").c_str());
    CrossFader fader;
    EXPECT_FALSE(openAudioDevice(fader));
    open();
    window->enter("east|set volume 10|west");
    EXPECT_EQ(window->summary().turn, 2);
    EXPECT_THAT(window->story(), omits("audio", "SDL"));
}

TEST_F(MusicTest, game_thatIsMuted_opensNoDevice) {
    open("mute: on");
    window->enter("east");
    window.reset();
    music.reset();
    EXPECT_FALSE(exists(tape));
}

TEST_F(MusicTest, bundledTracks_areShortQuietAndSmall) {
    CrossFader fader;
    const std::unique_ptr<AudioDevice> audioDevice = openAudioDevice(fader);
    ASSERT_TRUE(audioDevice);
    std::uintmax_t bytes = 0;
    for (const std::string name : {"harbour", "town", "heights", "cisterns", "drafts", "fight"}) {
        const std::filesystem::path file = sourceFolder() / "worlds/fair_copy/music" / (name + ".ogg");
        const Samples track = audioDevice->decode(file);
        ASSERT_NEAR(static_cast<double>(track.size()) / 2 / CrossFader::RATE, 45, 15) << name;
        EXPECT_NEAR(std::ranges::max(track), 11'000, 5000) << name;
        bytes += file_size(file);
    }
    EXPECT_LT(bytes, 3'000'000);
}

} // namespace
} // namespace fogwalk
