#include "console/bspviz/Pictures.hpp"

#include <fmt/format.h>

#include <cairo-svg.h>
#include <cairo.h>
#include <memory>
#include <numbers>
#include <stdexcept>

namespace fogwalk::bspviz {

using namespace doom;

namespace {

/// The space around the map, in pixels.
constexpr double MARGIN = 24;
constexpr double SHORTEST_PICTURE = 800;
constexpr double LONGEST_PICTURE = 3000;

cairo_status_t appendTo(void* bytes, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(bytes)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
}

/// A picture of a part of the map, with north up.
class Canvas {
public:
    Canvas(const Box& bounds, PictureFormat format) : bounds_(bounds), format_(format) {
        const double longest = std::max({bounds.size().x, bounds.size().y, 1.0});
        scale_ = std::clamp(longest / 2, SHORTEST_PICTURE, LONGEST_PICTURE) / longest;
        const Vec size = bounds.size() * scale_ + Vec{2 * MARGIN, 2 * MARGIN};
        surface_.reset(
            format == PictureFormat::Svg
                ? cairo_svg_surface_create_for_stream(appendTo, &bytes_, std::ceil(size.x), std::ceil(size.y))
                : cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(std::ceil(size.x)),
                                             static_cast<int>(std::ceil(size.y))));
        pen_.reset(cairo_create(surface_.get()));
        cairo_set_source_rgb(pen_.get(), 0.07, 0.07, 0.09);
        cairo_paint(pen_.get());
        cairo_set_line_cap(pen_.get(), CAIRO_LINE_CAP_ROUND);
    }

    /// Fills `polygon` in the colour with that `number`. Each is dark, so that yellow and white stand out.
    void fill(const Polygon& polygon, std::size_t number) {
        // Steps of irrational shares of a turn never come back to one colour, and keep neighbours far apart.
        const double hue = static_cast<double>(number) * std::numbers::phi;
        const double brightness = 0.3 + 0.12 * std::fmod(static_cast<double>(number) * std::numbers::sqrt2, 1);
        const auto channel = [&](double third) {
            return brightness + 0.2 * std::cos(2 * std::numbers::pi * (hue + third / 3));
        };
        for (const Vec corner : polygon)
            cairo_line_to(pen_.get(), pixelOf(corner).x, pixelOf(corner).y);
        cairo_set_source_rgb(pen_.get(), channel(0), channel(1), channel(2));
        cairo_fill(pen_.get());
    }

    void stroke(const std::vector<Segment>& segments, double width, std::array<double, 3> colour) {
        cairo_set_source_rgb(pen_.get(), colour[0], colour[1], colour[2]);
        cairo_set_line_width(pen_.get(), width);
        for (const auto& [from, to] : segments) {
            cairo_move_to(pen_.get(), pixelOf(from).x, pixelOf(from).y);
            cairo_line_to(pen_.get(), pixelOf(to).x, pixelOf(to).y);
            cairo_stroke(pen_.get());
        }
    }

    std::string finish() {
        cairo_status_t status = cairo_status(pen_.get());
        if (status == CAIRO_STATUS_SUCCESS && format_ == PictureFormat::Png)
            status = cairo_surface_write_to_png_stream(surface_.get(), appendTo, &bytes_);
        cairo_surface_finish(surface_.get());
        if (status != CAIRO_STATUS_SUCCESS)
            throw std::runtime_error(fmt::format("cannot draw the overlay: {}", cairo_status_to_string(status)));
        return bytes_;
    }

private:
    /// Whole coordinates fall on the middles of pixels, where a thin upright line is sharp.
    Vec pixelOf(Vec point) const {
        return Vec{point.x - bounds_.low.x, bounds_.high.y - point.y} * scale_ + Vec{MARGIN + 0.5, MARGIN + 0.5};
    }

    Box bounds_;
    PictureFormat format_;
    double scale_ = 1;
    std::string bytes_;
    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_{nullptr, cairo_surface_destroy};
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen_{nullptr, cairo_destroy};
};

} // namespace

std::string overlayOf(const Tree& tree, const Level& level, PictureFormat format) {
    const Regions regions = regionsOf(tree, level.bounds());
    Canvas canvas(level.bounds(), format);
    for (std::size_t leaf = 0; leaf < regions.leaves.size(); ++leaf)
        canvas.fill(regions.leaves[leaf], leaf);
    std::vector<Segment> cuts;
    for (const std::optional<Segment>& cut : regions.cuts)
        if (cut)
            cuts.push_back(*cut);
    std::vector<Segment> walls;
    std::vector<Segment> borders;
    for (std::size_t line = 0; line < level.linedefs.size(); ++line)
        (level.needsSegs(line, 0) && level.needsSegs(line, 1) ? borders : walls).push_back(level.segmentOf(line));
    canvas.stroke(cuts, 1.25, {1, 1, 0});
    canvas.stroke(borders, 1.25, {0.75, 0.75, 0.8});
    canvas.stroke(walls, 2.5, {1, 1, 1});
    return canvas.finish();
}

} // namespace fogwalk::bspviz
