#include "gui/window/WindowLayout.hpp"

#include "core/base/Hash.hpp"
#include "core/base/platform/Files.hpp"

#include <QDataStream>
#include <QIODevice>

namespace fogwalk {
namespace {

constexpr auto LAYOUT_FILE = "window.layout";
constexpr std::size_t MOST_LAYOUT_BYTES = 1 << 16;

/// `body` after a line with its checksum. Qt trusts what it restores, so it must never see a damaged layout.
std::string sealed(const std::string& body) {
    return "Fogwalk layout 1 " + std::to_string(stableHash(body)) + "\n" + body;
}

} // namespace

WindowLayout WindowLayout::readFrom(const std::filesystem::path& folder) {
    WindowLayout layout;
    try {
        const std::string bytes = folder.empty() ? "" : readFile(folder / LAYOUT_FILE, MOST_LAYOUT_BYTES);
        if (const std::string body = bytes.substr(bytes.find('\n') + 1); bytes == sealed(body)) {
            QDataStream stream(QByteArray::fromStdString(body));
            bool spare = false;
            stream >> layout.geometry >> layout.docks >> spare >> layout.questsClosed;
        }
    } catch (const FileError&) {
        return {};
    }
    return layout;
}

void WindowLayout::writeTo(const std::filesystem::path& folder) const {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream << geometry << docks << true << questsClosed;
    try {
        if (!folder.empty())
            writeAtomically(folder / LAYOUT_FILE, sealed(body.toStdString()));
    } catch (const FileError&) {
        return; // The window is closing, and the next one merely opens in the usual place.
    }
}

} // namespace fogwalk
