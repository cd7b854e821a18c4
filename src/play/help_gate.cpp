#include "gomoku/play/help_gate.hpp"

#include <algorithm>

#include "gomoku/base/translation.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::play {

namespace {

using FileClock = std::filesystem::file_time_type::clock;

/// Fewer are common to many games, and more lead to another game.
constexpr int kFewestStones = 6;
constexpr int kFewestWithOneMoved = 9;
constexpr int kMostAdded = 6;
/// Help with an earlier position is of no use in the game, and other games may share it.
constexpr int kMostBehind = 4;
/// No server keeps a room in which nothing has happened for longer.
constexpr std::chrono::hours kLongestPause{7 * 24};

}  // namespace

bool comes_from(const Board& position, const Game& game, std::size_t opening_stones) {
    if (position.size() != game.board().size()) return false;
    const int fewest =
        std::max({kFewestStones, static_cast<int>(opening_stones), game.board().stone_count() - kMostBehind});
    return std::any_of(kSymmetries.begin(), kSymmetries.end(), [&](Symmetry turn) {
        int shared = 0;
        int moved = 0;
        for (const Move move : game.moves()) {
            if (!move) continue;
            ++(position.at(turn(*move, position.size())) == game.board().at(*move) ? shared : moved);
            if (moved > 1) break;
            const bool is_alike = moved == 0 || shared >= kFewestWithOneMoved;
            if (is_alike && shared >= fewest && position.stone_count() - shared <= kMostAdded) return true;
        }
        return false;
    });
}

std::string refusal_of_help() {
    return tr("This position is from a game with a friend that is still going on, so there is no help.");
}

bool HelpGate::admits(const Board& position) {
    return admits(std::span(&position, 1));
}

bool HelpGate::admits_all_of(const Game& game) {
    Board start = game.board();
    for (const Move move : game.moves()) {
        if (move) start.set(*move, std::nullopt);
    }
    std::vector<Board> positions{start};
    for (const Move move : game.moves()) {
        if (move) positions.emplace_back(Board(positions.back())).set(*move, game.board().at(*move));
    }
    return admits(positions);
}

bool HelpGate::admits(std::span<const Board> positions) {
    const auto show = [&](const Game& game, std::size_t opening_stones) {
        return std::any_of(positions.begin(), positions.end(),
                           [&](const Board& position) { return comes_from(position, game, opening_stones); });
    };
    const auto is_concerned = [&](const UnfinishedGame& game) {
        return game.game && show(*game.game, game.opening_stones) && (game.is_rated || has_friend(game));
    };
    if (positions.back().stone_count() < kFewestStones) return true;
    refresh();
    if (open_game_) {
        const GameState& open = open_game_->state();
        if (!open.outcome() && show(open.game(), open.match().opening_stones())) {
            if (open_game_->is_refereed()) return false;
            open_game_->note_help();
        }
        const auto may_lag = [&](const UnfinishedGame& game) {
            return game.id == open.resumption().id && is_concerned(game);
        };
        if (std::any_of(games_.begin(), games_.end(), may_lag)) {
            open_game_->flush();
            listed_at_.reset();
            refresh();
        }
    }
    if (std::any_of(games_.begin(), games_.end(),
                    [&](const UnfinishedGame& game) { return is_concerned(game) && has_friend(game); }))
        return false;
    for (const UnfinishedGame& game : games_) {
        if (is_concerned(game)) hooks_.unrate(game.id);
    }
    return true;
}

bool HelpGate::has_friend(const UnfinishedGame& game) const {
    return FileClock::now() - game.time < kLongestPause && hooks_.is_with_a_friend(game.id);
}

bool HelpGate::is_harmless(const Board& position) {
    if (position.stone_count() < kFewestStones) return true;
    if (open_game_) {
        const GameState& open = open_game_->state();
        if (!open.outcome() && (open.is_rated() || open_game_->is_refereed()) &&
            comes_from(position, open.game(), open.match().opening_stones()))
            return false;
    }
    refresh();
    return std::ranges::none_of(games_, [&](const UnfinishedGame& game) {
        return game.game && comes_from(position, *game.game, game.opening_stones) &&
               (has_friend(game) || (game.is_rated && !hooks_.is_unrated(game.id)));
    });
}

void HelpGate::refresh() {
    // A folder's time may be too coarse to show a change that follows another at once.
    const auto changed = os::time_of(recent_);
    if (changed == listed_at_) return;
    const bool has_settled = changed < FileClock::now() - std::chrono::milliseconds(20);
    listed_at_ = has_settled ? std::optional(changed) : std::nullopt;
    games_ = unfinished_games(recent_, SIZE_MAX, games_);
}

}  // namespace gomoku::play
