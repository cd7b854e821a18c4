#include "gomoku/rules/proof_check.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <map>
#include <span>
#include <tuple>

#include "gomoku/rules/symmetry.hpp"

namespace gomoku {

namespace {

/// For each point, how many more stones of the loser it takes, one of them there, before they can matter to
/// a strategy. docs/proofs.md shows why defences of order 2 or more all lose as a pass does.
class Orders {
  public:
    static constexpr std::uint8_t kNever = 200;

    Orders() { orders_.fill(kNever); }

    std::uint8_t at(Point point) const { return orders_[index(point)]; }
    void lower(Point point, int order) {
        std::uint8_t& old = orders_[index(point)];
        old = std::min(old, static_cast<std::uint8_t>(order));
    }
    void lower_all(std::uint8_t order) {
        for (std::uint8_t& old : orders_) old = std::min(old, order);
    }
    void lower_to(const Orders& other) {
        for (std::size_t place = 0; place < orders_.size(); ++place)
            orders_[place] = std::min(orders_[place], other.orders_[place]);
    }
    /// Since the loser's next move may be one of those stones.
    void count_one_more_stone() {
        for (std::uint8_t& order : orders_) order = static_cast<std::uint8_t>(order - (order > 1 ? 1 : 0));
    }

  private:
    static std::size_t index(Point point) {
        const int place = point.row * kLargestSize + point.column;
        return static_cast<std::size_t>(place);
    }

    std::array<std::uint8_t, std::size_t{kLargestSize} * kLargestSize> orders_;
};

struct Won {
    Orders orders{};
    int moves = 0;
};

/// Plays one part of a proof out. Each function throws the Flaw that it meets.
class Checker {
  public:
    /// With `next_share`, several checkers divide the first defences among them.
    Checker(const Proof& proof, std::atomic<int>& next_share, const OnDefence& on_defence)
        : board_(proof.start.board()),
          rule_(proof.start.rule()),
          winner_(proof.winner),
          next_share_(next_share),
          on_defence_(on_defence) {
        for (const Colour colour : kColours) stones_[colour] = board_.points_with(colour);
    }

    Won check(const Proof& proof) {
        if (proof.start.outcome()) fail(Flaw::Kind::GameOver);
        const Points fives = five_points(winner_, stones_[winner_]);
        if (proof.start.to_move() == winner_) return attack(proof.first, fives);
        return defend(proof.first != nullptr ? *proof.first : Attack(), fives);
    }

    std::uint64_t attacks() const { return attacks_; }

  private:
    using Points = std::vector<Point>;

    [[noreturn]] void fail(Flaw::Kind kind) const { throw Flaw{kind, line_}; }
    Colour loser() const { return opponent(winner_); }

    void play(Move move, Colour colour) {
        line_.push_back(move);
        if (!move) return;
        board_.set(*move, colour);
        stones_[colour].push_back(*move);
    }

    void undo(Colour colour) {
        if (const Move move = line_.back()) {
            board_.set(*move, std::nullopt);
            stones_[colour].pop_back();
        }
        line_.pop_back();
    }

    /// Calls `visit` with each row of five points through `stone` that holds only its colour, and their
    /// number.
    template <class Visit>
    void for_rows_through(Point stone, Colour colour, Visit visit) const {
        for (const Point step : kDirections) {
            int length = 0;
            int own = 0;
            for (int offset = -4; offset <= 4; ++offset) {
                const Point point = stone + step * offset;
                if (!board_.contains(point) || board_.at(point) == opponent(colour)) {
                    length = own = 0;
                    continue;
                }
                own += board_.at(point) ? 1 : 0;
                if (++length > 5) own -= board_.at(point - step * 5) ? 1 : 0;
                if (length >= 5) visit(Chain{point - step * 4, step, 5}, own);
            }
        }
    }

    /// Where `colour` would make a five that includes one of `stones`.
    Points five_points(Colour colour, std::span<const Point> stones) const {
        Points fives;
        for (const Point stone : stones) {
            for_rows_through(stone, colour, [&](const Chain& row, int own) {
                for (int index = 0; own == 4 && index < 5; ++index) {
                    const Point point = row.first + row.step * index;
                    if (board_.is_free(point) && five_through(board_, point, colour, rule_))
                        fives.push_back(point);
                }
            });
        }
        return fives;
    }

    /// The winner is to move. `fives` are where they had one before the last defence.
    std::optional<Won> make_five(const Points& fives) const {
        for (const Point point : fives) {
            const auto five =
                board_.is_free(point) ? five_through(board_, point, winner_, rule_) : std::nullopt;
            if (!five) continue;
            Won won{.moves = 1};
            won.orders.lower(point, 1);
            for (const Point end : {five->before(), five->after()}) {
                if (can_shut_in(rule_) && board_.contains(end)) won.orders.lower(end, 1);
            }
            return won;
        }
        return std::nullopt;
    }

    Won attack(const Attack* next, const Points& fives) {
        if (const auto won = make_five(fives)) return *won;
        if (next == nullptr || !next->move) fail(Flaw::Kind::NoAnswer);
        return attack_at(*next->move, *next);
    }

    /// A stone of the loser can turn a legal move into a double three, by making a false three a real one.
    bool might_become_a_foul(Point point) const {
        if (!has_fouls(rule_, winner_)) return false;
        std::array<int, 4> most{};
        for_rows_through(point, winner_, [&](const Chain& row, int own) {
            int& count = most[static_cast<std::size_t>(std::ranges::find(kDirections, row.step) -
                                                       kDirections.begin())];
            count = std::max(count, own);
        });
        const auto is_three = [&](std::size_t direction) {
            return most[direction] == 3 ||
                   (most[direction] == 4 && !makes_four(point, kDirections[direction]));
        };
        return is_three(0) + is_three(1) + is_three(2) + is_three(3) >= 2;
    }

    bool makes_four(Point point, Point step) const {
        const Chain chain = chain_through(board_, point, step, winner_);
        return std::ranges::any_of(std::array{chain.before(), chain.after()}, [&](Point end) {
            return board_.is_free(end) && chain_through(board_, end, step, winner_).length == 5;
        });
    }

    Won attack_at(Point point, const Attack& rest) {
        ++attacks_;
        if (!board_.is_free(point) || foul_at(board_, point, winner_, rule_)) {
            line_.emplace_back(point);
            fail(Flaw::Kind::IllegalAnswer);
        }
        play(point, winner_);
        Won won = defend_once(rest, five_points(winner_, {&point, 1}));
        if (might_become_a_foul(point)) won.orders.lower_all(1);
        undo(winner_);
        won.orders.lower(point, 1);
        ++won.moves;
        return won;
    }

    /// Moves in another order lead to the same position, and a large part need not be played out twice.
    Won defend_once(const Attack& rest, const Points& fives) {
        constexpr std::uint64_t kWorthKeeping = 60;
        constexpr std::size_t kMostKept = 500'000;
        if (rest.otherwise == nullptr || !has_shared_) return defend(rest, fives);
        Key key{&rest, stones_[Colour::Black], stones_[Colour::White]};
        std::sort(std::get<1>(key).begin(), std::get<1>(key).end());
        std::sort(std::get<2>(key).begin(), std::get<2>(key).end());
        if (const auto known = checked_.find(key); known != checked_.end()) return known->second;
        const std::uint64_t before = attacks_;
        const Won won = defend(rest, fives);
        if (checked_.size() == kMostKept) checked_.clear();
        if (attacks_ - before >= kWorthKeeping) checked_.emplace(std::move(key), won);
        return won;
    }

    /// The loser is to move. Fails if they can make five, and otherwise notes where more stones would let
    /// them.
    void note_losers_rows(Orders& orders) {
        orders.lower_all(4);
        for (const Point stone : stones_[loser()]) {
            for_rows_through(stone, loser(), [&](const Chain& row, int own) {
                for (int index = 0; index < 5; ++index) {
                    const Point point = row.first + row.step * index;
                    orders.lower(point, std::max(4 - own, 1));
                    if (own < 4 || !board_.is_free(point) || !five_through(board_, point, loser(), rule_))
                        continue;
                    line_.emplace_back(point);
                    fail(Flaw::Kind::LoserMakesFive);
                }
            });
        }
    }

    bool mirrors_a_listed_one(Point defence, const Attack& rest) const {
        return std::any_of(kSymmetries.begin() + 1, kSymmetries.end(), [&](Symmetry turn) {
            const auto stays = [&](Point stone) {
                return board_.at(turn(stone, board_.size())) == board_.at(stone);
            };
            return std::ranges::all_of(stones_[winner_], stays) &&
                   std::ranges::all_of(stones_[loser()], stays) &&
                   rest.answer_to(turn(defence, board_.size())) != nullptr;
        });
    }

    Won answer(Point defence, const Attack& rest, const Points& fives) {
        if (const Attack::Answer* listed = rest.answer_to(defence)) return attack(listed->attack, fives);
        if (const auto won = make_five(fives)) return *won;
        const Points threats = five_points(loser(), {&defence, 1});
        if (threats.empty() || (rest.otherwise != nullptr && rest.otherwise->move == threats.front()))
            return attack(rest.otherwise, fives);
        // One more stone at an end could make it a row that does not win, and so is not blocked.
        const Chain five = five_through(board_, threats.front(), loser(), rule_).value();
        Won won = attack_at(threats.front(), rest);
        for (const Point end : {five.before(), five.after()}) {
            if (!overline_wins(rule_, loser()) && board_.contains(end)) won.orders.lower(end, 1);
        }
        return won;
    }

    Won defend(const Attack& rest, const Points& fives) {
        const bool is_shared = !has_shared_;
        has_shared_ = true;
        Won won;
        note_losers_rows(won.orders);
        play(Move(), loser());
        Won after_pass = attack(rest.otherwise, fives);
        undo(loser());
        if (on_defence_) on_defence_(rest, Move(), after_pass.moves);

        Points defences;
        for (const Attack::Answer& listed : rest.answers) {
            if (board_.is_free(listed.defence)) defences.push_back(listed.defence);
        }
        for (int row = 0; row < board_.size(); ++row) {
            for (Point point{row, 0}; point.column < board_.size(); ++point.column) {
                if (after_pass.orders.at(point) > 1 || !board_.is_free(point) ||
                    rest.answer_to(point) != nullptr)
                    continue;
                if (mirrors_a_listed_one(point, rest)) {
                    won.orders.lower_all(1);
                } else {
                    defences.push_back(point);
                }
            }
        }
        after_pass.orders.count_one_more_stone();
        won.orders.lower_to(after_pass.orders);
        won.moves = after_pass.moves;

        const auto following = [&](std::size_t index) {
            return is_shared ? static_cast<std::size_t>(next_share_++) : index;
        };
        for (std::size_t index = following(0); index < defences.size(); index = following(index + 1)) {
            const Point defence = defences[index];
            if (foul_at(board_, defence, loser(), rule_)) {
                won.orders.lower_all(1);  // A stone anywhere might make it legal.
                continue;
            }
            play(defence, loser());
            const Won answered = answer(defence, rest, fives);
            undo(loser());
            if (on_defence_) on_defence_(rest, defence, answered.moves);
            won.orders.lower_to(answered.orders);
            won.moves = std::max(won.moves, answered.moves);
        }
        return won;
    }

    using Key = std::tuple<const Attack*, Points, Points>;

    Board board_;
    Rule rule_;
    Colour winner_;
    PerColour<Points> stones_;
    std::vector<Move> line_;
    std::atomic<int>& next_share_;
    const OnDefence& on_defence_;
    bool has_shared_ = false;
    std::map<Key, Won> checked_;
    std::uint64_t attacks_ = 0;
};

}  // namespace

ProofCheck check_proof(const Proof& proof, int threads, const OnDefence& on_defence) {
    std::atomic<int> next_share = 0;
    const auto work = [&]() -> ProofCheck {
        Checker checker(proof, next_share, on_defence);
        try {
            const int moves = checker.check(proof).moves;
            return {.moves = moves, .attacks = checker.attacks()};
        } catch (const Flaw& flaw) {
            next_share = kLargestSize * kLargestSize;
            return {flaw};
        }
    };
    std::vector<std::future<ProofCheck>> helpers;
    for (int helper = 1; helper < threads; ++helper) helpers.push_back(std::async(std::launch::async, work));
    ProofCheck all = work();
    for (auto& helper : helpers) {
        const ProofCheck part = helper.get();
        all = {all.flaw ? all.flaw : part.flaw, std::max(all.moves, part.moves), all.attacks + part.attacks};
    }
    return all;
}

}  // namespace gomoku
