#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// What the player has taken on and found out: the quests, the people met, what was read, and the world's own lists.
class JournalScreen final : public ListScreen {
public:
    /// Shows all of that, or as the `QuestLog` only the quests.
    explicit JournalScreen(ScreenKind kind) : ListScreen(kind, {.choices = Choices::Pages, .isWide = true}) {}

private:
    ScreenView heading(const Context& context) const override;                                  ///< All of it.
    std::vector<Row> rows(const Context& context) const override { return {backRow(context)}; } ///< Only the way back.
};

} // namespace fogwalk
