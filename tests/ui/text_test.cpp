#include <fmt/ranges.h>

#include "gomoku/base/random.hpp"
#include "support/sheet.hpp"

namespace gomoku::ui {
namespace {

using testing::ElementsAre;

struct Text : Sheet {
    Typesetter& typesetter = canvas.typesetter();
};

TEST_F(Text, BreaksAtSpacesAndLineFeeds) {
    const double width = typesetter.width_of("five in a", kBody);
    EXPECT_THAT(typesetter.wrap("five in a row\n\nwins", width, kBody),
                ElementsAre("five in a ", "row\n", "\n", "wins"));
}

TEST_F(Text, BreaksBetweenHanCharactersButNotBeforeTheirPunctuation) {
    const double width = typesetter.width_of("黑棋获胜", kBody);
    EXPECT_THAT(typesetter.wrap("黑棋获胜。白棋认输", width, kBody),
                ElementsAre("黑棋获", "胜。白棋", "认输"));
}

TEST_F(Text, WrappingLosesNothingAndEveryLineFits) {
    Random random(14);
    for (int round = 0; round < 200; ++round) {
        std::string text;
        for (int piece = random.between(0, 30); piece > 0; --piece)
            text += random.pick(std::array{"row", " ", "\n", "五", "。", "é", "Чёрные", "-", "unbreakable"});
        const double width = random.between(20, 200);
        const auto lines = typesetter.wrap(text, width, kBody);
        EXPECT_EQ(fmt::format("{}", fmt::join(lines, "")), text);
        for (const std::string_view line : lines)
            EXPECT_LE(typesetter.width_of(inked(line), kBody), width) << line;
    }
}

TEST_F(Text, AnElidedLineFitsAndSaysSo) {
    const std::string line = typesetter.elide("A name of some length", 80, kBody);
    EXPECT_THAT(line, testing::AllOf(testing::StartsWith("A name"), testing::EndsWith("…")));
    EXPECT_LE(typesetter.width_of(line, kBody), 80);
}

TEST_F(Text, EachRunOfCharactersGetsAFontThatHasThem) {
    if (!os::system_font_with(U'五')) GTEST_SKIP() << "this system has no Chinese font";
    Fonts fonts({family()});
    const auto runs = fonts.runs_of("Zoë 五子棋 h8", 15, false);
    ASSERT_EQ(runs.size(), 3U);
    EXPECT_EQ(runs[1].text, "五子棋");
    EXPECT_TRUE(TTF_GlyphIsProvided32(runs[1].font, U'五'));
    EXPECT_EQ(runs[0].font, runs[2].font);
}

TEST_F(Text, TheLetterLHasATailThatTellsItFromAOneOrAnI) {
    Fonts fonts({family()});
    for (const bool bold : {false, true}) {
        const Bitmap letter = fonts.paint("l", 100, bold);
        std::vector<int> widths;
        for (int y = 0; y < letter.height; ++y) {
            int ink = 0;
            for (int x = 0; x < letter.width; ++x) ink += static_cast<int>(letter.at(x, y).alpha > 127);
            if (ink > 0) widths.push_back(ink);
        }
        EXPECT_GT(*std::max_element(widths.end() - 10, widths.end()), widths[10] + 3);
    }
}

TEST(Keys, AShortcutWorksInARussianLayoutAndFollowsTheLetterInAFrenchOne) {
    EXPECT_EQ(Key::of({SDL_SCANCODE_Z, U'я', KMOD_LCTRL, 0}), (Key{SDLK_z, true}));
    EXPECT_EQ(Key::of({SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL, 0}), (Key{SDLK_z, true}));
    EXPECT_EQ(Key::of({SDL_SCANCODE_SLASH, SDLK_SLASH, KMOD_LSHIFT, 0}), Key{SDLK_QUESTION});
    EXPECT_FALSE(Key::of({SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL | KMOD_RALT, 0}).control) << "that is AltGr";
}

}  // namespace
}  // namespace gomoku::ui
