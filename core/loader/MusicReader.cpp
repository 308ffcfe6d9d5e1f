#include "core/loader/MusicReader.hpp"

#include "core/base/platform/Paths.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {

MusicCue readMusic(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    const yaml::Node* node = fields.find(key);
    if (!node)
        return std::nullopt;
    const std::optional<std::string_view> written = validator.word(*node, "the path of a track, or `none`");
    if (!written)
        return std::nullopt;
    if (fold(*written) == "none")
        return "";

    const std::filesystem::path below = pathFrom(*written).lexically_normal();
    const std::filesystem::path folder = packFolderOf(*node->where.file);
    if (below.has_root_path() || *below.begin() == ".." || leadsOutOf(folder, folder / below)) {
        validator.error(*node, fmt::format("the track `{}` is not below the folder of this world or mod; copy it in, "
                                           "and give its path from there",
                                           *written));
        return std::nullopt;
    }
    if (std::error_code error; validator.sourceMap().isDetailed() && !is_regular_file(folder / below, error))
        validator.warning(*node, fmt::format("there is no file `{}` in the folder of this world or mod, so there will "
                                             "be silence; add it, or write `none`",
                                             *written));
    else if (validator.sourceMap().isDetailed())
        validator.sourceMap().tracks().push_back({node->where, folder / below});
    return utf8Of(folder / below);
}

} // namespace fogwalk
