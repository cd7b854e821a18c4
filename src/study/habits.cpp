#include "gomoku/study/habits.hpp"

#include "gomoku/rules/position_key.hpp"

namespace gomoku::study {

namespace {

void count(const records::Record& record, Opening opening, Colour colour, const PositionKey& position,
           Habits& habits) {
    const Match match = records::replay(record, opening, record.tree.main_end()).match;
    const Player own = match.holder_of(colour);
    PositionKey key(record.start.size());
    Player black = Player::First;
    for (const auto& [player, action] : match.history()) {
        const bool counts = player == own && key.hash() == position.hash();
        if (const auto* place = std::get_if<action::Place>(&action)) {
            key.play(place->point);
        } else if (const auto* choose = std::get_if<action::Choose>(&action)) {
            const bool defers = choose->choice == Choice::Defer;
            const bool swaps = !defers && (player == black) != (choose->choice == Choice::Black);
            if (swaps) black = opponent(black);
            if (counts) ++(defers ? habits.deferred : swaps ? habits.swapped : habits.kept);
        } else if (const auto* declare = std::get_if<action::Declare>(&action);
                   declare != nullptr && counts) {
            ++habits.declared[declare->count];
        } else if (const auto* offer = std::get_if<action::Offer>(&action); offer != nullptr && counts) {
            ++habits.offered[position.from_normal(key.normal(offer->point))];
        }
    }
}

}  // namespace

Habits habits_of(const Collection& collection, const std::vector<std::size_t>& games,
                 const std::string& player, const Game& position) {
    constexpr std::size_t kMostGames = 500;
    constexpr int kLongestOpening = 6;
    Habits habits;
    if (player.empty() || position.board().stone_count() > kLongestOpening) return habits;
    const PositionKey key(position);
    for (const std::size_t number : std::span(games).last(std::min(games.size(), kMostGames))) {
        const records::ListedGame& game = collection.game(number);
        for (const Colour colour : kColours) {
            if (game.opening != Opening::Free && game.names[colour] == player)
                count(game.document().record, game.opening, colour, key, habits);
        }
    }
    return habits;
}

}  // namespace gomoku::study
