#pragma once

#include "core/ui/Views.hpp"
#include "gui/Theme.hpp"

#include <QCoreApplication>
#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace fogwalk {

class MeterBar;

/// The foot of the window: where the player is, how they are, and how far they have got. It takes as many rows as that
/// needs.
class StatusLine final : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(StatusLine)

public:
    /// Draws in `theme`, which must outlive its last painting.
    explicit StatusLine(const Theme& theme);

    /// Shows `hud`.
    void setHud(const HudView& hud);
    /// Shows `text` in the place of the room, for a moment or else until it is replaced. An empty one ends that.
    void setNotice(const QString& text, bool isBrief = true);
    /// What stands in the place of the room; empty if nothing does.
    const QString& notice() const { return notice_; }

protected:
    bool event(QEvent* event) override; ///< Fits its height to its rows.

private:
    /// The label for the figure at `position`, which is made if need be.
    QLabel& figure(std::size_t position);

    const Theme& theme_;           ///< How it looks.
    QWidget* row_;                 ///< Holds all of it.
    QLabel* place_;                ///< The room and the region, or the notice.
    QWidget* meters_;              ///< Holds the bars.
    std::vector<MeterBar*> bars_;  ///< One for each resource.
    std::vector<QLabel*> figures_; ///< The statuses and the numbers.
    QString room_;                 ///< The room and the region.
    QString notice_;               ///< See `notice()`.
    QTimer noticeTimer_;           ///< Ends a brief notice.
};

} // namespace fogwalk
