#pragma once

#include "core/ui/BufferIO.hpp"
#include "core/ui/Session.hpp"

namespace fogwalk {

/// The frontend for programs: it gathers the output for one input, and gives it out as one line of JSON.
class JsonIO final : public BufferIO {
public:
    /// `cancelJob` ends the job that a stop signal has come in.
    explicit JsonIO(std::function<void()> cancelJob) : cancelJob_(std::move(cancelJob)) {}

    /// Keeps the map as text in the present glyph mode.
    void showMap(const MapView& map, MapQuery query) override { print(textMap(map, glyphs_, query)); }
    /// Takes up the glyph mode.
    void applySettings(const Settings& settings) override { glyphs_ = settings.glyphs; }
    /// Waits for the job, which a stop signal cancels.
    void runJob(const std::function<void()>& work, const std::function<void()>& finish) override;
    /// Prints to standard error.
    void warn(std::string_view message) override;

    /// The line, with its line feed, for an input that came to `status` and left the session at `summary`. It lists any
    /// `actions` that are given.
    std::string takeLine(Status status, const Summary& summary,
                         const std::optional<std::vector<std::string>>& actions = {});

private:
    std::function<void()> cancelJob_;       ///< Makes the running job end soon.
    GlyphMode glyphs_ = GlyphMode::Unicode; ///< Which characters the map may use.
};

} // namespace fogwalk
