#pragma once

#include "core/loader/WorldValidator.hpp"
#include "core/yaml/Fields.hpp"

namespace fogwalk {

/// The track that `key` names, as a path below the folder of the pack in whose file the key stands.
///
/// A path that leaves that folder is an error. Only an author's tools are warned of a file that is missing.
MusicCue readMusic(WorldValidator& validator, yaml::Fields& fields, std::string_view key);

} // namespace fogwalk
