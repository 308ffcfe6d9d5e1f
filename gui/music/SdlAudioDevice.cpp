#include "core/archive/Archive.hpp"
#include "core/base/platform/Files.hpp"
#include "core/ui/GameIO.hpp"
#include "gui/music/AudioDevice.hpp"

#include <fmt/core.h>

#include <SDL.h>
#include <SDL_mixer.h>
#include <cstring>

// SDL2_mixer streams only one track at a time, so for a cross-fade it decodes them whole and CrossFader mixes them.
// While it decodes it locks its own device, which would cut a gap into the music. So that device is closed once it has
// fixed the format, and the sound goes to SDL's device number 1, which SDL2_mixer never takes.

namespace fogwalk {
namespace {

constexpr int BUFFER_FRAMES = 2048;

void fillBuffer(void* source, Uint8* bytes, int size) {
    static_cast<CrossFader*>(source)->fill(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

class SdlAudioDevice final : public AudioDevice {
public:
    ~SdlAudioDevice() override {
        SDL_CloseAudio();
        Mix_CloseAudio();
        Mix_Quit();
        SDL_Quit();
    }

    Samples decode(const std::filesystem::path& file) override {
        std::string bytes;
        try {
            bytes = readFileOrEntry(file, GameIO::LARGEST_TRACK_BYTES);
        } catch (const FileError&) {
            return {};
        }
        const auto stream = [&] { return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())); };
        const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> header(Mix_LoadMUS_RW(stream(), 1), Mix_FreeMusic);
        if (const double seconds = header ? Mix_MusicDuration(header.get()) : 0;
            seconds <= 0 || seconds > GameIO::LONGEST_TRACK_SECONDS)
            return {};
        const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk(Mix_LoadWAV_RW(stream(), 1), Mix_FreeChunk);
        Samples samples(chunk ? chunk->alen / sizeof(std::int16_t) : 0);
        if (!samples.empty())
            std::memcpy(samples.data(), chunk->abuf, samples.size() * sizeof(std::int16_t));
        return samples;
    }
};

} // namespace

std::unique_ptr<AudioDevice> openAudioDevice(CrossFader& source) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Fogwalk");
    auto audioDevice = std::make_unique<SdlAudioDevice>();
    if (Mix_OpenAudioDevice(CrossFader::RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, nullptr, 0) != 0)
        return nullptr;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_AudioSpec wanted{.freq = CrossFader::RATE,
                         .format = AUDIO_S16SYS,
                         .channels = 2,
                         .samples = BUFFER_FRAMES,
                         .callback = fillBuffer,
                         .userdata = &source};
    if (SDL_OpenAudio(&wanted, nullptr) != 0)
        return nullptr;
    SDL_PauseAudio(0);
    return audioDevice;
}

std::string audioLibrary() {
    const SDL_version& version = *Mix_Linked_Version();
    return fmt::format("SDL2_mixer {}.{}.{}", version.major, version.minor, version.patch);
}

} // namespace fogwalk
