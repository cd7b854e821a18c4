#include "gomoku/analysis/knowledge.hpp"

#include <algorithm>

#include "gomoku/base/random.hpp"
#include "gomoku/records/document.hpp"

namespace gomoku::analysis {

using Kind = Entry::Kind;

namespace {

std::uint64_t key_of(Rule rule, const PositionKey& position, Kind kind) {
    const std::uint64_t salt =
        kind == Kind::Estimate ? engine::network_id() : static_cast<std::uint64_t>(kind);
    return position.hash() ^ Random(records::digest_of(rule_set(rule).key) ^ salt).next();
}

/// Up to where it could not be played, so that damage to the store can do no harm.
std::vector<Point> line_in(const Entry& entry, const PositionKey& position, const Board& board,
                           std::vector<Point> line = {}) {
    const Symmetry from_normal = position.to_normal().inverse();
    for (const Point normal : entry.line) {
        const Point point = from_normal(normal, board.size());
        if (!board.is_free(point) || std::ranges::count(line, point) > 0) break;
        line.push_back(point);
    }
    return line;
}

ForcedWin win_in(const Entry& proof, Colour to_move) {
    return {proof.score > 0 ? to_move : opponent(to_move), proof.length};
}

/// For the other side, `plies` later in the game.
engine::Score opposite(engine::Score score, int plies) {
    return engine::is_win(score) ? -score - plies : engine::is_loss(score) ? plies - score : -score;
}

}  // namespace

Knowledge::Knowledge(std::string_view entries) {
    for (Entry& entry : entries_in(entries)) entries_[entry.key] = std::move(entry);
}

const Entry* Knowledge::find(const Game& game, const PositionKey& position, Kind kind) {
    const std::uint64_t key = key_of(game.rule(), position, kind);
    if (const auto found = entries_.find(key); found != entries_.end()) return &found->second;
    std::optional<Entry> stored = store_ != nullptr ? store_->find(key) : std::nullopt;
    if (!stored || stored->kind != kind) return nullptr;
    append_entry(recalled_, *stored);
    return &(entries_[key] = *std::move(stored));
}

void Knowledge::keep(const Game& game, const PositionKey& position, Entry entry) {
    entry.key = key_of(game.rule(), position, entry.kind);
    const Symmetry to_normal = position.to_normal();
    for (Point& point : entry.line) point = to_normal(point, game.board().size());
    if (const Entry* old = find(game, position, entry.kind); old != nullptr && !entry.improves_on(*old))
        return;
    append_entry(learnt_, entry);
    entries_[entry.key] = std::move(entry);
}

std::optional<ForcedWin> Knowledge::stored_loss(const Game& game, const PositionKey& position) {
    const Entry* proof = find(game, position, Kind::Proof);
    return proof != nullptr && proof->score < 0 ? std::optional(win_in(*proof, game.to_move()))
                                                : std::nullopt;
}

Fact Knowledge::of(const Game& game) {
    if (game.outcome()) return {};
    const PositionKey position(game);
    Fact fact;
    if (const Entry* estimate = find(game, position, Kind::Estimate))
        fact = {{},
                Estimate{estimate->score, estimate->drawishness, estimate->length},
                line_in(*estimate, position, game.board())};
    if (const Entry* proof = find(game, position, Kind::Proof))
        return {win_in(*proof, game.to_move()), fact.estimate, line_in(*proof, position, game.board())};
    // Every move from a lost position loses.
    PositionKey before = position;
    before.undo(game.last_move());
    const Entry* earlier = game.last_move() ? find(game, before, Kind::Proof) : nullptr;
    if (earlier != nullptr && earlier->score < 0)
        return {ForcedWin{game.to_move(), earlier->length}, fact.estimate};
    return fact;
}

/// From that position's own entries alone.
Fact Knowledge::fact_after(const Game& game, PositionKey position, Point move) {
    const Colour mover = game.to_move();
    if (five_through(game.board(), move, mover, game.rule())) return {ForcedWin{mover, 1}, {}, {move}};
    position.play(move);
    Fact fact{.line = {move}};
    if (const Entry* estimate = find(game, position, Kind::Estimate)) {
        fact.estimate = {opposite(estimate->score, -1), estimate->drawishness, estimate->length + 1};
        fact.line = line_in(*estimate, position, game.board(), {move});
    }
    if (const Entry* proof = find(game, position, Kind::Proof)) {
        fact.proof = win_in(*proof, opponent(mover));
        fact.proof->moves += proof->score < 0 ? 1 : 0;
        fact.line = line_in(*proof, position, game.board(), {move});
    }
    return fact;
}

Fact Knowledge::of_move(const Game& game, Point move) {
    const PositionKey position(game);
    Fact fact = fact_after(game, position, move);
    const auto loss = stored_loss(game, position);
    if (!loss) return fact;
    if (!fact.proof) fact.line = {move};
    if (!fact.proof || loss->moves < fact.proof->moves) fact.proof = loss;
    return fact;
}

std::vector<Fact> Knowledge::of_moves(const Game& game) {
    std::vector<Fact> facts;
    if (game.outcome()) return facts;
    const PositionKey position(game);
    for (const Point move : game.board().free_points()) {
        const Fact fact = fact_after(game, position, move);
        if ((fact.proof || fact.estimate) && game.is_legal(move)) facts.push_back(of_move(game, move));
    }
    return facts;
}

Move Knowledge::plan(const Game& game) {
    const PositionKey position(game);
    const Entry* plan = find(game, position, Kind::Plan);
    const std::vector<Point> line =
        plan != nullptr ? line_in(*plan, position, game.board()) : std::vector<Point>();
    return !line.empty() && game.is_legal(line.front()) ? Move(line.front()) : Move();
}

void Knowledge::learn(const Game& game, const engine::Report& report, bool is_whole) {
    if (report.lines.empty() || report.depth < 1) return;
    const PositionKey position(game);
    if (is_whole)
        keep(game, position,
             {0, Kind::Estimate, report.depth, report.score(), report.drawishness,
              report.lines.front().moves});
    for (const engine::Line& line : report.lines)
        keep(game, position.after(line.moves.front()),
             {0,
              Kind::Estimate,
              report.depth - 1,
              opposite(line.score, 1),
              report.drawishness,
              {line.moves.begin() + 1, line.moves.end()}});
}

void Knowledge::learn_win(const Game& game, Colour winner, const engine::WinningLine& win) {
    if (game.outcome()) return;
    const PositionKey position(game);
    const bool is_movers = winner == game.to_move();
    keep(game, position, {0, Kind::Proof, win.moves, is_movers ? 1 : -1, 0, win.line});
    if (is_movers && !win.line.empty() && win.moves > 1)
        keep(game, position.after(win.line.front()),
             {0, Kind::Proof, win.moves - 1, -1, 0, {win.line.begin() + 1, win.line.end()}});
}

void Knowledge::learn_plan(const Game& game, Point move) {
    keep(game, PositionKey(game), {.kind = Kind::Plan, .line = {move}});
}

void Knowledge::settle(const Game& game) {
    if (game.outcome()) return;
    const Colour mover = game.to_move();
    const PositionKey position(game);
    bool do_all_lose = true;
    engine::WinningLine longest;
    for (const Point move : game.board().free_points()) {
        if (!game.is_legal(move)) continue;
        const Fact fact = fact_after(game, position, move);
        do_all_lose = do_all_lose && fact.is_won_by(opponent(mover));
        if (!fact.proof) continue;
        if (fact.proof->winner == mover)
            keep(game, position, {0, Kind::Proof, fact.proof->moves, 1, 0, fact.line});
        if (fact.proof->moves > longest.moves) longest = {fact.line, fact.proof->moves};
    }
    if (!do_all_lose || longest.moves == 0) return;
    if (rule_set(game.rule()).allows_passes) {
        const Entry* after_pass = find(game, position.after(Move()), Kind::Proof);
        if (after_pass == nullptr || after_pass->score < 0) return;
        longest.moves = std::max(longest.moves, after_pass->length);
    }
    learn_win(game, opponent(mover), longest);
}

void Knowledge::pass_up(Game game) {
    for (settle(game); !game.moves().empty();) {
        const bool is_decided = game.outcome() || find(game, PositionKey(game), Kind::Proof) != nullptr;
        game.undo();
        if (is_decided) settle(game);
    }
}

/// The attacker is to move.
void Knowledge::recall_plans(const Game& game, int& budget) {
    const Move move = game.outcome() || of(game).proof ? Move() : plan(game);
    if (!move || --budget < 0) return;
    const Game attacked = game.after(move);
    if (attacked.outcome()) return;
    recall_plans(attacked.after(Move()), budget);
    for (const Point defence : attacked.board().free_points()) recall_plans(attacked.after(defence), budget);
}

void Knowledge::recall_around(const Game& game) {
    if (game.outcome()) return;
    of(game);
    of_moves(game);
    int budget = 100;
    recall_plans(game, budget);
    recall_plans(game.after(Move()), budget);
    const PositionKey position(game);
    for (const Point move : game.board().free_points()) {
        if (find(game, position.after(move), Kind::Plan) != nullptr) recall_plans(game.after(move), budget);
    }
}

}  // namespace gomoku::analysis
