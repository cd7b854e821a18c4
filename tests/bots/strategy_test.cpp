#include <gtest/gtest.h>

#include <cstdlib>

#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/outside_engine.hpp"
#include "gomoku/bots/strategy.hpp"
#include "support/boards.hpp"

namespace gomoku::bots {
namespace {

/// Blocks a four, and otherwise plays in one of these ways.
class Defender {
  public:
    enum Style : std::uint8_t { kRandom, kFarAway, kNatural, kOwnFours, kEngine, kStyles };

    Move choose(const Game& game, Style style) {
        const std::vector<Point> sensible = engine::by_policy(game, engine::Candidates::Sensible);
        if (engine::tactics_of(game, Colour::Black).four) return sensible.at(0);
        std::vector<Point> moves = game.board().free_points();
        switch (style) {
            case kFarAway:
                std::erase_if(moves, [&](Point point) { return distance(point, game.board().centre()) < 5; });
                break;
            case kNatural:
                moves = {sensible.begin(),
                         sensible.begin() + std::min<std::ptrdiff_t>(std::ssize(sensible), 4)};
                break;
            case kOwnFours:
                // It builds a row of its own beside the play, and gives each four that it has.
                for (const Point point : moves) {
                    if (engine::is_forcing(game.after(point))) return point;
                }
                std::erase_if(
                    moves, [&](Point point) { return point.row != row_ || std::abs(point.column - 7) > 3; });
                break;
            case kEngine:
                return outside_ ? outside_->choose(game, {.for_move = Milliseconds(50)}, {})
                                : engine::assess(game, 5'000).best_move();
            case kRandom:
            case kStyles: break;
        }
        return random.pick(moves.empty() ? sensible : moves);
    }

    void begin_game() { row_ = random.between(2, 6); }

    Random random{15};

  private:
    int row_ = 0;
    std::unique_ptr<OutsideEngine> outside_ =
        std::getenv("GOMOKU_DEFENDER") != nullptr
            ? std::make_unique<OutsideEngine>(std::getenv("GOMOKU_DEFENDER"))
            : nullptr;
};

TEST(Strategy, TheTopLevelWinsTheClassicGameAsBlackAgainstEveryDefence) {
    const char* wanted = std::getenv("GOMOKU_STRATEGY_GAMES");
    const int games = wanted != nullptr ? static_cast<int>(to_integer(wanted).value()) : 30;
    Defender defender;
    LevelBot champion(level(kTopLevel), 1);
    for (int number = 0; number < games; ++number) {
        const auto usual =
            static_cast<Defender::Style>(number % 6 < Defender::kStyles ? number % 6 : Defender::kEngine);
        defender.begin_game();
        Game game;
        int promised = 0;
        while (!game.outcome()) {
            if (game.to_move() == Colour::White) {
                // A stray move now and then takes an engine off its one line.
                const bool strays = game.moves().size() < 6 && defender.random.chance(30);
                game.play(defender.choose(
                    game, strays ? static_cast<Defender::Style>(defender.random.between(0, 2)) : usual));
                continue;
            }
            const StrategyAdvice advice = follow_strategy(built_in_strategy(), game);
            ASSERT_TRUE(!advice.wins.empty() || advice.is_for_the_solver) << number;
            if (advice.is_for_the_solver && !advice.wins.empty()) {
                promised = advice.wins.front().moves;
                ASSERT_TRUE(engine::solve_vct(game, Colour::Black, {.nodes = 3'000'000}).wins()) << number;
            }
            game.play(champion.choose(game, {}, {}));
        }
        ASSERT_EQ(game.outcome().value().winner, Colour::Black) << number;
        EXPECT_GT(promised, 0);
    }
}

TEST(Strategy, IsUnderAMegabyteAndSpeaksOnlyOfItsOwnLines) {
    EXPECT_LT(built_in_strategy().size(), 1'000'000U);
    EXPECT_EQ(follow_strategy(built_in_strategy(), Game()).wins.at(0).line.at(0), at("h8"));
    for (const Game& game :
         {game_of("h8 h9", Rule::Standard), game_of("g8 h9"), game_of("h8 h9 a1 i9"), game_of("h8"),
          Game(Rule::Freestyle, board_of("h8", "h9")), Game(Rule::Freestyle, Board(19))}) {
        const StrategyAdvice advice = follow_strategy(built_in_strategy(), game);
        EXPECT_TRUE(advice.wins.empty() && !advice.is_for_the_solver);
    }
}

}  // namespace
}  // namespace gomoku::bots
