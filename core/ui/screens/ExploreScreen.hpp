#pragma once

#include "core/parser/CommandParser.hpp"
#include "core/ui/screens/Screen.hpp"

namespace fogwalk {

/// The game itself: it parses sentences, and turns each into turns to play, a request or an answer.
class ExploreScreen final : public Screen {
public:
    /// Parses the verbs of `world`, which must outlive it.
    explicit ExploreScreen(const World& world)
        : Screen(ScreenKind::Explore, {.placement = Placement::None, .allowsWalking = true}), parser_(world) {}

    bool isOverlay() const override { return false; } ///< It is the bottom screen.
    /// Shows nothing but the transcript, or in a window the topics of whoever is being talked to.
    ScreenView view(const Context& context) const override;
    /// Handles the first sentence of `line`.
    Response type(const Context& context, std::string_view line) override;
    /// Its choices are typed.
    Response choose(const Context& /*context*/, const input::Choose& /*choice*/) override {
        return {.status = Status::NotUnderstood};
    }
    /// Withdraws from a question of the parser, and from a conversation.
    Response back(const Context& context) override;
    /// Has the parser forget its question.
    void dropQuestion() override { parser_.dropQuestion(); }

    /// Offers verbs, and the names of what is in scope.
    std::vector<std::string> complete(const Context& context, std::string_view line) const override;

private:
    /// The walk to the nearest new room, or the reason why there is none.
    Response explore(const Game& game);

    parser::CommandParser parser_;       ///< Reads the sentences.
    std::optional<GameState> exhausted_; ///< The last state with nothing left to explore, which took a full search.
};

} // namespace fogwalk
