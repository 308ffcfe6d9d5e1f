#pragma once

#include "core/ui/Views.hpp"
#include "gui/Theme.hpp"

#include <QProgressBar>

namespace fogwalk {

/// A MeterView: its label and its numbers over a thin bar. One that is dangerously low says so in bold red.
class MeterBar final : public QProgressBar {
public:
    /// Shows `meter` in `theme`, which must outlive it.
    MeterBar(const MeterView& meter, const Theme& theme);

    /// Shows another.
    void setMeter(const MeterView& meter);

    QSize sizeHint() const override;                                             ///< Fits the label and the numbers.
    QSize minimumSizeHint() const override { return {60, sizeHint().height()}; } ///< Lets the label be cut short.

protected:
    /// Paints it.
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_; ///< How it looks.
    MeterView meter_;    ///< What it shows.
};

/// Draws only the bar of `meter` in `area`.
void paintBar(QPainter& painter, QRectF area, const MeterView& meter, const Theme& theme);

} // namespace fogwalk
