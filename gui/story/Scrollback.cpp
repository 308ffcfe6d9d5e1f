#include "gui/story/Scrollback.hpp"

#include "gui/Theme.hpp"

namespace fogwalk {
namespace {

/// `text` as one would type it, and as long as before.
QString asTyped(QString text) {
    return text.replace('\n', ' ').replace(u'\u2019', '\'');
}

} // namespace

void Scrollback::add(StoryEntry entry) {
    if (entries_.size() == MOST_ENTRIES) {
        entries_.pop_front();
        ++dropped_;
    }
    entries_.push_back(std::move(entry));
}

void Scrollback::adaptTo(GlyphMode mode) {
    for (StoryEntry& entry : entries_)
        entry.text.adaptTo(mode);
}

std::vector<StoryMatch> Scrollback::find(const QString& wanted) const {
    std::vector<StoryMatch> matches;
    const QString needle = asTyped(wanted);
    for (std::size_t number = first(); number < end() && !needle.isEmpty(); ++number) {
        const QString text = asTyped(toQt((*this)[number].text.plain()));
        for (qsizetype at = text.indexOf(needle, 0, Qt::CaseInsensitive); at >= 0;
             at = text.indexOf(needle, at + needle.size(), Qt::CaseInsensitive))
            matches.push_back({number, static_cast<int>(at), static_cast<int>(needle.size())});
    }
    return matches;
}

} // namespace fogwalk
