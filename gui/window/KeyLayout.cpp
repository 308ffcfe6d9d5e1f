#include "gui/window/KeyLayout.hpp"

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace fogwalk {
namespace {

/// One row of a US keyboard.
struct KeyRow {
    quint32 first;            ///< The scan code of its first key, as X11 and Wayland give it.
    std::string_view plain;   ///< What its keys type.
    std::string_view shifted; ///< What they type with Shift.
};

constexpr std::array US_ROWS{
    KeyRow{10, "1234567890-=", "!@#$%^&*()_+"},
    KeyRow{24, "QWERTYUIOP[]", "QWERTYUIOP{}"},
    KeyRow{38, "ASDFGHJKL;'", "ASDFGHJKL:\""},
    KeyRow{52, "ZXCVBNM,./", "ZXCVBNM<>?"},
};

/// The key in the place of that of `event` on a US keyboard; its own if the place is not one of those rows.
int usKeyOf(const QKeyEvent& event) {
    for (const KeyRow& row : US_ROWS)
        if (const quint32 column = event.nativeScanCode() - row.first; column < row.plain.size())
            return (event.modifiers().testFlag(Qt::ShiftModifier) ? row.shifted : row.plain)[column];
    return event.key();
}

} // namespace

int commandKeyOf(const QKeyEvent& event) {
    const int own = event.key();
    if (own >= Qt::Key_Escape || QChar::script(static_cast<char32_t>(own)) == QChar::Script_Latin)
        return own;
    // The Greek and Hebrew layouts have ASCII punctuation in the places of Q and W.
    const int us = usKeyOf(event);
    return own > Qt::Key_AsciiTilde || us == Qt::Key_Q || us == Qt::Key_W ? us : own;
}

} // namespace fogwalk
