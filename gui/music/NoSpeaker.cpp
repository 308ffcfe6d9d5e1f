#include "gui/music/Speaker.hpp"

// Stands in for SdlSpeaker.cpp in a build without SDL2_mixer.

namespace fogwalk {

std::unique_ptr<Speaker> openSpeaker(CrossFader& /*source*/) {
    return nullptr;
}

std::string audioLibrary() {
    return "";
}

} // namespace fogwalk
