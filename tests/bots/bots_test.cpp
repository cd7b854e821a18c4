#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "gomoku/bots/blocker.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/outside_engine.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/regex.hpp"

namespace gomoku::bots {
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

TEST(Levels, WeakOnesBeginBesideTheOpponentsStones) {
    for (int number = 1; number < kFirstStrongLevel; ++number) {
        int touching = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            LevelBot player(level(number), seed);
            touching += distance(player.choose(game_of("h8"), {}, {}).value(), at("h8")) == 1 ? 1 : 0;
            const Point later = player.choose(game_of("h8c3i9d3h10"), {}, {}).value();
            EXPECT_LE(distance(later, at("i9")), 3) << "level " << number << " builds on by itself";
        }
        EXPECT_GE(touching, 28) << number;
    }
}

TEST(Levels, AStrongOneVariesBeyondTheOpeningButNeverMissesAWin) {
    std::set<std::vector<Move>> games;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        LevelBot player(level(kFirstStrongLevel), seed);
        Game game = game_of("d4e5l12k11d12e11l4");  // Quiet, so that several moves are nearly equal.
        for (int move = 0; move < 4; ++move) game.play(player.choose(game, {}, {}));
        games.insert(game.moves());
        EXPECT_EQ(player.choose(Game(Rule::Freestyle, board_of("b4 c4 d4 e5 e6", "a4 k8 l8 m8")), {}, {}),
                  at("e4"));
    }
    EXPECT_GT(games.size(), 1U);
}

TEST(Blocker, PassesOverShutChainsAndPrefersTheMoreDangerous) {
    const Game game(Rule::Freestyle, board_of("a1 b1 c1 d1 c5 d5 e5 g10 h10 i10", "e1 b5"), Colour::White);
    EXPECT_THAT(Blocker(1).choose(game, {}, {}), testing::AnyOf(at("f10"), at("j10")));
    EXPECT_EQ(Blocker(1).choose(Game(), {}, {}), at("h8"));
}

/// What the engine in `folder` has heard, the INFO lines aside.
std::string commands_heard(const TempFolder& folder) {
    const std::string heard = os::read_file(folder / "heard");
    std::string commands;
    for (const std::string_view line : split(heard, "\n")) {
        if (!line.starts_with("INFO")) commands.append(line).append("|");
    }
    return commands;
}

TEST(OutsideEngine, GetsATurnWhereItCanAndARestartBeforeAnotherBoard) {
    const TempFolder folder;
    OutsideEngine engine(folder.fake_engine("0,0|1,0|2,0"));
    engine.choose(game_of("h8"), {}, {});
    engine.choose(game_of("h8a15i8"), {}, {});
    engine.choose(game_of("h8a15j8"), {}, {});
    EXPECT_EQ(commands_heard(folder),
              "START 15|BOARD|7,7,2|DONE|TURN 8,7|RESTART|BOARD|7,7,2|0,0,1|9,7,2|DONE|");
}

TEST(OutsideEngine, IsNotLeftToPlayOmokByAnotherRule) {
    const TempFolder folder;
    OutsideEngine engine(folder.fake_engine("0,0"));
    EXPECT_THAT(error_of([&] { engine.choose(Game(Rule::Omok), {}, {}); }), testing::HasSubstr("Omok"));
}

TEST(OutsideEngine, OurOwnProgramPlaysAsOne) {
    OutsideEngine engine(GOMOKU_PROGRAMS "/pbrain-gomoku" GOMOKU_PROGRAM_SUFFIX, 1min);
    EXPECT_EQ(engine.choose(game_of("a1 h8 a2 h9 a3 o1 a4"), {50ms}, {}), at("a5"));
    EXPECT_EQ(engine.choose(game_of("b1 h8 b2 h9 b3 o1 b4"), {50ms}, {}), at("b5"));
}

TEST(OutsideEngine, IsStartedAgainIfItKnowsNoRestart) {
    for (const std::string answer : {"UNKNOWN", "ERROR"}) {
        const TempFolder folder;
        const auto program = folder.fake_engine("0,0");
        folder.write("on-restart", answer);
        OutsideEngine engine(program);
        for (const char* moves : {"h8", "i8"}) EXPECT_EQ(engine.choose(game_of(moves), {}, {}), at("a15"));
        EXPECT_THAT(commands_heard(folder), ContainsRegex("RESTART.*START 15"));
    }
}

TEST(OutsideEngine, ASetUpPositionEndsWithAnOpponentsStone) {
    const auto board_sent = [](const Game& game) {
        const TempFolder folder;
        OutsideEngine(folder.fake_engine("9,9")).choose(game, {}, {});
        const std::string heard = commands_heard(folder);
        return heard.substr(0, heard.find("DONE"));
    };
    const Board board = board_of("a15 b15", "a14 b14");
    EXPECT_EQ(board_sent(Game(Rule::Freestyle, board, Colour::White)),
              "START 15|BOARD|0,1,1|0,0,2|1,1,1|1,0,2|");
    EXPECT_EQ(board_sent(Game(Rule::Renju, board, Colour::White)), "START 15|BOARD|0,0,2|0,1,1|1,1,1|1,0,2|")
        << "Black comes first";
    EXPECT_EQ(board_sent(Game(Rule::Freestyle, board_of("a15 b15 c15", "a14"))),
              "START 15|BOARD|0,0,1|1,0,1|2,0,1|0,1,2|");
}

TEST(OutsideEngine, MaySuggestAMoveAndEndItsLinesWithACarriageReturn) {
    const TempFolder folder;
    OutsideEngine engine(folder.fake_engine("MESSAGE hm\rSUGGEST 1,0\r"));
    EXPECT_EQ(engine.choose(game_of("h8"), {}, {}), at("b15"));
}

TEST(OutsideEngine, HasTimeToTidyUpAfterTheEnd) {
    const TempFolder folder;
    const auto program = folder.fake_engine("0,0");
    OutsideEngine(program).choose(game_of("h8"), {}, {});
    for (int wait = 0; wait < 3'000 && !os::is_present(folder / "tidied"); ++wait)
        std::this_thread::sleep_for(10ms);
    EXPECT_TRUE(os::is_present(folder / "tidied"));
}

TEST(OutsideEngine, ReportsACrashAHangAndAnIllegalMove) {
    const auto answer = [](const char* reply, Milliseconds patience) {
        const TempFolder folder;
        return error_of([&] {
            EXPECT_EQ(OutsideEngine(folder.fake_engine(reply), patience).choose(game_of("h8"), {0ms}, {}),
                      at("b15"));
        });
    };
    EXPECT_EQ(answer("noise\n1,0", 1min), "no error");
    EXPECT_EQ(answer("exit", 1min), kFakeEngine + " ended unexpectedly");
    EXPECT_EQ(answer("7,7", 1min), kFakeEngine + " played the illegal move '7,7'");
    EXPECT_EQ(answer("hang", 50ms), kFakeEngine + " did not answer in time");
}

}  // namespace
}  // namespace gomoku::bots
