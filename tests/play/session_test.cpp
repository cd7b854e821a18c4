#include <gtest/gtest.h>

#include <set>

#include "gomoku/play/blocker.hpp"
#include "gomoku/play/levels.hpp"
#include "gomoku/play/live_game.hpp"
#include "gomoku/play/outside_engine.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::play {
namespace {

using namespace std::chrono_literals;

Session played(const Options& options, std::string_view moves) {
    Session session(options);
    for (const auto name : split(moves)) session.play(at(name));
    return session;
}

TEST(Session, UndoReturnsToTheHumansLastTurn) {
    Session session = played(against_level(1), "h8 i9 h9 i10 h10");
    session.undo();
    EXPECT_EQ(session.game().moves().size(), 4U);
    session.undo();
    EXPECT_EQ(session.game().board(), board_of("h8", "i9"));
    session.redo();
    EXPECT_EQ(session.game().moves().size(), 4U);
    EXPECT_FALSE(session.standing().rated);
    EXPECT_FALSE(played(against_level(1, Colour::White), "h8").can_undo());
}

TEST(Session, ANewMoveReplacesUndoneOnesButTryingOneKeepsTheGame) {
    Session session = played({}, "h8 i9 h9");
    session.undo();
    session.play(at("a1"));
    EXPECT_FALSE(session.tree().has_variations());
    session.look_at(session.tree().parent(session.tip()));
    session.try_move(at("b2"));
    EXPECT_EQ(session.game().last_move(), at("a1"));
    session.play_from_here();
    EXPECT_EQ(session.game().last_move(), at("b2"));
    EXPECT_TRUE(session.tree().has_variations());
}

TEST(Session, ClocksGainTheirIncrementAndRunOut) {
    Session session({.time = {1, 5}});
    session.spend(10s);
    session.play(at("h8"));
    EXPECT_EQ(session.standing().time_left[Colour::Black], 55s);
    session.spend(61s);
    EXPECT_EQ(session.outcome(), (Outcome{Colour::Black, Ending::Time}));
}

TEST(LiveGame, TheComputerPlaysEitherSwap2Role) {
    for (const Colour human : kColours) {
        Options options = against_level(1, human);
        options.swap2 = true;
        LiveGame live(played(options, human == Colour::Black ? "h8 a1 h9" : ""), 1);
        live.wait_for_computer();
        const Session& session = live.session();
        EXPECT_EQ(session.game().moves().size(), 3U);
        EXPECT_EQ(session.phase(), human == Colour::Black ? Phase::Play : Phase::FirstChoice);
        EXPECT_EQ(session.lone_human(), Colour::White) << "it takes Black when Black is far ahead";
    }
}

TEST(LiveGame, AnAnswerToAnUndoneMoveIsDropped) {
    LiveGame live(played(against_level(kTopLevel), "h8"), 1);
    live.update({});
    live.session().undo();
    live.wait_for_computer();
    EXPECT_EQ(live.session().game().board().stone_count(), 0);
}

TEST(LiveGame, TheComputerDoesNotMoveAfterLosingAndDeclinesADrawWhenAhead) {
    LiveGame lost(played(against_level(3), "h8 a1 h9 a3 h10 a5 h11 a7 h12"), 1);
    lost.wait_for_computer();
    EXPECT_EQ(lost.session().game().moves().size(), 9U);
    EXPECT_FALSE(LiveGame(played(against_level(3), "a1 h8 a15 h9 o1 i8 o15 i9"), 1).offer_draw());
    EXPECT_TRUE(LiveGame(played(against_level(3), "h8 a1"), 1).offer_draw());
}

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
