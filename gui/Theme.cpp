#include "gui/Theme.hpp"

#include <QApplication>
#include <QFontInfo>
#include <QFontMetricsF>

namespace fogwalk {
namespace {

Theme darkColors() {
    return {0x15181d, 0x1b1f26, 0x252b35,
            0x333b48, 0xdcd8cc, 0x969eab,
            0xe6b84f, 0x0c1016, 0x1a202a,
            0x969eab, 0xc3c6c4, 0x222b38,
            0x1c212a, 0.2,      {0xf08a7e, 0x93cf94, 0xe8cd6b, 0x8db4f5, 0xd9a3e3, 0x7fcfd4, 0xf2f0ea, 0xa3aab5}};
}

Theme lightColors() {
    return {0xf8f4ea, 0xeee8d9, 0xfffdf7,
            0xd3cab4, 0x2b2822, 0x676052,
            0x895d00, 0xcfd3d0, 0xf7efd9,
            0x9fb0c2, 0x4a3f2e, 0xf0eee6,
            0xfcf7e8, 0.3,      {0xb0301f, 0x276b2e, 0x7a5f00, 0x2456b3, 0x8a3596, 0x0f676e, 0x2b2822, 0x5f5f5f}};
}

/// `theme` with black and white for its grounds and its text, and all else nearer to the text.
Theme withHighContrast(Theme theme) {
    const bool isDark = theme.page.lightness() < theme.text.lightness();
    theme.page = theme.panel = theme.raised = theme.plaque = theme.clear = isDark ? Qt::black : Qt::white;
    theme.text = theme.ink = isDark ? Qt::white : Qt::black;
    theme.line = blend(theme.page, theme.text, 0.55);
    theme.washShare /= 2;
    theme.fog = theme.cloud = blend(theme.page, theme.text, 0.13);
    theme.muted = blend(theme.muted, theme.text, 0.6);
    theme.gold = blend(theme.gold, theme.text, 0.25);
    for (QColor& color : theme.named)
        color = blend(color, theme.text, 0.3);
    return theme;
}

/// The font for prose in that `typeface`.
QFont fontFor(Typeface typeface) {
    QFont font;
    switch (typeface) {
    case Typeface::Serif:
        font.setFamilies({"Charis SIL", "Charter", "Noto Serif", "Georgia", "DejaVu Serif"});
        font.setStyleHint(QFont::Serif);
        break;
    case Typeface::Sans:
        font.setFamilies({"Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
        font.setStyleHint(QFont::SansSerif);
        break;
    case Typeface::Mono:
        font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo"});
        font.setStyleHint(QFont::Monospace);
        break;
    }
    return font;
}

/// Whether an author has asked for italics with `style`.
bool isEmphatic(Style style) {
    return style == Style::Emphasis || style == Style::StrongEmphasis;
}

/// Whether an author has asked for bold type with `style`.
bool isStrong(Style style) {
    return style == Style::Strong || style == Style::StrongEmphasis;
}

constexpr auto STYLE_SHEET = R"(
    QMainWindow::separator { background: @line; width: 1px; height: 1px; }
    QMenuBar, QStatusBar { background: @panel; color: @muted; }
    QMenuBar { border-bottom: 1px solid @line; padding: 2px; }
    QMenuBar::item { padding: 4px 10px; border-radius: 4px; }
    QMenuBar::item:selected, QMenu::item:selected { background: @chosen; color: @text; }
    QMenu { background: @raised; border: 1px solid @line; padding: 4px; }
    QMenu::item { padding: 5px 24px 5px 12px; }
    QMenu::separator { background: @line; height: 1px; margin: 4px 8px; }
    QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
    QMenu::item:disabled { color: @muted; background: transparent; }
    QStatusBar { border-top: 1px solid @line; }
    QStatusBar::item { border: none; }
    QStatusBar QLabel { color: @muted; padding: 0 10px; }
    QLabel#dockTitle { font-weight: bold; }
    QTextBrowser { background: @page; border: 1px solid transparent; }
    QTextBrowser:focus { border-color: @gold; }
    QTextBrowser#quests, QTextBrowser#page { background: @panel; }
QListWidget#things { background: @panel; border: none; outline: none; }
QListWidget#things::item { background: @raised; border: 1px solid @raised; border-radius: 5px; padding: 1px 3px; }
QListWidget#things::item:hover { border-color: @muted; }
QListWidget#things::item:focus { border-color: @gold; }
QTabBar { outline: none; }
QTabBar::tab { color: @muted; background: transparent; border-bottom: 2px solid @line; padding: 5px 14px; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-color: @gold; }
QTabBar::tab:selected:focus { color: @gold; }
QFrame#prompt { background: @panel; border: 1px solid @gold; }
    QLineEdit { background: @raised; border: 1px solid @line; border-radius: 8px; padding: 8px 14px; }
    QPushButton { background: @raised; border: 1px solid @line; border-radius: 6px; }
    QPushButton#action, QDialog QPushButton { padding: 6px 14px; }
QPushButton#action:disabled { color: @muted; background: @panel; }
QPushButton#primary { background: @gold; color: @page; font-weight: bold; padding: 6px 22px; }
QPushButton#primary:focus, QPushButton#primary:hover { border-color: @text; }
QPushButton#step { padding: 4px 9px; }
    QTreeWidget { selection-background-color: transparent; background: @page; border: 1px solid @line; border-radius: 6px; outline: none; padding: 2px; }
    QTreeWidget:focus { border-color: @gold; }
    QTreeWidget::item { padding: 3px; }
    QTreeWidget::item:selected { background: @chosen; color: @text; border: none; }
    QHeaderView::section { background: @page; color: @muted; border: none; padding: 3px 6px; }
    QPushButton:hover { border-color: @muted; }
    QLineEdit:focus, QPushButton:focus { border: 1px solid @gold; outline: none; }
    
    QToolButton { color: @muted; border: 1px solid transparent; border-radius: 4px; padding: 3px 6px; }
    QToolButton:checked { background: @chosen; color: @text; }
QToolButton:hover { background: @raised; color: @text; }
    QToolButton:focus { border-color: @gold; color: @text; }
    QToolButton:disabled { color: @line; }
QToolButton#more { background: @gold; color: @page; border-radius: 10px; padding: 2px 10px; }
    QWidget#findBar { background: @panel; border-bottom: 1px solid @line; }
    QLineEdit#find, QLineEdit#words, QDialog QLineEdit { border-radius: 6px; padding: 4px 8px; }
    QSlider { min-height: 26px; border: 1px solid transparent; border-radius: 4px; }
    QSlider:focus { border-color: @gold; }
    QSlider::groove { background: @line; height: 4px; border-radius: 2px; margin: 0 3px; }
    QSlider::handle { background: @gold; width: 14px; margin: -5px 0; border-radius: 7px; }
    QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 6px; }
    QAbstractScrollArea::corner { background: transparent; border: none; }
    QScrollBar { background: transparent; border: none; }
    QScrollBar:vertical { width: 9px; }
    QScrollBar:horizontal { height: 9px; }
    QScrollBar::handle { background: @line; border-radius: 4px; min-width: 24px; min-height: 24px; }
    QScrollBar::handle:disabled { background: transparent; }
    QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; width: 0; height: 0; }
    QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: none; }
    QFrame#card { background: @panel; border: 1px solid @line; border-radius: 10px; }
    QLabel#heading { color: @gold; }
    QLabel#caption { color: @muted; }
QLabel#section { border-bottom: 1px solid @line; padding: 8px 0 2px 0; qproperty-indent: 0; }
QLabel#keyMode { background: @gold; color: @page; border-radius: 8px; padding: 8px 14px; }
)";

} // namespace

QColor blend(const QColor& base, const QColor& tint, qreal share) {
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

bool desktopIsDark() {
    QApplication::setPalette(QPalette());
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

Theme Theme::from(const Settings& settings, bool isDark) {
    // In lines of the type's size, so that each setting looks alike in every typeface.
    constexpr std::array LEADINGS{1.35, 1.64, 2.0};
    Theme theme = settings.theme == ThemeName::Dark || (settings.theme == ThemeName::System && isDark) ? darkColors()
                                                                                                       : lightColors();
    if (settings.highContrast)
        theme = withHighContrast(theme);
    theme.settings = settings;
    theme.prose = fontFor(settings.typeface);
    theme.prose.setPointSize(settings.fontSize);
    theme.lineHeight = qRound(100 * LEADINGS[static_cast<std::size_t>(settings.lineSpacing)] *
                              QFontInfo(theme.prose).pixelSize() / QFontMetricsF(theme.prose).lineSpacing());
    theme.label = QApplication::font();
    theme.label.setPointSizeF(std::max(8.0, settings.fontSize * 0.75));
    return theme;
}

QColor Theme::colorOf(Style style, std::optional<ColorName> color) const {
    if (style == Style::Note || style == Style::Fog || style == Style::Tally)
        return muted;
    if (settings.color == ColorMode::Never)
        return text;
    const auto pick = [&](ColorName usual) { return named[static_cast<std::size_t>(color.value_or(usual))]; };
    switch (style) {
    case Style::Heading:
    case Style::RoomName:
    case Style::CurrentRoom:
    case Style::Progress:
    case Style::Milestone:
        return gold;
    case Style::Item:
    case Style::Symbol:
        return pick(ColorName::Cyan);
    case Style::Npc:
        return pick(ColorName::Magenta);
    case Style::Exit:
    case Style::Command:
    case Style::Topic:
        return pick(ColorName::Green);
    case Style::Creature:
    case Style::Warning:
        return pick(ColorName::Red);
    case Style::Plain:
    case Style::Emphasis:
    case Style::Strong:
    case Style::StrongEmphasis:
    case Style::Scenery:
    case Style::Tally:
    case Style::Frame:
    case Style::Note:
    case Style::Fog:
        break;
    }
    return text;
}

QTextCharFormat Theme::formatOf(const Span& span) const {
    QTextCharFormat format;
    format.setForeground(colorOf(span.style, span.color));
    format.setFontItalic(span.style == Style::Note || span.style == Style::Progress || isEmphatic(span.style));
    if (span.style == Style::Heading || isStrong(span.style))
        format.setFontWeight(QFont::Bold);
    // Without colours, only a line tells that a word can be clicked.
    if (span.style == Style::Scenery || (span.thing != 0 && settings.color == ColorMode::Never)) {
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setUnderlineColor(muted);
    }
    if (span.style == Style::Tally) {
        format.setFontFamilies({label.family()});
        format.setFontPointSize(label.pointSizeF() * 0.9);
    }
    return format;
}

QString Theme::toHtml(const StyledText& styled) const {
    QString html = "<span style='white-space: pre-wrap'>";
    for (const Span& span : styled.spans())
        html += "<span style='color: " + colorOf(span.style, span.color).name() +
                (isEmphatic(span.style) ? "; font-style: italic" : "") +
                (isStrong(span.style) ? "; font-weight: bold" : "") + "'>" +
                toQt(span.text).toHtmlEscaped().replace('\n', "<br>") + "</span>";
    return html + "</span>";
}

QPalette Theme::palette() const {
    QPalette palette(raised, panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText})
        palette.setColor(role, text);
    palette.setColor(QPalette::Base, raised);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, gold);
    palette.setColor(QPalette::HighlightedText, page);
    return palette;
}

QString Theme::styleSheet() const {
    QString sheet = STYLE_SHEET;
    for (const auto& [name, color] :
         {std::pair("@page", page), std::pair("@panel", panel), std::pair("@raised", raised), std::pair("@line", line),
          std::pair("@text", text), std::pair("@muted", muted), std::pair("@gold", gold),
          std::pair("@chosen", blend(raised, gold, 0.22))})
        sheet.replace(name, color.name());
    return sheet + QString("QWidget { font-size: %1pt; }").arg(label.pointSizeF()) +
           QString("QTextBrowser#transcript, QTextBrowser#page, QLineEdit#input, QLabel#prose { font-family: '%1'; "
                   "font-size: %2pt; }")
               .arg(QFontInfo(prose).family())
               .arg(prose.pointSize()) +
           QString("QLabel#heading { font-family: '%1'; font-size: %2pt; }")
               .arg(QFontInfo(prose).family())
               .arg(prose.pointSize() * HEADING_SCALE);
}

} // namespace fogwalk
