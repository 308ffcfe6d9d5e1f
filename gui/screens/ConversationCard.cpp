#include "gui/screens/ConversationCard.hpp"

#include "gui/actions/ActionRunner.hpp"
#include "gui/widgets/FlowLayout.hpp"
#include "gui/widgets/Icons.hpp"
#include "gui/widgets/Pictures.hpp"
#include "gui/widgets/Tile.hpp"
#include "gui/widgets/ToolButton.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fogwalk {

ConversationCard::ConversationCard(const ScreenView& view, const CardSurroundings& surroundings)
    : ScreenCard(view, surroundings) {
    column().setSpacing(5);
    if (!view.title.empty())
        addSpeaker();
    if (!view.text.empty())
        column().addWidget(labelFor(view.text, "choice"));

    QLayout* list = hasTopics() ? static_cast<QLayout*>(new FlowLayout(5)) : new QVBoxLayout;
    column().addLayout(list);
    for (std::size_t index = 0; index < view.choices.size(); ++index) {
        const ChoiceView& choice = view.choices[index];
        auto* tile =
            new Tile({.number = hasTopics() ? "" : choice.command,
                      .title = StyledText(choice.label, asksForWords(choice.command) ? Style::Note : Style::Plain),
                      .isTicked = choice.isUsed},
                     theme());
        connect(tile, &Tile::clicked, this, [this, tile, index, command = choice.command] {
            hasTopics() ? runner().run(command, tile->mapToGlobal(QPoint())) : submit(input::Choose{index});
        });
        list->addWidget(tile);
    }
}

void ConversationCard::keyPressEvent(QKeyEvent* event) {
    if (hasTopics() || !chooseByDigit(*event))
        ScreenCard::keyPressEvent(event);
}

void ConversationCard::addSpeaker() {
    const int size = QFontMetrics(theme().label).height();
    QToolButton* leave = makeToolButton("", tr("Stop talking"), [this] { submit(input::Back{}); });
    leave->setIcon(buttonIcon(Icon::Cross, size, theme().muted));
    leave->setIconSize({size, size});
    auto* row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 0, 0);
    if (QLabel* emblem = makePictureLabel(view().picture, theme(), QSize(size, size) * 2.6, devicePixelRatio()))
        row->addWidget(emblem);
    row->addWidget(labelFor(StyledText(view().title, Style::Npc), "prose"), 1);
    row->addWidget(leave);
    column().addLayout(row);
}

} // namespace fogwalk
