#include "core/base/Algorithms.hpp"
#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/mapfmt/Readers.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk::doom {
namespace {

/// How DeePBSP's NODES start.
constexpr std::string_view DEEP_MAGIC("xNd4\0\0\0\0", 8);
/// Compressed nodes may unpack to this many bytes, which is room for some five million segs.
constexpr std::size_t LARGEST_UNPACKED = std::size_t{128} << 20;

[[noreturn]] void failIndex(std::size_t index, std::size_t count, std::string_view kind, std::string_view record,
                            std::size_t position) {
    throw WadError(fmt::format("{} {} names {} {}, but there are only {}", record, position, kind, index, count));
}

inline void demandIndex(std::size_t index, std::size_t count, std::string_view kind, std::string_view record,
                        std::size_t position) {
    if (index >= count)
        failIndex(index, count, kind, record, position);
}

/// The vertices that the segs of `lumps` are numbered against.
std::vector<Vec> storedVertices(const MapLumps& lumps, const Level& level) {
    return lumps.format == MapFormat::Udmf ? level.vertices : readRecords(lumps, "VERTEXES", 4, readPoint);
}

Vec readFixedPoint(ByteReader& reader) {
    return {reader.i32() / 65536.0, reader.i32() / 65536.0};
}

/// The next index of 32 bits, or of 16 unless it `isWide`. One with all bits set is NONE.
std::uint32_t readIndex(ByteReader& reader, bool isWide) {
    const std::uint32_t index = isWide ? reader.u32() : reader.u16();
    return !isWide && index == 0xFFFF ? NONE : index;
}

/// Reads one tree, in any of the formats.
class NodeReader {
public:
    NodeReader(const Level& level, std::vector<Vec> vertices) : level_(level), vertices_(std::move(vertices)) {}

    /// Reads the three lumps of the original engine, or DeePBSP's, whose indices are wider.
    Tree readLumps(const MapLumps& lumps, bool isWide) && {
        tree_.segs.reserve(lumps.bytesOf("SEGS").size() / 12);
        tree_.nodes.reserve(lumps.bytesOf("NODES").size() / 28);
        for (ByteReader reader(recordsIn(lumps, "SEGS", isWide ? 16 : 12)); reader.left() > 0;) {
            const std::uint32_t from = isWide ? reader.u32() : reader.u16();
            const std::uint32_t to = isWide ? reader.u32() : reader.u16();
            const std::array<std::uint32_t, 4> field{reader.u16(), reader.u16(), reader.u16(), reader.u16()};
            addSeg("SEGS: seg", {from, to, field[1], field[2]});
        }
        for (ByteReader reader(recordsIn(lumps, "SSECTORS", isWide ? 6 : 4)); reader.left() > 0;) {
            const std::uint32_t count = reader.u16();
            tree_.leaves.push_back({isWide ? reader.u32() : reader.u16(), count});
        }
        const std::string_view nodes = isWide ? lumps.bytesOf("NODES").substr(DEEP_MAGIC.size())
                                              : (lumps.find("NODES") ? recordsIn(lumps, "NODES", 28) : "");
        for (ByteReader reader(nodes); reader.left() > 0;)
            addNode(reader, isWide);
        return finish("SSECTORS: subsector");
    }

    /// Reads what follows that `magic`, once it has been unpacked.
    Tree readExtended(std::string_view magic, ByteReader reader) && {
        const bool isGl = magic[1] == 'G';
        const std::size_t own = reader.u32();
        if (own > vertices_.size())
            throw WadError(
                fmt::format("NODES: they are for {} vertices, but there are only {}", own, vertices_.size()));
        vertices_.resize(own);
        for (std::size_t count = reader.u32(); count > 0; --count)
            vertices_.push_back(readFixedPoint(reader));
        for (std::uint32_t count = reader.u32(), first = 0; count > 0; --count)
            first += tree_.leaves.emplace_back(Tree::Leaf{first, reader.u32()}).count;
        for (std::size_t count = reader.u32(); count > 0; --count) {
            const std::uint32_t from = reader.u32();
            const std::uint32_t to = isGl ? from : reader.u32();
            if (isGl)
                tree_.partners.push_back(reader.u32());
            addSeg("NODES: seg", {from, to, readIndex(reader, magic[3] == '2' || magic[3] == '3'), reader.u8()});
        }
        for (std::size_t count = reader.u32(); count > 0; --count)
            addNode(reader, true, magic[3] == '3');
        Tree tree = finish("NODES: subsector");
        // A GL seg ends where the next of its leaf starts.
        for (const auto [first, count] : isGl ? std::span(tree.leaves) : std::span<Tree::Leaf>())
            for (std::uint32_t seg = 0; seg < count; ++seg)
                tree.segs[first + seg].segment.to = tree.segs[first + (seg + 1) % count].segment.from;
        return tree;
    }

    /// Reads the GL_ `lumps` in that `version` of glBSP's format.
    Tree readGlLumps(const MapLumps& lumps, int version) && {
        const bool isWide = version >= 3;
        const auto own = static_cast<std::uint32_t>(vertices_.size());
        for (ByteReader reader(lumps.bytesOf("GL_VERT").substr(version > 1 ? 4 : 0)); reader.left() > 0;)
            vertices_.push_back(version > 1 ? readFixedPoint(reader) : readPoint(reader));
        const auto readVertex = [&](ByteReader& reader) {
            const std::uint32_t code = isWide ? reader.u32() : reader.u16();
            const std::uint32_t addedBits = isWide ? 0xC0000000 : 0x8000;
            return (code & addedBits) != 0 ? own + (code & ~addedBits) : code;
        };
        const auto contentOf = [&](std::string_view lump) {
            ByteReader reader(lumps.bytesOf(lump));
            reader.take(version == 3 ? 4 : 0);
            return reader;
        };
        for (ByteReader reader = contentOf("GL_SEGS"); reader.left() > 0;) {
            const std::array<std::uint32_t, 4> fields{readVertex(reader), readVertex(reader), readIndex(reader, false),
                                                      reader.u16()};
            tree_.partners.push_back(readIndex(reader, isWide));
            addSeg("GL_SEGS: seg", fields);
        }
        for (ByteReader reader = contentOf("GL_SSECT"); reader.left() > 0;) {
            const std::uint32_t count = readIndex(reader, isWide);
            tree_.leaves.push_back({readIndex(reader, isWide), count});
        }
        for (ByteReader reader(lumps.bytesOf("GL_NODES")); reader.left() > 0;)
            addNode(reader, version == 5);
        return finish("GL_SSECT: subsector");
    }

private:
    void addSeg(std::string_view record, std::array<std::uint32_t, 4> fields) {
        const auto [from, to, linedef, side] = fields;
        const std::size_t position = tree_.segs.size();
        demandIndex(std::max(from, to), vertices_.size(), "vertex", record, position);
        if (linedef == NONE && !tree_.partners.empty())
            return tree_.segs.push_back({{vertices_[from], vertices_[to]}, NONE, 0});
        demandIndex(linedef, level_.linedefs.size(), "linedef", record, position);
        if (side > 1 || level_.linedefs[linedef].sides[side] == NONE)
            throw WadError(
                fmt::format("{} {} names side {} of linedef {}, which is not there", record, position, side, linedef));
        tree_.segs.push_back({{vertices_[from], vertices_[to]}, linedef, side});
    }

    void addNode(ByteReader& reader, bool isWide, bool hasFractions = false) {
        const auto read = hasFractions ? readFixedPoint : readPoint;
        Tree::Node& node = tree_.nodes.emplace_back(Tree::Node{{read(reader), read(reader)}});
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
            if (std::ranges::all_of(tree_.segsOf(leaf), &Tree::Seg::isMini))
                throw WadError(fmt::format("{} {} has only minisegs, and so no sector", leafRecord, leaf));
        }
        for (std::size_t seg = 0; seg < tree_.partners.size(); ++seg)
            if (tree_.partners[seg] != NONE)
                demandIndex(tree_.partners[seg], tree_.segs.size(), "the partner", "SEGS: seg", seg);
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

/// The nodes in `bytes`, which start with the magic of an extended format.
StoredNodes extendedNodes(std::string_view bytes, const MapLumps& lumps, const Level& level) {
    const std::string_view magic = bytes.substr(0, 4);
    try {
        const std::string unpacked = magic[0] == 'Z' ? inflated(bytes.substr(4), LARGEST_UNPACKED) : "";
        const ByteReader reader(magic[0] == 'Z' ? unpacked : bytes.substr(4));
        return {std::string(magic), NodeReader(level, storedVertices(lumps, level)).readExtended(magic, reader)};
    } catch (const WadError& error) {
        throw WadError(fmt::format("{}: {}", magic, error.what()));
    }
}

/// Whether `bytes` start with the magic of an extended format.
bool isExtended(std::string_view bytes) {
    return contains(NODE_MAGICS, bytes.substr(0, 4));
}

int glVersionOf(const MapLumps& lumps) {
    const std::string_view vertices = lumps.bytesOf("GL_VERT");
    if (vertices.starts_with("gNd4"))
        throw WadError("GL_VERT: version 4 of these nodes was withdrawn, and no engine reads it");
    if (vertices.starts_with("gNd5"))
        return 5;
    if (!vertices.starts_with("gNd2"))
        return 1;
    return lumps.bytesOf("GL_SEGS").starts_with("gNd3") ? 3 : 2;
}

} // namespace

StoredNodes readNodes(const MapLumps& lumps, const Level& level) {
    const std::string_view nodes = lumps.bytesOf(lumps.format == MapFormat::Udmf ? "ZNODES" : "NODES");
    const std::string_view leaves = lumps.bytesOf("SSECTORS");
    const bool hasSegs = !lumps.bytesOf("SEGS").empty();
    if (isWholeXnod(nodes) || (!hasSegs && isExtended(nodes)))
        return nodes[1] == 'G' ? StoredNodes() : extendedNodes(nodes, lumps, level);
    if (!hasSegs && nodes.empty() && (leaves.empty() || isExtended(leaves)))
        return {};
    const bool isDeep = nodes.starts_with(DEEP_MAGIC) && lumps.format != MapFormat::Udmf;
    return {isDeep ? "DeePBSP" : "vanilla", NodeReader(level, storedVertices(lumps, level)).readLumps(lumps, isDeep)};
}

StoredNodes readGlNodes(const MapLumps& lumps, const Level& level) {
    for (const char* lump : {"ZNODES", "SSECTORS", "NODES"})
        if (const std::string_view bytes = lumps.bytesOf(lump);
            isExtended(bytes) && bytes[1] == 'G' && lumps.bytesOf("SEGS").empty())
            return extendedNodes(bytes, lumps, level);
    const std::vector<Lump> own = mapped(lumps.glLumps, [](const Lump* lump) { return *lump; });
    const MapLumps gl{lumps.name, lumps.format, 0, own};
    if (gl.bytesOf("GL_SEGS").empty() && gl.bytesOf("GL_NODES").empty())
        return {};
    const int version = glVersionOf(gl);
    return {fmt::format("glBSP v{}", version),
            NodeReader(level, storedVertices(lumps, level)).readGlLumps(gl, version)};
}

} // namespace fogwalk::doom
