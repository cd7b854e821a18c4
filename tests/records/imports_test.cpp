#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gomoku/records/gzip.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::records {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

TEST(MoveLists, AreReadAsPeopleTypeThem) {
    for (const char* text : {"1. h8 i9 2. j8 g8 1-0", "1\th8\ti9\n2\tj8\tg8\n", "1 h8 2 i9 3 j8 4 g8",
                             "1. h8! i9?! 2. j8!! g8?? ½-½", "H8 → I9（好手）→ J8 -> G8", "8H, 9I, 8J, 8G.",
                             "Moves: h8 i9 [good] j8 (the #1 move) g8 (ok) 1–0.",
                             "Black White\n1 h8 i9\n2 j8 g8 Black wins\nB+R", "1.8h 9i 2.8j 8g",
                             "黑 H8 白 I9 黑J8 白: G8", "h8 {a long\nremark on k9} i9 (or i7) j8\ng8 *",
                             "1: Black h8\n2: White i9\n3: Black j8\n4: White g8"}) {
        EXPECT_EQ(main_line(text), "h8i9j8g8") << text;
        EXPECT_THAT(read_game(text).notes, testing::IsEmpty()) << text;
    }
}

TEST(MoveLists, ProseAroundThemGetsANoteAndASlipAmongThemAnError) {
    const std::string framed = "Club final, round 3\n==========\nh8 i9\nj8 g8\nWhat a game\n";
    EXPECT_EQ(main_line(framed), "h8i9j8g8");
    EXPECT_EQ(main_line("Opening D4\n1. h8 h9 2. i9"), "h8h9i9");
    EXPECT_EQ(main_line("From mail\n[Event \"x\"]\n(;B[hh])"), "h8");
    EXPECT_THAT(read_game(framed).notes, ElementsAre(HasSubstr("2 lines around the moves are passed over")));
    for (const char* text : {"h8 i9\noops here\nj8 g8", "hh8\ni9\nj8\ng8", "h8 i9 8 g8", "h8 i9 (good j8 g8",
                             "Black: h8 i9 j10\nWhite: g7 g8 g9", "1. c4 f5 2. d7 white 3. -- e6",
                             "1. h8 h9 1-0 a1 a2", "1. h8 i9\n2. j8 g8\n3. k 11", "7 7\n8 8\n6 8"})
        EXPECT_THAT(error_of([&] { read_game(text); }), testing::Not(testing::IsEmpty())) << text;
}

TEST(MoveLists, OfOneGameALineAreManyGames) {
    for (const char* text :
         {"h8i9j8\nc3d4e5f6\n", "h8 i9 j8\nh8 g7 c3 d4\n", "1. h8i9j8\n2. c3d4e5f6", "8h 9i 8j\n8h 7g 3c 4d",
          "gomocalc.com/#/h8i9j8 or gomocalc.com/#/a1a2a3a4",
          "Openings\n1. h8 i9 2. j8\n1. c3 d4 2. e5 f6 1-0", "0,0, 1,-1, 2,0\n1,1, 2,2, -3,3, 4,4"}) {
        EXPECT_EQ(main_line(text), "h8i9j8") << text;
        EXPECT_EQ(read_game(text).source.games, 2U) << text;
        EXPECT_EQ(read_game(text, {.game = 1}).record.tree.main_length(), 4U) << text;
    }
    const Document joined = read_game("h8 i9 j8\nc3 d4 e5");
    EXPECT_EQ(joined.record.tree.main_length(), 6U);
    EXPECT_THAT(joined.notes, ElementsAre("The lines are read as one game."));
}

TEST(MoveLists, SayWhenTheyAssumeARuleAndKeepWhatCannotBePlayed) {
    EXPECT_THAT(read_game("a1a9b1c9c1e9e1g9f1i9d1k9").notes,
                ElementsAre(HasSubstr("Standard rule is assumed")));
    for (const char* text : {"h8i9h8c3", "Piskvorky 15x15, 0\n8,8\n0,0\n3,13\n"})
        EXPECT_THAT(write_sgf(read_game(text).record), HasSubstr("[cm]")) << text;
}

TEST(Rec, HasNamesAndMovesFromZeroOnALargeBoard) {
    const Document read = read_game("oak.exe\r\nhomo-2\r\n0,0,12\r\n19,19,40\r\n-1\r\n");
    EXPECT_EQ(read.record.final_board().at({19, 19}), Colour::White);
    EXPECT_EQ(read.record.names, (PerColour<std::string>{{"oak", ""}}));
    EXPECT_THAT(read.notes, testing::IsEmpty());
}

TEST(SmallFormats, AreToldByTheirContent) {
    for (const std::string& bytes :
         {"15\r\n15\r\n3\r\n7 7\r\n6 8\r\n7 9\r\n"s, "\x03\x70\x62\x72"s,
          "Look: <https://www.gomocalc.com/#/h8i9j8>"s, "https://www.playok.com/p/?g=gm%2Bh8i9j8#2"s,
          "https://renju-note.com/#g:H8I9J8,c:2"s, "https://renjuportal.com/board?mvs=778697"s,
          "0,0, 1,-1, 2,0\r\n"s,
          "See https://example.org/go/#game=%28%3BB%5Bhh%5D%3BW%5Big%5D%3BB%5Bjh%5D%29 now"s,
          "https://example.org/#game=h8i9j8"s, "<game id=\"5\"><move>h8 i9 j8</move></game>"s})
        EXPECT_EQ(main_line(bytes), "h8i9j8") << bytes;
    const Record set_up = read_game("https://renju-note.com/#b:h8i8,w:h9,o:i,g:j8").record;
    EXPECT_EQ(set_up.final_board(), board_of("h8 i8", "h9 j8"));
    EXPECT_THAT(read_game("20\n20\n2\n7 7").notes, ElementsAre(HasSubstr("announces 2 moves, but holds 1")));
    EXPECT_THAT(error_of([] { read_game("https://www.playok.com/p/?g=gm123456"); }),
                HasSubstr("holds no moves"));
}

TEST(SmallFormats, SgfThatQuotesAnotherFormatStaysSgf) {
    for (const std::string quoted :
         {"https://example.org/#game=a1b2", "https://www.gomocalc.com/#/a1b2",
          "<game id=\"5\"><move>a1 b2</move></game>", "\nPiskvorky 20x20, 11:11, 0\n"}) {
        for (const std::string before : {"", "From the club:\n"}) {
            const std::string sgf = fmt::format("{}(;C[{} is older];B[hh];W[ig];B[jh])", before, quoted);
            EXPECT_EQ(main_line(sgf), "h8i9j8") << sgf;
        }
    }
}

constexpr const char* kPlayOk = R"([Event "?"]
[Date "2026.01.02"]
[Black "ash"]
[White "elm"]
[Result "1-0"]
[GameType "61,19"]

1. c4 f5 2. d7 black 3. e6 g4 4.
r18 1-0

[Black "oak"]
[White "yew"]

1. h8 -- 2. h9 -- 3. i9 white 4. -- g7 5. i8 -- 6. i10 i8 7. -- i10 1/2-1/2
)";

TEST(PlayOk, SeatsBecomeColoursAndOffersGo) {
    const Document first = read_game(kPlayOk);
    EXPECT_EQ(first.record.names, (PerColour<std::string>{{"elm", "ash"}}));
    EXPECT_EQ(first.record.declared.value().winner, Colour::White);
    EXPECT_EQ(first.record.start.size(), 19);
    EXPECT_EQ(first.record.tree.main_length(), 6U);
    EXPECT_THAT(first.notes, ElementsAre(HasSubstr("holds 2 games")));

    const Record second = read_game(kPlayOk, {.game = 1}).record;
    EXPECT_EQ(second.rule, Rule::Renju);
    EXPECT_EQ(second.tree.main_line(), game_of("h8h9i9g7i8i10").moves());
    EXPECT_FALSE(second.declared.value().winner);
    EXPECT_THAT(error_of([] { read_game(kPlayOk, {.game = 2}); }), HasSubstr("only 2 games"));
    EXPECT_THAT(error_of([] { read_game("h8", {.game = 1}); }), HasSubstr("only 1 game"));
}

TEST(PlayOk, SwapsAndOffersBecomeTheRecordsOwn) {
    const Record swapped = read_game(kPlayOk).record;
    EXPECT_EQ(followed_opening(swapped), Opening::Swap2);
    EXPECT_THAT(write_sgf(swapped), HasSubstr("XO[black]"));
    EXPECT_EQ(opening_stones(swapped, Opening::Swap2), 3U);
    const Record five = read_game("[Black \"a\"]\n1. c4 f5 2. d7 e6 3. g4 -- 4. white e5").record;
    EXPECT_THAT(
        replay(five, followed_opening(five), five.tree.main_end()).match.decisions(),
        ElementsAre(Decision(action::Choose{Choice::Defer}), Decision(action::Choose{Choice::White})));
    const Record renju = read_game(kPlayOk, {.game = 1}).record;
    EXPECT_EQ(followed_opening(renju), Opening::Rif);
    EXPECT_THAT(write_sgf(renju), HasSubstr("W[gi]XO[ih][if]"));
}

TEST(PlayOk, TagsGiveTheSizeAndTheRuleOrANoteSaysThatTheyDoNot) {
    const Document read = read_game("[Size \"19x19\"]\n[Variant \"Caro\"]\n[Black \"ash\"]\n1. s19");
    EXPECT_EQ(read.record.final_board().at({0, 18}), Colour::Black);
    EXPECT_EQ(read.record.rule, Rule::Caro);
    EXPECT_THAT(read.notes, testing::IsEmpty());
    for (const char* tag : {"[Variant \"Pente\"]", "[Event \"x\"]"})
        EXPECT_THAT(read_game(tag + "\n1. h8"s).notes, ElementsAre(HasSubstr("is assumed")));
}

Document renjunet_game(const std::string& rule, const std::string& attributes) {
    return read_game(
        "<database><rules><rule id=\"1\" " + rule +
        R"(/></rules><players><player id="1" name="Ann" native_name="安"/></players><games><game rule="1" black="1" )" +
        attributes + "><move>h8 h9 i9 g7 i7 i8 j6</move></game></games></database>");
}

TEST(RenjuNet, KeepsTheOpeningTheRoundAndNativeNames) {
    const Document read =
        renjunet_game(R"(name="Soosyrv-8" category="1")", R"(round="F2" swap="R-" alt="j8,g9")");
    EXPECT_THAT(read.notes, testing::IsEmpty());
    EXPECT_EQ(followed_opening(read.record), Opening::Soosorv8);
    EXPECT_THAT(write_sgf(read.record),
                testing::AllOf(HasSubstr("PB[Ann (安)]"), HasSubstr("RO[F2]"),
                               HasSubstr("B[ig]XO[black];W[gi]XO[3][black][ii][jh][gg]")));
    const Record taraguchi = renjunet_game(R"(name="Taraguchi-10")", R"(swap="R-R--")").record;
    EXPECT_EQ(opening_stones(taraguchi, followed_opening(taraguchi)), 5U);
}

TEST(RenjuNet, TheCategoryGivesTheRuleAndWhatFitsNoOpeningIsAComment) {
    EXPECT_EQ(renjunet_game(R"(name="Renju lovers' gomoku" category="2")", "").record.rule, Rule::Standard);
    const Document read = renjunet_game(R"(name="Swap-5 free" category="1")", R"(swap="-R---")");
    EXPECT_EQ(read.record.rule, Rule::Renju);
    EXPECT_EQ(read.record.tree.comment(GameTree::kRoot), "Swaps: -R---");
    EXPECT_THAT(read.notes, ElementsAre(HasSubstr("kept in the first comment")));
    const Record unknown_offers = renjunet_game(R"(name="RIF")", R"(swap="R")").record;
    EXPECT_EQ(followed_opening(unknown_offers), Opening::Free);
    EXPECT_EQ(opening_stones(unknown_offers, stated_opening(unknown_offers)), 4U);
}

constexpr const char* kDatabase = R"(<?xml version="1.0"?>
<database>&copy;<rules><rule id="7" name="Gomoku - Swap2"/><rule id="8" name="Taraguchi-10"/></rules>
<players><player id="1" name="Ann" surname="Ash &amp; Co"/><player id="2" name="Õie" surname="Elm"/></players>
<tournaments><tournament id="3" name="Cup" year="2020" start="2020-05-06"/></tournaments>
<games><game id="1" tournament="3" rule="8" black="2" white="1" bresult="0"><move>h8 h9 i9</move><info>Short.</info></game>
<game id="2" rule="7" black="1" white="9" bresult="0.5"><move/></game>
<game id="3" bresult=""><move>h8 oops i9</move></game></games></database>)";

TEST(RenjuNet, ResolvesItsReferencesAndKeepsFaultyGames) {
    const Record first = read_game(kDatabase).record;
    EXPECT_EQ(first.names, (PerColour<std::string>{{"Õie Elm", "Ann Ash & Co"}}));
    EXPECT_EQ(first.rule, Rule::Renju);
    EXPECT_EQ(first.declared.value().winner, Colour::White);
    EXPECT_EQ(first.tree.text_of(GameTree::kRoot, "DT"), "2020-05-06");
    EXPECT_EQ(first.tree.comment(GameTree::kRoot), "Short.");
    EXPECT_EQ(read_game(kDatabase, {.game = 1}).record.rule, Rule::Standard);
    EXPECT_FALSE(read_game(kDatabase, {.game = 2}).record.declared);
    EXPECT_THAT(read_game(kDatabase, {.game = 2}).notes,
                ElementsAre(HasSubstr("Renju rule is assumed"), HasSubstr("stop at 'oops'")));
    EXPECT_THAT(error_of([] { read_game(std::string(kDatabase).substr(0, 300)); }), HasSubstr("cut short"));
}

TEST(Gzip, IsUnpackedWithinTheLimit) {
    const std::string packed = os::read_file(GOMOKU_SEEDS "/database.rif.gz");
    EXPECT_EQ(main_line(packed), "h8h9i9");
    EXPECT_THAT(error_of([&] { read_game(packed.substr(0, 60)); }), HasSubstr("cut short"));
    EXPECT_THAT(error_of([&] { read_game(packed, {.limits = {100, 100}}); }), HasSubstr("unpacks to more"));
}

TEST(Gzip, EveryMemberIsRead) {
    const std::string packed = os::read_file(GOMOKU_SEEDS "/database.rif.gz");
    const std::string once = gunzipped(packed, 10'000);
    EXPECT_EQ(gunzipped(packed + packed, 10'000), once + once);
}

TEST(Collections, AnSgfGameKeepsItsNumberAfterABrokenOne) {
    const std::string text = "(;PB[a\\](;];B[aa]) (;SZ[x]) (;PB[c];B[hh](;W[ii])(;W[jj]))";
    const TempFolder folder;
    const std::vector<ListedGame> games = load_games(folder.write("many.sgf", text), {}).games;
    ASSERT_EQ(games.size(), 3U);
    EXPECT_THAT(games[1].fault, HasSubstr("not a number"));
    EXPECT_TRUE(read_game(text, {.game = 2}).record.tree.has_variations());
}

TEST(Limits, TheMovesOfATreeAreRefusedPastTheirs) {
    const std::string text = "(;B[aa](;W[bb])(;W[cc])(;W[dd];B[ee]))";
    EXPECT_EQ(read_game(text, {.limits = {100, 5}}).record.tree.children(1).size(), 3U);
    EXPECT_THAT(error_of([&] { read_game(text, {.limits = {100, 3}}); }), HasSubstr("limit of 3 moves"));
}

Record random_library(Random& random) {
    const std::array<std::string, 4> texts{"a", "Title\nand two\nlines", "黑胜", "odd"};
    Record record{.rule = Rule::Renju};
    GameTree& tree = record.tree;
    std::vector<GameTree::Node> nodes{random.chance(50) ? GameTree::kRoot
                                                        : tree.add(GameTree::kRoot, at("h8"))};
    for (int count = random.between(0, 40); count > 0; --count) {
        const GameTree::Node parent = random.pick(nodes);
        const Point point = random.pick(record.line_to(parent).final_board().free_points());
        const GameTree::Node node = nodes.emplace_back(tree.add(parent, random.chance(5) ? Move() : point));
        if (random.chance(20) && tree.properties(node).empty()) tree.set_text(node, "HO", "1");
        if (random.chance(20) && !tree.text_of(parent, "LB"))
            tree.add_property(
                parent, {"LB", {std::string(random.chance(50) ? "aa" : sgf_point_text(point)) + ":A1"}});
        if (random.chance(30)) tree.set_comment(parent, random.pick(texts));
    }
    return record;
}

TEST(RenLib, ALibraryThatIsWrittenReadsBackEqual) {
    Random random(17);
    for (int round = 0; round < 200; ++round) {
        const Record record = random_library(random);
        Notes notes;
        ASSERT_TRUE(read_game(write_game(record, Format::RenLib, notes)).record == record) << round;
        EXPECT_THAT(notes, testing::IsEmpty());
    }
}

TEST(RenLib, ALibraryThatIsCutOffAnywhereSaysSo) {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        Notes notes;
        const std::string whole = write_game(random_library(random), Format::RenLib, notes);
        EXPECT_THAT(read_game(whole + '\0').notes, testing::IsEmpty());
        for (std::size_t length = 21; length + 1 < whole.size(); ++length)
            ASSERT_THAT(read_game(whole.substr(0, length)).notes, testing::Contains(HasSubstr("cut off")))
                << length;
    }
}

TEST(RenLib, ItsStartMarkAnEmptyTitleAndATakenPointAreWrittenAgain) {
    const std::string bytes =
        "\xFFRenLib\xFF\x03\x00"s + std::string(10, '\xFF') + "\x78\x08\bbody\0\x68\x04\x78\x00\x69\x40"s;
    Notes notes;
    EXPECT_EQ(write_game(read_game(bytes).record, Format::RenLib, notes), bytes);
}

TEST(RenLib, IsWrittenAsItsOwnProgramDoesAndSaysWhatItCannotHold) {
    Notes notes;
    const auto written = [&](const char* sgf) {
        return write_game(read_game(sgf).record, Format::RenLib, notes);
    };
    EXPECT_EQ(written("(;RU[Renju];B[hh](;W[ig]C[a\nb])(;W[hg]))"), "\xFFRenLib\xFF\x03\x00"s +
                                                                        std::string(10, '\xFF') +
                                                                        "\x78\x00\x69\xC8"
                                                                        "a\bb\x00\x68\x40"s);
    EXPECT_THAT(notes, testing::IsEmpty());
    written("(;RU[Renju]PB[Ann];B[hh]TR[hh])");
    EXPECT_THAT(notes, ElementsAre(HasSubstr("the players' names"), HasSubstr("no other marks")));
    EXPECT_THAT(error_of([&] { written("(;SZ[19];B[hh])"); }), HasSubstr("15x15"));
    EXPECT_THAT(error_of([&] { written("(;AB[aa];W[hh])"); }), HasSubstr("set-up"));
}

}  // namespace
}  // namespace gomoku::records
