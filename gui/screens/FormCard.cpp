#include "gui/screens/FormCard.hpp"

#include "core/base/Algorithms.hpp"
#include "gui/screens/SettingControl.hpp"
#include "gui/screens/TabbedPages.hpp"
#include "gui/widgets/FlowLayout.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <span>

namespace fogwalk {

FormCard::FormCard(const ScreenView& view, const CardSurroundings& surroundings)
    : ScreenCard(view, surroundings), heading_(addHeading()) {
    setStyleSheet(QString("QLabel#setting, QLabel#caption, QAbstractButton, QTabBar { font-size: %1pt; }"
                          "QLabel#heading { font-size: %2pt; font-family: '%3'; }")
                      .arg(theme().label.pointSizeF())
                      .arg(theme().prose.pointSize() * Theme::HEADING_SCALE)
                      .arg(QFontInfo(theme().prose).family()));
    column().setSpacing(12);
    view.layout.choices == ScreenLayout::Choices::Form ? addPages() : addSections();
    addButtons();
    restyle();
}

bool FormCard::restyle() {
    heading_->setText(theme().toHtml(StyledText(view().title, Style::Heading)));
    if (sample_)
        sample_->setText(QString("<p style='line-height: %1%'>%2</p>")
                             .arg(theme().lineHeight)
                             .arg(tr("The fog lifts a little. You can make out a quay, a flight of wet steps, and a "
                                     "lantern that somebody has left burning.")));
    refresh();
    update();
    return true;
}

bool FormCard::canShow(const ScreenView& next) const {
    return std::ranges::equal(next.choices, view().choices, {}, &ChoiceView::options, &ChoiceView::options);
}

void FormCard::refresh() {
    for (const auto& [index, control] : controls_)
        control->setChoice(view().choices[index]);
    for (const auto& [index, heading] : groupHeadings_)
        heading->setText(theme().toHtml(StyledText(view().choices[index].group, Style::Progress)));
}

void FormCard::addPages() {
    auto* pages = new TabbedPages;
    column().addWidget(pages);
    std::map<std::string, QBoxLayout*> columns;
    for (std::size_t index = 0; index < view().choices.size(); ++index) {
        const ChoiceView& choice = view().choices[index];
        if (choice.options.empty())
            continue;
        QBoxLayout*& page = columns[choice.group];
        if (!page) {
            auto* holder = new QWidget;
            page = new QVBoxLayout(holder);
            page->setContentsMargins(0, 0, 0, 0);
            page->setSpacing(12);
            page->addStretch();
            pages->addPage(toQt(choice.group), holder);
        }
        page->insertWidget(static_cast<int>(std::ranges::count(std::span(view().choices).first(index), choice.group,
                                                               &ChoiceView::group)),
                           makeControl(index));
        // The only number that is stepped through here is the size of the type.
        if (choice.control == ChoiceView::Control::Stepper && !sample_) {
            sample_ = labelFor({}, "prose");
            sample_->setFixedHeight(QFontMetrics(theme().label).height() * 6);
            page->addWidget(sample_);
        }
    }
}

void FormCard::addSections() {
    QLayout* group = nullptr;
    for (std::size_t index = 0; index < view().choices.size(); ++index) {
        const ChoiceView& choice = view().choices[index];
        if (choice.options.empty())
            continue;
        if (!choice.group.empty() && !group) {
            column().addWidget(groupHeadings_[index] = labelFor({}, "section"));
            column().addLayout(group = new FlowLayout(12, QFontMetrics(theme().label).height() * 19));
        }
        (choice.group.empty() ? &column() : group)->addWidget(makeControl(index));
        if (!choice.group.empty())
            controls_[index]->setContentsMargins(0, 0, 12, 0);
    }
}

void FormCard::addButtons() {
    auto* row = new QHBoxLayout;
    row->addStretch();
    column().addLayout(row);
    for (const ChoiceView::Control control : {ChoiceView::Control::Button, ChoiceView::Control::Primary})
        for (std::size_t index = 0; index < view().choices.size(); ++index)
            if (const ChoiceView& choice = view().choices[index]; choice.control == control)
                row->addWidget(buttonFor(choice.label, input::Choose{index},
                                         control == ChoiceView::Control::Primary ? "primary" : "action"));
}

QWidget* FormCard::makeControl(std::size_t index) {
    return controls_[index] = new SettingControl(view().choices[index], theme(), [this, index](std::size_t option) {
               submit(input::Choose{index, option});
           });
}

} // namespace fogwalk
