#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The quests that have started, with their stages.
class QuestLogScreen final : public ListScreen {
public:
    ScreenKind kind() const override { return ScreenKind::QuestLog; } ///< QuestLog.

private:
    ScreenView heading(const Context& context) const override;                               ///< The quests.
    std::vector<Row> rows(const Context& /*context*/) const override { return {backRow()}; } ///< Only the way back.
};

} // namespace fogwalk
