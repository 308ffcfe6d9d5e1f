#include "gui/widgets/Tile.hpp"

#include "core/text/Strings.hpp"
#include "gui/widgets/Icons.hpp"
#include "gui/widgets/MeterBar.hpp"
#include "gui/widgets/Pictures.hpp"
#include "gui/widgets/WrapLines.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace fogwalk {
namespace {

std::vector<StyledText> paragraphsOf(const StyledText& text) {
    const std::string& plain = text.plain();
    std::vector<StyledText> paragraphs;
    for (const std::string_view line : plain.empty() ? std::vector<std::string_view>() : split(plain, '\n')) {
        const auto start = static_cast<std::size_t>(line.data() - plain.data());
        StyledText& paragraph = paragraphs.emplace_back();
        for (const Span& span : text.spans(start, start + line.size()))
            paragraph.add(span);
    }
    return paragraphs;
}

} // namespace

Tile::Tile(const TileFace& face, const Theme& theme) : theme_(theme) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFace(face);
}

void Tile::setFace(const TileFace& face) {
    if (face == face_)
        return;
    face_ = face;
    StyledText more(face.aside);
    for (const StyledText& line : face.lines)
        more.join("\n", line);
    more.join("\n", face.body).join("\n", StyledText(face.isTicked ? tr("Chosen before").toStdString() : ""));
    setAccessibleName(toQt(face.title.plain()));
    setAccessibleDescription(toQt(more.plain()));
    setToolTip(face.lines.empty() ? "" : theme_.toHtml(more));
    updateGeometry();
    update();
}

QSize Tile::sizeHint() const {
    const QMargins around = aroundTitle() + padding();
    const int width = fontMetrics().horizontalAdvance(toQt(face_.title.plain())) + around.left() + around.right() + 2;
    return {width, draw(width)};
}

QSize Tile::minimumSizeHint() const {
    return {40, fontMetrics().height() + padding().top() + padding().bottom()};
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = face_.isHostile ? theme_.danger() : theme_.gold;
    QColor fill = face_.isFaded ? theme_.panel : theme_.raised;
    if (!face_.isFaded && (face_.isHostile || isChecked() || isDown()))
        fill = blend(fill, accent, 0.09);
    QColor frame = underMouse() && isEnabled() ? theme_.muted : theme_.line;
    if (isChecked() || hasFocus())
        frame = hasFocus() ? theme_.gold : accent;
    const qreal weight = isChecked() ? 2 : 1;
    painter.setPen(QPen(hasFocus() && isChecked() ? blend(frame, theme_.text, 0.5) : frame, weight));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(weight / 2, weight / 2, -weight / 2, -weight / 2), 7, 7);
    draw(width(), &painter);
}

void Tile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore();
}

int Tile::draw(int width, QPainter* painter) const {
    const QFont small = smallFont();
    const QSize picture = drawPicture(width, painter);
    int left = padding().left() + picture.width();
    int room = width - left - padding().right();
    int y = padding().top();
    const auto write = [&](const QStringList& lines, const QFont& font, const QColor& color, int x) {
        for (const QString& line : lines) {
            if (painter) {
                painter->setFont(font);
                painter->setPen(color);
                painter->drawText(x, y + QFontMetrics(font).ascent(), line);
            }
            y += QFontMetrics(font).height();
        }
    };

    QFont titleFont = face_.isLarge ? theme_.prose : font();
    titleFont.setPointSizeF(font().pointSizeF() * (face_.isLarge ? 1.55 : 1));
    const QRect firstLine(left, y, room, fontMetrics().height());
    const QMargins around = aroundTitle();
    if (painter)
        paintAroundTitle(*painter, firstLine);
    write(wrapLines(toQt(face_.title.plain()), titleFont, room - around.left() - around.right()), titleFont,
          face_.isTicked ? theme_.muted : inkFor(face_.title), left + around.left());
    if (face_.meter && painter)
        paintBar(*painter, QRectF(left, y + 2, room, 5), *face_.meter, theme_);
    y += face_.meter ? 10 : 0;

    // An empty line keeps its room, but at the foot.
    int spare = 0;
    for (const StyledText& line : face_.lines)
        if (line.empty())
            spare += QFontMetrics(small).height();
        else
            write({QFontMetrics(small).elidedText(toQt(line.plain()), Qt::ElideRight, room)}, small, inkFor(line),
                  left);
    room += std::exchange(left, padding().left()) - padding().left();
    const int belowPicture = std::max(y, padding().top() + picture.height());
    spare = std::max(0, spare - (belowPicture - y));
    const int bodyTop = y = belowPicture;
    const int paragraphGap = face_.isLarge ? 6 : 0;
    for (const StyledText& paragraph : paragraphsOf(face_.body)) {
        y += paragraphGap;
        const int linesLeft = face_.bodyLines.value_or(0) - (y - bodyTop) / QFontMetrics(small).height();
        if (!face_.bodyLines || linesLeft > 0)
            write(wrapLines(toQt(paragraph.plain()), small, room, face_.bodyLines ? linesLeft : 0), small,
                  inkFor(paragraph), left);
    }
    return (face_.bodyLines ? bodyTop + *face_.bodyLines * QFontMetrics(small).height() : y) + spare +
           padding().bottom();
}

void Tile::paintAroundTitle(QPainter& painter, const QRect& firstLine) const {
    painter.setFont(smallFont());
    painter.setPen(theme_.muted);
    painter.drawText(firstLine, Qt::AlignLeft | Qt::AlignVCenter, toQt(face_.number));
    painter.drawText(firstLine, Qt::AlignRight | Qt::AlignVCenter, toQt(face_.aside));
    if (face_.isTicked)
        paintIcon(painter, Icon::Tick, QRectF(firstLine).adjusted(firstLine.width() - firstLine.height() + 4, 2, 0, -2),
                  theme_.muted);
}

QSize Tile::drawPicture(int width, QPainter* painter) const {
    const int side = fontMetrics().height() * 8 / 3;
    const QPixmap pixmap =
        width < 5 * side ? QPixmap() : pixmapOf(face_.picture, theme_, {side, side}, devicePixelRatio());
    if (pixmap.isNull())
        return {0, 0};
    if (painter) {
        painter->setOpacity(face_.isFaded ? 0.35 : 1);
        painter->drawPixmap(padding().left(), padding().top(), pixmap);
        painter->setOpacity(1);
    }
    return {side + 8, side};
}

QColor Tile::inkFor(const StyledText& text) const {
    return face_.isFaded || text.empty() ? theme_.muted : theme_.colorOf(text.spans().front().style);
}

QMargins Tile::aroundTitle() const {
    const QFontMetrics metrics(smallFont());
    const auto widthOf = [&](const std::string& text) {
        return text.empty() ? 0 : metrics.horizontalAdvance(toQt(text)) + 7;
    };
    return {widthOf(face_.number), 0, widthOf(face_.aside) + (face_.isTicked ? fontMetrics().height() : 0), 0};
}

QMargins Tile::padding() const {
    return face_.isLarge ? QMargins(14, 8, 14, 14) : QMargins(10, 6, 10, 6);
}

QFont Tile::smallFont() const {
    QFont small = font();
    if (!face_.isLarge)
        small.setPointSizeF(std::max(7.5, small.pointSizeF() * 0.86));
    return small;
}

} // namespace fogwalk
