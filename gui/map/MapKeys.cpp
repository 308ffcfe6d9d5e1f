#include "gui/map/MapKeys.hpp"

#include "gui/window/KeyLayout.hpp"

#include <QKeyEvent>

namespace fogwalk {
namespace {

struct Binding {
    Qt::Key key;
    std::string_view line;
};

constexpr std::array WALKS{
    Binding{Qt::Key_Up, "north"},    Binding{Qt::Key_Down, "south"},  Binding{Qt::Key_Left, "west"},
    Binding{Qt::Key_Right, "east"},  Binding{Qt::Key_K, "north"},     Binding{Qt::Key_J, "south"},
    Binding{Qt::Key_H, "west"},      Binding{Qt::Key_L, "east"},      Binding{Qt::Key_Y, "northwest"},
    Binding{Qt::Key_U, "northeast"}, Binding{Qt::Key_B, "southwest"}, Binding{Qt::Key_N, "southeast"},
};

constexpr std::array DEEDS{
    Binding{Qt::Key_Less, "up"},     Binding{Qt::Key_Greater, "down"}, Binding{Qt::Key_E, "in"},
    Binding{Qt::Key_O, "out"},       Binding{Qt::Key_X, "explore"},    Binding{Qt::Key_Z, "wait"},
    Binding{Qt::Key_G, "take all"},  Binding{Qt::Key_T, "talk"},       Binding{Qt::Key_A, "attack"},
    Binding{Qt::Key_I, "inventory"}, Binding{Qt::Key_C, "character"},  Binding{Qt::Key_Q, "quests"},
    Binding{Qt::Key_S, "shop"},      Binding{Qt::Key_V, "look"},       Binding{Qt::Key_Question, "help"},
};

} // namespace

std::string lineForKey(const QKeyEvent& key) {
    // Ctrl with Alt is AltGr, which some keyboards need for < and >.
    if (key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier) ||
        key.modifiers().testFlag(Qt::MetaModifier))
        return "";
    const int code = commandKeyOf(key);
    if (const auto* walk = std::ranges::find(WALKS, code, &Binding::key); walk != WALKS.end())
        return (key.modifiers().testFlag(Qt::ShiftModifier) ? "run " : "") + std::string(walk->line);
    if (const auto* deed = std::ranges::find(DEEDS, code, &Binding::key); deed != DEEDS.end())
        return std::string(deed->line);
    return code >= Qt::Key_1 && code <= Qt::Key_9 ? std::to_string(code - Qt::Key_0) : "";
}

StyledText mapKeyHelp() {
    StyledText help(QObject::tr("Click a name for what can be done with it; F4 lists all actions.\nCtrl+K has single "
                                "keys play, until Esc. The arrows or h j k l walk, y u b n go "
                                "diagonally, Shift runs, and a digit chooses.\n")
                        .toStdString());
    for (const Binding& deed : DEEDS)
        help.add(QKeySequence(deed.key).toString().toLower().toStdString(), Style::Progress)
            .add(" ")
            .add(deed.line)
            .add(&deed == &DEEDS.back() ? "\n" : ", ");
    return help.add(
        QObject::tr(
            "Alt and an arrow pan, + and - zoom, 0 fits, Home recentres, Page Up and Page Down change level. Ctrl "
            "and an arrow pick a room, Enter walks there, and w writes a note.")
            .toStdString());
}

} // namespace fogwalk
