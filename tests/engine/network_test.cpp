#include <gmock/gmock.h>

#include <tuple>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/transposition_table.hpp"
#include "support/boards.hpp"

namespace gomoku::engine {
namespace {

auto outputs_of(Evaluator& evaluator, Position& position) {
    Cells moves;
    legal_moves(position, moves);
    Policies policies{};
    evaluator.policy(position, moves, policies);
    return std::tuple(evaluator.estimate(position), evaluator.drawishness(position),
                      std::vector(policies.values.begin(), policies.values.begin() + moves.size()));
}

TEST(Network, EveryVectorTargetFollowsAGameAsTheScalarCodeCountsItAfresh) {
    for (const Kernels& kernels : available_kernels()) {
        Random random(7);
        for (const Rule rule : kRules) {
            const Game game = crowded_game(random, rule, random.between(9, 22), 30);
            Position position(Board(game.board().size()), rule, Colour::Black);
            Evaluator followed(position, 31, Network::built_in(), kernels);
            for (const Move& move : game.moves()) {
                // A stone that is taken back must leave no trace.
                const Cell played = cell_of(move.value());
                const Cell tried = position.is_free(played + 1) ? played + 1 : played;
                position.play(tried);
                followed.update(position, tried);
                if (random.chance(50)) followed.estimate(position);
                position.undo(tried);

                position.play(played);
                followed.update(position, played);
                if (random.chance(30)) continue;  // It then has several stones to catch up with.
                Evaluator afresh(position, 0, Network::built_in(), scalar_kernels());
                ASSERT_EQ(outputs_of(followed, position), outputs_of(afresh, position)) << kernels.name;
            }
        }
    }
}

TEST(Network, TheTableGivesAnEstimateBackWholeAndOnlyForItsPosition) {
    TranspositionTable table(1);
    EXPECT_EQ(table.probe_estimate(0), std::nullopt);
    for (const Estimate estimate :
         {Estimate{-kLargestEstimate, 0, Estimate::kLargestSwing, 1},
          Estimate{kLargestEstimate, Estimate::kLargestSwing, 0, Estimate::kLargestBreadth}}) {
        table.store_estimate(5, estimate);
        EXPECT_EQ(table.probe_estimate(5), estimate);
        EXPECT_EQ(table.probe_estimate(6), std::nullopt);
    }
    table.clear();
    EXPECT_EQ(table.probe_estimate(5), std::nullopt);
}

TEST(Network, WinDrawAndLossAddUpAndAgreeWithTheScore) {
    for (const Score score : {loss_in(4), -900, -1, 0, 250, win_in(3)}) {
        for (const Score drawishness : {-kLargestEstimate, 0, kLargestEstimate}) {
            const auto [win, draw, loss] = chances_of(score, drawishness);
            EXPECT_GE(std::min({win, draw, loss}), -1e-12);
            EXPECT_NEAR(win + draw + loss, 1, 1e-12);
            EXPECT_NEAR(win + draw / 2, win_chance(score), 1e-12);
        }
    }
}

TEST(Network, ExpectsADrawWhereLittleRoomIsLeft) {
    const auto draw_chance = [](const Game& game) {
        const Report report = assess(game, 2'000);
        return chances_of(report.score(), report.drawishness).draw;
    };
    EXPECT_LT(draw_chance(game_of("h8 h9")), 0.15);
    Game crowded(Rule::Freestyle, Board(9));
    while (crowded.board().stone_count() < 50) crowded.play(assess(crowded, 5'000).best_move());
    EXPECT_GT(draw_chance(crowded), 0.8);
}

std::string complaint_about(const std::string& bytes) {
    try {
        Network::from_bytes(bytes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

TEST(Network, AFileOfAnotherVersionShapeOrLengthIsRefused) {
    const std::string bytes(built_in_weights());
    const auto with = [&](std::string_view from, std::string_view to) {
        return std::string(bytes).replace(bytes.find(from), from.size(), to);
    };
    EXPECT_THAT(complaint_about(with("network 4", "network 5")), testing::HasSubstr("version"));
    EXPECT_THAT(complaint_about(with("channels 48", "channels 64")), testing::HasSubstr("shape"));
    EXPECT_THAT(complaint_about(bytes.substr(0, bytes.size() - 1)), testing::HasSubstr("cut short"));
    EXPECT_THAT(complaint_about(bytes + '\n'), testing::HasSubstr("goes on"));
}

TEST(Network, AFileWhoseNumbersCouldOverflowASumIsRefused) {
    const std::string_view bytes = built_in_weights();
    const auto with = [&](std::size_t place, std::size_t size, int number) {
        std::string changed(bytes);
        for (std::size_t i = 0; i < size; ++i) changed[place + i] = static_cast<char>(number >> (8 * i));
        return changed;
    };
    const std::size_t first_embedding = bytes.find('\n', bytes.find("heads")) + 1;
    constexpr std::size_t kStoredCodes = (kLineCodeCount + kHalfCount) / 2;
    const std::size_t first_side_weight = first_embedding + kStoredCodes * kChannels + 2 * kChannels;
    const std::size_t last_weight = bytes.size() - 4 * kHeadCount - 2;
    EXPECT_EQ(complaint_about(with(first_embedding, 1, -kEmbeddingBound)), "");
    for (const std::string& changed :
         {with(first_embedding, 1, -kEmbeddingBound - 1), with(first_side_weight, 2, kFilterBound / 8 + 1),
          with(last_weight, 2, kWeightBound + 1), with(bytes.size() - 4, 4, kBiasBound + 1)})
        EXPECT_THAT(complaint_about(changed), testing::HasSubstr("too large"));
}

}  // namespace
}  // namespace gomoku::engine
