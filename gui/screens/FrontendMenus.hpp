#pragma once

#include "core/loader/Installing.hpp"
#include "core/loader/WorldList.hpp"
#include "core/ui/Input.hpp"

// The screens that only the window has. They go on the session's stack like all others.

namespace fogwalk {

/// Offers to `play` each of `worlds`, and to `openFile`.
request::ShowMenu worldChooser(const std::vector<WorldListing>& worlds,
                               const std::function<void(const std::filesystem::path&)>& play,
                               const std::function<void()>& openFile);

/// Offers to `install` a packed world or mod.
request::ShowMenu installOffer(const Installation& installation, const std::function<void()>& install);

/// Tells of the program, its libraries and `world`.
request::ShowMenu aboutBox(const World& world);

} // namespace fogwalk
