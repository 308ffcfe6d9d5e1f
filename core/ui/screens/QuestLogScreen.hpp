#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The quests that have started, with their stages.
class QuestLogScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    QuestLogScreen() : ListScreen(ScreenKind::QuestLog, {}) {}

private:
    ScreenView heading(const Context& context) const override;                                  ///< The quests.
    std::vector<Row> rows(const Context& context) const override { return {backRow(context)}; } ///< Only the way back.
};

} // namespace fogwalk
