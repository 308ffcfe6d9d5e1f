#pragma once

#include <QByteArray>

#include <filesystem>

namespace fogwalk {

/// Where the player left the window and its docks. It is kept in `window.layout`, and is no loss if that goes wrong.
struct WindowLayout {
    QByteArray geometry; ///< The window's place and size, as Qt saves them; empty if they are not known.
    QByteArray docks;    ///< The docks' places and sizes, likewise.

    bool questsClosed = false; ///< Whether the player has closed that dock.

    /// The layout that is kept in `folder`; an unknown one if the file is missing or damaged.
    static WindowLayout readFrom(const std::filesystem::path& folder);
    /// Keeps it in `folder`, unless that is empty or cannot be written to.
    void writeTo(const std::filesystem::path& folder) const;
};

} // namespace fogwalk
