#include "core/authoring/MediaLint.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/media/PictureFile.hpp"
#include "core/ui/GameIO.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <sndfile.h>
#include <vector>

namespace fogwalk {
namespace {

/// The bytes of a file, as libsndfile reads them through its callbacks.
struct SoundBytes {
    std::string bytes;
    sf_count_t position = 0;

    static SoundBytes& of(void* self) { return *static_cast<SoundBytes*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t from = whence == SEEK_END ? length(self) : tell(self);
        return of(self).position = std::clamp<sf_count_t>(whence == SEEK_SET ? offset : from + offset, 0, length(self));
    }

    static sf_count_t read(void* to, sf_count_t count, void* self) {
        const std::size_t copied = of(self).bytes.copy(static_cast<char*>(to), static_cast<std::size_t>(count),
                                                       static_cast<std::size_t>(tell(self)));
        of(self).position += static_cast<sf_count_t>(copied);
        return static_cast<sf_count_t>(copied);
    }
};

/// Why `file` cannot be played; empty if it can. Throws FileError.
std::string flawInTrack(const std::filesystem::path& file) {
    SoundBytes source{readFileOrEntry(file, GameIO::LARGEST_TRACK_BYTES)};
    SF_VIRTUAL_IO callbacks{SoundBytes::length, SoundBytes::seek, SoundBytes::read, nullptr, SoundBytes::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound(sf_open_virtual(&callbacks, SFM_READ, &info, &source),
                                                            sf_close);
    std::vector<short> frame(sound ? static_cast<std::size_t>(info.channels) : 0);
    if (!sound || sf_readf_short(sound.get(), frame.data(), 1) != 1)
        return "does not decode as Ogg, FLAC, MP3 or WAV";
    if (info.frames != SF_COUNT_MAX && info.frames > sf_count_t{info.samplerate} * GameIO::LONGEST_TRACK_SECONDS)
        return fmt::format("is longer than the limit of {} minutes", GameIO::LONGEST_TRACK_SECONDS / 60);
    return "";
}

} // namespace

void lintMedia(const SourceMap& sourceMap, yaml::Diagnostics& diagnostics) {
    for (const auto& [kind, where, file] : sourceMap.mediaFiles()) {
        try {
            if (kind == SourceMap::MediaFile::Kind::Picture)
                PictureFile::read(file);
            else if (const std::string flaw = flawInTrack(file); !flaw.empty())
                diagnostics.add(Severity::Warning, where,
                                fmt::format("`{}` {}, so players may hear silence", utf8Of(file.filename()), flaw));
        } catch (const FileError& error) {
            diagnostics.add(Severity::Warning, where, error.what());
        }
    }
}

} // namespace fogwalk
