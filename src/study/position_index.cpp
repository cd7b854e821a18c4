#include "gomoku/study/position_index.hpp"

#include <algorithm>

#include "gomoku/rules/position_key.hpp"

namespace gomoku::study {

namespace {

constexpr std::uint16_t kNoNextMove = kLargestSize * kLargestSize;

}  // namespace

PositionIndex::PositionIndex(std::span<const records::ListedGame> games,
                             const records::OnProgress& progress) {
    std::size_t positions = 0;
    for (const records::ListedGame& game : games) positions += game.moves.size() + 1;
    entries_.reserve(positions);
    for (std::uint32_t number = 0; number < games.size(); ++number) {
        if (!games[number].is_set_up) add(games[number], number);
        if (progress) progress(static_cast<double>(number) / static_cast<double>(games.size()));
    }
    std::sort(entries_.begin(), entries_.end(), [](const Entry& one, const Entry& other) {
        return one.hash != other.hash ? one.hash < other.hash : one.game < other.game;
    });
}

void PositionIndex::add(const records::ListedGame& game, std::uint32_t number) {
    const Result result = !game.result           ? Result::Unknown
                          : !game.result->winner ? Result::Drawn
                                                 : static_cast<Result>(*game.result->winner);
    PositionKey key(game.size);
    Board taken(game.size);
    for (const Move& move : game.moves) {
        if (move && !taken.is_free(*move)) break;
        std::uint16_t next = kNoNextMove;
        if (move) {
            const Point normal = key.normal(*move);
            next = static_cast<std::uint16_t>(normal.row * kLargestSize + normal.column);
            taken.set(*move, Colour::Black);
        }
        entries_.push_back({key.hash(), number, next, game.rule, result});
        key.play(move);
    }
    entries_.push_back({key.hash(), number, kNoNextMove, game.rule, result});
}

Exploration PositionIndex::explore(const Game& game, const std::vector<bool>& counted) const {
    const PositionKey key(game);
    const std::uint64_t hash = key.hash();
    Exploration found;
    std::vector<Tally> by_move(kNoNextMove + 1);
    auto entry = std::partition_point(entries_.begin(), entries_.end(),
                                      [&](const Entry& one) { return one.hash < hash; });
    for (; entry != entries_.end() && entry->hash == hash; ++entry) {
        if (!counted.empty() && !counted[entry->game]) continue;
        if (entry->rule != game.rule()) {
            ++found.under_other_rules;
            continue;
        }
        // Two passes bring a game to the same position again.
        if (!found.games.empty() && found.games.back() == entry->game) continue;
        found.games.push_back(entry->game);
        for (Tally* tally : {&found.total, &by_move[entry->next]}) {
            ++tally->games;
            if (entry->result == Result::Drawn) ++tally->draws;
            if (entry->result < Result::Drawn) ++tally->wins[static_cast<Colour>(entry->result)];
        }
    }
    const Symmetry from_normal = key.to_normal().inverse();
    for (std::uint16_t next = 0; next < kNoNextMove; ++next) {
        if (by_move[next].games == 0) continue;
        const Point point = from_normal({next / kLargestSize, next % kLargestSize}, game.board().size());
        found.moves.push_back({key.usual(point), by_move[next]});
    }
    std::stable_sort(found.moves.begin(), found.moves.end(),
                     [](const Continuation& one, const Continuation& other) {
                         return one.tally.games > other.tally.games;
                     });
    return found;
}

}  // namespace gomoku::study
