#include "gui/music/Music.hpp"

#include "gui/music/AudioDevice.hpp"

#include <algorithm>
#include <list>
#include <utility>

namespace fogwalk {
namespace {

/// The last few tracks, so that going to and fro or out of a fight decodes nothing.
class RecentTracks {
public:
    std::shared_ptr<const Samples> get(const std::filesystem::path& file, AudioDevice& audioDevice) {
        if (const auto known = std::ranges::find(tracks_, file, &Track::first); known != tracks_.end()) {
            tracks_.splice(tracks_.begin(), tracks_, known);
            return known->second;
        }
        Samples samples = audioDevice.decode(file);
        if (samples.empty())
            return nullptr;
        closeLoop(samples);
        if (tracks_.size() == MOST)
            tracks_.pop_back();
        return tracks_.emplace_front(file, std::make_shared<const Samples>(std::move(samples))).second;
    }

private:
    using Track = std::pair<std::filesystem::path, std::shared_ptr<const Samples>>;

    static constexpr std::size_t MOST = 3;

    std::list<Track> tracks_; ///< The latest first.
};

} // namespace

Music::Music() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Music::play(const std::filesystem::path& track, const Settings& settings) {
    const float volume = settings.mute ? 0 : static_cast<float>(settings.volume) / Settings::FULL_VOLUME;
    fader_.setGain(volume * volume); // Nearer to how loudness is heard.
    const std::scoped_lock lock(mutex_);
    if (track != wanted_)
        wanted_ = volume > 0 ? track : std::filesystem::path();
    changed_.notify_one();
}

void Music::playOnce(const std::filesystem::path& sound, const Settings& settings) {
    const std::scoped_lock lock(mutex_);
    if (!settings.mute && settings.volume > 0 && sounds_.size() < CrossFader::MOST_SOUNDS)
        sounds_.push_back(sound);
    changed_.notify_one();
}

void Music::serve(const std::stop_token& stop) {
    std::filesystem::path track;
    std::vector<std::filesystem::path> sounds;
    const auto awaitWish = [&] {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [&] { return wanted_ != track || !sounds_.empty(); });
        track = wanted_;
        sounds = std::exchange(sounds_, {});
        return !stop.stop_requested();
    };
    if (!awaitWish())
        return;
    const std::unique_ptr<AudioDevice> audioDevice = openAudioDevice(fader_);
    if (!audioDevice)
        return;
    RecentTracks recent;
    do {
        for (const std::filesystem::path& sound : sounds)
            fader_.playOnce(audioDevice->decode(sound));
        fader_.play(recent.get(track, *audioDevice));
    } while (awaitWish());
}

} // namespace fogwalk
