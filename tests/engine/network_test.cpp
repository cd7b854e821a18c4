#include <gmock/gmock.h>

#include <tuple>

#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/moves.hpp"
#include "support/boards.hpp"

namespace gomoku::engine {
namespace {

auto outputs_of(Evaluator& evaluator, Position& position) {
    const auto [score, fall, rise, breadth] = evaluator.estimate(position);
    Cells moves;
    legal_moves(position, moves);
    Policies policies{};
    evaluator.policy(position, moves, policies);
    return std::tuple(score, fall, rise, breadth,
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
                position.undo(tried);

                position.play(played);
                followed.update(position, played);
                Evaluator afresh(position, 0, Network::built_in(), scalar_kernels());
                ASSERT_EQ(outputs_of(followed, position), outputs_of(afresh, position)) << kernels.name;
            }
        }
    }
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
    EXPECT_THAT(complaint_about(with("network 2", "network 3")), testing::HasSubstr("version"));
    EXPECT_THAT(complaint_about(with("channels 32", "channels 64")), testing::HasSubstr("shape"));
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
    const std::size_t last_weight = bytes.size() - 4 * kHeadCount - 2;
    EXPECT_EQ(complaint_about(with(first_embedding, 2, -kEmbeddingBound)), "");
    for (const std::string& changed :
         {with(first_embedding, 2, -kEmbeddingBound - 1), with(last_weight, 2, kWeightBound + 1),
          with(bytes.size() - 4, 4, kBiasBound + 1)})
        EXPECT_THAT(complaint_about(changed), testing::HasSubstr("too large"));
}

}  // namespace
}  // namespace gomoku::engine
