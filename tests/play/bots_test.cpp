#include <gtest/gtest.h>

#include <set>

#include "gomoku/play/blocker.hpp"
#include "gomoku/play/levels.hpp"
#include "gomoku/play/outside_engine.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::play {
namespace {

using namespace std::chrono_literals;

TEST(Levels, AllBlockAFourAndTakeAFive) {
    for (int number = kBlockerLevel; number <= kTopLevel; ++number) {
        const auto bot = make_bot(Seat::at_level(number), 1);
        EXPECT_EQ(bot->choose(Game(Rule::Freestyle, board_of("b2 c3 d4 e5", "a1"), Colour::White), {}, {}),
                  at("f6"))
            << number;
        if (number == kBlockerLevel) continue;
        EXPECT_EQ(bot->choose(Game(Rule::Freestyle, board_of("b2 c3 d4 e5", "a1 k1 l1 n1 o1"), Colour::White),
                              {}, {}),
                  at("m1"))
            << number;
    }
}

TEST(Levels, VaryTheirPlayAndTheDefaultSometimesMissesAThree) {
    std::set<Point> replies;
    int misses = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        LevelBot player(level(kDefaultLevel), seed);
        replies.insert(player.choose(game_of("h8"), {}, {}).value());
        const Move reply = player.choose(game_of("h8h9i9a1k11"), {}, {});
        misses += reply != at("j10") && reply != at("g7") && reply != at("l12") ? 1 : 0;
    }
    EXPECT_GT(replies.size(), 3U);
    EXPECT_GT(misses, 0);
    EXPECT_LT(misses, 30);
}

TEST(Blocker, PassesOverShutChainsAndPrefersTheMoreDangerous) {
    const Game game(Rule::Freestyle, board_of("a1 b1 c1 d1 c5 d5 e5 g10 h10 i10", "e1 b5"), Colour::White);
    EXPECT_THAT(Blocker(1).choose(game, {}, {}), testing::AnyOf(at("f10"), at("j10")));
    EXPECT_EQ(Blocker(1).choose(Game(), {}, {}), at("h8"));
}

TEST(OutsideEngine, ReportsACrashAHangAndAnIllegalMove) {
    const auto answer = [](const char* on_move, Milliseconds patience) {
        const TempFolder folder;
        return error_of([&] {
            EXPECT_EQ(OutsideEngine(folder.fake_engine(on_move), patience).choose(game_of("h8"), {0ms}, {}),
                      at("b15"));
        });
    };
    EXPECT_EQ(answer("echo noise; echo 1,0", 1min), "no error");
    EXPECT_EQ(answer("exit 1", 1min), "pbrain-fake ended unexpectedly");
    EXPECT_EQ(answer("echo 7,7", 1min), "pbrain-fake played the illegal move '7,7'");
    EXPECT_EQ(answer("sleep 100", 50ms), "pbrain-fake did not answer in time");
}

}  // namespace
}  // namespace gomoku::play
