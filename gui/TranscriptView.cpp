#include "gui/TranscriptView.hpp"

#include "core/base/Algorithms.hpp"
#include "core/parser/Sentence.hpp"

#include <QScrollBar>
#include <QTextBlock>

namespace fogwalk {
namespace {

constexpr int READING_CHARACTERS = 74;
constexpr int LEAST_MARGIN = 20;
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

TranscriptView::TranscriptView(const Theme& theme, Submit submit) : theme_(theme) {
    setObjectName("transcript");
    setAccessibleName("Story");
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setMaximumBlockCount(MOST_ENTRIES);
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
    add({Entry::Kind::Input, StyledText("> ", Style::Note).add(line, Style::Note)});
}

void TranscriptView::addText(const StyledText& text) {
    const std::vector<Span> spans = text.spans();
    add({spans.size() == 1 && spans.front().style == Style::Heading ? Entry::Kind::Title : Entry::Kind::Prose, text});
}

void TranscriptView::addRoom(const RoomView& room, bool withExits) {
    add({Entry::Kind::Title, room.title});
    add({Entry::Kind::Prose, room.description, room.nouns});
    add({Entry::Kind::Prose, room.things, room.nouns});
    if (withExits)
        add({Entry::Kind::Prose, room.exits});
}

void TranscriptView::restart() {
    entries_.clear();
    clear();
}

void TranscriptView::restyle() {
    clear();
    for (Entry& entry : entries_) {
        entry.text.adaptTo(theme_.settings.glyphs);
        draw(entry);
    }
    setViewportMargins(sideMargin(), 12, sideMargin() - verticalScrollBar()->sizeHint().width(), 4);
}

int TranscriptView::sideMargin() const {
    return std::max(LEAST_MARGIN,
                    (width() - QFontMetrics(theme_.prose).horizontalAdvance('x') * READING_CHARACTERS) / 2);
}

void TranscriptView::resizeEvent(QResizeEvent* event) {
    if (viewportMargins().left() != sideMargin())
        setViewportMargins(sideMargin(), 12, sideMargin() - verticalScrollBar()->sizeHint().width(), 4);
    QTextBrowser::resizeEvent(event);
}

void TranscriptView::add(Entry entry) {
    if (entry.text.empty())
        return;
    if (entries_.size() == MOST_ENTRIES)
        entries_.pop_front();
    draw(entries_.emplace_back(std::move(entry)));
    following_ = true;
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void TranscriptView::draw(const Entry& entry) {
    const qreal unit = theme_.prose.pointSizeF();
    QTextBlockFormat block;
    block.setTopMargin(unit * (entry.kind == Entry::Kind::Input ? 1.3 : 0.55));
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

void TranscriptView::drawSpan(QTextCursor& cursor, const Span& span, const Entry& entry) const {
    const auto insert = [&](std::string_view text, const QTextCharFormat& format) {
        cursor.insertText(toQt(text).replace('\n', QChar::LineSeparator), format);
    };
    QTextCharFormat format = theme_.formatOf(span);
    if (entry.kind == Entry::Kind::Title) {
        format.setFontPointSize(theme_.prose.pointSizeF() * (span.style == Style::Heading ? 1.7 : 1.25));
        format.setFontWeight(span.style == Style::RoomName ? QFont::Bold : QFont::Normal);
    }
    std::size_t done = 0;
    if (span.style == Style::Plain && !entry.nouns.empty()) {
        QTextCharFormat noun = format;
        noun.setUnderlineStyle(QTextCharFormat::DotLine);
        noun.setUnderlineColor(theme_.muted);
        for (const Token& token : tokenise(span.text)) {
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
