#pragma once

#include "core/save/Settings.hpp"
#include "core/text/StyledText.hpp"

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QTextCharFormat>

namespace fogwalk {

/// The window's colours and fonts for one set of settings. Nothing else in the GUI names a real colour.
struct Theme {
    /// How much larger than the prose the title of a card is.
    static constexpr qreal HEADING_SCALE = 1.25;
    QColor page;         ///< Behind the story.
    QColor panel;        ///< Behind the docks, bars and menus.
    QColor raised;       ///< Cards, buttons and rooms.
    QColor line;         ///< Hairlines and borders.
    QColor text;         ///< Prose.
    QColor muted;        ///< Asides and captions.
    QColor gold;         ///< The player's room, headings and the focus.
    QColor fog;          ///< The unexplored part of the map.
    QColor clear;        ///< The explored part.
    QColor mist;         ///< The banks of fog behind the title.
    QColor ink;          ///< The frames of rooms, and corridors.
    QColor cloud;        ///< Where the fog on the map is palest.
    QColor plaque;       ///< Inside the rooms on the map.
    qreal washShare = 0; ///< How much of its tint the explored ground takes.

    std::array<QColor, COLOR_NAMES.all.size()> named; ///< The colours that content can ask for.
    QFont prose;                                      ///< For the story.
    QFont label;                                      ///< For everything else.
    int lineHeight = 100;                             ///< Of the prose, in percent of what its font asks for.
    Settings settings;                                ///< What it was made from.

    /// The theme that `settings` ask for, on a desktop that `isDark` or not.
    static Theme from(const Settings& settings, bool isDark = true);

    /// The colour of foes and of low health.
    QColor danger() const { return colorOf(Style::Warning); }

    /// The colour for text of `style`, or the one that content asked for.
    QColor colorOf(Style style, std::optional<ColorName> color = std::nullopt) const;
    /// How `span` looks in the story.
    QTextCharFormat formatOf(const Span& span) const;
    /// `styled` as rich text, with all of its characters escaped.
    QString toHtml(const StyledText& styled) const;
    /// The palette for standard widgets.
    QPalette palette() const;
    /// The style sheet for the whole window.
    QString styleSheet() const;
};

/// `base` with that `share` of `tint` mixed in.
QColor blend(const QColor& base, const QColor& tint, qreal share);

/// Whether the desktop's own colours are dark. It takes the program's palette back to those.
bool desktopIsDark();

/// UTF-8 text as a QString.
inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace fogwalk
