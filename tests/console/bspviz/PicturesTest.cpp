#include "console/bspviz/Pictures.hpp"

#include "core/base/Algorithms.hpp"
#include "tests/support/Matchers.hpp"
#include "tests/support/Sketch.hpp"

#include <nlohmann/json.hpp>

#include <cairo.h>
#include <cstring>
#include <set>

namespace fogwalk::bspviz {
namespace {

using namespace doom;

/// A decoded overlay of a map whose longer side is drawn 800 pixels long.
class Picture {
public:
    explicit Picture(const Level& level) : bounds_(level.bounds()) {
        const std::string png = overlayOf(treeOf(level), level, PictureFormat::Png);
        std::string_view rest = png;
        const auto read = [](void* source, unsigned char* data, unsigned size) {
            auto& bytes = *static_cast<std::string_view*>(source);
            std::memcpy(data, bytes.data(), size);
            bytes.remove_prefix(size);
            return CAIRO_STATUS_SUCCESS;
        };
        surface_.reset(cairo_image_surface_create_from_png_stream(read, &rest));
    }

    /// The colour at a point of the map, as 0xRRGGBB.
    std::uint32_t at(Vec point) const {
        const Vec pixel = Vec{point.x - bounds_.low.x, bounds_.high.y - point.y} *
                              (800 / std::max(bounds_.size().x, bounds_.size().y)) +
                          Vec{24.5, 24.5};
        std::uint32_t colour = 0;
        std::memcpy(&colour,
                    cairo_image_surface_get_data(surface_.get()) + 4 * static_cast<std::ptrdiff_t>(pixel.x) +
                        static_cast<std::ptrdiff_t>(pixel.y) * cairo_image_surface_get_stride(surface_.get()),
                    sizeof colour);
        return colour & 0xFFFFFF;
    }

private:
    Box bounds_;
    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_{nullptr, cairo_surface_destroy};
};

TEST(PicturesTest, overlay_ofAnEll_hasNorthUpAMarginWallsAndOneYellowCut) {
    Sketch ell;
    ell.sector({{0, 0}, {0, 800}, {400, 800}, {400, 400}, {800, 400}, {800, 0}});
    const Picture picture(ell.level);
    const std::uint32_t ground = picture.at({-10, 400});
    EXPECT_EQ(picture.at({600, 600}), ground);
    EXPECT_THAT((std::set{ground, picture.at({200, 600}), picture.at({600, 200})}), SizeIs(3));
    EXPECT_EQ(picture.at({0, 200}), 0xFFFFFFU);
    EXPECT_EQ((picture.at({200, 400}) == 0xFFFF00) + (picture.at({400, 200}) == 0xFFFF00), 1);
    EXPECT_THAT((std::array{picture.at({-10, 400}), picture.at({400, -10})}), Each(ground));
}

TEST(PicturesTest, overlay_fillsEachLeafInItsOwnColour) {
    const Level level = pillaredHall().level;
    const Picture picture(level);
    const std::vector<Polygon> leaves = regionsOf(treeOf(level), level.bounds()).leaves;
    std::vector<std::uint32_t> colours =
        mapped(leaves, [&](const Polygon& leaf) { return picture.at(centreOf(leaf)); });
    sortUnique(colours);
    EXPECT_EQ(colours.size(), leaves.size());
}

TEST(PicturesTest, cuts_stayOnTheirSideOfEachPartitionAbove) {
    const Level level = crookedCaves(5, 1).level;
    const Tree tree = treeOf(level);
    const Regions regions = regionsOf(tree, level.bounds());
    for (const Tree::Node& node : tree.nodes)
        for (const std::size_t child : {0U, 1U})
            if (const auto [index, isLeaf] = node.children.at(child); !isLeaf) {
                EXPECT_EQ(sideOf(regions.cuts[index].value(), node.partition, 1e-6),
                          child == 0 ? Side::Front : Side::Back);
            }
}

TEST(PicturesTest, dotAndJson_holdTheWholeTree) {
    const Level level = pillaredHall().level;
    const Tree tree = treeOf(level);
    EXPECT_EQ(std::ranges::count(dotOf(tree, level), '>'), 2 * std::ssize(tree.nodes));
    const auto json = nlohmann::json::parse(jsonOf(tree, level));
    EXPECT_EQ(json["segs"].size(), tree.segs.size());
    auto branch = json["root"];
    while (branch.contains("node")) {
        const auto& node = json["nodes"][branch["node"].get<std::size_t>()];
        branch = node[Line{{node["x"], node["y"]}, {node["dx"], node["dy"]}}.hasInFront({440, 360}) ? "front" : "back"];
    }
    EXPECT_EQ(json["leaves"][branch["leaf"].get<std::size_t>()]["sector"], 1);
}

} // namespace
} // namespace fogwalk::bspviz
