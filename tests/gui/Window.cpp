#include "tests/gui/Window.hpp"

#include "core/text/Strings.hpp"
#include "gui/map/MapLegend.hpp"
#include "gui/widgets/Tile.hpp"

#include <QAbstractButton>
#include <QLabel>
#include <QTest>
#include <QTextDocumentFragment>

namespace fogwalk {

void clickButtonIn(const QWidget& window, const QString& name) {
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->accessibleName() == name)
            return QTest::mouseClick(button, Qt::LeftButton);
    throw std::runtime_error("there is no button " + name.toStdString());
}

std::string labelsIn(const QWidget& window) {
    QString text;
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible())
            text += (label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                                         : label->text()) +
                    '\n';
    for (const QAbstractButton* tile : window.findChildren<QAbstractButton*>())
        if (dynamic_cast<const Tile*>(tile) && tile->isVisible())
            text += tile->accessibleName() + '\n' + tile->accessibleDescription() + '\n';
    for (const QWidget* legend : window.findChildren<QWidget*>())
        if (dynamic_cast<const MapLegend*>(legend) && legend->isVisible())
            text += legend->accessibleDescription() + '\n';
    for (const QTextBrowser* page : window.findChildren<QTextBrowser*>())
        if (page->isVisible() && page->objectName() == "page")
            text += page->toPlainText() + '\n';
    return text.toStdString();
}

Window::Window(const std::shared_ptr<const World>& world, SessionOptions options) : window_(world, std::move(options)) {
    window_.resize(1240, 800);
    window_.show();
    window_.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window_));
    settle();
}

void Window::enter(std::string_view lines) {
    for (const std::string_view line : split(lines, '|')) {
        type(line);
        press(Qt::Key_Return);
    }
}

void Window::type(std::string_view text) {
    QTest::keyClicks(focused(), toQt(text));
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(focused(), key, modifiers);
    QApplication::processEvents();
}

void Window::clickText(const QString& text) {
    TranscriptView& transcript = window_.playArea().transcript();
    QTextCursor cursor(transcript.document());
    cursor.setPosition(static_cast<int>(transcript.toPlainText().lastIndexOf(text) + text.size() / 2));
    QTest::mouseClick(transcript.viewport(), Qt::LeftButton, {}, transcript.cursorRect(cursor).center());
}

std::string Window::story() const {
    return window_.playArea().transcript().toPlainText().toStdString();
}

QImage Window::mapPicture() const {
    settle();
    return map().viewport()->grab().toImage();
}

void Window::settle() const {
    QApplication::processEvents();
    EXPECT_TRUE(QTest::qWaitFor([this] { return !map().isGliding(); }, 60'000));
    QApplication::processEvents();
}

QWidget* Window::focused() const {
    return window_.focusWidget() ? window_.focusWidget() : window_.centralWidget();
}

} // namespace fogwalk
