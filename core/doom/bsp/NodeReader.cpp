#include "core/base/Algorithms.hpp"
#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/mapfmt/Readers.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk::doom {
namespace {

[[noreturn]] void failIndex(std::size_t index, std::size_t count, std::string_view kind, std::string_view record,
                            std::size_t position) {
    throw WadError(fmt::format("{} {} names {} {}, but there are only {}", record, position, kind, index, count));
}

inline void demandIndex(std::size_t index, std::size_t count, std::string_view kind, std::string_view record,
                        std::size_t position) {
    if (index >= count)
        failIndex(index, count, kind, record, position);
}

class NodeReader {
public:
    NodeReader(const MapLumps& lumps, const Level& level)
        : level_(level),
          vertices_(lumps.format == MapFormat::Udmf ? level.vertices : readRecords(lumps, "VERTEXES", 4, readPoint)) {}

    Tree readVanilla(const MapLumps& lumps) && {
        tree_.segs.reserve(lumps.bytesOf("SEGS").size() / 12);
        tree_.nodes.reserve(lumps.bytesOf("NODES").size() / 28);
        for (ByteReader reader(recordsIn(lumps, "SEGS", 12)); reader.left() > 0;) {
            const std::array<std::uint32_t, 6> field{reader.u16(), reader.u16(), reader.u16(),
                                                     reader.u16(), reader.u16(), reader.u16()};
            addSeg("SEGS: seg", {field[0], field[1], field[3], field[4]});
        }
        for (ByteReader reader(recordsIn(lumps, "SSECTORS", 4)); reader.left() > 0;) {
            const std::uint32_t count = reader.u16();
            tree_.leaves.push_back({reader.u16(), count});
        }
        for (ByteReader reader(lumps.find("NODES") ? recordsIn(lumps, "NODES", 28) : ""); reader.left() > 0;)
            addNode(reader, false);
        return finish("SSECTORS: subsector");
    }

    Tree readXnod(std::string_view bytes) && {
        ByteReader reader(bytes.substr(4));
        const std::size_t own = reader.u32();
        if (own > vertices_.size())
            throw WadError(
                fmt::format("NODES: they are for {} vertices, but there are only {}", own, vertices_.size()));
        vertices_.resize(own);
        for (std::size_t count = reader.u32(); count > 0; --count)
            vertices_.push_back({reader.i32() / 65536.0, reader.i32() / 65536.0});
        for (std::uint32_t count = reader.u32(), first = 0; count > 0; --count)
            first += tree_.leaves.emplace_back(Tree::Leaf{first, reader.u32()}).count;
        for (std::size_t count = reader.u32(); count > 0; --count)
            addSeg("NODES: seg", {reader.u32(), reader.u32(), reader.u16(), reader.u8()});
        for (std::size_t count = reader.u32(); count > 0; --count)
            addNode(reader, true);
        return finish("NODES: subsector");
    }

private:
    void addSeg(std::string_view record, std::array<std::uint32_t, 4> fields) {
        const auto [from, to, linedef, side] = fields;
        const std::size_t position = tree_.segs.size();
        demandIndex(std::max(from, to), vertices_.size(), "vertex", record, position);
        demandIndex(linedef, level_.linedefs.size(), "linedef", record, position);
        if (side > 1 || level_.linedefs[linedef].sides[side] == NONE)
            throw WadError(
                fmt::format("{} {} names side {} of linedef {}, which is not there", record, position, side, linedef));
        tree_.segs.push_back({{vertices_[from], vertices_[to]}, linedef, side});
    }

    void addNode(ByteReader& reader, bool isWide) {
        Tree::Node& node = tree_.nodes.emplace_back(Tree::Node{{readPoint(reader), readPoint(reader)}});
        for (Box& box : node.boxes) {
            const Vec topAndBottom = readPoint(reader);
            const Vec leftAndRight = readPoint(reader);
            box = {{leftAndRight.x, topAndBottom.y}, {leftAndRight.y, topAndBottom.x}};
        }
        const std::uint32_t leafBit = isWide ? 0x80000000 : 0x8000;
        for (Tree::Branch& child : node.children) {
            const std::uint32_t code = isWide ? reader.u32() : reader.u16();
            child = {code & ~leafBit, (code & leafBit) != 0};
        }
    }

    /// Makes sure that it is a tree, and puts its root first.
    Tree finish(std::string_view leafRecord) {
        if (tree_.leaves.size() != tree_.nodes.size() + 1)
            throw WadError(
                fmt::format("NODES: {} nodes cannot hold {} subsectors", tree_.nodes.size(), tree_.leaves.size()));
        std::size_t used = 0;
        for (std::size_t leaf = 0; leaf < tree_.leaves.size(); ++leaf) {
            const auto [first, count] = tree_.leaves[leaf];
            if (count == 0)
                throw WadError(fmt::format("{} {} has no segs", leafRecord, leaf));
            demandIndex(std::size_t{first} + count - 1, tree_.segs.size(), "seg", leafRecord, leaf);
            used += count;
            if (used > tree_.segs.size())
                throw WadError(fmt::format("{} {} shares segs with another", leafRecord, leaf));
        }
        demandOneParentEach();
        const auto last = static_cast<std::uint32_t>(tree_.nodes.size() - 1);
        for (Tree::Node& node : tree_.nodes)
            for (Tree::Branch& child : node.children)
                child.index = child.isLeaf ? child.index : last - child.index;
        std::ranges::reverse(tree_.nodes);
        if (tree_.nodesTopDown().size() != tree_.nodes.size())
            throw WadError("NODES: some nodes cannot be reached from the root");
        return std::move(tree_);
    }

    void demandOneParentEach() const {
        std::array taken{std::vector<bool>(tree_.nodes.size()), std::vector<bool>(tree_.leaves.size())};
        for (std::size_t node = 0; node < tree_.nodes.size(); ++node) {
            if (tree_.nodes[node].partition.along == Vec())
                throw WadError(fmt::format("NODES: node {} has a partition without a direction", node));
            for (const auto [index, isLeaf] : tree_.nodes[node].children) {
                std::vector<bool>& ofKind = taken.at(isLeaf ? 1 : 0);
                const std::string_view kind = isLeaf ? "subsector" : "node";
                demandIndex(index, ofKind.size(), kind, "NODES: node", node);
                if (ofKind[index] || (!isLeaf && index + 1 == tree_.nodes.size()))
                    throw WadError(
                        fmt::format("NODES: node {} leads to {} {}, which has a place already", node, kind, index));
                ofKind[index] = true;
            }
        }
    }

    const Level& level_;
    std::vector<Vec> vertices_;
    Tree tree_;
};

/// Whether the counts in `bytes` add up to XNOD. A vanilla node can start with the same four bytes.
bool isWholeXnod(std::string_view bytes) {
    ByteReader reader(bytes);
    if (bytes.size() < 8 || reader.take(8).substr(0, 4) != "XNOD")
        return false;
    for (const std::size_t record : {8U, 4U, 11U, 32U}) {
        const std::size_t size = reader.left() >= 4 ? reader.u32() * record : std::string_view::npos;
        if (size > reader.left())
            return false;
        reader.take(size);
    }
    return true;
}

} // namespace

StoredNodes readNodes(const MapLumps& lumps, const Level& level) {
    const std::string_view nodes = lumps.bytesOf(lumps.format == MapFormat::Udmf ? "ZNODES" : "NODES");
    const bool hasSegs = !lumps.bytesOf("SEGS").empty();
    if (isWholeXnod(nodes))
        return {"XNOD", NodeReader(lumps, level).readXnod(nodes)};
    if (nodes.starts_with(std::string_view("xNd4\0\0\0\0", 8)))
        return {"DeePBSP"};
    if (!hasSegs && nodes.starts_with("XNOD"))
        throw WadError("NODES: the counts of XNOD run past its end");
    for (const std::string_view magic : {nodes.substr(0, 4), lumps.bytesOf("SSECTORS").substr(0, 4)})
        if (contains(NODE_MAGICS, magic) && !hasSegs)
            return {std::string(magic)};
    if (!hasSegs && nodes.empty() && lumps.bytesOf("SSECTORS").empty())
        return {};
    return {"vanilla", NodeReader(lumps, level).readVanilla(lumps)};
}

} // namespace fogwalk::doom
