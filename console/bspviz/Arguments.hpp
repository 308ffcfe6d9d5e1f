#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own.
class App;
} // namespace CLI

namespace fogwalk::bspviz {

/// Turns the command line and its config files into what CLI11 reads, and remembers how each flag was spelt.
class Arguments {
public:
    /// Knows the flags of `app`, which must outlive it.
    explicit Arguments(const CLI::App& app) : app_(app) {}

    /// The flags of each config file that `words` name and then their own, so that the command line wins. Each has two
    /// dashes and is joined to its value. Throws CLI::ParseError or FileError.
    std::vector<std::string> read(std::span<const std::string> words);
    /// The names of the flags on the command line, in order and with two dashes.
    const std::vector<std::string>& flags() const { return flags_; }
    /// `message` with each flag as it was typed, or with one dash if it was not.
    std::string asTyped(const std::string& message) const;

private:
    /// `words` as CLI11 wants them.
    std::vector<std::string> normalised(std::span<const std::string> words);
    /// The flags in the `text` of a config file.
    std::vector<std::string> flagsIn(std::string_view text);
    /// The flags in the config `file`, which must all be known.
    std::vector<std::string> configIn(const std::string& file);

    const CLI::App& app_;                          ///< Says which flags take a value.
    std::vector<std::string> flags_;               ///< See `flags()`.
    std::map<std::string, std::string> spellings_; ///< By its name with two dashes, how a flag was first typed.
};

} // namespace fogwalk::bspviz
