#include "gui/music/AudioDevice.hpp"

// Stands in for SdlAudioDevice.cpp in a build without SDL2_mixer.

namespace fogwalk {

std::unique_ptr<AudioDevice> openAudioDevice(CrossFader& /*source*/) {
    return nullptr;
}

std::string audioLibrary() {
    return "";
}

} // namespace fogwalk
