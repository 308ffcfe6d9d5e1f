#include "gui/story/TranscriptView.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/ui/TextViews.hpp"
#include "gui/widgets/Pictures.hpp"
#include "gui/widgets/ToolButton.hpp"

#include <QAbstractTextDocumentLayout>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

#include <utility>

namespace fogwalk {
namespace {

constexpr int READING_CHARACTERS = 74;
constexpr int LEAST_MARGIN = 20;
/// Dropping even one block lays out all the others again.
constexpr std::size_t DROPPED_AT_ONCE = 100;
/// The height of the tallest picture, in lines of prose.
constexpr int MOST_PICTURE_LINES = 12;

/// Where a click on `span` leads: the index of its thing, a colon, and what is typed or asked about. Empty for nowhere.
QString linkFor(const Span& span) {
    const bool isTyped = span.style == Style::Exit || span.style == Style::Command || span.style == Style::Topic;
    return span.thing != 0 || isTyped ? QString::number(span.thing) + ":" + toQt(isTyped ? span.text : "") : QString();
}

bool isMomentous(const Span& span) {
    return span.style == Style::Heading || span.style == Style::Milestone;
}

/// `text` as entries, in which each run of lines that starts as a heading or a milestone is a moment.
std::vector<StoryEntry> entriesFor(const StyledText& text) {
    if (!findIf(text.spans(), isMomentous))
        return {{StoryEntry::Kind::Prose, text}};
    std::vector<StoryEntry> entries;
    for (std::string_view line : split(text.plain(), '\n')) {
        const auto spansOf = [&](std::string_view part) {
            const auto start = static_cast<std::size_t>(part.data() - text.plain().data());
            return text.spans(start, start + part.size());
        };
        const bool isMoment = !line.empty() && isMomentous(spansOf(line).front());
        // The window has ornaments of its own for the stars of a text terminal.
        if (const std::size_t first = line.find_first_not_of("* ");
            isMoment && line.ends_with("**") && first != std::string_view::npos)
            line = line.substr(first, line.find_last_not_of("* ") + 1 - first);
        const auto kind = isMoment ? StoryEntry::Kind::Moment : StoryEntry::Kind::Prose;
        if (line.empty() || entries.empty() || entries.back().kind != kind)
            entries.push_back({kind});
        entries.back().text.add(entries.back().text.empty() ? "" : "\n");
        for (const Span& span : spansOf(line))
            entries.back().text.add(span);
    }
    return entries;
}

QSize largestPicture(const Theme& theme) {
    const QFontMetrics metrics(theme.prose);
    return {metrics.horizontalAdvance('x') * READING_CHARACTERS, metrics.height() * MOST_PICTURE_LINES};
}

/// Draws a rule of that `length` with a diamond in its `middle`.
void paintOrnament(QPainter& painter, QPointF middle, qreal length, const QColor& color) {
    constexpr qreal DIAMOND = 3.5;
    for (const qreal side : {-1.0, 1.0}) {
        const QLineF rule(middle + QPointF(side * 3 * DIAMOND, 0), middle + QPointF(side * length / 2, 0));
        QLinearGradient fading(rule.p1(), rule.p2());
        fading.setColorAt(0, color);
        fading.setColorAt(1, QColor(color.red(), color.green(), color.blue(), 0));
        painter.setPen(QPen(fading, 1));
        painter.drawLine(rule);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{-DIAMOND, 0}, {0, -DIAMOND}, {DIAMOND, 0}, {0, DIAMOND}}).translated(middle));
}

} // namespace

TranscriptView::TranscriptView(const Theme& theme, Announcer& announcer, const ActionRunner& runner)
    : theme_(theme),
      announcer_(announcer),
      runner_(runner),
      more_(makeToolButton(tr("More"), tr("Read on"), [this] { readOn(); })) {
    setObjectName("transcript");
    setAccessibleName(tr("Story"));
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    // Tab would stop at each of hundreds of links, and all that they do is in the menu of actions.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard | Qt::LinksAccessibleByMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    more_->setObjectName("more");
    more_->setParent(this);
    more_->setFocusPolicy(Qt::NoFocus);
    more_->setCursor(Qt::PointingHandCursor);
    more_->hide();

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] {
        following_ = bar->sliderPosition() >= bar->maximum();
        unread_.reset();
    });
    connect(bar, &QScrollBar::valueChanged, this, [this] { placeMoreSign(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        bar->setEnabled(bar->maximum() > 0);
        if (following_)
            follow();
        placeMoreSign();
    });
}

bool TranscriptView::readOn() {
    QScrollBar* bar = verticalScrollBar();
    if (more_->isHidden())
        return false;
    // The last line in sight may be cut off or lie under the sign, so it stays in sight.
    bar->setSliderPosition(bar->value() +
                           std::max(bar->pageStep() - 2 * fontMetrics().lineSpacing(), bar->pageStep() / 2));
    bar->triggerAction(QScrollBar::SliderMove);
    return true;
}

void TranscriptView::addInput(std::string_view line) {
    add({StoryEntry::Kind::Input, StyledText("> ", Style::Note).add(line, Style::Note)});
}

void TranscriptView::addText(const StyledText& text) {
    for (StoryEntry& entry : entriesFor(text))
        add(std::move(entry));
}

void TranscriptView::addRoom(const RoomView& room, bool withExits) {
    add({StoryEntry::Kind::Title, room.title});
    add({StoryEntry::Kind::Prose, room.description});
    add({StoryEntry::Kind::Prose, room.things});
    if (withExits)
        add({StoryEntry::Kind::Prose, room.exits});
}

void TranscriptView::addPicture(const Picture& picture) {
    const bool isShown = theme_.settings.glyphs != GlyphMode::Words && !pixmapFor(picture).isNull();
    add({isShown ? StoryEntry::Kind::Picture : StoryEntry::Kind::Prose, pictureAsText(picture), picture});
}

void TranscriptView::restart() {
    unmark();
    scrollback_ = {};
    unread_.reset();
    isAnswerDue_ = true;
    drawUpTo(0);
}

void TranscriptView::restyle() {
    scrollback_.adaptTo(theme_.settings.glyphs);
    drawUpTo(drawnEnd_);
    setViewportMargins(sideMargin(), 12, sideMargin() - verticalScrollBar()->sizeHint().width(), 4);
    if (marked_)
        mark(StoryMatch(*marked_));
}

void TranscriptView::mark(const StoryMatch& match) {
    following_ = false;
    if (match.entry >= drawnEnd_ || drawnEnd_ - match.entry > static_cast<std::size_t>(document()->blockCount()))
        drawUpTo(std::min(scrollback_.end(), match.entry + MOST_DRAWN / 2));
    marked_ = match;
    QTextCursor cursor(blockOf(match.entry));
    cursor.setPosition(cursor.position() + match.offset);
    setTextCursor(cursor);
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(bar->value() + cursorRect().center().y() - viewport()->height() / 2);
    cursor.setPosition(cursor.position() + match.length, QTextCursor::KeepAnchor);
    QTextCharFormat highlight;
    highlight.setBackground(theme_.gold);
    highlight.setForeground(theme_.page);
    setExtraSelections({{cursor, highlight}});
}

void TranscriptView::unmark() {
    if (!std::exchange(marked_, std::nullopt))
        return;
    setExtraSelections({});
    if (drawnEnd_ != scrollback_.end()) {
        drawUpTo(scrollback_.end());
        follow();
    }
}

int TranscriptView::sideMargin() const {
    return std::max(LEAST_MARGIN,
                    (width() - QFontMetrics(theme_.prose).horizontalAdvance('x') * READING_CHARACTERS) / 2);
}

void TranscriptView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setTextCursor(cursorForPosition(viewport()->rect().bottomLeft()));
    QTextBrowser::focusInEvent(event);
}

void TranscriptView::resizeEvent(QResizeEvent* event) {
    if (viewportMargins().left() != sideMargin())
        setViewportMargins(sideMargin(), 12, sideMargin() - verticalScrollBar()->sizeHint().width(), 4);
    QTextBrowser::resizeEvent(event);
    placeMoreSign();
}

void TranscriptView::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal gap = theme_.prose.pointSizeF() * 0.7;
    QTextBlock block = cursorForPosition({0, 0}).block();
    for (block = block.previous().isValid() ? block.previous() : block; block.isValid(); block = block.next()) {
        const QRectF area =
            document()->documentLayout()->blockBoundingRect(block).translated(0, -verticalScrollBar()->value());
        if (area.top() > viewport()->height() + gap)
            break;
        const auto later = static_cast<std::size_t>(document()->blockCount() - block.blockNumber());
        if (later > drawnEnd_ - scrollback_.first())
            continue;
        const StoryEntry& entry = scrollback_[drawnEnd_ - later];
        if (entry.kind == StoryEntry::Kind::Picture) {
            const QPixmap pixmap = pixmapFor(entry.picture);
            const QSizeF size = pixmap.deviceIndependentSize();
            const QPointF corner((viewport()->width() - size.width()) / 2,
                                 area.top() + (block.blockFormat().lineHeight() - size.height()) / 2);
            painter.drawPixmap(corner.toPoint(), pixmap);
        }
        if (entry.kind != StoryEntry::Kind::Moment)
            continue;
        for (const qreal y : {area.top() - gap, area.bottom() + gap})
            paintOrnament(painter, {viewport()->width() / 2.0, std::floor(y) + 0.5}, viewport()->width() * 0.7,
                          theme_.gold);
    }
}

void TranscriptView::mouseReleaseEvent(QMouseEvent* event) {
    const QString link = anchorAt(event->position().toPoint());
    const bool isClick = !link.isEmpty() && event->button() == Qt::LeftButton && !textCursor().hasSelection();
    const QTextCursor caret = textCursor();
    QTextBrowser::mouseReleaseEvent(event);
    if (!isClick)
        return;
    setTextCursor(caret); // Qt has selected the link.
    followLink(link, event->globalPosition().toPoint() + QPoint(0, fontMetrics().height() / 2));
}

void TranscriptView::contextMenuEvent(QContextMenuEvent* event) {
    const ThingId thing(anchorAt(event->pos()).section(':', 0, 0).toUInt());
    if (textCursor().hasSelection()) {
        QMenu& menu = runner_.makeMenu(tr("Selection"));
        menu.addAction(tr("&Copy"), this, &TranscriptView::copy);
        menu.popup(event->globalPos());
    } else if (thing != PLAYER) {
        runner_.showMenuFor(thing, event->globalPos());
    } else {
        runner_.showWholeMenu(event->globalPos());
    }
}

void TranscriptView::add(StoryEntry entry) {
    if (entry.text.empty())
        return;
    unmark();
    if (entry.kind != StoryEntry::Kind::Input) {
        StyledText spoken = entry.text;
        spoken.adaptTo(GlyphMode::Words);
        announcer_.announce(toQt(spoken.plain()));
    }
    if (std::exchange(isAnswerDue_, false))
        unread_ = scrollback_.end();
    following_ = false;
    draw(entry);
    scrollback_.add(std::move(entry));
    drawnEnd_ = scrollback_.end();
    dropOldBlocks();
    follow();
}

void TranscriptView::drawUpTo(std::size_t end) {
    const QSignalBlocker unannounced(document());
    document()->clear();
    for (std::size_t number = end - std::min(MOST_DRAWN, end - scrollback_.first()); number < end; ++number)
        draw(scrollback_[number]);
    drawnEnd_ = end;
}

void TranscriptView::dropOldBlocks() {
    if (static_cast<std::size_t>(document()->blockCount()) < MOST_DRAWN + DROPPED_AT_ONCE)
        return;
    const QSignalBlocker unannounced(document());
    document()->setMaximumBlockCount(MOST_DRAWN);
    document()->setMaximumBlockCount(0);
}

void TranscriptView::follow() {
    following_ = true;
    int stop = verticalScrollBar()->maximum();
    if (unread_ && *unread_ < drawnEnd_) {
        const QTextBlock block = blockOf(*unread_);
        const qreal top = block.isValid() ? document()->documentLayout()->blockBoundingRect(block).top() : 0;
        stop = std::min(stop, qRound(top - theme_.prose.pointSizeF() * 1.3));
    }
    verticalScrollBar()->setValue(stop);
}

void TranscriptView::placeMoreSign() {
    const QScrollBar& bar = *verticalScrollBar();
    // Less than this is only the space below the last line.
    const bool isCutOff = bar.maximum() - bar.value() > fontMetrics().descent() + 4;
    more_->setVisible(isCutOff && !marked_);
    if (isCutOff) {
        more_->adjustSize();
        more_->move(viewport()->geometry().right() - more_->width(), height() - more_->height() - 2);
    }
}

QTextBlock TranscriptView::blockOf(std::size_t number) const {
    return document()->findBlockByNumber(document()->blockCount() - static_cast<int>(drawnEnd_ - number));
}

void TranscriptView::followLink(const QString& link, QPoint position) const {
    const ThingId thing(link.section(':', 0, 0).toUInt());
    const std::string words = link.section(':', 1).toStdString();
    if (words.empty())
        runner_.showMenuFor(thing, position);
    else if (thing != PLAYER)
        runner_.ask(thing, words, position);
    else
        runner_.run(words, position);
}

void TranscriptView::draw(const StoryEntry& entry) {
    // Qt tells screen readers of each edit that it hears of, old text that is drawn again included.
    const QSignalBlocker unannounced(document());
    const qreal unit = theme_.prose.pointSizeF();
    QTextBlockFormat block;
    block.setTopMargin(unit * (entry.kind == StoryEntry::Kind::Input ? 1.3 : 0.55));
    block.setLineHeight(theme_.lineHeight, QTextBlockFormat::ProportionalHeight);
    if (entry.kind == StoryEntry::Kind::Moment) {
        block.setAlignment(Qt::AlignHCenter);
        block.setTopMargin(unit * 2);
        block.setBottomMargin(unit * 2);
    }
    if (entry.kind == StoryEntry::Kind::Picture) {
        // As high as it would be in a wide column, so that a resize need not set the story again.
        const QPixmap pixmap = pixmapOf(entry.picture, theme_, largestPicture(theme_), devicePixelRatio());
        block.setLineHeight(std::max(1.0, pixmap.deviceIndependentSize().height()), QTextBlockFormat::FixedHeight);
    }
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (document()->isEmpty())
        cursor.setBlockFormat(block);
    else
        cursor.insertBlock(block, {});

    for (const Span& span : entry.text.spans())
        cursor.insertText(toQt(span.text)
                              .replace('\n', QChar::LineSeparator)
                              .replace(QChar::ParagraphSeparator, QChar::LineSeparator),
                          formatOf(span, entry));
    cursor.endEditBlock();
}

QPixmap TranscriptView::pixmapFor(const Picture& picture) const {
    const QSize most = largestPicture(theme_);
    return pixmapOf(picture, theme_, {std::clamp(viewport()->width(), 1, most.width()), most.height()},
                    devicePixelRatio());
}

QTextCharFormat TranscriptView::formatOf(const Span& span, const StoryEntry& entry) const {
    QTextCharFormat format = theme_.formatOf(span);
    if (entry.kind == StoryEntry::Kind::Picture) {
        format.setFontPointSize(1);
        format.setForeground(Qt::transparent);
    }
    const bool isFirstLine =
        entry.text.plain().find('\n') > static_cast<std::size_t>(span.text.data() - entry.text.plain().data());
    if (entry.kind == StoryEntry::Kind::Title || (entry.kind == StoryEntry::Kind::Moment && isFirstLine))
        format.setFontPointSize(theme_.prose.pointSizeF() * (span.style == Style::Heading ? 1.7 : 1.25));
    if (entry.kind != StoryEntry::Kind::Prose)
        format.setFontWeight(entry.kind == StoryEntry::Kind::Title && span.style == Style::RoomName ? QFont::Bold
                                                                                                    : QFont::Normal);
    if (const QString link = linkFor(span); !link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(link);
    }
    return format;
}

} // namespace fogwalk
