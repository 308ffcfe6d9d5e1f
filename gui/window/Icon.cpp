#include "gui/window/Icon.hpp"

namespace fogwalk {

QIcon fogwalkIcon() {
    QPixmap picture;
    picture.loadFromData(QByteArray::fromHex(
#include <fogwalk.png.inc>
                             ),
                         "PNG");
    QIcon icon(picture);
    // A window manager's own scaling is coarse.
    for (const int side : {16, 32, 48, 64})
        icon.addPixmap(picture.scaledToWidth(side, Qt::SmoothTransformation));
    return icon;
}

} // namespace fogwalk
