#pragma once

#include "core/save/SaveService.hpp"
#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The world's saves, to load one or to save over one. The kept games stand behind one row, in a list of their own.
class SaveListScreen final : public ListScreen {
public:
    /// What choosing a slot does.
    enum class Purpose { Save, Load, LoadKept };

    /// Lists those of `slots` that suit the purpose.
    SaveListScreen(Purpose purpose, std::vector<SlotInfo> slots);

    /// Prefers a slot's exact name.
    Response type(const Context& context, std::string_view line) override;

    /// Saves under the name that was typed in the screen's field, if one was.
    Response choose(const Context& context, const input::Choose& choice) override;
    /// Closes it, or goes from the kept games back to the other saves.
    Response back(const Context& context) override;

private:
    ScreenView heading(const Context& context) const override;    ///< The title, and how to name a slot.
    std::vector<Row> rows(const Context& context) const override; ///< One for each slot.

    Purpose purpose_;             ///< What choosing a slot does.
    std::vector<SlotInfo> slots_; ///< Those with a row of their own, as they were when the screen opened.
    std::vector<SlotInfo> kept_;  ///< Those behind the row for kept games.
};

/// A slot's room, turn, local time, mods and difficulty, or what is wrong with it.
std::string describeSlot(const StateView& stateView, const SlotInfo& slot);
/// Asks whether to write over `slot`.
Response askToOverwrite(const StateView& stateView, const SlotInfo& slot);

/// `name` without the double quotes around it, if it has them.
std::string unquoted(std::string_view name);
/// What `save` asks for if `words` follow it. They are the name, unless they are only "game" or lead up to it with
/// "as".
Request saveRequestFor(std::string_view words);
/// What `load` asks for if `words` follow it. They are the name, unless they are only "game".
Request loadRequestFor(std::string_view words);

} // namespace fogwalk
