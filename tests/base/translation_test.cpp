#include "gomoku/base/translation.hpp"

#include <gtest/gtest.h>

#include "support/made_up_language.hpp"

namespace gomoku {
namespace {

TEST(Translation, FillsInNamesInAnyOrderAndLeavesTheUsersTextAlone) {
    EXPECT_EQ(tr("{b} before {a}", {{"a", 1}, {"b", "{a} %s"}}), "{a} %s before 1");
    EXPECT_EQ(tr_n("{count} move", "{count} moves", 1), "1 move");
    EXPECT_EQ(tr_n("{count} move by {who}", "{count} moves by {who}", 0, {{"who", "Ann"}}), "0 moves by Ann");
}

TEST(Translation, AsksTheLanguageInUse) {
    {
        const MadeUpLanguage language;
        EXPECT_EQ(tr("Hello {name}", {{"name", "Ann"}}), "ннеллло Ann");
        EXPECT_EQ(MadeUpLanguage::english_in(tr_n("{count} move", "{count} moves", 2)), "");
    }
    EXPECT_EQ(tr_in("result", "Draw"), "Draw");
}

}  // namespace
}  // namespace gomoku
