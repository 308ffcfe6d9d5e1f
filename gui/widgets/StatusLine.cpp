#include "gui/widgets/StatusLine.hpp"

#include "core/text/Unicode.hpp"
#include "gui/widgets/ElidedLabel.hpp"
#include "gui/widgets/FlowLayout.hpp"
#include "gui/widgets/MeterBar.hpp"

#include <QBoxLayout>
#include <QEvent>

namespace fogwalk {

StatusLine::StatusLine(const Theme& theme)
    : theme_(theme), row_(new QWidget(this)), place_(new ElidedLabel), meters_(new QWidget) {
    constexpr int NOTICE_MILLISECONDS = 2000;
    auto* bars = new QHBoxLayout(meters_);
    bars->setContentsMargins(0, 0, 10, 0);
    bars->setSpacing(16);
    place_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    row_->setLayout(new FlowLayout(0));
    row_->layout()->setContentsMargins(2, 3, 2, 3);
    row_->layout()->addWidget(place_);
    row_->layout()->addWidget(meters_);
    setAccessibleName(tr("Status"));
    setSizeGripEnabled(false);
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(NOTICE_MILLISECONDS);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] { setNotice(""); });
}

void StatusLine::setHud(const HudView& hud) {
    room_ = toQt(hud.region.empty() ? hud.room : hud.room + ", " + hud.region);
    place_->setText(notice_.isEmpty() ? room_ : notice_);
    for (; bars_.size() > hud.meters.size(); bars_.pop_back())
        delete bars_.back();
    for (std::size_t i = 0; i < hud.meters.size(); ++i) {
        if (i == bars_.size())
            meters_->layout()->addWidget(bars_.emplace_back(new MeterBar(hud.meters[i], theme_)));
        bars_[i]->setMeter(hud.meters[i]);
    }

    std::vector<QString> parts{toQt(capitalise(hud.statuses)), hud.level > 0 ? tr("Level %1").arg(hud.level) : "",
                               toQt(hud.money), toQt(hud.statusLine).simplified()};
    if (hud.statusLine.empty()) {
        parts.push_back(hud.maxScore > 0 ? tr("Score %1 of %2").arg(hud.score).arg(hud.maxScore)
                                         : tr("Score %1").arg(hud.score));
        parts.push_back(tr("Turn %1").arg(hud.turn));
    }
    for (std::size_t i = 0; i < std::max(parts.size(), figures_.size()); ++i) {
        figure(i).setText(i < parts.size() ? parts[i] : "");
        figure(i).setVisible(!figure(i).text().isEmpty());
    }
}

void StatusLine::setNotice(const QString& text, bool isBrief) {
    notice_ = text;
    place_->setText(notice_.isEmpty() ? room_ : notice_);
    isBrief && !text.isEmpty() ? noticeTimer_.start() : noticeTimer_.stop();
}

bool StatusLine::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        setFixedHeight(row_->heightForWidth(width()));
        row_->setGeometry(rect());
    }
    return QStatusBar::event(event);
}

QLabel& StatusLine::figure(std::size_t position) {
    if (position == figures_.size()) {
        row_->layout()->addWidget(figures_.emplace_back(new QLabel));
        figures_.back()->setTextFormat(Qt::PlainText);
    }
    return *figures_[position];
}

} // namespace fogwalk
