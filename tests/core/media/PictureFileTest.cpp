#include "core/media/PictureFile.hpp"

#include "core/base/platform/Files.hpp"
#include "tests/support/Fixtures.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/TempFolder.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// What is read of a file with those `bytes`, or else why it is refused.
std::string readAsPicture(std::string_view bytes) {
    const TempFolder folder;
    try {
        return PictureFile::read(folder.write("picture", bytes)).bytes;
    } catch (const FileError& error) {
        return error.what();
    }
}

std::string svgOf(std::string_view body) {
    return fmt::format("<svg>{}</svg>", body);
}

TEST(PictureFileTest, svg_withReferencesToItsOwnParts_isKept) {
    const std::string svg =
        svgOf(R"svg(<linearGradient id="G"/><path id="p" fill="url('#G')"/><use xlink:href="#p"/>)svg");
    EXPECT_EQ(readAsPicture(svg), svg);
}

TEST(PictureFileTest, svg_asAnEditorSavesIt_losesAllThatCouldNameAFile) {
    EXPECT_EQ(readAsPicture("\xef\xbb\xbf<?xml version='1.0'?>\r\n<?xml-stylesheet href='a.css'?><!-- Generator -->"
                            "<!DOCTYPE svg PUBLIC 'x' 'svg11.dtd' [<!ENTITY e SYSTEM 'b.txt'>]><svg><g>&e;</g></svg>"),
              "<svg><g>&amp;e;</g></svg>");
}

TEST(PictureFileTest, svg_withAReferenceOut_isRefused) {
    for (const std::string_view body :
         {R"(<use href="other.svg#a"/>)", R"(<a x:href=" other.svg"/>)",
          R"svg(<g style="fill: URL( 'other.svg#g' )"/>)svg", "<style>g {fill: u<![CDATA[rl(other.svg)]]>}</style>",
          R"(<use href="&#111;ther.svg"/>)"})
        EXPECT_THAT(readAsPicture(svgOf(body)), mentions("refers to `other.svg")) << body;
    EXPECT_THAT(readAsPicture(svgOf("<style>@IMPORT 'a.css';</style>")), mentions("imports a style sheet"));
    EXPECT_THAT(readAsPicture(svgOf("<s:image href='#a'/>")), mentions("another picture"));
}

TEST(PictureFileTest, svg_thatWouldDrawWithoutEnd_isRefused) {
    EXPECT_THAT(readAsPicture(svgOf("<g id='a'><use href='#a'/></g>")), mentions("uses itself"));
    std::string doubling = "<path id='g0'/>";
    for (int i = 1; i < 28; ++i)
        doubling += fmt::format("<g id='g{0}'><use href='#g{1}'/><use href='#g{1}'/></g>", i, i - 1);
    EXPECT_THAT(readAsPicture(svgOf(doubling)), mentions("limit of 20000 elements"));
}

TEST(PictureFileTest, png_isKeptUnlessItIsCutShortOrTooLarge) {
    std::string png = contentOf(sourceFolder() / "gui/fogwalk.png");
    EXPECT_EQ(readAsPicture(png), png);
    for (const std::size_t length : {std::size_t{8}, std::size_t{20}, png.size() / 2, png.size() - 1})
        EXPECT_THAT(readAsPicture(png.substr(0, length)), mentions("cut short")) << length;
    png.replace(16, 4, std::string("\0\0\x10\1", 4));
    EXPECT_THAT(readAsPicture(png), mentions("4097 by", "limit is 4096"));
}

TEST(PictureFileTest, anotherFile_isRefusedWithItsCause) {
    for (const std::string_view bytes : {"", "\xff\xd8\xff\xe0 JFIF", "<html/>"})
        EXPECT_THAT(readAsPicture(bytes), mentions("neither SVG nor PNG"));
    EXPECT_THAT(readAsPicture("<svg><g></svg>"), mentions("XML is faulty"));
    EXPECT_THAT(readAsPicture(svgOf(std::string(PictureFile::MOST_BYTES, ' '))), mentions("cannot read"));
}

} // namespace
} // namespace fogwalk
