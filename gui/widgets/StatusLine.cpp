#include "gui/widgets/StatusLine.hpp"

#include "core/text/Unicode.hpp"
#include "gui/widgets/ElidedLabel.hpp"

#include <QBoxLayout>
#include <QLabel>

namespace fogwalk {

StatusLine::StatusLine(const Theme& theme)
    : theme_(theme), place_(new ElidedLabel), meters_(new QHBoxLayout), progress_(new QLabel) {
    auto* holder = new QWidget;
    holder->setLayout(meters_);
    meters_->setContentsMargins(0, 2, 10, 2);
    meters_->setSpacing(16);
    progress_->setTextFormat(Qt::PlainText);
    progress_->setMinimumWidth(1);
    addWidget(place_, 1);
    addPermanentWidget(holder);
    addPermanentWidget(progress_);
    setAccessibleName(tr("Status"));
    setSizeGripEnabled(false);
}

void StatusLine::setHud(const HudView& hud) {
    place_->setText(toQt(hud.region.empty() ? hud.room : hud.room + ", " + hud.region));
    for (; bars_.size() > hud.meters.size(); bars_.pop_back())
        delete bars_.back();
    for (std::size_t i = 0; i < hud.meters.size(); ++i) {
        if (i == bars_.size())
            meters_->addWidget(bars_.emplace_back(new MeterBar(hud.meters[i], theme_)));
        bars_[i]->setMeter(hud.meters[i]);
    }
    QStringList parts{toQt(capitalise(hud.statuses)), hud.level > 0 ? tr("Level %1").arg(hud.level) : "",
                      toQt(hud.money), toQt(hud.statusLine).simplified()};
    if (hud.statusLine.empty())
        parts << (hud.maxScore > 0 ? tr("Score %1 of %2").arg(hud.score).arg(hud.maxScore)
                                   : tr("Score %1").arg(hud.score))
              << tr("Turn %1").arg(hud.turn);
    parts.removeAll("");
    progress_->setText(parts.join("      "));
}

} // namespace fogwalk
