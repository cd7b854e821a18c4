#include "gomoku/base/unicode.hpp"

#include <gtest/gtest.h>

#include "gomoku/base/text.hpp"

namespace gomoku {
namespace {

TEST(Unicode, StepsByWholeCharactersAndOverStrayBytes) {
    const std::string text = "aé五\xFF😀";
    const std::vector<std::size_t> starts{0, 1, 3, 6, 7, 11};
    for (std::size_t index = 0; index + 1 < starts.size(); ++index) {
        for (std::size_t at = starts[index]; at < starts[index + 1]; ++at) {
            EXPECT_EQ(next_character(text, at), starts[index + 1]);
            EXPECT_EQ(previous_character(text, at + 1), starts[index]);
        }
    }
    EXPECT_EQ(character_at(text, 3), U'五');
    EXPECT_EQ(character_at(text, 6), U'\uFFFD');
}

TEST(Unicode, NothingPrintableSteersATerminal) {
    EXPECT_EQ(printable("a\x1b]0;x\a\n\x7F\u009B\x9Bé五"), "a?]0;x?????é五");
    EXPECT_EQ(excerpt("ход\x1b"), "'ход?'");
}

TEST(Unicode, FoldsWhatLooksAlike) {
    EXPECT_EQ(plain_form("Ｈ８\u00A0\u2013\u200Bi9…"), "H8 -i9...");
    EXPECT_EQ(folded("SOOSÕRV Рэндзю"), "soosorv рэндзю");
}

}  // namespace
}  // namespace gomoku
