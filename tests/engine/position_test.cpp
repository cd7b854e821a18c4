#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/vcf.hpp"
#include "support/boards.hpp"

namespace gomoku::engine {
namespace {

void expect_same_threats(const Position& position, const Game& game) {
    const Position fresh(game);
    ASSERT_EQ(position.key(), fresh.key());
    for (const Colour colour : kColours) {
        for (const Threats threat : {kFive, kOpenFour, kFourThree, kDoubleThree, kFour})
            ASSERT_EQ(position.count(colour, threat), fresh.count(colour, threat));
        ASSERT_EQ(position.count(colour, kFive), std::ssize(five_points(game, colour)));
        for (const Point point : game.board().free_points())
            ASSERT_EQ(position.threats(cell_of(point), colour), fresh.threats(cell_of(point), colour));
    }
}

TEST(Position, IncrementalStateMatchesARecountThroughPlayAndUndo) {
    Random random(4);
    for (int round = 0; round < 30; ++round) {
        const int size = random.between(5, 22);
        const Game whole = crowded_game(random, random.pick(kRules), size, 40);
        Game game(whole.rule(), Board(whole.board().size()));
        Position position(game);
        for (const Move& move : whole.moves()) {
            game.play(move);
            position.play(cell_of(move.value()));
            expect_same_threats(position, game);
        }
        for (; !game.moves().empty(); expect_same_threats(position, game)) {
            position.undo(cell_of(game.last_move().value()));
            game.undo();
        }
    }
}

TEST(Position, FoursAndFoulsMatchThePlainBoard) {
    Random random(5);
    int fouls = 0;
    for (int round = 0; round < 900; ++round) {
        const int stones = random.between(14, 44);
        const Game game = crowded_game(
            random, random.pick(std::array{Rule::Renju, Rule::Omok, random.pick(kRules)}), 9, stones);
        Position position(game);
        for (const Point point : game.board().free_points()) {
            const bool foul = game.foul(point).has_value();
            ASSERT_EQ(position.is_foul(cell_of(point)), foul);
            fouls += foul ? 1 : 0;
            if (foul || round % 5 != 0 || position.has(game.to_move(), kFive)) continue;
            Game after = game;
            after.play(point);
            ASSERT_EQ((position.threats(cell_of(point), game.to_move()) & kFour) != 0,
                      !five_points(after, game.to_move()).empty());
        }
    }
    EXPECT_GT(fouls, 50);
}

TEST(Position, CarosBlocksMatchThePlainBoard) {
    Random random(8);
    std::array<int, 3> seen{};
    for (int round = 0; round < 600; ++round) {
        const int stones = random.between(16, 44);
        const Game game = crowded_game(random, round % 2 == 0 ? Rule::Caro : Rule::LongCaro, 9, stones);
        const Position position(game);
        if (!position.has(opponent(game.to_move()), kFive)) continue;
        std::vector<Point> blocks;
        for (const Cell cell : blocks_of(position)) blocks.push_back(point_of(cell));
        ASSERT_THAT(blocks, testing::UnorderedElementsAreArray(gomoku::blocks_of(game)));
        ++seen.at(blocks.size());
    }
    EXPECT_THAT(seen, testing::Each(testing::Gt(10)));
}

bool loses_within(Position& position, int plies);

/// Tries every move. It relies only on the five points and fouls, which the tests above hold to the plain
/// board.
bool wins_within(Position& position, int plies) {
    if (position.has(position.to_move(), kFive)) return true;
    if (plies < 3) return false;
    Cells moves;
    legal_moves(position, moves);
    return std::any_of(moves.begin(), moves.end(), [&](Cell cell) {
        position.play(cell);
        const bool wins = loses_within(position, plies - 1);
        position.undo(cell);
        return wins;
    });
}

bool loses_within(Position& position, int plies) {
    if (position.has(position.to_move(), kFive) ||
        (plies == 2 && !position.has(opponent(position.to_move()), kFive)))
        return false;
    Cells moves;
    legal_moves(position, moves);
    return !moves.empty() && std::all_of(moves.begin(), moves.end(), [&](Cell cell) {
        position.play(cell);
        const bool loses = wins_within(position, plies - 1);
        position.undo(cell);
        return loses;
    });
}

TEST(Threats, ShortcutsAndDefenceListsHoldAgainstBruteForce) {
    Random random(6);
    std::array<int, 7> seen{};
    for (int round = 0; round < 1500; ++round) {
        const int stones = random.between(10, 26);
        Position position(crowded_game(random, random.pick(kRules), 8, stones));
        if (const int plies = proven_plies(position); plies != 0) {
            ASSERT_TRUE(plies > 0 ? wins_within(position, plies) : loses_within(position, -plies)) << round;
            ++seen.at(static_cast<std::size_t>(std::abs(plies)));
            continue;
        }
        Cells listed;
        const int plies = position.has(opponent(position.to_move()), kFive) ? 0 : defences(position, listed);
        if (plies == 0 || ++seen.at(static_cast<std::size_t>(plies)) > 25) continue;
        Cells all;
        legal_moves(position, all);
        for (const Cell cell : all) {
            if (std::count(listed.begin(), listed.end(), cell) == 1) continue;
            position.play(cell);
            ASSERT_TRUE(wins_within(position, plies - 1)) << round;
            position.undo(cell);
        }
    }
    for (std::size_t plies = 1; plies < seen.size(); ++plies) EXPECT_GT(seen[plies], 2) << plies;
}

TEST(Threats, AVcfSurvivesEveryMoveThatIsNoSpoiler) {
    Random random(14);
    VcfSearch search;
    const auto vcf = [&](Position& position, int fours) {
        return search.find(position, fours, position.nodes() + 100'000);
    };
    int dropped = 0;
    for (int round = 0; round < 1500; ++round) {
        const int stones = random.between(16, 34);
        Position position(crowded_game(
            random, random.pick(std::array{Rule::Renju, Rule::Omok, random.pick(kRules)}), 9, stones));
        if (position.has(Colour::Black, kFive) || position.has(Colour::White, kFive)) continue;
        const std::vector<Cell> line = vcf(position, 6);
        if (line.empty()) continue;
        position.pass();
        Cells moves;
        legal_moves(position, moves);
        Cells spoilers = moves;
        keep_spoilers(position, line, spoilers);
        for (const Cell cell : moves) {
            if (std::count(spoilers.begin(), spoilers.end(), cell) == 1) continue;
            position.play(cell);
            ASSERT_FALSE(vcf(position, static_cast<int>(line.size()) / 2).empty()) << round;
            position.undo(cell);
            ++dropped;
        }
    }
    EXPECT_GT(dropped, 5'000);
}

}  // namespace
}  // namespace gomoku::engine
