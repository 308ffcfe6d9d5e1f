#include "core/loader/MediaReader.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/loader/TextReader.hpp"
#include "core/loader/packs/PackFiles.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

using MediaKind = SourceMap::MediaFile::Kind;

/// The absolute path of the file that `node` names; empty for `none` or a fault.
std::string readMediaPath(WorldValidator& validator, const yaml::Node& node, MediaKind kind) {
    const std::string_view noun = SourceMap::MediaFile::KINDS[kind];
    const std::optional<std::string_view> written =
        validator.word(node, fmt::format("the path of a {}, or `none`", noun));
    if (!written || fold(*written) == "none")
        return "";
    // What an author on Windows writes must mean the same elsewhere.
    std::string slashed(*written);
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path below = pathFrom(slashed).lexically_normal();
    const std::filesystem::path folder = packFolderOf(*node.where.file);
    if (below.has_root_path() || *below.begin() == ".." || leadsOutOf(folder, folder / below)) {
        validator.error(node, fmt::format("the {} `{}` is not below the folder of this world or mod; copy it in, "
                                          "and give its path from there",
                                          noun, *written));
        return "";
    }
    if (validator.sourceMap().isDetailed() && !isFileOrEntry(folder / below))
        validator.warning(node, fmt::format("there is no file `{}` in the folder of this world or mod, so there will "
                                            "be {}; add it, or write `none`",
                                            *written, kind == MediaKind::Picture ? "only its text" : "silence"));
    else if (validator.sourceMap().isDetailed())
        validator.sourceMap().mediaFiles().push_back({kind, node.where, folder / below});
    return utf8Of(folder / below);
}

} // namespace

MusicCue readMusic(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    const yaml::Node* node = fields.find(key);
    return node ? MusicCue(readMediaPath(validator, *node, MediaKind::Track)) : std::nullopt;
}

Sound readSound(WorldValidator& validator, const yaml::Node& node) {
    return {readMediaPath(validator, node, MediaKind::Sound)};
}

Picture readPicture(WorldValidator& validator, const yaml::Node& node) {
    if (node.isScalar()) {
        if (fold(node.text) != "none")
            validator.error(node, fmt::format("a picture needs a text for those who do not see it; write "
                                              "`{{file: {}, text: What it shows.}}`",
                                              node.text));
        return {};
    }
    yaml::Fields fields(validator, node);
    const yaml::Node* file = fields.require("file");
    fields.require("text");
    return {file ? readMediaPath(validator, *file, MediaKind::Picture) : "", readLine(fields, "text")};
}

Picture readPicture(WorldValidator& validator, yaml::Fields& fields, std::string_view key) {
    const yaml::Node* node = fields.find(key);
    return node ? readPicture(validator, *node) : Picture();
}

} // namespace fogwalk
