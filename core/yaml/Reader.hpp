#pragma once

#include "core/yaml/Diagnostics.hpp"
#include "core/yaml/Node.hpp"

#include <limits>
#include <optional>

namespace fogwalk::yaml {

/// Turns nodes into typed values. A node that does not fit is reported and never silently replaced.
class Reader {
public:
    /// Reports faults to `diagnostics`.
    explicit Reader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// Where faults go.
    Diagnostics& diagnostics() const { return diagnostics_; }
    /// Reports an error at `node`.
    void error(const Node& node, std::string_view message) const;
    /// Reports a warning at `node`.
    void warning(const Node& node, std::string_view message) const;

    /// A text without the white space around it; empty if there is none.
    std::string_view text(const Node& node) const;
    /// A text that must not be empty, described as `what` if it is.
    std::optional<std::string_view> word(const Node& node, std::string_view what) const;
    /// A decimal number from `least` to `most`.
    std::optional<int> number(const Node& node, int least = std::numeric_limits<int>::min(),
                              int most = std::numeric_limits<int>::max()) const;
    /// `true`, `yes` or `on`, or their opposites, in any case.
    std::optional<bool> boolean(const Node& node) const;
    /// The values of a list. One value counts as a list of one, and no value as an empty list.
    static std::vector<const Node*> list(const Node& node);
    /// The entries of a map. No value counts as an empty map.
    std::span<const Entry> map(const Node& node) const;

    /// The position in `names` of the word at `node`, in any case. `what` says what the names are.
    std::optional<std::size_t> choice(const Node& node, std::span<const std::string_view> names,
                                      std::string_view what) const;
    /// The enumerator that `node` names.
    template <class Enum, std::size_t Count>
    std::optional<Enum> choice(const Node& node, const EnumNames<Enum, Count>& names, std::string_view what) const {
        const std::optional<std::size_t> index = choice(node, names.all, what);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

private:
    Diagnostics& diagnostics_; ///< Receives the faults.
};

/// The boolean that `word` spells, in any case, if it spells one.
std::optional<bool> parseBoolean(std::string_view word);

} // namespace fogwalk::yaml
