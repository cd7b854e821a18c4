#include "gomoku/engine/proof_board.hpp"

#include <algorithm>
#include <bit>
#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

void put_first(Attack& attack, Cell defence) {
    const auto listed = std::ranges::find(attack.answers, point_of(defence), &Attack::Answer::defence);
    if (listed != attack.answers.end()) std::rotate(attack.answers.begin(), listed, listed + 1);
}

WinningLine line_of(Game game, Colour attacker, const Win& win) {
    WinningLine found{.moves = win.moves};
    const auto add = [&](Move move) {
        if (!move || !game.is_legal(*move)) return false;
        found.line.push_back(*move);
        game.play(move);
        return true;
    };
    const auto most_natural = [&] {
        const std::vector<Point> moves = by_policy(game, Candidates::Sensible);
        return moves.empty() ? Move() : moves.front();
    };
    for (const Attack* attack = win.attack; !game.outcome();) {
        if (game.to_move() == attacker) {
            const bool has_five = tactics_of(game, attacker).four;
            if (!add(has_five ? most_natural() : attack != nullptr ? attack->move : Move())) break;
        } else if (attack != nullptr && !attack->answers.empty()) {
            if (!add(attack->answers.front().defence)) break;
            attack = attack->answers.front().attack;
        } else {
            if (attack == nullptr || !add(most_natural()) || tactics_of(game, opponent(attacker)).four) break;
            attack = attack->otherwise;
        }
    }
    return found;
}

ProofBoard::ProofBoard(const Game& game, Colour attacker) : position_(game), attacker_(attacker) {
    for (const Point point : game.board().free_points()) free_.add(cell_of(point));
    for (const Point point : game.board().points_with(opponent(attacker))) defenders_.add(cell_of(point));
}

Game ProofBoard::game() const {
    Board board(position_.size());
    for (const Point point : board.free_points()) {
        const Cell cell = cell_of(point);
        if (!free_.has(cell)) board.set(point, defenders_.has(cell) ? opponent(attacker_) : attacker_);
    }
    return Game(position_.rule(), std::move(board), position_.to_move());
}

void ProofBoard::play(Cell cell) {
    if (position_.to_move() != attacker_) defenders_.flip(cell);
    free_.flip(cell);
    position_.play(cell);
}

void ProofBoard::undo(Cell cell) {
    position_.undo(cell);
    free_.flip(cell);
    if (position_.to_move() != attacker_) defenders_.flip(cell);
}

std::vector<Symmetry> ProofBoard::symmetries() const {
    const int size = position_.size();
    const auto is_kept_by = [&](Symmetry turn) {
        for (int row = kMargin; row < kMargin + size; ++row) {
            const std::uint32_t on_board = ((1U << size) - 1) << kMargin;
            for (std::uint32_t stones = on_board & ~free_.rows[row]; stones != 0; stones &= stones - 1) {
                const Cell cell = row * kStride + std::countr_zero(stones);
                const Cell image = cell_of(turn(point_of(cell), size));
                if (free_.has(image) || defenders_.has(image) != defenders_.has(cell)) return false;
            }
        }
        return true;
    };
    std::vector<Symmetry> kept;
    std::copy_if(kSymmetries.begin() + 1, kSymmetries.end(), std::back_inserter(kept), is_kept_by);
    return kept;
}

Win ProofBoard::open_defences(const Win& after_pass, Cells& defences) {
    Win win{nullptr, after_pass.moves, after_pass.relevance};
    win.relevance.count_one_more_stone();
    CellSet room = free_;
    room.add(defenders_);
    win.relevance.add_defenders_rows(defenders_, room, position_.size());
    for (int row = kMargin; row < kMargin + position_.size(); ++row) {
        for (std::uint32_t bits = after_pass.relevance.first().rows[row] & free_.rows[row]; bits != 0;
             bits &= bits - 1) {
            const Cell cell = row * kStride + std::countr_zero(bits);
            // A stone anywhere might make a foul legal.
            position_.is_foul(cell) ? win.relevance.add_everything() : defences.push(cell);
        }
    }
    return win;
}

void ProofBoard::add_attack(Cell cell, Win& win) const {
    ++win.moves;
    win.relevance.add(cell);
    // A stone anywhere might make a false three a real one.
    if ((position_.threats(cell, attacker_) & kMaybeFoul) != 0) win.relevance.add_everything();
}

std::optional<Win> ProofBoard::try_out(const Attack* attack, std::uint64_t nodes) {
    node_limit_ = position_.nodes() + nodes;
    return this->attack(attack);
}

std::optional<Win> ProofBoard::attack(const Attack* next) {
    if (position_.has(attacker_, kFive)) {
        Win win{.moves = 1};
        const Cell five = position_.find(attacker_, kFive);
        position_.can_shut_in() ? win.relevance.add_lines_through(five) : win.relevance.add(five);
        return win;
    }
    if (next == nullptr || !next->move) return std::nullopt;
    return attack_at(cell_of(*next->move), *next);
}

std::optional<Win> ProofBoard::attack_at(Cell cell, const Attack& rest) {
    if (!position_.is_free(cell) || position_.is_foul(cell) || position_.nodes() > node_limit_)
        return std::nullopt;
    play(cell);
    std::optional<Win> win = defend(rest);
    undo(cell);
    if (!win) return win;
    win->attack = &rest;
    add_attack(cell, *win);
    return win;
}

std::optional<Win> ProofBoard::unlisted(const Attack& rest) {
    const Colour defender = opponent(attacker_);
    if (position_.has(attacker_, kFive) || !position_.has(defender, kFive)) return attack(rest.otherwise);
    if (position_.count(defender, kFive) > 1) return std::nullopt;
    const Cell block = position_.find(defender, kFive);
    if (rest.otherwise != nullptr && rest.otherwise->move == point_of(block)) return attack(rest.otherwise);

    constexpr std::size_t kMostKept = 20'000;
    const std::uint64_t key = position_.key();
    if (const auto known = after_blocks_.find(key);
        known != after_blocks_.end() && known->second.attack == &rest)
        return known->second;
    std::optional<Win> win = attack_at(block, rest);
    if (!win) return win;
    // One more stone could make it a row that does not win, which is then not blocked.
    if (looks_beyond_five(position_.rule())) win->relevance.add_lines_through(block);
    if (after_blocks_.size() == kMostKept) after_blocks_.clear();
    after_blocks_[key] = *win;
    return win;
}

std::optional<Win> ProofBoard::defend(const Attack& rest) {
    if (position_.has(opponent(attacker_), kFive)) return std::nullopt;
    position_.pass();
    const std::optional<Win> after_pass = attack(rest.otherwise);
    position_.pass();
    if (!after_pass) return std::nullopt;
    Cells defences;
    Win win = open_defences(*after_pass, defences);
    const auto is_answered = [&](Cell defence, const Attack::Answer* listed) {
        play(defence);
        const std::optional<Win> answered = listed != nullptr ? attack(listed->attack) : unlisted(rest);
        undo(defence);
        if (!answered) return false;
        win.relevance.add(answered->relevance);
        win.moves = std::max(win.moves, answered->moves);
        return true;
    };
    CellSet listed;
    for (const Attack::Answer& answer : rest.answers) {
        const Cell defence = cell_of(answer.defence);
        listed.add(defence);
        if (!position_.is_free(defence)) continue;
        if (position_.is_foul(defence)) {
            win.relevance.add_everything();
        } else if (!is_answered(defence, &answer)) {
            return std::nullopt;
        }
    }
    for (const Cell defence : defences) {
        if (!listed.has(defence) && !is_answered(defence, nullptr)) return std::nullopt;
    }
    return win;
}

}  // namespace gomoku::engine
