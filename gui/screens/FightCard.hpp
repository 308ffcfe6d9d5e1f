#pragma once

#include "gui/screens/ScreenCard.hpp"

namespace fogwalk {

class MeterBar;
class Tile;

/// A fight: the player's side, a card for each foe that is clicked to aim, and a tile for each thing to do.
///
/// It keeps its widgets and their sizes from round to round, so that nothing moves under the pointer.
class FightCard final : public ScreenCard {
public:
    /// Shows `view`.
    FightCard(const ScreenView& view, const CardSurroundings& surroundings);

protected:
    bool canShow(const ScreenView& next) const override; ///< Succeeds unless a fighter or a choice has gone.
    void refresh() override;                             ///< Also adds the widgets that are missing.
    void keyPressEvent(QKeyEvent* event) override;       ///< Also takes the number of a choice.

    void showEvent(QShowEvent* event) override; ///< Suits the window, which it now knows.

private:
    /// Whether the window is high enough to describe each move, and still leave the story its room.
    bool isRoomy() const;
    /// Shows the bars and the statuses of the player's side.
    void showAllies();
    /// Shows the foes.
    void showFoes();
    /// Shows the things to do.
    void showMoves();
    /// Aims at the foe on the card at `position`.
    void aimAt(std::size_t position) const;

    QBoxLayout* allyColumn_;      ///< Holds the bars.
    QLabel* statuses_;            ///< Those of the player's side.
    QLayout* foeGrid_;            ///< Holds the foes.
    QLayout* moveGrid_;           ///< Holds the things to do.
    std::vector<MeterBar*> bars_; ///< One for each meter of the player's side.
    std::vector<Tile*> foes_;     ///< One for each foe that has been in the fight.
    std::vector<Tile*> moves_;    ///< One for each choice but the aim.
};

} // namespace fogwalk
