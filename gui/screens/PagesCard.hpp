#pragma once

#include "gui/screens/ScreenCard.hpp"

namespace fogwalk {

/// A card that is read like a book, with a page that scrolls for each section of its facts.
class PagesCard final : public ScreenCard {
public:
    /// Shows `view`.
    PagesCard(const ScreenView& view, const CardSurroundings& surroundings);

private:
    /// `fact` as a row of a table of two columns.
    QString rowFor(const FactView& fact) const;
};

} // namespace fogwalk
