#include "gui/Theme.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace fogwalk {
namespace {

/// As WCAG 2 defines it.
double luminance(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST(ThemeTest, everyColourOfText_onEveryGround_isReadable) {
    for (const ThemeName name : {ThemeName::Dark, ThemeName::Light}) {
        const Theme theme = Theme::from({.theme = name});
        std::vector<QColor> inks{theme.text, theme.muted, theme.gold};
        inks.insert(inks.end(), theme.named.begin(), theme.named.end());
        for (const QColor& ink : inks)
            for (const QColor& ground : {theme.page, theme.panel, theme.raised, theme.clear})
                EXPECT_GE(contrast(ink, ground), 4.5)
                    << ink.name().toStdString() << " on " << ground.name().toStdString();
    }
}

} // namespace
} // namespace fogwalk
