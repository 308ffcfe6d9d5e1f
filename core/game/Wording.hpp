#pragma once

#include "core/model/Ids.hpp"
#include "core/model/Name.hpp"

#include <map>
#include <string>

namespace fogwalk {

/// The player's own words for a command, which its answer uses. Nothing but text depends on them.
struct Wording {
    VerbId verb;                   ///< The verb.
    std::string verbWords;         ///< What was typed for it, with its particle: "fold up".
    std::map<ThingId, Name> names; ///< The objects that were called by something other than their names.
};

} // namespace fogwalk
