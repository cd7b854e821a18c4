#include <fmt/format.h>
#include <gtest/gtest.h>

#include "gomoku/records/sgf.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::records {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

TEST(Psq, StopsAtTheTrailerAndBeforeAnIllegalMove) {
    EXPECT_EQ(
        main_line("Piskvorky 20x20, 11:11, 0\r\n1,1,5\r\n20,20\r\nA.zip\r\nB.zip\r\n-1\r\n1,Fastgame\r\n"),
        "a20t1");
    const Document read = read_game("Piskvorky 15x15, 0\n8,8,0\n8,8,0\n");
    EXPECT_EQ(read.record.tree.main_line().size(), 1U);
    EXPECT_THAT(read.notes, ElementsAre(HasSubstr("Move 2 (h8) is on a taken point")));
}

TEST(Psq, ReadsThePlayersAndTheLeaguesRule) {
    const auto read = [](const std::string& league) {
        return read_game("Piskvorky 15x15, 0\n8,8,0\nOAK.zip\npbrain-elm.exe\n-1\n2," + league);
    };
    EXPECT_EQ(read("Standard1").record.names, (PerColour<std::string>{{"OAK", "pbrain-elm"}}));
    for (const auto& [league, rule] : {std::pair{"Standard1", Rule::Standard},
                                       {"Renju2", Rule::Renju},
                                       {"Freestyle15_2", Rule::Freestyle},
                                       {"Fastgame", Rule::Freestyle}}) {
        EXPECT_EQ(read(league).record.rule, rule);
        EXPECT_THAT(read(league).notes, testing::IsEmpty());
    }
    EXPECT_EQ(read("Caro").record.rule, Rule::Caro);
    EXPECT_THAT(read("Pente").notes, ElementsAre(HasSubstr("'Pente' is not known")));
}

TEST(Psq, AMistypedLastMoveIsNoPlayer) {
    const Document read = read_game("Piskvorky 15x15, 0\n8,8,0\n10,1O,0\nOak\nElm\n-1\n");
    EXPECT_THAT(read.notes, ElementsAre(HasSubstr("'10,1O,0'")));
    EXPECT_EQ(read.record.names[Colour::Black], "");
}

TEST(Psq, WritesNamesOnlyWhereTheyStayNames) {
    for (const auto& [name, kept] : {std::pair{"Ева", true},
                                     {"3,4", true},
                                     {"1,Renju", true},
                                     {"a\n5,5", false},
                                     {"2", false},
                                     {"", true}}) {
        Record record = read_game("h8i9").record;
        record.names = {{name, "Elm"}};
        Notes notes;
        const Record again = read_game(write_game(record, Format::Psq, notes)).record;
        EXPECT_EQ(again.tree.main_line(), record.tree.main_line());
        EXPECT_EQ(again.names == record.names, kept) << name;
        EXPECT_EQ(notes.empty(), kept) << name;
    }
}

TEST(Psq, TellsPiskvorkThatItsPlayersArePeople) {
    Notes notes;
    EXPECT_EQ(write_game(read_game("(;PB[Mei];B[hh])").record, Format::Psq, notes),
              "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-Mei\r\nhomo-2\r\n-1\r\n");
}

TEST(Psq, TheHeaderSaysWhichSeatBegan) {
    EXPECT_EQ(read_game("Piskvorky 15x15, 0:11, 1\n8,8,0\nhomo-1\noak.exe\n-1\n").record.names,
              (PerColour<std::string>{{"oak", ""}}));
}

TEST(RenLib, ALibraryWithAPassHasARoot) {
    Notes notes;
    EXPECT_EQ(write_game(read_game("h8--").record, Format::RenLib, notes).substr(8),
              "\x03\x04" + std::string(10, '\xFF') + "\x00\x00\x78\x00\x00\x40"s);
}

TEST(Pos, ToleratesTypingAndInfersWhatItCan) {
    EXPECT_EQ(main_line("1. H8, i9\r\n2. j10 --"), "h8i9j10--");
    EXPECT_EQ(read_game("t20a1").record.start.size(), 20);
    EXPECT_THAT(error_of([] { read_game("t20a1", {15}); }), HasSubstr("off a 15x15 board"));
    EXPECT_EQ(read_game("a1a9b1c9c1e9e1g9f1i9d1k9").record.rule, Rule::Standard) << "play went on past a six";
}

TEST(Pos, ADashBetweenMovesIsNoPass) {
    for (const char* dash : {" \u2013 ", "\u2014", " \u2013\u2013 ", " - ", "-", " \u2212 ", " --- ", " -- "})
        EXPECT_EQ(main_line(fmt::format("h8{0}i9{0}g9", dash)), "h8i9g9") << dash;
    EXPECT_THAT(read_game("h8 -- i9 -- g9").notes, ElementsAre(HasSubstr("not as passes")));
    EXPECT_THAT(read_game("1. h8 -- i9").notes, ElementsAre(HasSubstr("read as a pass")));
    EXPECT_EQ(main_line("h8--i9--g9"), "h8--i9--g9");
    EXPECT_THAT(read_game("h8--i9--g9").notes, ElementsAre(HasSubstr("read as a pass")));
    EXPECT_EQ(main_line("h8 i9\n----------\ng9"), "h8i9g9");
}

TEST(Pos, MoveNumbersCount) {
    for (const char* text : {"1.h8 2.i9 3.g9 4.i7", "1. h8 i9\n2. g9 i7", "1) h8 i9 3) g9 i7",
                             "1.h8 3.g9\n2.i9 4.i7", "1. h8 1... i9 2. g9 2. \u2026 i7"}) {
        EXPECT_EQ(main_line(text), "h8i9g9i7") << text;
        EXPECT_THAT(read_game(text).notes, testing::IsEmpty()) << text;
    }
    for (const char* text : {"1.h8 2.i9 4.g9 5.i7", "1.h8 2.i9 2.g9 3.i7", "1. h8 i9\n2. ... g9"})
        EXPECT_THAT(read_game(text).notes, ElementsAre(HasSubstr("before move 3 does not fit"))) << text;
}

TEST(Pos, NamesABadWordAndItsLine) {
    EXPECT_EQ(error_of([] { read_game("h8 i9\r\n\r\ng9 Ход j10"); }),
              "line 3: 'Ход' is not a move such as h8");
    EXPECT_THAT(error_of([] { read_game("h8 i9 \u04307 \u04415"); }), HasSubstr("must be a Latin one"));
    EXPECT_EQ(error_of([] { read_game("h8 i9 g9x j10"); }), "line 1: 'g9x' is not a move such as h8");
    EXPECT_EQ(error_of([] { read_game("h8i9g9i7%%j10"); }), "line 1: '%%j10' is not a move such as h8");
}

TEST(RenLib, ReadsATreeWithCommentsAndAPass) {
    const std::string header = "\xFFRenLib\xFF\x03\x04"s + std::string(10, '\xFF');
    const Record record =
        read_game(header + "\x00\x00\x78\x08Hi\x08yo\x00\x69\x80\x00\x00\x7B\x40\x79\x40"s).record;
    EXPECT_EQ(record.tree.main_line(), (std::vector<Move>{at("h8"), at("i9"), Move(), at("k8")}));
    const auto first = record.tree.children(GameTree::kRoot).all().at(0);
    EXPECT_EQ(record.tree.comment(first), "Hi\nyo");
    EXPECT_EQ(record.tree.move(record.tree.children(first).all().at(1)), at("i8"));
    EXPECT_EQ(main_line("\x78\x00\x79\x40"s), "h8i8");
}

TEST(RenLib, KeepsAnOldCommentsLastLetterItsLabelsAndItsMarks) {
    for (const auto& [comment, text] : {std::pair{"Goo\xE4", "Good"}, {"Ba\xE4?", "Bad"}}) {
        const Record record = read_game("\x78\x20"s + comment + "\x79\x40", {.hint = Format::RenLib}).record;
        EXPECT_EQ(record.tree.comment(record.tree.parent(record.tree.main_end())), text);
    }
    const Record record = read_game("\x78\x00\x79\xD1\x00\x01z]\x00\x00\x69\x43\x00\x01y\x00"s).record;
    EXPECT_THAT(write_sgf(record), HasSubstr(";B[hh]LB[ig:y][ih:z\\]];W[ih]HO[1])"));
}

TEST(Formats, WriteNothingThatCouldNotBeReadBack) {
    Notes notes;
    Record long_winded;
    long_winded.tree.annotate(GameTree::kRoot, std::string(os::kLargestFile / 2, ']'));
    EXPECT_THAT(error_of([&] { write_game(long_winded, Format::Sgf, notes); }), HasSubstr("limit of 16 MB"));
    const Record two_fives{.start = board_of("a1 a2 a3 a4 a5", "c1 c2 c3 c4 c5")};
    EXPECT_THAT(error_of([&] { write_game(two_fives, Format::Classic, notes); }), HasSubstr("both players"));
}

TEST(Formats, TellAStrayMoveFromAGameUnderAnotherRule) {
    const auto notes_on = [](const std::string& moves) {
        Document read = read_game("h8a1h9a3h10a5h11a7h12" + moves);
        stop_at_the_end(read.record, read.notes);
        EXPECT_EQ(read.record.tree.main_length(), 9U);
        EXPECT_THAT(write_sgf(read.record), HasSubstr("W[ag]")) << "it is kept all the same";
        return read.notes;
    };
    EXPECT_THAT(notes_on("a9"),
                ElementsAre("Move 10 (a9) is a stray move after the five, so the game stops after 9 moves."));
    EXPECT_THAT(notes_on("a9c1c3"), ElementsAre(HasSubstr("goes on for 3 moves under another rule")));
}

TEST(Formats, SayWhatATargetCannotHold) {
    const Record record = read_game("(;SZ[19]RU[Renju]PB[A];B[hh]C[x](;W[aa])(;W[bb]))").record;
    Notes notes;
    write_game(record, Format::Pos, notes);
    EXPECT_THAT(notes, ElementsAre("A .pos file cannot hold the board size (19), the rule (Renju), the "
                                   "variations, the comments, the players' names."));
    EXPECT_THAT(error_of([&] { write_game(record, Format::Classic, notes); }), HasSubstr("15x15"));
    EXPECT_THAT(error_of([&] { write_game({.start = board_of("a1 a2")}, Format::Psq, notes); }),
                HasSubstr("use .sgf"));
}

}  // namespace
}  // namespace gomoku::records
