#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

// A path starts at the folder of the pack in whose file it stands, and one that leaves that folder is an error. Only an
// author's tools are warned of a file that is missing.

namespace fogwalk {

/// The track that `key` names.
MusicCue readMusic(WorldValidator& validator, yaml::Fields& fields, std::string_view key);
/// The sound that `node` names.
Sound readSound(WorldValidator& validator, const yaml::Node& node);
/// The picture that `node` gives as a `file` and a `text`, or as `none`.
Picture readPicture(WorldValidator& validator, const yaml::Node& node);
/// The picture under `key`; none if the key is missing.
Picture readPicture(WorldValidator& validator, yaml::Fields& fields, std::string_view key = "picture");

} // namespace fogwalk
