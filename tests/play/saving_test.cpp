#include "gomoku/play/saving.hpp"

#include <gtest/gtest.h>

#include "gomoku/records/classic.hpp"
#include "support/games.hpp"
#include "support/regex.hpp"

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
    EXPECT_EQ(open_document(records::read_game(text), {}).state.seat_of(Player::First),
              Seat::at_level(kDefaultLevel));
    EXPECT_EQ(open_document(records::read_game(text), {1, {outside.program}}).state.seat_of(Player::First),
              outside);
}

struct Companions : testing::Test {
    GameState load(int level = kDefaultLevel) const {
        const Opened opened = open_game(save, {level});
        EXPECT_EQ(opened.notes, records::Notes());
        return opened.state;
    }

    TempFolder folder;
    fs::path save = folder / "first.txt";
    fs::path companion = folder / "first.txt.companion";
    GameState game = played(against_level(3), "h8 i9 j8 i8 i7 g9");
};

TEST_F(Companions, KeepTheWholeGameBesideAnExactlyClassicFile) {
    for (const bool resigned : {false, true}) {
        if (resigned) {
            game.add_variation(node_at(game, 2), at("a1"));
            act(game, action::Resign{});
        }
        EXPECT_EQ(save_game(game, save, usual_format(game)).verdict.left_out, records::Notes());
        EXPECT_EQ(os::read_file(save), records::write_classic(game.record()));
        expect_equal(load(5), game);
    }
    EXPECT_THAT(error_of([&] { save_game(game, companion, Format::Classic); }), HasSubstr("companion of"));
    EXPECT_EQ(storage::list_saves(folder.path()).size(), 1U);
    delete_game(save);
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(Companions, CountOnlyWhileThePositionModeAndTurnMatch) {
    save_game(game, save, Format::Classic);
    const std::string text = os::read_file(save);
    for (const auto& [index, mark] : {std::pair{0U, '0'}, {2U, '1'}, {5U, 'x'}}) {
        std::string edited = text;
        edited[index] = mark;
        os::write_file(save, edited);
        EXPECT_TRUE(load().game().moves().empty()) << index;
    }
    os::write_file(save, "\xEF\xBB\xBFMy game\r\n" + text);
    EXPECT_EQ(load().game().moves().size(), 6U);
}

TEST_F(Companions, ADamagedOneGetsANoteAndANewerOneIsNotOverwritten) {
    save_game(game, save, Format::Classic);
    os::write_file(companion, "(;B[hh];W[");
    const Opened opened = open_game(save, {});
    EXPECT_EQ(opened.state.game().board(), game.game().board());
    EXPECT_THAT(opened.notes, ElementsAre(HasSubstr("first.txt.companion cannot be read")));
    os::write_file(companion, R"((;XS[{"version":99}]))");
    EXPECT_THAT(error_of([&] { save_game(game, save, Format::Classic); }), HasSubstr("newer"));
}

TEST_F(Companions, GoWhenAnotherFormatReplacesTheSave) {
    save_game(game, save, Format::Classic);
    save_game(game, save, Format::Sgf);
    EXPECT_FALSE(os::is_present(companion));
}

TEST_F(Companions, ANameTooLongForOneStillServesOtherFormats) {
    const fs::path file = folder / (std::string(245, 'a') + ".sgf");
    EXPECT_EQ(error_of([&] { save_game(game, file, Format::Sgf), delete_game(file); }), "no error");
}

TEST_F(Companions, AFailedSaveLeavesNone) {
    fs::create_directory(save);
    EXPECT_THAT(error_of([&] { save_game(game, save, Format::Classic); }), HasSubstr("folder"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Saving, OurGamesCarryTheirPlayersAndTheirDate) {
    const GameState game = played(against_level(4), "h8");
    const std::string text = as_sgf(game);
    EXPECT_THAT(text, ContainsRegex("PB.Player.PW.Gomoku level 4.*DT.20[0-9]{2}-[01][0-9]-[0-3][0-9]"));
    EXPECT_EQ(player_name(state_of(text), Player::First), "You");
    EXPECT_EQ(usual_format(state_of(text)), Format::Classic);
}

TEST(Saving, ChoosesTheFormatAndChecksTheName) {
    EXPECT_EQ(usual_format(GameState(against_level(4))), Format::Classic);
    for (const Options& options : {against_level(4, Colour::White), Options{Rule::Renju}, Options{.size = 19},
                                   Options{.time = {5, 0}}}) {
        EXPECT_EQ(usual_format(GameState(options)), Format::Sgf);
    }
    EXPECT_EQ(storage::save_name(" duel ", Format::Classic).file, "duel.txt");
    EXPECT_EQ(storage::save_name("duel.txt", Format::Sgf).file, "duel.sgf");
    EXPECT_EQ(storage::save_name("duel.PSQ", Format::Classic).format, Format::Psq);
    for (const std::string& bad : {std::string(" "), std::string("a/b"), std::string("a\\b"),
                                   std::string(".."), std::string(121, 'a')}) {
        EXPECT_THROW(storage::save_name(bad, Format::Classic), Error) << bad;
    }
}

}  // namespace
}  // namespace gomoku::play
