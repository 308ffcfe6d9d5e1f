#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace fogwalk {

/// Sound as pairs of a left and a right sample.
using Samples = std::vector<std::int16_t>;

/// Bends the last hundredth of a second of `track` to meet its start, as a lossy codec leaves a step there.
void closeLoop(Samples& track);

/// Loops one track, and fades from it into the next. Its time is the samples that it gives; any thread may call it.
class CrossFader {
public:
    static constexpr int RATE = 44'100;          ///< Pairs of samples in a second.
    static constexpr int FADE_FRAMES = 2 * RATE; ///< The length of a cross-fade, in pairs.

    static constexpr std::size_t MOST_SOUNDS = 8; ///< How many sounds are heard at a time.

    /// Fades to `track`, or to silence if that is null. A track that can still be heard goes on from where it is.
    void play(const std::shared_ptr<const Samples>& track);
    /// Plays `sound` once, over all else. If too many are being heard, the oldest ends.
    void playOnce(Samples sound);
    /// Glides to `gain`, from 0 to 1, quickly but without a click.
    void setGain(float gain);
    /// Writes the next stretch of sound.
    void fill(std::span<std::int16_t> out);

private:
    /// A track that is being heard.
    struct Voice {
        std::shared_ptr<const Samples> track; ///< Not empty.
        std::size_t position = 0;             ///< Its next sample.
        int level = 0;                        ///< How far it has faded in, up to `FADE_FRAMES`.
        bool rising = true;                   ///< Whether it is the one that is wanted.
    };

    /// A sound that is heard once.
    struct Shot {
        Samples sound;            ///< All of it.
        std::size_t position = 0; ///< Its next sample.
    };

    std::mutex mutex_;          ///< Guards all below.
    std::vector<Voice> voices_; ///< At most one of them is rising.
    std::vector<Shot> shots_;   ///< The oldest first.
    float gain_ = 0;            ///< As it is heard.
    float wantedGain_ = 0;      ///< Where that is going.
};

} // namespace fogwalk
