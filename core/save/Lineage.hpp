#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fogwalk {

/// The named saves that a game has passed through, and so holds a later turn of. It goes with the game into every save.
///
/// It tells a line of play from its branches: two games that went on from one save each have only their own later
/// saves.
class Lineage {
public:
    /// The most slots that are remembered. The oldest is forgotten first.
    static constexpr std::size_t MOST_SLOTS = 100;

    /// That of a new game, which has passed through no save.
    Lineage() = default;
    /// Reads what `text()` gave. Any other text stands for no saves.
    explicit Lineage(std::string_view text);

    /// Records that the game is now the one with that `fingerprint` at that `turn`, which `slot` holds.
    void add(std::string_view slot, int turn, std::uint64_t fingerprint);
    /// Forgets the saves after `turn`, which the game has been taken back from.
    void rewindTo(int turn);

    /// Whether the game has passed through the one with that `fingerprint`.
    bool includes(std::uint64_t fingerprint) const;
    /// As one line of text.
    std::string text() const;

private:
    /// One save on the way.
    struct Ancestor {
        std::uint64_t slot = 0;        ///< A hash of its slot's name.
        int turn = 0;                  ///< Its turn counter.
        std::uint64_t fingerprint = 0; ///< See SaveHeader.
    };

    std::vector<Ancestor> ancestors_; ///< The latest for each slot, the oldest first.
};

} // namespace fogwalk
