#pragma once

#include "core/ui/screens/ListScreen.hpp"

namespace fogwalk {

/// The answers of the open dialogue or question. It is open exactly while the game has one; what is said is in the
/// transcript.
class DialogScreen final : public ListScreen {
public:
    /// Sets its kind and its layout.
    DialogScreen() : ListScreen(ScreenKind::Dialog, {Placement::Footer, Choices::Conversation}) {}

    /// Also takes "yes" or "no", words that only one answer has, or any line for a question that asks for one.
    Response type(const Context& context, std::string_view line) override;

    /// Says goodbye, unless it is a question.
    Response back(const Context& context) override;

private:
    ScreenView heading(const Context& context) const override;    ///< Who is speaking.
    std::vector<Row> rows(const Context& context) const override; ///< The answers, and goodbye.
};

} // namespace fogwalk
