#pragma once

#include "core/save/Settings.hpp"
#include "gui/music/CrossFader.hpp"

#include <condition_variable>
#include <filesystem>
#include <thread>

namespace fogwalk {

/// Plays the track that the game calls for. Whatever goes wrong, the result is silence.
///
/// No call waits: a thread of its own opens the device, once there is something to be heard, and decodes the tracks.
class Music {
public:
    /// Starts in silence.
    Music();

    /// Fades to `track`, or to silence if that is empty, at the volume that `settings` ask for.
    void play(const std::filesystem::path& track, const Settings& settings);

    /// Plays `sound` once over the track, unless `settings` ask for silence.
    void playOnce(const std::filesystem::path& sound, const Settings& settings);

private:
    /// Serves one wish after another, until it is asked to `stop`.
    void serve(const std::stop_token& stop);

    CrossFader fader_;                    ///< Makes the sound.
    std::mutex mutex_;                    ///< Guards the wish and the sounds.
    std::condition_variable_any changed_; ///< Wakes the thread.
    std::filesystem::path wanted_;        ///< The wish; empty for silence, or if the track was called for while muted.
    std::vector<std::filesystem::path> sounds_; ///< Those that are still to be played.
    std::jthread thread_;                       ///< Owns the device.
};

} // namespace fogwalk
