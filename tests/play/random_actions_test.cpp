#include <gtest/gtest.h>

#include "gomoku/play/game_session.hpp"
#include "support/games.hpp"

namespace gomoku::play {
namespace {

using namespace std::chrono_literals;

constexpr int kSize = 6;

/// Does things to a controller at random, and after each checks all that must always hold.
class Meddler {
  public:
    explicit Meddler(std::uint64_t seed) : random_(seed) { start({first_state()}); }

    void step() {
        const GameState before = state();
        const bool moved = meddle();
        game_->wait_for_computer();
        expect_legal(state());
        expect_nothing_lost(before, moved || game_->state().lone_human());
        EXPECT_TRUE(before.resumption().rated || !state().resumption().rated);
        expect_equal(state_of(as_sgf(state())), state());
        if (state().outcome() && !state().is_blank()) finished_.insert(course_of(state()));
    }

    void expect_all_in_recent() {
        game_->flush();
        std::set<std::string> kept;
        std::vector<std::string> texts;
        for (const GameState& game : games_in(recent_.path())) {
            kept.insert(course_of(game));
            texts.push_back(as_sgf(game));
        }
        EXPECT_THAT(kept, testing::IsSupersetOf(finished_));
        EXPECT_THAT(texts, testing::Contains(as_sgf(state())));
    }

    std::size_t finished_games() const { return finished_.size(); }

  private:
    const GameState& state() const { return game_->state(); }

    /// Leaves the game, and takes it up again from a save.
    void reopen() {
        const GameState before = state();
        const std::filesystem::path save = saves_ / "game";
        save_game(before, save, usual_format(before));
        game_.reset();
        start(resume_game(save, {}, recent_.path()));
        EXPECT_EQ(course_of(state()), course_of(before));
    }

    void start(Opened opened) {
        game_.emplace(std::move(opened), SessionConfig{.seed = random_.next(), .recent = recent_.path()});
    }

    /// The computer's openings take long, and have a test of their own.
    GameState first_state() {
        Options options{.rule = random_.pick(kRules), .size = kSize};
        options.opening = random_.pick(
            std::array{Opening::Free, Opening::Free, Opening::Swap, Opening::Swap1, Opening::Swap2});
        options.time = {random_.between(0, 1), 2};
        if (options.opening == Opening::Free && random_.chance(50))
            options.seats[random_.pick(kPlayers)] = Seat::at_level(1);
        records::Record record{.rule = options.rule, .start = Board(kSize)};
        auto node = records::GameTree::kRoot;
        for (int column = random_.between(0, 4); column > 0; --column) {
            node = record.tree.add(node, Point{0, column});
            if (random_.chance(50)) record.tree.annotate(node, "A comment.");
        }
        return {std::move(record), storage::Resumption::fresh(options)};
    }

    Point any_point() {
        const int row = random_.between(-1, kSize);
        return {row, random_.between(0, kSize - 1)};
    }

    GameState::Node any_node() {
        auto node = records::GameTree::kRoot;
        while (!state().tree().children(node).empty() && random_.chance(85))
            node = random_.pick(state().tree().children(node).all());
        return node;
    }

    /// Returns whether it made a move.
    bool meddle() {
        const int roll = random_.between(0, 99);
        if (roll < 50) return !game_->act(action::Place{any_point()});
        if (roll < 52) {
            game_->offer(OfferKind::Draw);
        } else if (roll < 55) {
            game_->answer(roll == 52);
        } else if (roll < 62) {
            const std::array<Action, 4> others{action::Choose{Choice::Black}, action::Choose{Choice::White},
                                               action::Choose{Choice::Defer},

                                               action::Resign{}};
            game_->act(random_.pick(others));
        } else if (roll < 76) {
            undo();
        } else if (roll < 82) {
            game_->redo();
        } else if (roll < 87) {
            game_->play_from(any_node());
            undone_.clear();
        } else if (roll < 94) {
            const auto node = any_node();
            if (const Point point = any_point(); state().match_at(node).game().is_legal(point))
                game_->add_variation(node, point);
        } else if (roll < 96) {
            reopen();
        } else if (roll < 99) {
            game_->update(Milliseconds(random_.between(0, 40'000)));
        } else {
            game_->note_help();
        }
        return false;
    }

    void undo() {
        const bool in_progress = !state().outcome();
        std::vector<Move> moves = state().game().moves();
        game_->offer(OfferKind::Undo);
        for (; in_progress && moves.size() > state().game().moves().size(); moves.pop_back())
            undone_.insert(line_text(moves));
    }

    void expect_nothing_lost(const GameState& before, bool may_have_moved) const {
        const auto now = contents_of(state().tree());
        for (const std::string& item : contents_of(before.tree()))
            EXPECT_TRUE(now.contains(item) || (may_have_moved && undone_.contains(item))) << item;
    }

    Random random_;
    TempFolder recent_;
    TempFolder saves_;
    std::optional<GameSession> game_;
    std::set<std::string> undone_;  ///< The moves that Undo took back while the game went on.
    std::set<std::string> finished_;
};

TEST(RandomActions, LeaveTheMatchLegalTheTreeWholeAndEveryGameKept) {
    std::size_t finished = 0;
    for (std::uint64_t seed = 0; seed < 30 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Meddler meddler(seed);
        for (int step = 0; step < 120 && !HasFailure(); ++step) meddler.step();
        meddler.expect_all_in_recent();
        finished += meddler.finished_games();
    }
    EXPECT_GT(finished, 30U);
}

}  // namespace
}  // namespace gomoku::play
