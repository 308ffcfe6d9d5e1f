#include "gui/story/TranscriptView.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/Sentence.hpp"

#include <QScrollBar>
#include <QTextBlock>

#include <utility>

namespace fogwalk {
namespace {

constexpr int READING_CHARACTERS = 74;
constexpr int LEAST_MARGIN = 20;
/// Dropping even one block lays out all the others again.
constexpr std::size_t DROPPED_AT_ONCE = 100;
constexpr auto LINK_SCHEME = "type:";

/// What a click on `span` types; empty if it is no link.
std::string commandFor(const Span& span) {
    if (span.style == Style::Item || span.style == Style::Npc)
        return (span.style == Style::Npc ? "talk to " : "examine ") + std::string(span.text);
    return span.style == Style::Exit || span.style == Style::Command ? std::string(span.text) : "";
}

QTextCharFormat linked(QTextCharFormat format, const std::string& command) {
    if (!command.empty()) {
        format.setAnchor(true);
        format.setAnchorHref(LINK_SCHEME + QString::fromLatin1(QByteArray::fromStdString(command).toHex()));
    }
    return format;
}

} // namespace

TranscriptView::TranscriptView(const Theme& theme, Announcer& announcer, Submit submit)
    : theme_(theme), announcer_(announcer) {
    setObjectName("transcript");
    setAccessibleName(tr("Story"));
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    // Tab would stop at each of hundreds of links, and all that they do can be typed.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard | Qt::LinksAccessibleByMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [submit = std::move(submit)](const QUrl& link) {
        submit(input::Line{QByteArray::fromHex(link.path().toLatin1()).toStdString()});
    });
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { following_ = bar->sliderPosition() >= bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        bar->setEnabled(bar->maximum() > 0);
        if (following_)
            bar->setValue(bar->maximum());
    });
}

void TranscriptView::addInput(std::string_view line) {
    add({StoryEntry::Kind::Input, StyledText("> ", Style::Note).add(line, Style::Note)});
}

void TranscriptView::addText(const StyledText& text) {
    const std::vector<Span> spans = text.spans();
    add({spans.size() == 1 && spans.front().style == Style::Heading ? StoryEntry::Kind::Title : StoryEntry::Kind::Prose,
         text});
}

void TranscriptView::addRoom(const RoomView& room, bool withExits) {
    add({StoryEntry::Kind::Title, room.title});
    add({StoryEntry::Kind::Prose, room.description, room.nouns});
    add({StoryEntry::Kind::Prose, room.things, room.nouns});
    if (withExits)
        add({StoryEntry::Kind::Prose, room.exits});
}

void TranscriptView::restart() {
    unmark();
    scrollback_ = {};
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
    QTextCursor cursor(
        document()->findBlockByNumber(document()->blockCount() - static_cast<int>(drawnEnd_ - match.entry)));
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
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void TranscriptView::draw(const StoryEntry& entry) {
    // Qt tells screen readers of each edit that it hears of, old text that is drawn again included.
    const QSignalBlocker unannounced(document());
    const qreal unit = theme_.prose.pointSizeF();
    QTextBlockFormat block;
    block.setTopMargin(unit * (entry.kind == StoryEntry::Kind::Input ? 1.3 : 0.55));
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (document()->isEmpty())
        cursor.setBlockFormat(block);
    else
        cursor.insertBlock(block, {});
    for (const Span& span : entry.text.spans())
        drawSpan(cursor, span, entry);
    cursor.endEditBlock();
}

void TranscriptView::drawSpan(QTextCursor& cursor, const Span& span, const StoryEntry& entry) const {
    const auto insert = [&](std::string_view text, const QTextCharFormat& format) {
        cursor.insertText(
            toQt(text).replace('\n', QChar::LineSeparator).replace(QChar::ParagraphSeparator, QChar::LineSeparator),
            format);
    };
    QTextCharFormat format = theme_.formatOf(span);
    if (entry.kind == StoryEntry::Kind::Title) {
        format.setFontPointSize(theme_.prose.pointSizeF() * (span.style == Style::Heading ? 1.7 : 1.25));
        format.setFontWeight(span.style == Style::RoomName ? QFont::Bold : QFont::Normal);
    }
    std::size_t done = 0;
    if (span.style == Style::Plain && !entry.nouns.empty()) {
        QTextCharFormat noun = format;
        noun.setUnderlineStyle(QTextCharFormat::DotLine);
        noun.setUnderlineColor(theme_.muted);
        for (const parser::Token& token : parser::tokenise(span.text)) {
            if (!contains(entry.nouns, token.word))
                continue;
            insert(span.text.substr(done, token.begin - done), format);
            insert(span.text.substr(token.begin, token.end - token.begin), linked(noun, "examine " + token.word));
            done = token.end;
        }
    }
    insert(span.text.substr(done), linked(format, commandFor(span)));
}

} // namespace fogwalk
