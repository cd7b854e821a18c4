#include "gomoku/ui/theme.hpp"

#include <gtest/gtest.h>

#include "support/contrast.hpp"

namespace gomoku::ui {
namespace {

TEST(Themes, TheContrastIsWcags) {
    EXPECT_NEAR(contrast(kBlack, kWhite), 21, 0.01);
    EXPECT_NEAR(contrast({0x76, 0x76, 0x76}, kWhite), 4.54, 0.01);
}

TEST(Themes, EveryInkMeetsWcagAaOnEverySurfaceAlsoUnderThePointer) {
    for (const Theme* theme : {&kDarkTheme, &kLightTheme, &kHighContrastTheme}) {
        const double least = theme == &kHighContrastTheme ? 6 : 4.5;
        const auto expect_legible = [&](Tone ink, Tone surface) {
            SCOPED_TRACE(testing::Message() << static_cast<int>(ink) << " on " << static_cast<int>(surface));
            EXPECT_GE(contrast((*theme)[ink], (*theme)[surface]), least);
            EXPECT_GE(contrast((*theme)[ink], theme->lit(surface, false)), 4.5);
        };
        expect_legible(Tone::OnPrimary, Tone::Primary);
        for (const Tone surface : {Tone::Table, Tone::Panel, Tone::Well, Tone::Raised, Tone::Chosen}) {
            for (const Tone ink :
                 {Tone::Text, Tone::Muted, Tone::Accent, Tone::Good, Tone::Caution, Tone::Bad})
                expect_legible(ink, surface);
        }
        for (const Tone surface : {Tone::Panel, Tone::Well})
            EXPECT_GE(contrast((*theme)[Tone::Edge], (*theme)[surface]), 3);
    }
}

}  // namespace
}  // namespace gomoku::ui
