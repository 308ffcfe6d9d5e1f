#pragma once

#include "core/ui/Views.hpp"
#include "gui/Theme.hpp"

#include <QAbstractButton>

namespace fogwalk {

/// What a Tile shows. Any part may be empty.
struct TileFace {
    std::string number;             ///< What can be typed for it.
    StyledText title;               ///< What it is. It wraps.
    std::string aside;              ///< Stands at the right of the title.
    std::optional<MeterView> meter; ///< A bar below the title.
    std::vector<StyledText> lines;  ///< Small lines below that, which are cut short if need be.
    StyledText body;                ///< Small paragraphs below those, which wrap.
    std::optional<int> bodyLines;   ///< How many lines the body always takes; none for as many as it needs.
    bool isFaded = false;           ///< Whether choosing it would come to nothing now.
    bool isTicked = false;          ///< Whether it has been chosen before.
    bool isLarge = false;           ///< Whether it has the type and the margins of a page, for a choice that matters.
    bool isHostile = false;         ///< Whether it stands for a foe.
    Picture picture;                ///< Stands before all but the body, if the tile is wide enough.

    bool operator==(const TileFace&) const = default; ///< Compares all fields.
};

/// A button that is a small card of text: an answer, an ability, a foe or a class. A checked one has a gold frame.
class Tile final : public QAbstractButton {
public:
    /// Shows `face` in `theme`, which must outlive it.
    Tile(const TileFace& face, const Theme& theme);

    /// Shows another face.
    void setFace(const TileFace& face);

    QSize sizeHint() const override;                                     ///< Fits the title on one line.
    QSize minimumSizeHint() const override;                              ///< Lets the title wrap.
    bool hasHeightForWidth() const override { return true; }             ///< Its text wraps.
    int heightForWidth(int width) const override { return draw(width); } ///< That of all its text.

protected:
    void paintEvent(QPaintEvent* event) override;  ///< Paints it.
    void keyPressEvent(QKeyEvent* event) override; ///< Takes Enter as a click, and leaves the arrows to its card.

private:
    /// Sets its text in that `width`, on `painter` if there is one, and gives the height.
    int draw(int width, QPainter* painter = nullptr) const;
    /// Draws what stands before and after the title in its `firstLine`.
    void paintAroundTitle(QPainter& painter, const QRect& firstLine) const;
    /// Draws the picture, on `painter` if there is one, in a tile of that `width`, and gives the room that it takes.
    QSize drawPicture(int width, QPainter* painter) const;
    /// The colour for `text`, by its first span.
    QColor inkFor(const StyledText& text) const;
    /// The width of what stands before and after the title.
    QMargins aroundTitle() const;
    /// The space around its text.
    QMargins padding() const;
    /// The font of all but the title.
    QFont smallFont() const;

    const Theme& theme_; ///< How it looks.
    TileFace face_;      ///< What it shows.
};

} // namespace fogwalk
