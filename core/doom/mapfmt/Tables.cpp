#include "core/doom/mapfmt/Tables.hpp"

#include "core/doom/mapfmt/Blockmap.hpp"

#include <fmt/format.h>

namespace fogwalk::doom {
namespace {

constexpr std::size_t LARGEST_REJECT = std::size_t{16} << 20;

std::size_t rejectSize(const Level& level) {
    return (level.sectors.size() * level.sectors.size() + 7) / 8;
}

/// A REJECT that lets every sector see every other. If that would be huge it is empty, which ports read the same way.
std::string buildReject(const Level& level) {
    std::string bytes;
    bytes.resize(rejectSize(level) <= LARGEST_REJECT ? rejectSize(level) : 0);
    return bytes;
}

} // namespace

std::vector<StaleTable> staleTablesOf(const MapLumps& map, const Level& level, bool freshBlockmap) {
    std::vector<StaleTable> stale;
    const auto check = [&](std::string_view name, auto flawOf, auto build) {
        const Lump* lump = map.find(name);
        std::string flaw = lump ? flawOf(lump->bytes, level) : "it is missing";
        if (flaw.empty())
            return;
        // An empty lump is right where none would fit.
        if (std::string replacement = build(level); !lump || lump->bytes != replacement)
            stale.push_back({name, std::move(flaw), std::move(replacement)});
    };
    check("REJECT", flawOfReject, buildReject);
    const auto flawOrWish = [&](std::string_view bytes, const Level& own) {
        return freshBlockmap ? "a new one was asked for" : flawOfBlockmap(bytes, own);
    };
    check("BLOCKMAP", flawOrWish, buildBlockmap);
    return stale;
}

std::string flawOfReject(std::string_view bytes, const Level& level) {
    return bytes.size() == rejectSize(level)
               ? ""
               : fmt::format("it has {} bytes, and should have {}", bytes.size(), rejectSize(level));
}

} // namespace fogwalk::doom
