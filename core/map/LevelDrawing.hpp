#pragma once

#include "core/map/MapGlyphs.hpp"
#include "core/map/MapView.hpp"
#include "core/map/TextCanvas.hpp"

namespace fogwalk::map {

/// How large the rooms of a text map are.
struct CellFormat {
    int nameColumns; ///< The most columns of a name on one line.
    int nameLines;   ///< The most lines of a name; 0 for compact cells, which show a number and have no border.
};

/// One level of the map, drawn in characters, with the notes that explain it.
class LevelDrawing {
public:
    /// Draws the cells of `view` that lie inside `area` on `level`.
    LevelDrawing(const MapView& view, const Rect& area, int level, GlyphMode mode, CellFormat format);

    /// The columns that the picture takes.
    int width() const { return frame_.width(); }
    /// The picture.
    StyledText picture() const { return canvas_.lines(frame_); }
    /// The legend and the exits that have no corridor, one note to a line.
    StyledText notes() const;

private:
    /// Sizes each column and row of cells to its largest room.
    void measure();
    /// The characters that the room in `cell` takes, or would take.
    Rect boxOf(Point cell) const;
    /// Where a point of the finer grid is drawn.
    Point placeOf(Point lane) const;
    /// The lines inside a room's box.
    std::vector<StyledText> labelOf(const RoomCell& room) const;

    /// Whether a point of the finer grid lies in the drawing or its margin.
    bool reaches(Point lane) const { return area_.widened(1).contains(cellOfLane(lane)); }

    /// Draws a corridor with its marks.
    void drawConnection(const Connection& connection);

    /// Draws a corridor's arrow, and its door or obstacle.
    void drawMarks(const Connection& connection);
    /// Draws one straight stretch of a corridor, without its ends.
    void drawStretch(Point from, Point to, bool dotted);
    /// Draws a character of a corridor, or a bridge if another passes there.
    void drawLine(Point at, std::string_view glyph);
    /// Draws a room's box and label.
    void drawRoom(const RoomCell& room);
    /// Draws the sign, stub or joint for an exit.
    void drawWay(const RoomCell& room, const Way& way);
    /// Draws a way up, down, in or out on the frame of its room.
    void drawOnFrame(const RoomCell& room, const Way& way);
    /// Draws `glyph` and adds it to the legend with its `meaning`.
    void drawSign(Point at, std::string_view glyph, std::string_view meaning, Style style = Style::Exit);
    /// Adds a note that says where `way` leads, after its `key` on the map.
    void noteWay(std::string_view key, const RoomCell& room, const Way& way);

    const MapView& view_;               ///< What is drawn, and who words its legend.
    GlyphMode mode_;                    ///< Which characters may be used.
    const MapGlyphs& glyphs_;           ///< The characters of that mode.
    CellFormat format_;                 ///< How large rooms are.
    Rect area_;                         ///< The cells that are drawn.
    std::vector<RoomCell> rooms_;       ///< The rooms in `area_`.
    std::vector<int> lefts_;            ///< Where each column of cells starts, and where one more would.
    std::vector<int> tops_;             ///< Where each row of cells starts, and where one more would.
    TextCanvas canvas_;                 ///< What has been drawn.
    Rect frame_;                        ///< The part of it that is shown.
    std::vector<StyledText> legend_;    ///< The signs that were used.
    std::vector<StyledText> footnotes_; ///< The exits that need words.
    int stubs_ = 0;                     ///< How many stubs have been given a letter.
};

} // namespace fogwalk::map
