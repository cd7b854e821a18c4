#include "gomoku/play/saving.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace gomoku::play {
namespace {

namespace fs = std::filesystem;
using records::Format;
using testing::ElementsAre;

TEST(Saving, ANewerGameOpensButIsNotOverwritten) {
    const TempFolder folder;
    const fs::path file = folder.write("game.sgf", R"((;XS[{"version":99}];B[hh]))");
    const Opened opened = open_game(file, {});
    EXPECT_THAT(opened.notes, ElementsAre(HasSubstr("newer")));
    EXPECT_THAT(error_of([&] { save_game(opened.state, file, Format::Sgf); }), HasSubstr("newer"));
}

TEST(Saving, AFileCannotStartAProgramThatThePlayerHasNotAdded) {
    const Seat outside{.kind = Seat::Kind::Outside, .program = "/some/program"};
    const std::string text = as_sgf(GameState({.seats = {{outside, Seat{}}}}));
    EXPECT_EQ(open_reading(records::read_game(text), {}).state.seat_of(Player::First),
              Seat::at_level(kDefaultLevel));
    EXPECT_EQ(open_reading(records::read_game(text), {1, {outside.program}}).state.seat_of(Player::First),
              outside);
}

TEST(Saving, ChoosesTheFormatAndChecksTheName) {
    EXPECT_EQ(usual_format(GameState(against_level(4))), Format::Classic);
    for (const Options& options : {against_level(4, Colour::White), Options{Rule::Renju}, Options{.size = 19},
                                   Options{.time = {5, 0}}}) {
        EXPECT_EQ(usual_format(GameState(options)), Format::Sgf);
    }
    EXPECT_EQ(save_name(" duel ", Format::Classic).file, "duel.txt");
    EXPECT_EQ(save_name("duel.txt", Format::Sgf).file, "duel.sgf");
    EXPECT_EQ(save_name("duel.PSQ", Format::Classic).format, Format::Psq);
    for (const std::string& bad : {std::string(" "), std::string("a/b"), std::string("a\\b"),
                                   std::string(".."), std::string(121, 'a')}) {
        EXPECT_THROW(save_name(bad, Format::Classic), Error) << bad;
    }
}

}  // namespace
}  // namespace gomoku::play
