#include "core/doom/mapfmt/Tables.hpp"

#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <numeric>

namespace fogwalk::doom {
namespace {

constexpr std::size_t LARGEST_REJECT = std::size_t{16} << 20;
constexpr double BLOCK = 128;
constexpr std::size_t HEADER_WORDS = 4;
constexpr std::size_t END_OF_LIST = 0xFFFF;
/// A list starts at an offset of 16 bits, so there is no use in many more words than that.
constexpr std::size_t MOST_WORDS = 0x20000;

/// The squares that a BLOCKMAP cuts a map into.
struct Grid {
    Vec origin;
    std::size_t columns = 0;
    std::size_t rows = 0;

    explicit Grid(const Box& bounds)
        : origin(bounds.low), columns(blockAt(bounds.size().x) + 1), rows(blockAt(bounds.size().y) + 1) {}

    static std::size_t blockAt(double offset) { return static_cast<std::size_t>(offset / BLOCK); }

    /// Calls `visit` with each square that `segment` touches.
    template <class Visit>
    void forEachBlock(Segment segment, Visit visit) const {
        const Vec west = (segment.from.x <= segment.to.x ? segment.from : segment.to) - origin;
        const Vec east = (segment.from.x <= segment.to.x ? segment.to : segment.from) - origin;
        double enters = west.y;
        for (std::size_t column = blockAt(west.x); column <= blockAt(east.x); ++column) {
            const double edge = static_cast<double>(column + 1) * BLOCK;
            const double leaves =
                edge > east.x ? east.y : west.y + (east.y - west.y) * (edge - west.x) / (east.x - west.x);
            for (std::size_t row = blockAt(std::min(enters, leaves)); row <= blockAt(std::max(enters, leaves)); ++row)
                visit(row * columns + column);
            enters = leaves;
        }
    }
};

} // namespace

std::size_t rejectSize(const Level& level) {
    return (level.sectors.size() * level.sectors.size() + 7) / 8;
}

std::string buildReject(const Level& level) {
    std::string bytes;
    bytes.resize(rejectSize(level) <= LARGEST_REJECT ? rejectSize(level) : 0);
    return bytes;
}

std::string buildBlockmap(const Level& level) {
    const Grid grid(level.bounds());
    std::vector<std::size_t> counts(grid.columns * grid.rows);
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        grid.forEachBlock(level.segmentOf(line), [&](std::size_t block) { ++counts[block]; });
    if (std::accumulate(counts.begin(), counts.end(), counts.size()) > MOST_WORDS ||
        level.linedefs.size() >= END_OF_LIST)
        return "";

    // Each list starts with a 0 that engines expect, and all empty squares share the first.
    std::vector<std::size_t> words(HEADER_WORDS + counts.size(), HEADER_WORDS + counts.size());
    words.insert(words.end(), {0, END_OF_LIST});
    std::vector<std::size_t> nextFree(counts.size());
    for (std::size_t block = 0; block < counts.size(); ++block) {
        if (counts[block] == 0)
            continue;
        nextFree[block] = (words[HEADER_WORDS + block] = words.size()) + 1;
        words.resize(words.size() + 1 + counts[block]);
        words.push_back(END_OF_LIST);
    }
    if (std::ranges::max(words) > END_OF_LIST)
        return "";
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        grid.forEachBlock(level.segmentOf(line), [&](std::size_t block) { words[nextFree[block]++] = line; });

    std::string bytes;
    put<2>(bytes, static_cast<int>(grid.origin.x), static_cast<int>(grid.origin.y), grid.columns, grid.rows);
    for (const std::size_t word : std::span(words).subspan(HEADER_WORDS))
        put<2>(bytes, word);
    return bytes;
}

std::string flawOfBlockmap(std::string_view bytes, const Level& level) {
    const std::size_t words = bytes.size() / 2;
    if (words < HEADER_WORDS || bytes.size() % 2 != 0)
        return bytes.empty() ? "it is empty" : "it is cut short";
    ByteReader reader(bytes.substr(4));
    const std::size_t columns = reader.u16();
    const std::size_t blocks = columns * reader.u16();
    if (HEADER_WORDS + blocks > words || (blocks > 0 && !bytes.ends_with("\xFF\xFF")))
        return "it is cut short";
    bool isBeyondVanilla = false;
    for (std::size_t block = 0; block < blocks; ++block) {
        const std::size_t offset = reader.u16();
        if (offset >= words)
            return fmt::format("the list of block {} is past its end", block);
        isBeyondVanilla |= offset > END_OF_LIST / 2;
    }
    while (reader.left() > 0)
        if (const std::size_t line = reader.u16(); line != END_OF_LIST && line >= level.linedefs.size())
            return fmt::format("it names linedef {}, which is not there", line);
    return isBeyondVanilla ? "it is larger than the original engine can use" : "";
}

} // namespace fogwalk::doom
