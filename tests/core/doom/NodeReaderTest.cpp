#include "core/doom/bsp/NodeLumps.hpp"
#include "core/doom/wad/Bytes.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

// The fixtures are `pillaredHall()` with the nodes that zdbsp gave it under -g, -g -z and -g -X.

namespace fogwalk::doom {
namespace {

LumpList builtByZdbsp(const std::string& name) {
    return mapped(Wad(contentOf(fixturePath("nodes/" + name + ".wad"))).lumps(),
                  [](const Lump& lump) { return std::pair(lump.name, std::string(lump.bytes)); });
}

/// The formats of the plain nodes and of the GL nodes in `lumps`, each followed by its faults.
std::vector<std::string> formatsAndFaults(const LumpList& lumps) {
    const Wad wad(wadOf(lumps));
    const Level level = readLevel(wad.map());
    std::vector<std::string> result;
    for (const StoredNodes& nodes : {readNodes(wad.map(), level), readGlNodes(wad.map(), level)}) {
        result.push_back(nodes.format);
        append(result, faultsOf(nodes.tree.value(), level));
    }
    return result;
}

/// `records` of 16-bit fields, with those that are `w` in `pattern` widened to 32 bits and their top bit moved to
/// `flag`.
std::string widened(std::string_view records, std::string_view pattern, std::uint32_t flag) {
    std::string bytes;
    for (ByteReader reader(records); reader.left() > 0;) {
        for (const char kind : pattern) {
            const std::uint32_t field = reader.u16();
            if (kind != 'w')
                put<2>(bytes, field);
            else
                put<4>(bytes, field == 0xFFFF ? NONE : (field & 0x7FFF) | (field > 0x7FFF ? flag : 0));
        }
    }
    return bytes;
}

TEST(NodeReaderTest, nodesOfAnotherBuilder_inEachFormat_areReadAndSound) {
    EXPECT_THAT(formatsAndFaults(builtByZdbsp("glbsp2")), ElementsAre("vanilla", "glBSP v2"));
    EXPECT_THAT(formatsAndFaults(builtByZdbsp("zipped")), ElementsAre("ZNOD", "ZGLN"));
    EXPECT_THAT(formatsAndFaults(builtByZdbsp("extended")), ElementsAre("XNOD", "XGLN"));
}

TEST(NodeReaderTest, wideFormats_holdTheSameTrees) {
    LumpList third = builtByZdbsp("glbsp2");
    LumpList fifth = third;
    lumpIn(third, "GL_SEGS") = "gNd3" + widened(lumpIn(third, "GL_SEGS"), "ww--w", 1U << 30);
    lumpIn(third, "GL_SSECT") = "gNd3" + widened(lumpIn(third, "GL_SSECT"), "ww", 0);
    EXPECT_THAT(formatsAndFaults(third), ElementsAre("vanilla", "glBSP v3"));

    lumpIn(fifth, "GL_VERT").replace(0, 4, "gNd5");
    for (const auto& [lump, pattern] :
         {std::pair("GL_SEGS", "ww--w"), std::pair("GL_SSECT", "ww"), std::pair("GL_NODES", "------------ww"),
          std::pair("SEGS", "ww----"), std::pair("SSECTORS", "-w"), std::pair("NODES", "------------ww")})
        lumpIn(fifth, lump) = widened(lumpIn(fifth, lump), pattern, 1U << 31);
    lumpIn(fifth, "NODES").insert(0, "xNd4\0\0\0\0", 8);
    EXPECT_THAT(formatsAndFaults(fifth), ElementsAre("DeePBSP", "glBSP v5"));
}

TEST(NodeReaderTest, glNodes_withAGapOrAFalsePartner_haveFaults) {
    LumpList lumps = builtByZdbsp("glbsp2");
    lumpIn(lumps, "GL_SEGS").replace(8, 2, "\1\0", 2);
    EXPECT_THAT(formatsAndFaults(lumps), Contains(HasSubstr("partner")));
    lumps = builtByZdbsp("glbsp2");
    lumpIn(lumps, "GL_SSECT")[0] -= 1;
    EXPECT_THAT(formatsAndFaults(lumps), Contains(HasSubstr("not closed")));
}

TEST(NodeReaderTest, compressedNodes_thatAreCutShortOrHuge_areAnError) {
    LumpList lumps = builtByZdbsp("zipped");
    const std::string packed = lumpIn(lumps, "NODES").substr(4);
    EXPECT_THAT(messageOf<WadError>([&] { inflated(packed, 100); }), mentions("more than the limit"));
    lumpIn(lumps, "NODES").resize(40);
    EXPECT_THAT(messageOf<WadError>([&] { formatsAndFaults(lumps); }), mentions("ZNOD", "damaged or cut short"));
}

} // namespace
} // namespace fogwalk::doom
