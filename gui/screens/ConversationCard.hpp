#pragma once

#include "gui/screens/ScreenCard.hpp"

namespace fogwalk {

/// What can be said to someone, under their name: the answers of a dialogue, or their topics. Those that the player has
/// had before are ticked.
class ConversationCard final : public ScreenCard {
public:
    /// Shows `view`.
    ConversationCard(const ScreenView& view, const CardSurroundings& surroundings);

protected:
    void keyPressEvent(QKeyEvent* event) override; ///< Also takes the number of an answer.

private:
    /// Adds the speaker's name, with a button that ends the talk.
    void addSpeaker();
    /// Whether its choices are topics, which are typed, and not the answers of a screen.
    bool hasTopics() const { return view().kind == ScreenKind::Explore; }
};

} // namespace fogwalk
