#pragma once

#include "core/ui/GameIO.hpp"
#include "core/ui/TextViews.hpp"

#include <utility>

namespace fogwalk {

/// A frontend that keeps what it is given as plain text, until that is taken.
class BufferIO : public GameIO {
public:
    /// Keeps the paragraph.
    void print(const StyledText& text) override { output_.append(output_.empty() ? "" : "\n").append(text.plain()); }
    /// Keeps the room as text.
    void showRoom(const RoomView& room) override { print(roomAsText(room)); }
    /// Keeps the top screen as text.
    void showScreen(std::span<const ScreenView> screens) override {
        if (const StyledText text = screenAsText(screens.back()); !text.empty())
            print(text);
    }

    /// All output since it was last taken, with a line break between paragraphs.
    std::string takeOutput() { return std::exchange(output_, ""); }

private:
    std::string output_; ///< What has not been taken.
};

} // namespace fogwalk
