#include "core/doom/mapfmt/FormatWarnings.hpp"

#include "core/doom/mapfmt/Blockmap.hpp"
#include "core/doom/mapfmt/Tables.hpp"
#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace fogwalk::doom {
namespace {

/// The most records that the original engine can tell apart.
constexpr std::size_t VANILLA_RECORDS = 32768;
constexpr int LAST_DOOM_SPECIAL = 141;
constexpr int LAST_SECTOR_SPECIAL = 17;

/// Whether a stored name has lower case, or more than padding after its NUL.
bool isUntidy(std::string_view raw) {
    std::string tidy;
    putName(tidy, nameFrom(raw));
    return raw != tidy;
}

class FormatChecker {
public:
    FormatChecker(const MapLumps& lumps, const Level& level) : lumps_(lumps), level_(level) {}

    Findings run() && {
        for (const Lump& lump : lumps_.lumps) {
            if (isUntidy(lump.rawName))
                findings_.add(safeName(lump.name) + ": its name has lower case, or garbage after the NUL");
            if (lumps_.find(lump.name) != &lump)
                findings_.add(safeName(lump.name) + ": it is there more than once");
        }
        if (level_.format != MapFormat::Udmf)
            inspectBinaryLumps();
        else if (!lumps_.find("ENDMAP"))
            findings_.add("ENDMAP: it is missing");
        inspectLines();
        inspectSides();
        inspectSectors();
        if (level_.format == MapFormat::Doom)
            inspectSpecials();
        if (const auto starts = std::ranges::count(level_.things, 1, &MapThing::type); starts != 1)
            add("THINGS", starts == 0 ? "there is no start for player 1" : "there are several starts for player 1");
        return std::move(findings_);
    }

private:
    template <class... Index>
    void add(std::string_view lump, std::string_view message, Index... index) {
        findings_.add(fmt::format("{}: {}", level_.format == MapFormat::Udmf ? "TEXTMAP" : lump, message), index...);
    }

    void inspectBinaryLumps() {
        for (const std::string_view name : std::span(MAP_LUMPS).first(10))
            if (!lumps_.find(name))
                add(name, "it is missing");
        const auto rank = [](const Lump& lump) { return std::ranges::find(MAP_LUMPS, lump.name); };
        if (const auto stray = std::ranges::is_sorted_until(lumps_.lumps, {}, rank); stray != lumps_.lumps.end())
            add(stray->name, "it is out of order");
        for (const auto& [name, flawOf] : {std::pair("REJECT", &flawOfReject), std::pair("BLOCKMAP", &flawOfBlockmap)})
            if (const Lump* table = lumps_.find(name))
                if (const std::string flaw = flawOf(table->bytes, level_); !flaw.empty())
                    add(name, flaw);
        if (isBlockmapBeyondVanilla(lumps_.bytesOf("BLOCKMAP")))
            add("BLOCKMAP", "it is larger than the original engine can use");
        for (const auto& [lump, count] :
             {std::pair("VERTEXES", level_.vertices.size()), std::pair("LINEDEFS", level_.linedefs.size()),
              std::pair("SIDEDEFS", level_.sidedefs.size()), std::pair("SECTORS", level_.sectors.size())})
            if (count > VANILLA_RECORDS)
                add(lump, "it has more records than the original engine can use");
        inspectTextures("SIDEDEFS", 30, {4, 12, 20});
        inspectTextures("SECTORS", 26, {4, 12});
    }

    void inspectTextures(std::string_view lump, std::size_t size, std::initializer_list<std::size_t> offsets) {
        const std::string_view bytes = lumps_.bytesOf(lump);
        for (std::size_t record = 0; record < bytes.size() / size; ++record)
            for (const std::size_t offset : offsets)
                if (isUntidy(bytes.substr(record * size + offset, NAME_BYTES)))
                    add(lump, "a texture name with lower case, or garbage after the NUL", record);
    }

    void inspectLines() {
        std::set<std::pair<std::pair<double, double>, std::pair<double, double>>> places;
        for (std::size_t index = 0; index < level_.linedefs.size(); ++index) {
            const Linedef& line = level_.linedefs[index];
            const auto [from, to] = level_.segmentOf(index);
            const bool hasBack = line.sides[1] != NONE;
            const bool isFlagged = (line.flags & Linedef::TWO_SIDED) != 0;
            for (const auto& [holds, message] : {
                     std::pair(from == to, "a linedef of zero length"),
                     std::pair(!places.insert(std::minmax({std::pair(from.x, from.y), std::pair(to.x, to.y)})).second,
                               "a duplicate linedef, on the same end points as an earlier one"),
                     std::pair(line.sides[0] == NONE, "a linedef with its front sidedef missing"),
                     std::pair(isFlagged && !hasBack, "a two-sided linedef with its back sidedef missing"),
                     std::pair(!isFlagged && hasBack, "a linedef with a back sidedef but without the two-sided flag"),
                     std::pair(hasBack && level_.sectorAt(index, 0) == level_.sectorAt(index, 1),
                               "a linedef with the same sector on both sides, as in a self-referencing sector"),
                     std::pair(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) >= VANILLA_RECORDS,
                               "a linedef that is too long for the original engine"),
                 })
                if (holds)
                    add("LINEDEFS", message, index);
        }
        std::set<std::pair<double, double>> points;
        for (std::size_t index = 0, own = level_.countOwnVertices(); index < own; ++index)
            if (!points.emplace(level_.vertices[index].x, level_.vertices[index].y).second)
                add("VERTEXES", "a duplicate vertex", index);
    }

    void inspectSides() {
        std::vector<int> uses(level_.sidedefs.size());
        for (const Linedef& line : level_.linedefs)
            for (const std::uint32_t side : line.sides)
                if (side != NONE)
                    ++uses[side];
        for (std::size_t index = 0; index < uses.size(); ++index) {
            if (uses[index] != 1)
                add("SIDEDEFS", uses[index] == 0 ? "an unused sidedef" : "a sidedef that linedefs share", index);
            if (level_.sidedefs[index].sector >= level_.sectors.size())
                add("SIDEDEFS", "a sidedef whose sector is not there", index);
        }
    }

    /// Around a closed sector, as many sides arrive at each point as leave it.
    void inspectSectors() {
        std::map<std::tuple<std::uint32_t, double, double>, int> balance;
        std::vector<bool> used(level_.sectors.size());
        for (std::size_t side = 0; side < 2 * level_.linedefs.size(); ++side) {
            if (const std::uint32_t sector = level_.sectorAt(side / 2, side % 2); sector != NONE) {
                const auto [from, to] = level_.segmentOf(side / 2, side % 2);
                ++balance[{sector, from.x, from.y}];
                --balance[{sector, to.x, to.y}];
                used[sector] = true;
            }
        }
        for (const auto& [point, surplus] : balance)
            if (surplus != 0)
                add("SECTORS", "a sector that is not closed", std::get<0>(point));
        for (std::size_t index = 0; index < used.size(); ++index) {
            if (!used[index])
                add("SECTORS", "an unused sector", index);
            if (level_.sectors[index].floor > level_.sectors[index].ceiling)
                add("SECTORS", "a sector with its floor above its ceiling", index);
        }
    }

    void inspectSpecials() {
        constexpr std::array MANUAL_DOORS{1, 26, 27, 28, 31, 32, 33, 34, 117, 118};
        constexpr std::array UNTAGGED{0, 11, 48, 51, 52, 124};
        std::set<int> tags;
        for (std::size_t index = 0; index < level_.sectors.size(); ++index) {
            tags.insert(level_.sectors[index].tag);
            if (level_.sectors[index].special > LAST_SECTOR_SPECIAL)
                add("SECTORS", "a sector special that the original engine does not have", index);
        }
        for (std::size_t index = 0; index < level_.linedefs.size(); ++index) {
            const Linedef& line = level_.linedefs[index];
            const bool isManual = contains(MANUAL_DOORS, line.special);
            if (line.flags >= Linedef::REPEATS)
                add("LINEDEFS", "a linedef with flags that the original engine does not have", index);
            if (line.special > LAST_DOOM_SPECIAL)
                add("LINEDEFS", "a line special that the original engine does not have", index);
            else if (isManual && line.sides[1] == NONE)
                add("LINEDEFS", "a manual door on a one-sided linedef", index);
            else if (!isManual && !contains(UNTAGGED, line.special) &&
                     (line.args[0] == 0 || !tags.contains(line.args[0])))
                add("LINEDEFS",
                    line.args[0] == 0 ? "a special with the tag 0" : "a special with a tag that no sector has", index);
        }
    }

    const MapLumps& lumps_;
    const Level& level_;
    Findings findings_;
};

} // namespace

Findings formatWarningsOf(const MapLumps& lumps, const Level& level) {
    return FormatChecker(lumps, level).run();
}

} // namespace fogwalk::doom
