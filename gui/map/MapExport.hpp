#pragma once

#include "core/map/MapView.hpp"
#include "gui/Theme.hpp"

#include <QImage>

#include <filesystem>

class QWidget;

namespace fogwalk {

/// All known levels of `map` in one picture, at twice their natural size unless that would be huge.
QImage mapImage(const MapView& map, const Theme& theme);

/// Writes `map` to `path`: as PNG if that is its extension, and otherwise as SVG. Throws FileError.
void exportMap(const MapView& map, const Theme& theme, const std::filesystem::path& path);

/// Asks the player for the file to export a map to; empty if they cancel.
std::filesystem::path askForMapFile(QWidget* parent);

} // namespace fogwalk
