#include "core/doom/mapfmt/Blockmap.hpp"

#include "core/doom/mapfmt/Obstacles.hpp"
#include "core/doom/mapfmt/Readers.hpp"

#include <fmt/format.h>

#include <memory_resource>
#include <numeric>
#include <unordered_map>

namespace fogwalk::doom {
namespace {

constexpr double BLOCK = 128;
constexpr std::size_t HEADER_WORDS = 4;
constexpr std::size_t END_OF_LIST = 0xFFFF;
constexpr std::size_t LARGEST_OFFSET = 0xFFFF;
/// Builders differ about a line that runs along the edge of a block or nicks its corner, by up to this many units.
constexpr double BLOCK_SLACK = 2;

/// The squares that a BLOCKMAP cuts a map into.
struct Grid {
    Vec origin;              ///< The south-west corner.
    std::size_t columns = 0; ///< How many blocks a row has.
    std::size_t rows = 0;    ///< How many rows there are.

    /// The smallest that holds `bounds`.
    static Grid around(const Box& bounds) {
        return {bounds.low, static_cast<std::size_t>(blockAt(bounds.size().x)) + 1,
                static_cast<std::size_t>(blockAt(bounds.size().y)) + 1};
    }

    /// The column or row at that `offset` from the origin, which may be outside.
    static int blockAt(double offset) {
        constexpr int BIAS = 1024; // Makes the cast round down, for any two coordinates of 16 bits.
        return static_cast<int>(offset / BLOCK + BIAS) - BIAS;
    }

    /// How many blocks there are.
    std::size_t size() const { return columns * rows; }

    /// The index of a block, or NONE if it is outside.
    std::size_t indexOf(int column, int row) const {
        const auto x = static_cast<std::size_t>(column);
        const auto y = static_cast<std::size_t>(row);
        return x < columns && y < rows ? y * columns + x : NONE;
    }

    /// Calls `visit` with the column and the row of each square that `segment` touches.
    template <class Visit>
    void forEachBlock(Segment segment, Visit visit) const {
        const Vec west = (segment.from.x <= segment.to.x ? segment.from : segment.to) - origin;
        const Vec east = (segment.from.x <= segment.to.x ? segment.to : segment.from) - origin;
        double enters = west.y;
        for (int column = blockAt(west.x); column <= blockAt(east.x); ++column) {
            const double edge = (column + 1) * BLOCK;
            const double leaves =
                edge > east.x ? east.y : west.y + (east.y - west.y) * (edge - west.x) / (east.x - west.x);
            for (int row = blockAt(std::min(enters, leaves)); row <= blockAt(std::max(enters, leaves)); ++row)
                visit(column, row);
            enters = leaves;
        }
    }

    /// The part of `segment` within a square that it touches.
    Segment partIn(Segment segment, int column, int row) const {
        const Vec corner = origin + Vec{column * BLOCK, row * BLOCK} - segment.from;
        const Vec along = segment.to - segment.from;
        double enters = 0;
        double leaves = 1;
        for (const auto& [low, speed] : {std::pair(corner.x, along.x), std::pair(corner.y, along.y)}) {
            if (speed != 0) {
                enters = std::max(enters, std::min(low / speed, (low + BLOCK) / speed));
                leaves = std::min(leaves, std::max(low / speed, (low + BLOCK) / speed));
            }
        }
        return {segment.at(enters), segment.at(leaves)};
    }
};

/// A stored BLOCKMAP, indexed so that a look-up does not have to pass through a list. Lists may share their ends.
class StoredBlockmap {
public:
    /// Reads the `bytes` of one for a map with that many `linedefs`. Throws WadError with the flaw.
    StoredBlockmap(std::string_view bytes, std::size_t linedefs) : words_(bytes.size() / 2), ends_(words_.size()) {
        if (words_.size() < HEADER_WORDS)
            throw WadError(bytes.empty() ? "it is empty" : "it is cut short");
        ByteReader header(bytes);
        grid_ = {readPoint(header), header.u16(), header.u16()};
        if (HEADER_WORDS + grid_.size() > words_.size())
            throw WadError("it is cut short");
        ByteReader reader(bytes);
        std::ranges::generate(words_, [&] { return reader.u16(); });
        findEnds(linedefs);
        indexLines(linedefs);
    }

    /// Whether `line`, which runs along `segment`, is listed wherever it lies.
    bool listsAllOf(std::size_t line, Segment segment) const {
        bool isListed = true;
        grid_.forEachBlock(segment, [&](int column, int row) {
            if (!isListed || lists(line, column, row))
                return;
            const Segment part = grid_.partIn(segment, column, row);
            isListed = listsNear(line, part.from) && listsNear(line, part.at(0.5)) && listsNear(line, part.to);
        });
        return isListed;
    }

private:
    /// Finds where each list ends, and makes sure that every block's list is whole.
    void findEnds(std::size_t linedefs) {
        for (std::size_t at = words_.size(), end = at; at-- > 0;) {
            end = words_[at] == END_OF_LIST || words_[at] >= linedefs ? at : end;
            ends_[at] = static_cast<std::uint32_t>(end);
        }
        for (std::size_t block = 0; block < grid_.size(); ++block) {
            const std::size_t start = words_[HEADER_WORDS + block];
            if (start >= words_.size())
                throw WadError(fmt::format("the list of block {} is past its end", block));
            if (ends_[start] == words_.size())
                throw WadError("it is cut short");
            if (const std::size_t last = words_[ends_[start]]; last != END_OF_LIST)
                throw WadError(fmt::format("it names linedef {}, which is not there", last));
            hasLeadingZeros_ &= words_[start] == 0;
        }
    }

    /// Sorts the positions of the words by the linedef that they name, with a counting sort.
    void indexLines(std::size_t linedefs) {
        firsts_.resize(linedefs + 1);
        for (const std::size_t word : words_)
            ++firsts_[std::min(word, linedefs)];
        std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
        positions_.resize(words_.size());
        for (std::size_t at = words_.size(); at-- > 0;)
            positions_[--firsts_[std::min<std::size_t>(words_[at], linedefs)]] = static_cast<std::uint32_t>(at);
    }

    /// Whether `line` is in the list of that block.
    bool lists(std::size_t line, int column, int row) const {
        const std::size_t block = grid_.indexOf(column, row);
        if (block == NONE)
            return false;
        const std::size_t start = words_[HEADER_WORDS + block];
        const auto places = std::span(positions_).subspan(firsts_[line], firsts_[line + 1] - firsts_[line]);
        const auto next = std::ranges::lower_bound(places, start + (hasLeadingZeros_ ? 1 : 0));
        return next != places.end() && *next < ends_[start];
    }

    /// Whether `line` is in the list of a block at `point`, or within the slack of it.
    bool listsNear(std::size_t line, Vec point) const {
        for (const double x : {-BLOCK_SLACK, BLOCK_SLACK})
            for (const double y : {-BLOCK_SLACK, BLOCK_SLACK})
                if (lists(line, Grid::blockAt(point.x + x - grid_.origin.x),
                          Grid::blockAt(point.y + y - grid_.origin.y)))
                    return true;
        return false;
    }

    Grid grid_;                            ///< Its blocks.
    std::vector<std::uint16_t> words_;     ///< The whole lump.
    std::vector<std::uint32_t> ends_;      ///< By position, that of the next word that is no linedef.
    std::vector<std::uint32_t> positions_; ///< The positions of all words, by their linedef and then in order.
    std::vector<std::uint32_t> firsts_;    ///< By linedef, where its positions start among those.
    bool hasLeadingZeros_ = true;          ///< Whether every list starts with a 0, which ports then skip.
};

} // namespace

std::string buildBlockmap(const Level& level) {
    const Grid grid = Grid::around(level.bounds());
    if (HEADER_WORDS + grid.size() > LARGEST_OFFSET || level.linedefs.size() >= END_OF_LIST)
        return "";
    // All lists lie end to end in one string, into which a counting sort puts the lines.
    std::vector<std::pair<std::uint32_t, char16_t>> entries;
    entries.reserve(2 * level.linedefs.size());
    std::vector<std::uint32_t> starts(grid.size() + 1);
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        grid.forEachBlock(level.segmentOf(line), [&](int column, int row) {
            ++starts[entries.emplace_back(grid.indexOf(column, row), line).first];
        });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::u16string lines(entries.size(), 0);
    for (std::size_t entry = entries.size(); entry-- > 0;)
        lines[--starts[entries[entry].first]] = entries[entry].second;
    const auto listOf = [&](std::size_t block) {
        return std::u16string_view(lines).substr(starts[block], starts[block + 1] - starts[block]);
    };

    std::string bytes;
    put<2>(bytes, static_cast<int>(grid.origin.x), static_cast<int>(grid.origin.y), grid.columns, grid.rows);
    std::u16string stored;
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<std::u16string_view, std::size_t> offsets(grid.size(), &arena);
    std::size_t offset = 0;
    for (std::size_t block = 0; block < grid.size(); ++block) {
        // Most blocks are empty like the one before, and need no look-up.
        if (const std::u16string_view list = listOf(block); block == 0 || list != listOf(block - 1)) {
            const auto [entry, isNew] = offsets.try_emplace(list, HEADER_WORDS + grid.size() + stored.size());
            offset = entry->second;
            if (offset > LARGEST_OFFSET)
                return "";
            if (isNew) // Engines expect a 0 before each list.
                stored.append(1, 0).append(list).push_back(END_OF_LIST);
        }
        put<2>(bytes, offset);
    }
    for (const char16_t word : stored)
        put<2>(bytes, word);
    return bytes;
}

std::string flawOfBlockmap(std::string_view bytes, const Level& level) {
    std::vector<std::size_t> unlisted;
    try {
        const StoredBlockmap blockmap(bytes, level.linedefs.size());
        for (std::size_t line = 0; line < level.linedefs.size(); ++line)
            if (!blockmap.listsAllOf(line, level.segmentOf(line)))
                unlisted.push_back(line);
    } catch (const WadError& flaw) {
        return flaw.what();
    }
    if (!unlisted.empty())
        std::erase_if(unlisted, [obstacles = findObstacles(level)](std::size_t line) { return !obstacles[line]; });
    if (unlisted.empty())
        return "";
    return fmt::format("it leaves out linedef {}{}, which can block or be triggered", unlisted.front(),
                       unlisted.size() > 1 ? fmt::format(" and {} more", unlisted.size() - 1) : "");
}

bool isBlockmapBeyondVanilla(std::string_view bytes) {
    if (bytes.size() < 2 * HEADER_WORDS)
        return false;
    ByteReader reader(bytes.substr(4));
    const std::size_t columns = reader.u16();
    for (std::size_t blocks = columns * reader.u16(); blocks > 0 && reader.left() >= 2; --blocks)
        if (reader.i16() < 0)
            return true;
    return false;
}

} // namespace fogwalk::doom
