#include "gui/screens/PagesCard.hpp"

#include "gui/screens/TabbedPages.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

namespace fogwalk {

PagesCard::PagesCard(const ScreenView& view, const CardSurroundings& surroundings) : ScreenCard(view, surroundings) {
    addHeading();
    if (!view.text.empty())
        column().addWidget(labelFor(view.text, "prose"));

    auto* pages = view.facts.empty() ? nullptr : new TabbedPages;
    for (auto fact = view.facts.begin(); pages && fact != view.facts.end();) {
        const std::string& section = fact->section;
        QString rows;
        for (; fact != view.facts.end() && fact->section == section; ++fact)
            rows += rowFor(*fact);
        auto* page = new QTextBrowser;
        page->setObjectName("page");
        page->setAccessibleName(toQt(section.empty() ? view.title : section));
        // The card is announced as a whole, so screen readers are not to hear of this edit.
        const QSignalBlocker unannounced(page->document());
        page->setHtml("<table cellspacing='0' cellpadding='3'>" + rows + "</table>");
        page->setFixedHeight(std::min(QFontMetrics(theme().prose).lineSpacing() * 12, 340));
        pages->addPage(toQt(section), page);
    }
    if (pages)
        column().addWidget(pages);
    column().addWidget(buttonFor(view.choices.back().label, input::Back{}), 0, Qt::AlignRight);
}

QString PagesCard::rowFor(const FactView& fact) const {
    const auto html = [this](const std::string& text, Style style) { return theme().toHtml(StyledText(text, style)); };
    const auto across = [](const QString& cell) { return "<tr><td colspan='2'>" + cell + "</td></tr>"; };
    const auto pair = [](const QString& left, const QString& right) {
        return "<tr><td style='padding-right: 10px'>" + left + "</td><td width='100%'>" + right + "</td></tr>";
    };
    const bool hasSigns = theme().settings.glyphs == GlyphMode::Unicode;
    switch (fact.mark) {
    case FactView::Mark::Pair:
        break;
    case FactView::Mark::Heading:
        return across("<b>" + html(fact.label, Style::Heading) + "</b>");
    case FactView::Mark::Closed:
        return across(html(fact.label, Style::Note));
    case FactView::Mark::Open:
        return hasSigns ? pair(html("☐", Style::Heading), html(fact.value, Style::Plain))
                        : across(html(fact.label, Style::Plain));
    case FactView::Mark::Done:
        return hasSigns ? pair(html("☑", Style::Note), html(fact.value, Style::Note))
                        : across(html(fact.label, Style::Note));
    case FactView::Mark::Entry:
        return across(html(fact.value, Style::Plain));
    case FactView::Mark::Quote:
        return across("<b>" + html(fact.label, Style::Item) + "</b><br>" + html(fact.value, Style::Plain));
    }
    return pair("<nobr>" + html(fact.label, Style::Npc).replace("pre-wrap", "pre") + "</nobr>",
                theme().toHtml(StyledText(fact.value).join(", ", StyledText(fact.detail, Style::Note))));
}

} // namespace fogwalk
