#pragma once

#include "gui/widgets/MeterBar.hpp"

#include <QCoreApplication>
#include <QStatusBar>

class QBoxLayout;
class QLabel;

namespace fogwalk {

/// The foot of the window: where the player is, how they are, and how far they have got.
class StatusLine final : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(StatusLine)

public:
    /// Draws in `theme`, which must outlive its last painting.
    explicit StatusLine(const Theme& theme);

    /// Shows `hud`.
    void setHud(const HudView& hud);

private:
    const Theme& theme_;          ///< How it looks.
    QLabel* place_;               ///< The room and the region.
    QBoxLayout* meters_;          ///< Holds the bars.
    QLabel* progress_;            ///< The statuses and the numbers.
    std::vector<MeterBar*> bars_; ///< One for each resource.
};

} // namespace fogwalk
