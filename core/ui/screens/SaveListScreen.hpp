#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The world's saves, to load one or to save over one.
class SaveListScreen final : public ListScreen {
public:
    /// What choosing a slot does.
    enum class Purpose { Save, Load };

    /// Lists `slots`.
    SaveListScreen(Purpose purpose, std::vector<SlotInfo> slots);

    ScreenKind kind() const override { return ScreenKind::SaveList; } ///< SaveList.
    /// When saving in a window, also takes the name of a new slot. In the console that would swallow a command.
    Response type(const Context& context, std::string_view line) override;

private:
    ScreenView heading(const Context& context) const override;    ///< The title, and how to name a slot.
    std::vector<Row> rows(const Context& context) const override; ///< One for each slot.

    Purpose purpose_;             ///< What choosing a slot does.
    std::vector<SlotInfo> slots_; ///< As they were when the screen opened.
};

/// A slot's room, turn and local time, or what is wrong with it.
std::string describeSlot(const SlotInfo& slot);

} // namespace fogwalk
