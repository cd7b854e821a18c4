#include <gmock/gmock.h>

#include <deque>
#include <map>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/prover.hpp"
#include "gomoku/records/proof_file.hpp"
#include "gomoku/rules/proof_check.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::engine {
namespace {

/// Random stones, until only `free` points are left. Neither side has a five to make.
Game endgame(Random& random, Rule rule, int size, int free) {
    while (true) {
        // The free points lie together, so that rows are still open.
        const Point middle{random.between(2, size - 3), random.between(2, size - 3)};
        Game game(rule, Board(size));
        for (int tries = 0; tries < 40 * size * size && game.board().stone_count() < size * size - free;
             ++tries) {
            const Point point{random.between(0, size - 1), random.between(0, size - 1)};
            if (!game.is_legal(point) || (distance(point, middle) <= 2 && random.chance(70))) continue;
            game.play(point);
            if (game.outcome() || !five_points(game, opponent(game.to_move())).empty()) game.undo();
        }
        if (game.board().stone_count() == size * size - free) return Game(rule, game.board(), game.to_move());
    }
}

/// Tries every move of both sides, on the plain board.
class Exhaustive {
  public:
    Exhaustive(Colour winner, bool may_loser_pass) : winner_(winner), may_loser_pass_(may_loser_pass) {}

    bool wins(Game& game) {
        if (const auto& outcome = game.outcome()) return outcome->winner == winner_;
        const Key key{game.board().points_with(winner_), game.board().free_points(), game.to_move()};
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        const bool is_winners_turn = game.to_move() == winner_;
        std::vector<Move> moves(std::get<1>(key).begin(), std::get<1>(key).end());
        if (!is_winners_turn && may_loser_pass_) moves.emplace_back();
        const auto decides = [&](Move move) {
            game.play(move);
            const bool is_won = wins(game);
            game.undo();
            return is_won == is_winners_turn;
        };
        return known_[key] = std::ranges::any_of(moves, decides) == is_winners_turn;
    }

  private:
    using Key = std::tuple<std::vector<Point>, std::vector<Point>, Colour>;

    Colour winner_;
    bool may_loser_pass_;
    std::map<Key, bool> known_;
};

TEST(Prover, AgreesWithExhaustiveSearchUnderEveryRule) {
    Random random(31);
    for (const Rule rule : kRules) {
        int wins = 0;
        int others = 0;
        for (int round = 0; wins < 12 || others < 4; ++round) {
            ASSERT_LT(round, 3'000);
            Game game = endgame(random, rule, random.between(7, 8), random.between(8, 11));
            std::optional<Colour> winner;
            for (const Colour colour : kColours) {
                if (Exhaustive(colour, true).wins(game)) winner = colour;
            }
            if (winner ? ++wins > 12 : ++others > 4) continue;
            SCOPED_TRACE(records::write_proof({game}));
            const auto proved =
                prove(game, {.time = winner ? std::nullopt : std::optional(Milliseconds(30))});
            ASSERT_EQ(proved.has_value(), winner.has_value());
            if (!proved) continue;
            EXPECT_EQ(proved->proof.winner, winner);
            EXPECT_TRUE(Exhaustive(proved->proof.winner, false).wins(game));
            const ProofCheck check = check_proof(proved->proof);
            EXPECT_FALSE(check.flaw);
            EXPECT_EQ(check.moves, proved->win.moves);
        }
    }
}

/// Follows a strategy against every legal move, with no shortcut.
class Literal {
  public:
    explicit Literal(const Proof& proof) : game_(proof.start), winner_(proof.winner) {}

    bool holds(const Attack* first) {
        return !game_.outcome() &&
               (game_.to_move() == winner_ ? attacks(first, first != nullptr ? first->move : Move())
                                           : defends(*first));
    }

  private:
    bool attacks(const Attack* rest, Move move) {
        if (!five_points(game_, winner_).empty()) return true;
        if (!move || !game_.is_legal(*move)) return false;
        game_.play(move);
        const bool wins = !game_.outcome() && defends(*rest);
        game_.undo();
        return wins;
    }

    bool answers(Point defence, const Attack& rest) {
        const Attack::Answer* listed = rest.answer_to(defence);
        const Attack* next = listed != nullptr ? listed->attack : rest.otherwise;
        const Move move = next != nullptr ? next->move : Move();
        const std::vector<Point> threats =
            listed != nullptr ? std::vector<Point>() : five_points(game_, opponent(winner_));
        if (threats.empty() || std::ranges::count(threats, move) > 0) return attacks(next, move);
        return std::ranges::any_of(threats, [&](Point block) { return attacks(&rest, block); });
    }

    bool defends(const Attack& rest) {
        return std::ranges::all_of(game_.board().free_points(), [&](Point defence) {
            if (!game_.is_legal(defence)) return true;
            game_.play(defence);
            const bool is_answered = !game_.outcome() && answers(defence, rest);
            game_.undo();
            return is_answered;
        });
    }

    Game game_;
    Colour winner_;
};

/// A copy with one fault somewhere along a random line.
const Attack* damaged(const Attack& attack, const Board& board, Random& random, std::deque<Attack>& copies) {
    Attack& copy = copies.emplace_back(attack);
    const auto place = static_cast<std::size_t>(random.between(0, static_cast<int>(copy.answers.size())));
    const bool is_listed = place < copy.answers.size();
    const Attack*& next = is_listed ? copy.answers[place].attack : copy.otherwise;
    if (next != nullptr && random.chance(60)) {
        next = damaged(*next, board, random, copies);
    } else if (is_listed && random.chance(50)) {
        copy.answers.erase(copy.answers.begin() + static_cast<std::ptrdiff_t>(place));
    } else if (is_listed && random.chance(50)) {
        next = random.chance(50) ? random.pick(attack.answers).attack : nullptr;
    } else if (copy.move) {
        copy.move = random.pick(board.free_points());
    }
    return &copy;
}

TEST(ProofCheck, RejectsEachOfAThousandDamagesThatMakeAProofFalse) {
    Random random(1993);
    int false_proofs = 0;
    int harmless = 0;
    for (std::size_t round = 0; false_proofs < 1'000; ++round) {
        const Game game = endgame(random, kRules.at(round % kRules.size()), 8, random.between(16, 24));
        if (!solve_vct(game, game.to_move(), {.nodes = 2'000, .most_moves = 5}).wins()) continue;
        const Proved proved = prove(game, {}).value();
        if (proved.win.moves < 3 || proved.win.moves > 5) continue;
        ASSERT_TRUE(Literal(proved.proof).holds(proved.proof.first));
        for (int damage = 0; damage < 25; ++damage) {
            std::deque<Attack> copies;
            Proof proof = proved.proof;
            if (damage % 3 == 0) {
                Board board = game.board();
                board.set(random.pick(board.free_points()), opponent(proof.winner));
                proof.start = Game(game.rule(), board, game.to_move());
            } else {
                proof.first = damaged(*proof.first, game.board(), random, copies);
            }
            const std::string file = records::write_proof(proof);
            const bool is_true = Literal(proof).holds(proof.first);
            ++(is_true ? harmless : false_proofs);
            ASSERT_TRUE(is_true || check_proof(records::read_proof(file)).flaw) << file;
        }
    }
    EXPECT_GT(harmless, 20);
}

TEST(Prover, FindsAWinThatNeedsQuietMovesOnAnyNumberOfThreads) {
    const Game kagetsu = game_of("h8 h9 i9 g8");
    ASSERT_FALSE(solve_vct(kagetsu, Colour::Black, {.nodes = 20'000}).wins());
    for (const int threads : {1, 3}) {
        const Proved proved = prove(kagetsu, {.threads = threads}).value();
        const std::string file = records::write_proof(proved.proof);
        const ProofCheck check = check_proof(records::read_proof(file), threads);
        EXPECT_FALSE(check.flaw);
        EXPECT_EQ(check.moves, proved.win.moves);
        EXPECT_EQ(proved.win.line.at(0), proved.proof.first->move);
        EXPECT_TRUE(records::is_plain_proof(file));
    }
}

TEST(Prover, StopsWhenAskedAndClaimsNothing) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(prove(Game(), {.stop = stop.get_token()}));
    EXPECT_FALSE(prove(Game(Rule::Renju), {.time = Milliseconds(20), .threads = 2}));
    EXPECT_FALSE(prove(Game(Rule::Freestyle, drawn_board()), {}));
}

TEST(ProofCheck, AMirroredDefenceIsCoveredOnlyInASymmetricPosition) {
    const auto cross = [](const std::string& more, const std::string& answers) {
        return check_proof(records::read_proof("(;SZ[15]RE[B+]AB[gh][hh][ih][hg][hi]" + more + "PL[W]" +
                                               answers + "(;W[tt];B[hf]))"))
            .flaw;
    };
    const std::string half = "(;W[hf];B[fh])(;W[he];B[fh])";
    EXPECT_FALSE(cross("", half));
    EXPECT_EQ(cross("AW[aa][ab]", half).value().kind, Flaw::Kind::NoAnswer);
}

TEST(ProofFile, SaysWhatIsWrongWithIt) {
    const auto fault_in = [](const std::string& text) {
        return error_of([&] { records::read_proof(text); });
    };
    EXPECT_THAT(fault_in("(;SZ[15];B[hh])"), HasSubstr("names no winner"));
    EXPECT_THAT(fault_in("(;RE[B+]RU[Standrd])"), HasSubstr("rule"));
    EXPECT_THAT(fault_in("(;RE[B+]PL[white])"), HasSubstr("PL"));
    EXPECT_EQ(records::read_proof("(;RE[W+]AB[aa][cc]AW[hh])").start.to_move(), Colour::Black);
    EXPECT_THAT(fault_in("(;RE[B+];B[hh];W[ii]"), HasSubstr("cut short"));
    EXPECT_THAT(fault_in("(;RE[B+];B[hh];B[ii])"), HasSubstr("take turns"));
    EXPECT_THAT(fault_in("(;RE[B+];B[hh]XI[1];W[ii]XL[1])"), HasSubstr("no earlier move is named"));
    EXPECT_THAT(fault_in("(;RE[B+];B[hh](;W[ii])(;W[ii]))"), HasSubstr("listed twice"));
    EXPECT_THAT(fault_in("(;RE[B+](;B[hh])(;B[ii]))"), HasSubstr("two answers"));
    EXPECT_THAT(fault_in("(;RE[B+];B[hh];AB[ii])"), HasSubstr("only in its first node"));
    EXPECT_THAT(fault_in("(;RE[B+];B[zz])"), HasSubstr("no point"));
    EXPECT_THAT(fault_in("(;RE[B+];B[hh])(;B[hh])"), HasSubstr("another game"));
}

}  // namespace
}  // namespace gomoku::engine
