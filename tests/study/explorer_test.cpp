#include <gmock/gmock.h>

#include "gomoku/play/saving.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/study/book.hpp"
#include "gomoku/study/collection.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/studies.hpp"

namespace gomoku::study {
namespace {

records::ListedGame listed_game(std::string_view moves, std::optional<Outcome> result = {},
                                Rule rule = Rule::Freestyle) {
    return {.rule = rule, .result = result, .moves = line_of(moves).moves};
}

Board turned(const Board& board, Symmetry turn) {
    Board image(board.size());
    for (const Colour colour : kColours) {
        for (const Point stone : board.points_with(colour)) image.set(turn(stone, board.size()), colour);
    }
    return image;
}

TEST(Explorer, MeetsTranspositionsAndMirrorImagesButNotOtherRules) {
    const Collection games(
        "",
        {{listed_game("h8 h9 j10 i9 g7", Outcome{Colour::Black}), listed_game("j10 i9 h8 h9 g7", Outcome{}),
          listed_game("h8 h7 j6 i7 g9", Outcome{Colour::White}), listed_game("h8 h9 j10 i9 a1"),
          listed_game("h8 h9 j10 i9"), listed_game("h8 i9 j10 g7"),
          listed_game("h8 h9 j10 i9 g7", {}, Rule::Renju)}});
    const Exploration found = games.explore(game_of("h8 h9 j10 i9"));
    EXPECT_THAT(found.games, testing::ElementsAre(0, 1, 2, 3, 4));
    EXPECT_EQ(found.under_other_rules, 1U);
    ASSERT_EQ(found.moves.size(), 2U);
    EXPECT_EQ(found.moves[0].point, at("g7"));
    EXPECT_EQ(found.moves[0].tally, (Tally{3, {{1, 1}}, 1}));
    EXPECT_EQ(games.explore(game_of("h8")).moves.at(0).point, at("h9"));
}

TEST(Explorer, AgreesWithComparingEveryImageOfEveryGame) {
    Random random(5);
    for (const int size : {8, 15}) {
        std::vector<Game> games;
        std::vector<records::ListedGame> listed;
        while (games.size() < 150) {
            Game& game = games.emplace_back(Rule::Freestyle, Board(size));
            while (game.moves().size() < 4) {
                const Point point =
                    game.board().centre() + Point{random.between(-1, 1), random.between(-1, 0)};
                if (game.is_legal(point)) game.play(point);
            }
            listed.push_back({.size = size, .moves = game.moves()});
        }
        const Collection collection("", {listed});
        const auto count_alike = [&](const Game& position) {
            return static_cast<std::size_t>(std::count_if(games.begin(), games.end(), [&](const Game& game) {
                return std::any_of(kSymmetries.begin(), kSymmetries.end(), [&](Symmetry turn) {
                    return turned(game.up_to(position.moves().size()).board(), turn) == position.board();
                });
            }));
        };
        for (std::size_t number = 0; number < 20; ++number) {
            const Game position = games[number].up_to(number % 4);
            const Exploration found = collection.explore(position);
            ASSERT_EQ(found.total.games, count_alike(position));
            for (const Continuation& next : found.moves)
                EXPECT_LE(next.tally.games, count_alike(position.after(next.point)));
            const records::Record other = collection.game(found.games.back()).document().record;
            const Meeting meeting = meeting_of(other, position);
            EXPECT_EQ(turned(other.game_at(meeting.node).board(), meeting.turn), position.board());
        }
    }
}

TEST(Explorer, MyGamesHasEachThatWasPlayedHereOnce) {
    const TempFolder home;
    play::GameState state = play::played({}, "h8 i9");
    home.write("saves/early.sgf", play::as_sgf(state));
    play::place(state, "j8");
    home.write("recent/late.sgf", play::as_sgf(state));
    home.write("saves/other.pos", "h8h9");
    home.write("saves/puzzle.sgf", "(;AB[aa]AW[bb];B[hh])");
    home.write("saves/junk.txt", "junk");
    home.write("saves/repertoire.sgf", "(;;B[hh](;W[ii])(;W[ih]))");
    home.write("recent/stranger.sgf", play::as_sgf(play::state_of("(;PB[Ann]PW[Bo];B[hh];W[aa])")));
    const Collection games = Collection::of_player({home.path(), home.path()});
    EXPECT_EQ(games.explore(game_of("h8")).total.games, 1U);
    EXPECT_EQ(games.explore(game_of("h8 i9")).moves.at(0).tally.games, 1U);
}

TEST(Book, HasAllTwentySixOpeningsToTheSixthMoveHoweverTurned) {
    std::set<std::string_view> codes;
    const Game first = Game(Rule::Renju).after(book_moves(Game()).at(0).point);
    for (const char* second : {"g8", "g7"}) {
        for (const BookMove& third : book_moves(first.after(at(second)))) {
            Game game = first.after(at(second)).after(third.point);
            codes.insert(named_opening(game).value().code);
            while (!book_moves(game).empty()) game.play(book_moves(game).front().point);
            EXPECT_GE(game.moves().size(), 6U);
        }
    }
    EXPECT_EQ(codes.size(), 26U);
    EXPECT_EQ(book_moves(first).size(), 2U);
}

}  // namespace
}  // namespace gomoku::study
