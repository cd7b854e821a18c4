#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/lab/examples.hpp"
#include "gomoku/lab/match.hpp"
#include "gomoku/lab/puzzle_maker.hpp"
#include "gomoku/os/files.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::lab {
namespace {

TEST(Statistics, GiveEloAndEvidence) {
    Results results;
    for (int pair = 0; pair < 100; ++pair) results.add_pair(pair % 2 == 0 ? 1 : 0.5);
    EXPECT_THAT(results.summary(), HasSubstr("75.0% +-5.0% of 200 games (+191 Elo"));
    EXPECT_GT(results.evidence(30), Results::kConclusive);
    for (int pair = 0; pair < 100; ++pair) results.add_pair(0.25);
    EXPECT_LT(results.evidence(60), -Results::kConclusive);
}

TEST(Match, TheStrongerWinsAndAPeersForfeitIsNoWin) {
    std::ostringstream log;
    const MatchPlan plan{.games = 6, .opening = {.nodes = 500}};
    EXPECT_EQ(play_match({player_from("self,nodes=500"), player_from("level=0")}, plan, log).score(), 1);
    const TempFolder folder;
    EXPECT_EQ(
        play_match({player_from("level=1"), player_from(folder.fake_engine("exit"))}, plan, log).games(), 0U);
    EXPECT_THAT(log.str(), HasSubstr("player 2 forfeits"));
}

TEST(SelfPlay, ResumesAfterATornLine) {
    const TempFolder folder;
    std::ostringstream log;
    self_play(engine::Network::built_in(), {2, 200}, folder / "games", log);
    std::ofstream(folder / "games", std::ios::app) << "freestyle 15 1 200,0";
    self_play(engine::Network::built_in(), {3, 200}, folder / "games", log);
    EXPECT_EQ(read_games(folder / "games").size(), 3U);
}

TEST(SelfPlay, MostGamesAreRoughUnlessItIsCareful) {
    engine::Engine engine(1U << 16U);
    Random random(4);
    int rough = 0;
    for (int round = 0; round < 12; ++round) {
        rough += self_play_game(engine, {.nodes = 100}, random).is_rough() ? 1 : 0;
        for (const Turn& turn : self_play_game(engine, {.nodes = 100, .is_careful = true}, random).turns)
            ASSERT_TRUE(turn.best == engine::kNoCell || turn.played == turn.best);
    }
    EXPECT_GE(rough, 4);
}

TEST(SelfPlay, TheChanceOfADrawIsFittedToTheResults) {
    TrainingGame game{Rule::Freestyle, kClassicSize, 0, {{400, 400, 0}, {401, 401, 0}}};
    EXPECT_GT(calibrate({game}).draw_shift, 0);
    game.black_result = 1;
    EXPECT_LT(calibrate({game}).draw_shift, 0);
    EXPECT_THROW(calibrate({}), Error);
}

TEST(SelfPlay, ADamagedGameIsNamed) {
    const TempFolder folder;
    const std::string sound = "freestyle 15 1 400,400,0 401,0,0.\r\n";
    EXPECT_EQ(read_games(folder.write("sound", sound)).size(), 1U);
    for (const char* damaged :
         {"freestyle 15 1 30000,0,0.", "freestyle 15 1 400,0,0 400,0,0.", "freestyle 15 1 400,9000,0.",
          "freestyle 15 1 -5,0,0.", "freestyle 15 1 400,400,40000.", "freestyle 99 1.", "freestyle 15 7.",
          "freestyle 15.", "chess 15 1.", "Text."}) {
        EXPECT_THAT([&] { read_games(folder.write("games", sound + damaged)); },
                    testing::ThrowsMessage<Error>(HasSubstr("line 2")))
            << damaged;
    }
}

TEST(Players, TakeAnySearchNumberWithinTheRangeAndNoOther) {
    const Game game = game_of("h8i9j8");
    for (const Knob& knob : knobs()) {
        const std::string setting = "self,nodes=1000," + std::string(knob.name) + '=';
        EXPECT_THROW(player_from(setting + "-1"), Error);
        EXPECT_THROW(player_from(setting + "2001"), Error);
        for (const char* value : {"0", "2000"}) {
            const auto player = player_from(setting + value)(1);
            EXPECT_TRUE(game.is_legal(player->choose(game, {}, {}).value())) << setting << value;
        }
    }
}

TEST(Examples, AValueTargetLooksAheadAsFarAsTheNextSideStep) {
    // The scores are all even, and Black wins. Only White's first move was not the best.
    const TrainingGame game{Rule::Freestyle, 15, 1, {{400, 400}, {401, 402}, {432, 432}, {433}, {464, 464}}};
    using testing::FloatEq;
    EXPECT_THAT(value_targets(game), testing::ElementsAre(FloatEq(0.5F), FloatEq(0.5F), FloatEq(0.78125F),
                                                          FloatEq(0.125F), FloatEq(0.875F)));
}

TEST(Examples, ClipsHoldEachSearchedPositionsBestMoveAmongItsCandidates) {
    Random random(3);
    engine::Engine engine(1U << 16U);
    const TrainingGame game = self_play_game(engine, {.nodes = 200}, random);
    std::vector<engine::LineCodes> searched;
    engine::Position position(Board(game.size), game.rule, Colour::Black);
    for (const Turn& turn : game.turns) {
        if (turn.best != engine::kNoCell && !engine::is_loss(turn.score))
            searched.push_back(position.line_codes(turn.best));
        position.play(turn.played);
    }
    std::vector<engine::LineCodes> stored;
    for (const Clip& clip : clips_of(game)) {
        for (std::size_t index = 0; index < Clip::kPositions; ++index) {
            if (clip.examples[index].best < 0) continue;
            const Clip::Point& best = clip.points.at(static_cast<std::size_t>(clip.examples[index].best));
            EXPECT_NE(best.candidate & (1U << index), 0U);
            EXPECT_TRUE(best.first <= index && index < best.end);
            stored.push_back(best.line_codes);
        }
    }
    EXPECT_FALSE(searched.empty());
    EXPECT_EQ(stored, searched);
}

TEST(PuzzleMaker, RatesACollectionAsTheShippedOneIsRated) {
    const TempFolder folder;
    std::string unrated;
    std::vector<std::string> rated;
    for (std::size_t index = 0; index < coach::built_in_puzzles().size(); index += 300) {
        coach::Puzzle puzzle = coach::built_in_puzzles()[index];
        rated.push_back(to_line(puzzle));
        puzzle.rating = 1;
        unrated += to_line(puzzle) + '\n';
    }
    const auto file = folder.write("puzzles", unrated);
    rate_puzzles(file, 1);
    for (const std::string& line : rated) EXPECT_THAT(os::read_file(file), testing::HasSubstr(line));
}

TEST(PuzzleMaker, KeepsWhatACollectionHasAndAddsWhatItLacks) {
    const std::string kept = to_line(coach::built_in_puzzles().back());
    const TempFolder folder;
    const auto file = folder.write("puzzles", kept + '\n');
    std::ostringstream log;
    extend_puzzles(file, 100, 4, 1, log);
    const std::string extended = os::read_file(file);
    EXPECT_THAT(extended, HasSubstr(kept));
    const std::vector<coach::Puzzle> puzzles = coach::puzzles_from(extended);
    EXPECT_GT(puzzles.size(), 1U);
    for (const coach::Puzzle& puzzle : puzzles) EXPECT_TRUE(puzzle.motif);
}

}  // namespace
}  // namespace gomoku::lab
