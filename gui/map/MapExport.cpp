#include "gui/map/MapExport.hpp"

#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/map/SvgMap.hpp"
#include "core/text/Unicode.hpp"
#include "gui/map/GroundPainter.hpp"
#include "gui/map/MapPainter.hpp"
#include "gui/map/MapStrokes.hpp"

#include <QBuffer>
#include <QFileDialog>

#include <cmath>

namespace fogwalk {
namespace {

map::SvgPalette paletteOf(const Theme& theme) {
    const auto rgb = [](const QColor& color) { return color.rgb() & RGB_MASK; };
    map::SvgPalette palette{rgb(theme.fog),  rgb(theme.cloud), rgb(theme.clear), rgb(theme.plaque), rgb(theme.ink),
                            rgb(theme.text), rgb(theme.muted), rgb(theme.gold),  theme.washShare};
    std::ranges::transform(theme.named, palette.named.begin(), rgb);
    return palette;
}

} // namespace

QImage mapImage(const MapView& map, const Theme& theme) {
    constexpr qreal MOST_PIXELS = 40e6;
    constexpr qreal LONGEST_SIDE = 32'000; // QPainter reaches no further.
    const map::MapPage page(map, theme.settings.glyphs);
    const qreal scale = std::min(
        {2.0, std::sqrt(MOST_PIXELS / (page.size.x * page.size.y)), LONGEST_SIDE / std::max(page.size.x, page.size.y)});
    QImage image((QSizeF(page.size.x, page.size.y) * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(theme.fog);
    QPainter painter(&image);
    for (const map::MapPage::Sheet& sheet : page.sheets) {
        painter.setTransform(QTransform::fromScale(scale, scale).translate(sheet.origin.x, sheet.origin.y));
        // Each level's fog reaches across the page, and down over what the next one covers in turn.
        const QRectF band = painter.transform().inverted().mapRect(QRectF(image.rect()));
        const qreal top = MapPainter::centreOf(sheet.cells.first).y() - map::MapFigure::PITCH.y * 1.25;
        const qreal bottom = &sheet == &page.sheets.back()
                                 ? band.bottom()
                                 : MapPainter::centreOf(sheet.cells.last).y() + map::MapFigure::PITCH.y * 1.25;
        const QRectF area(QPointF(band.left(), &sheet == &page.sheets.front() ? band.top() : top),
                          QPointF(band.right(), bottom));
        painter.setClipRect(area);
        paintGround(painter, theme, map, MapPainter::cellsIn(area), sheet.level);
        painter.setClipping(false);
        MapPainter(painter, theme, map).paint(sheet.cells.widened(1), sheet.level);
    }

    QFont font = theme.label;
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setTransform(QTransform::fromScale(scale, scale));
    for (const map::MapPage::Caption& caption : page.captions) {
        QPointF pen(caption.at.x, caption.at.y);
        if (caption.marker) {
            paintMarker(painter, theme, *caption.marker, pen + QPointF(6, -5));
            painter.setFont(font);
            pen.rx() += map::MapPage::MARKER_WIDTH;
        }
        for (const Span& span : caption.text.spans()) {
            painter.setPen(theme.colorOf(span.style, span.color));
            painter.drawText(pen, toQt(span.text));
            pen.rx() += painter.fontMetrics().horizontalAdvance(toQt(span.text));
        }
    }
    return image;
}

void exportMap(const MapView& map, const Theme& theme, const std::filesystem::path& path) {
    if (fold(utf8Of(path.extension())) != ".png")
        return writeAtomically(path, map::svgMap(map, theme.settings.glyphs, paletteOf(theme)));
    QBuffer png;
    if (!mapImage(map, theme).save(&png, "PNG"))
        throw FileError("write", path, QObject::tr("there is not enough memory for the picture").toStdString());
    writeAtomically(path, png.data().toStdString());
}

std::filesystem::path askForMapFile(QWidget* parent) {
    QFileDialog dialog(parent, QObject::tr("Export the map"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({QObject::tr("PNG picture (*.png)"), QObject::tr("SVG drawing (*.svg)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile("map");
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
    return dialog.exec() == QDialog::Accepted ? pathFrom(dialog.selectedFiles().front().toStdString()) : "";
}

} // namespace fogwalk
