#include "core/authoring/MediaLint.hpp"

#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/media/PictureFile.hpp"
#include "core/ui/GameIO.hpp"

#include <fmt/format.h>

#include <memory>
#include <sndfile.h>
#include <vector>

namespace fogwalk {
namespace {

/// Why `file` cannot be played; empty if it can.
std::string flawInTrack(const std::filesystem::path& file) {
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound(sf_open(utf8Of(file).c_str(), SFM_READ, &info), sf_close);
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
        if (kind == SourceMap::MediaFile::Kind::Picture)
            try {
                PictureFile::read(file);
            } catch (const FileError& error) {
                diagnostics.add(Severity::Warning, where, error.what());
            }
        else if (const std::string flaw = flawInTrack(file); !flaw.empty())
            diagnostics.add(Severity::Warning, where,
                            fmt::format("`{}` {}, so players may hear silence", utf8Of(file.filename()), flaw));
    }
}

} // namespace fogwalk
