#include "gui/music/CrossFader.hpp"

#include "core/base/Algorithms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace fogwalk {
namespace {

/// The gain takes a tenth of a second from end to end.
constexpr float GAIN_STEP = 10.0F / CrossFader::RATE;

std::int16_t clipped(float sample) {
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(std::clamp<long>(std::lround(sample), Limits::min(), Limits::max()));
}

} // namespace

void closeLoop(Samples& track) {
    constexpr std::size_t FRAMES = CrossFader::RATE / 100;
    if (track.size() < 4 * FRAMES)
        return;
    for (std::size_t side = 0; side < 2; ++side) {
        const int leadsIn = 2 * track[side] - track[side + 2];
        const auto step = static_cast<float>(leadsIn - track[track.size() - 2 + side]);
        for (std::size_t frame = 0; frame < FRAMES; ++frame) {
            std::int16_t& sample = track[track.size() - 2 * (frame + 1) + side];
            sample = clipped(static_cast<float>(sample) + step * static_cast<float>(FRAMES - frame) / FRAMES);
        }
    }
}

void CrossFader::play(const std::shared_ptr<const Samples>& track) {
    const std::scoped_lock lock(mutex_);
    // Here and not in `fill`, whose thread must not wait for memory to be freed.
    std::erase_if(voices_, [](const Voice& voice) { return voice.level == 0; });
    for (Voice& voice : voices_)
        voice.rising = voice.track == track;
    if (track && track->size() >= 2 && !findIf(voices_, [](const Voice& voice) { return voice.rising; }))
        voices_.push_back({track});
}

void CrossFader::playOnce(Samples sound) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(shots_, [](const Shot& shot) { return shot.position >= shot.sound.size(); });
    if (shots_.size() == MOST_SOUNDS)
        shots_.erase(shots_.begin());
    shots_.push_back({std::move(sound)});
}

void CrossFader::setGain(float gain) {
    const std::scoped_lock lock(mutex_);
    wantedGain_ = gain;
}

void CrossFader::fill(std::span<std::int16_t> out) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t frame = 0; frame + 1 < out.size(); frame += 2) {
        gain_ = std::clamp(wantedGain_, gain_ - GAIN_STEP, gain_ + GAIN_STEP);
        std::array<float, 2> sum{};
        for (Voice& voice : voices_) {
            voice.level = std::clamp(voice.level + (voice.rising ? 1 : -1), 0, FADE_FRAMES);
            // The root keeps the power of two tracks together the same throughout.
            const float share = std::sqrt(static_cast<float>(voice.level) / FADE_FRAMES);
            for (float& side : sum)
                side += share * static_cast<float>((*voice.track)[voice.position++]);
            if (voice.position + 1 >= voice.track->size())
                voice.position = 0;
        }
        for (Shot& shot : shots_)
            for (float& side : sum)
                side += shot.position < shot.sound.size() ? static_cast<float>(shot.sound[shot.position++]) : 0;
        out[frame] = clipped(sum[0] * gain_);
        out[frame + 1] = clipped(sum[1] * gain_);
    }
}

} // namespace fogwalk
