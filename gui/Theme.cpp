#include "gui/Theme.hpp"

#include <QApplication>
#include <QFontInfo>

namespace fogwalk {
namespace {

Theme darkColors() {
    return {0x15181d, 0x1b1f26, 0x252b35,
            0x333b48, 0xdcd8cc, 0x969eab,
            0xe6b84f, 0x0f1216, 0x222a34,
            0x969eab, 0xb4bcc8, {0xf08a7e, 0x93cf94, 0xe8cd6b, 0x8db4f5, 0xd9a3e3, 0x7fcfd4, 0xf2f0ea, 0xa3aab5}};
}

Theme lightColors() {
    return {0xf8f4ea, 0xeee8d9, 0xfffdf7,
            0xd3cab4, 0x2b2822, 0x676052,
            0x895d00, 0xd9d8d2, 0xf5efdf,
            0x9fb0c2, 0x5a5344, {0xb0301f, 0x276b2e, 0x7a5f00, 0x2456b3, 0x8a3596, 0x0f676e, 0x2b2822, 0x5f5f5f}};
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
    QMenuBar::item:selected, QMenu::item:selected { background: @line; color: @text; }
    QMenu { background: @raised; border: 1px solid @line; padding: 4px; }
    QMenu::item { padding: 5px 24px 5px 12px; }
    QMenu::separator { background: @line; height: 1px; margin: 4px 8px; }
    QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
    QMenu::item:disabled { color: @muted; }
    QStatusBar { border-top: 1px solid @line; }
    QStatusBar::item { border: none; }
    QStatusBar QLabel { color: @muted; padding: 3px 10px; }
    QLabel#dockTitle { font-weight: bold; }
    QTextBrowser { background: @page; border: 1px solid transparent; }
    QTextBrowser:focus { border-color: @gold; }
    QTextBrowser#quests { background: @panel; }
    QLineEdit { background: @raised; border: 1px solid @line; border-radius: 8px; padding: 8px 14px; }
    QPushButton { background: @raised; border: 1px solid @line; border-radius: 6px; }
    QPushButton#action, QDialog QPushButton { padding: 6px 14px; }
    QTreeWidget { background: @page; border: 1px solid @line; border-radius: 6px; outline: none; padding: 2px; }
    QTreeWidget:focus { border-color: @gold; }
    QTreeWidget::item { padding: 3px; }
    QTreeWidget::item:selected { background: @line; color: @text; }
    QHeaderView::section { background: @page; color: @muted; border: none; padding: 3px 6px; }
    QPushButton:hover { border-color: @muted; }
    QLineEdit:focus, QPushButton:focus { border: 1px solid @gold; outline: none; }
    QComboBox { combobox-popup: 0; min-height: 26px; padding-left: 8px; }
    QToolButton { color: @muted; border: 1px solid transparent; border-radius: 4px; padding: 3px 6px; }
    QToolButton:hover { background: @raised; color: @text; }
    QToolButton:focus { border-color: @gold; color: @text; }
    QToolButton:disabled { color: @line; }
    QWidget#findBar { background: @panel; border-bottom: 1px solid @line; }
    QLineEdit#find, QDialog QLineEdit { border-radius: 6px; padding: 4px 8px; }
    QSlider { min-height: 26px; border: 1px solid transparent; border-radius: 4px; }
    QSlider:focus { border-color: @gold; }
    QSlider::groove { background: @line; height: 4px; border-radius: 2px; margin: 0 3px; }
    QSlider::handle { background: @gold; width: 14px; margin: -5px 0; border-radius: 7px; }
    QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 6px; }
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
)";

} // namespace

Theme Theme::from(const Settings& settings) {
    Theme theme = settings.theme == ThemeName::Dark ? darkColors() : lightColors();
    theme.settings = settings;
    theme.prose.setFamilies({"Charis SIL", "Charter", "Noto Serif", "Georgia", "DejaVu Serif"});
    theme.prose.setStyleHint(QFont::Serif);
    theme.prose.setPointSize(settings.fontSize);
    theme.label = QApplication::font();
    theme.label.setPointSizeF(std::max(8.0, settings.fontSize * 0.75));
    return theme;
}

QColor Theme::colorOf(Style style, std::optional<ColorName> color) const {
    if (style == Style::Note || style == Style::Fog)
        return muted;
    if (settings.color == ColorMode::Never)
        return text;
    const auto pick = [&](ColorName usual) { return named[static_cast<std::size_t>(color.value_or(usual))]; };
    switch (style) {
    case Style::Heading:
    case Style::RoomName:
    case Style::CurrentRoom:
    case Style::Progress:
        return gold;
    case Style::Item:
    case Style::Symbol:
        return pick(ColorName::Cyan);
    case Style::Npc:
        return pick(ColorName::Magenta);
    case Style::Exit:
    case Style::Command:
        return pick(ColorName::Green);
    case Style::Creature:
    case Style::Warning:
        return pick(ColorName::Red);
    case Style::Plain:
    case Style::Emphasis:
    case Style::Strong:
    case Style::StrongEmphasis:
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
          std::pair("@text", text), std::pair("@muted", muted), std::pair("@gold", gold)})
        sheet.replace(name, color.name());
    return sheet + QString("QWidget { font-size: %1pt; }").arg(label.pointSizeF()) +
           QString("QTextBrowser#transcript, QLineEdit#input, QLabel#prose { font-family: '%1'; font-size: %2pt; }")
               .arg(QFontInfo(prose).family())
               .arg(prose.pointSize()) +
           QString("QLabel#heading { font-family: '%1'; font-size: %2pt; }")
               .arg(QFontInfo(prose).family())
               .arg(prose.pointSize() * 1.25);
}

} // namespace fogwalk
