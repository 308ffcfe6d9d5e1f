#pragma once

#include "core/ui/screens/Screen.hpp"

#include <functional>

namespace fogwalk {

/// A screen that is a list of choices, each of which can be clicked, or typed by its number or its words.
///
/// Any other line goes to the screen beneath, so a sentence closes the list and runs.
class ListScreen : public Screen {
public:
    /// Shows the heading and the rows.
    ScreenView view(const Context& context) const final;
    /// Takes a number, a row's words, or one of a row's actions and its number.
    Response type(const Context& context, std::string_view line) override;
    /// Acts on a row.
    Response choose(const Context& context, const input::Choose& choice) override;

protected:
    using Screen::Screen;

    /// One choice.
    struct Row {
        ChoiceView view;                                                ///< How it is shown. Its label can be typed.
        std::vector<std::string> words;                                 ///< What else can be typed for it, folded.
        std::function<Response(std::optional<std::size_t> option)> act; ///< What choosing it comes to.
    };

    /// The screen's title, text and prompt.
    virtual ScreenView heading(const Context& context) const = 0;
    /// The choices as they are now.
    virtual std::vector<Row> rows(const Context& context) const = 0;

    /// A row that makes `request`.
    static Row asking(std::string label, std::vector<std::string> words, Request request, std::string detail = {});
    /// A row with values, which hands the position of the one picked, or else of the next, to `set`. `word` names it
    /// too.
    static Row setting(ChoiceView view, std::function<Response(std::size_t value)> set, std::string word = {});

    /// Adds `facts` to `view` as a section with that `title`.
    static void addSection(ScreenView& view, const std::string& title, std::vector<FactView> facts);
    /// The row that closes the screen.
    static Row backRow(const Context& context);

private:
    std::size_t cursor_ = 0; ///< The row that was chosen last.
};

} // namespace fogwalk
