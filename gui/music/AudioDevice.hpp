#pragma once

#include "gui/music/CrossFader.hpp"

#include <filesystem>
#include <string>

namespace fogwalk {

/// The audio device, with the library that reads tracks for it. A program has one at a time.
class AudioDevice {
public:
    AudioDevice() = default;                             ///< Has no state.
    AudioDevice(const AudioDevice&) = delete;            ///< It owns the device.
    AudioDevice& operator=(const AudioDevice&) = delete; ///< It owns the device.
    virtual ~AudioDevice() = default;                    ///< Closes the device.

    /// The sound in `file`; none if that is missing, damaged or too long. What is being played goes on meanwhile.
    virtual Samples decode(const std::filesystem::path& file) = 0;
};

/// Starts to play `source`, which must outlive the result. Null if there is no device, or no library in this build.
std::unique_ptr<AudioDevice> openAudioDevice(CrossFader& source);

/// The name and the version of the audio library; empty in a build without it.
std::string audioLibrary();

} // namespace fogwalk
