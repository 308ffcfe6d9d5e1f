#pragma once

#include "core/ui/Session.hpp"
#include "core/ui/record/Recap.hpp"
#include "core/ui/record/Transcript.hpp"
#include "core/ui/screens/ScreenStack.hpp"
#include "core/ui/session/ActiveGame.hpp"
#include "core/ui/session/Presenter.hpp"

namespace fogwalk {

/// Keeps the transcript. It stands around the frontend's GameIO and is told of each input, so no other part of a
/// Session knows that the game is recorded.
///
/// What a replay would not show again becomes a comment: all that concerns the player's own files or frontend.
class Recorder final : public GameIO {
public:
    /// Passes all output on to `io`, and reads from the rest how each game begins. All must outlive it.
    Recorder(GameIO& io, const SessionOptions& options, const ActiveGame& active, const ScreenStack& screens);

    /// Records `input`. If it went to a screen that `isPersonal`, it and its answer are comments.
    /// Unless it is a line, the recap shows it as `command`.
    void noteInput(const Input& input, bool isPersonal, std::string_view command = {});
    /// Learns of a line that cannot be read, whose answer is a comment.
    void noteUnreadableLine() { transcript_.commentOutRest(); }
    /// Learns that a request with those `traits` is about to be served.
    void noteRequest(const RequestTraits& traits);
    /// Records that the player has not waited for a search.
    void noteCancelledJob() { transcript_.addInput(mark::GESTURE, CANCELLED_JOB); }

    /// Starts or stops the file. If the start of the game is no longer known, it shows the room through `presenter`.
    Response serve(const request::Transcript& request, Presenter& presenter);
    /// Writes out what is buffered for the file, and warns if that fails.
    void flush();
    /// The last few commands with their answers, as the player saw them.
    std::string recent() const { return recap_.text(); }

    void print(const StyledText& text) override;                   ///< Records a paragraph, and passes it on.
    void showRoom(const RoomView& room) override;                  ///< Records a room, and passes it on.
    void showScreen(std::span<const ScreenView> screens) override; ///< Records the top screen, and passes all on.
    void showMap(const MapView& map, MapQuery query) override;     ///< Records the text map, and passes the map on.
    void showPicture(const Picture& picture) override;             ///< Records its text, and passes it on.
    void applySettings(const Settings& settings) override;         ///< Keeps the settings for a preamble.
    StyledText help() const override;                              ///< Makes that text a comment when it is printed.
    void setHud(const HudView& hud) override { io_.setHud(hud); }  ///< Only passes it on.
    void setQuests(const QuestLogView& quests) override { io_.setQuests(quests); }        ///< Only passes it on.
    void setScene(const SceneView& scene) override { io_.setScene(scene); }               ///< Only passes it on.
    void setMap(const MapView& map) override { io_.setMap(map); }                         ///< Only passes it on.
    void setMusic(const std::filesystem::path& track) override { io_.setMusic(track); }   ///< Only passes it on.
    void playSound(const std::filesystem::path& sound) override { io_.playSound(sound); } ///< Only passes it on.
    void beginGame() override { io_.beginGame(); }                                        ///< Only passes it on.
    void warn(std::string_view message) override { io_.warn(message); }                   ///< Only passes it on.
    /// Only passes it on.
    void runJob(const std::function<void()>& work, const std::function<void()>& finish) override {
        io_.runJob(work, finish);
    }

private:
    /// Adds output, as a comment if it `isComment`, and first the preamble if it is that of another game.
    void record(std::string_view text, bool isComment = false);
    /// Adds output that is part of the story, and so of the recap too.
    void recordStory(std::string_view text);
    /// Starts the text anew, for a game that begins with `character`, or else from its present state.
    void beginRecord(const std::optional<CharacterChoice>& character);

    GameIO& io_;                      ///< The frontend.
    const SessionOptions& options_;   ///< How the session was started.
    const ActiveGame& active_;        ///< What is played.
    const ScreenStack& screens_;      ///< The open screens.
    Transcript transcript_;           ///< The text so far.
    Recap recap_;                     ///< The end of the story.
    Settings settings_;               ///< As they are in force.
    std::uint64_t playthroughId_ = 0; ///< The game that the text is of.
    std::uint64_t openings_ = 0;      ///< How many screens had been opened when they were last shown.
    bool awaitsRoom_ = false;         ///< Whether a game goes on from a save and has not shown its room yet.
    mutable bool helpIsNext_ = false; ///< Whether the next paragraph is the frontend's help.
};

} // namespace fogwalk
