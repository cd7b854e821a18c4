#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "gomoku/engine/moves.hpp"
#include "gomoku/lab/learning.hpp"
#include "gomoku/lab/match.hpp"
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
        play_match({player_from("level=1"), player_from(folder.fake_engine("exit").string())}, plan, log)
            .games(),
        0U);
    EXPECT_THAT(log.str(), HasSubstr("player 2 forfeits"));
}

TEST(Learning, ResumesAfterATornLineLearnsAndExportsWhatItLearnt) {
    const TempFolder folder;
    std::ostringstream log;
    self_play(engine::Network::built_in(), {2, 200}, folder / "games", log);
    std::ofstream(folder / "games", std::ios::app) << "0 15 1 200,0";
    self_play(engine::Network::built_in(), {3, 200}, folder / "games", log);
    EXPECT_EQ(read_games(folder / "games").size(), 3U);

    Random random(1);
    Model model(random);
    engine::Position position(game_of("h8i9j8"));
    Lesson lesson{0.8F, engine::cell_of(at("i8")), {}};
    engine::nearby_moves(position, lesson.moves);
    Loss loss;
    for (int step = 0; step < 60; ++step) {
        model.study(position, lesson, true, loss);
        model.step(0.004F);
    }
    const engine::Network network = engine::Network::from_bytes(model.quantised().to_bytes());
    const engine::Evaluator evaluator(network);
    engine::Appraisal appraisal{};
    evaluator.start(position, appraisal);
    EXPECT_NEAR(evaluator.score(position, appraisal), 277, 90) << "200 times the log of 4 to 1";
    std::array<int, engine::kMostPoints> ratings{};
    evaluator.rate(position, appraisal, lesson.moves, ratings.data());
    EXPECT_EQ(
        lesson.moves[static_cast<int>(std::max_element(ratings.begin(), ratings.end()) - ratings.begin())],
        lesson.best);
}

}  // namespace
}  // namespace gomoku::lab
