#pragma once

#include "core/game/StateView.hpp"
#include "core/loader/WorldLoader.hpp"
#include "core/model/World.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace fogwalk {

/// The root of the source tree.
std::filesystem::path sourceFolder();

/// The file or folder called `name` in `tests/fixtures`.
std::filesystem::path fixturePath(std::string_view name);

/// The bytes of the file at `path`.
std::string contentOf(const std::filesystem::path& path);

/// The world that `yaml` defines. Throws with the diagnostics if it has an error or a warning.
std::shared_ptr<const World> worldFrom(std::string_view yaml);

/// The world at `path`, or the bundled one with that id. Throws as `worldFrom` does.
std::shared_ptr<const World> worldAt(const std::filesystem::path& path);

/// The sample world, `house.yaml`.
std::shared_ptr<const World> house();

/// The start of that world, in whose words messages can be put.
StateView houseAtStart();

/// The errors and warnings about `yaml`, one to a line as "line:column: severity: message".
std::string faultsIn(std::string_view yaml);

/// `text` with `to` in place of each `from`. Throws if there is none, so that a test cannot miss its mark.
std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace fogwalk
