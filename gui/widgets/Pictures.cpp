#include "gui/widgets/Pictures.hpp"

#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/media/PictureFile.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace fogwalk {
namespace {

/// `natural` times `scale`, or as much of that as fits within `most`.
QSize fittedSize(QSizeF natural, qreal scale, QSize most) {
    natural *= scale;
    const bool fits = natural.width() <= most.width() && natural.height() <= most.height();
    return (fits ? natural : natural.scaled(most, Qt::KeepAspectRatio)).toSize().expandedTo({1, 1});
}

QImage renderPicture(const PictureFile& file, [[maybe_unused]] const QColor& ink, qreal scale, QSize most) {
    QByteArray bytes = QByteArray::fromStdString(file.bytes);
    if (!file.isVector) {
        const QImage image = QImage::fromData(bytes, "PNG");
        return image.isNull() ? image
                              : image.scaled(fittedSize(image.size(), scale, most), Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation);
    }
#ifdef QT_SVG_LIB
    QSvgRenderer renderer(bytes.replace("currentColor", ink.name().toLatin1()));
    if (!renderer.isValid() || renderer.defaultSize().isEmpty())
        return {};
    QImage image(fittedSize(renderer.defaultSize(), scale, most), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return image;
#else
    return {};
#endif
}

} // namespace

QPixmap pixmapOf(const Picture& picture, const Theme& theme, QSize most, qreal ratio) {
    constexpr qreal POINTS_FOR_NATURAL_SIZE = 10;
    if (!picture || !theme.settings.pictures || most.isEmpty())
        return {};
    const QColor ink = blend(theme.text, theme.page, theme.settings.highContrast ? 0 : 0.12);
    const qreal scale = ratio * theme.prose.pointSizeF() / POINTS_FOR_NATURAL_SIZE;
    const QString key = QString("%1 %2 %3 %4x%5 %6 ")
                            .arg(ink.name())
                            .arg(scale)
                            .arg(ratio)
                            .arg(most.width())
                            .arg(most.height())
                            .arg(QFileInfo(toQt(picture.file)).lastModified().toMSecsSinceEpoch()) +
                        toQt(picture.file);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    try {
        pixmap = QPixmap::fromImage(renderPicture(PictureFile::read(pathFrom(picture.file)), ink, scale, most * ratio));
    } catch (const FileError&) {
        return {}; // `check` tells the author why.
    }
    pixmap.setDevicePixelRatio(ratio);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QLabel* makePictureLabel(const Picture& picture, const Theme& theme, QSize most, qreal ratio) {
    const QPixmap pixmap = pixmapOf(picture, theme, most, ratio);
    if (pixmap.isNull())
        return nullptr;
    auto* label = new QLabel;
    label->setPixmap(pixmap);
    label->setAccessibleName(toQt(picture.text));
    return label;
}

} // namespace fogwalk
