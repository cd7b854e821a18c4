#include "gomoku/records/sgf.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/boards.hpp"
#include "support/files.hpp"

#include "gomoku/records/sgf_file.hpp"

namespace gomoku::records {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Writes SGF of any shape, and remembers each property that it wrote.
class SgfMaker {
  public:
    explicit SgfMaker(std::uint64_t seed) : random_(seed) {}

    std::string game() {
        std::string text = "(;SZ[9]";
        for (const char* detail : {"RU[Soosyrv-8]", "RU[House rules]", "RE[B+F]", "RE[Void]", "RE[W+1]",
                                   "PB[五\\]子]", "AP[a\\:b:1]", "DT[2026-01-02]"}) {
            const std::string_view name = std::string_view(detail).substr(0, 3);
            if (random_.chance(40) && text.find(name) == std::string::npos)
                text += written_.emplace_back(detail);
        }
        text += properties();
        return text + branches(0) + ')';
    }

    const std::vector<std::string>& written() const { return written_; }

  private:
    /// Few enough to be taken twice, and one is off the board.
    std::string point(int last = 4) {
        const auto column = static_cast<char>('a' + random_.between(0, last));
        return {column, random_.pick(std::string_view("abc"))};
    }

    std::string properties() {
        constexpr std::array kValues{"a\\]b",      "back\\\\slash",   "(;B[aa\\])", "五子棋 ♥",
                                     "two\nlines", "Piskvorky 20x20", "hh:1"};
        std::string text;
        for (const char* name : {"C", "N", "LB", "TR", "BL", "5A", "ZZ", "PRIVATE"}) {
            if (!random_.chance(15)) continue;
            std::string property = fmt::format("{}[{}]", name, random_.pick(kValues));
            if (name[0] != 'C' && random_.chance(30)) property += "[]";
            text += written_.emplace_back(property);
        }
        return text;
    }

    std::string node() {
        std::string text = ";";
        const int roll = random_.between(0, 99);
        if (roll < 75) {
            const char side = random_.pick(std::string_view("BW"));
            text += written_.emplace_back(fmt::format("{}[{}]", side, random_.chance(8) ? "tt" : point(9)));
        }
        if (roll >= 70 && roll < 85) {
            const char* name = random_.pick(std::array{"AB", "AW", "AE"});
            text += written_.emplace_back(fmt::format("{}[{}:cc]", name, point()));
        }
        if (roll >= 82 && roll < 88) text += written_.emplace_back("PL[W]");
        return text + properties();
    }

    std::string branches(int depth) {
        std::string text;
        for (int count = random_.between(0, 4); count > 0; --count) text += node();
        for (int count = depth < 3 ? random_.between(0, 3) : 0; count > 0; --count) {
            text += '(' + node();
            text += branches(depth + 1) + ')';
        }
        return text;
    }

    Random random_;
    std::vector<std::string> written_;
};

std::size_t occurrences(std::string_view text, std::string_view part) {
    return (text.size() - replaced(text, part, "").size()) / part.size();
}

TEST(Sgf, AnyTreeWithAnyPropertiesIsEqualWhenWrittenAndReadAgain) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        SgfMaker maker(seed);
        std::string text = maker.game();
        if (seed % 4 == 0) text += maker.game();
        const Record record = read_game(text).record;
        const std::string written = write_sgf(record) + SgfFile(text).later_games();
        ASSERT_TRUE(read_game(written).record == record) << text << '\n' << written;
        for (const std::string& property : maker.written())
            ASSERT_GE(occurrences(written, property), occurrences(text, property))
                << property << " in " << text << '\n'
                << written;
    }
}

TEST(Sgf, TreesThatDifferAnywhereAreNotEqual) {
    const std::string text = "(;N[a];B[aa]C[b](;W[bb]TR[cc];AB[dd])(;W[ee]XO[black];B[aa]N[f]))";
    for (const auto& [from, to] : {std::pair{"N[a", "N[z"},
                                   {"C[b", "C[z"},
                                   {"W[bb", "W[bc"},
                                   {"TR", "SQ"},
                                   {"dd", "de"},
                                   {"black", "white"},
                                   {"N[f", "N[z"},
                                   {"(;W[bb", "(;)(;W[bb"}})
        EXPECT_FALSE(read_game(replaced(text, from, to)).record == read_game(text).record) << from;
}

TEST(Sgf, EachPropertyStaysOnItsNode) {
    const std::string nodes =
        ";B[hh]N[Kagetsu]BL[590];C[Think.];W[hg]5A[ih][gh];W[aa]LB[ig:A][gg:win];AE[hh]AW[bb]";
    EXPECT_EQ(write_sgf(read_game("(;GM[1]RU[Soosyrv-8]RE[B+F]ZZ[x]" + nodes + ")").record),
              "(;FF[4]GM[4]CA[UTF-8]SZ[15]RE[B+F]RU[Soosyrv-8]ZZ[x]\n" + nodes + ")\n");
}

TEST(Sgf, WithoutSemicolonsACommentStaysWhereItStands) {
    EXPECT_THAT(write_sgf(read_game("(;C[start]B[hh]C[first]W[ii]B[jj])").record),
                HasSubstr("C[start]\n;B[hh]C[first];W[ii];B[jj])"));
}

TEST(Sgf, StonesSetUpInMidGameCount) {
    const Record record = read_game("(;B[hh];W[aa];AE[hh]AW[bb];W[hh];B[cc])").record;
    EXPECT_EQ(record.game().board(), board_of("c13", "a15 b14 h8"));
    EXPECT_EQ(record.game().moves().size(), 2U);
    Notes notes;
    EXPECT_EQ(write_game(record, Format::Pos, notes), "h8a15\n");
    EXPECT_THAT(notes, testing::Contains(HasSubstr("set up in mid-game")));

    const Record puzzles = read_game("(;SZ[15](;AB[aa];W[bb])(;AB[cc][dd]))").record;
    const auto second = puzzles.tree.children(GameTree::kRoot).all().at(1);
    EXPECT_EQ(puzzles.game_at(second).board(), board_of("c13 d12"));
    EXPECT_EQ(puzzles.to_move_at(second), Colour::White);
}

TEST(Sgf, ATurnThatIsOnlyStatedSetsNothingUp) {
    EXPECT_EQ(main_line("(;B[hh];W[ii];PL[B]C[Black to play.];B[jj];W[kk])"), "h8i7j6k5");
    EXPECT_EQ(read_game("(;B[hh];PL[B])").record.game().to_move(), Colour::Black);
}

TEST(Sgf, ASixBeforeASetUpStillTellsTheRule) {
    EXPECT_EQ(read_game("(;AB[aa:ac][ae:af];B[ad];W[hh];AW[oo])").record.rule, Rule::Standard);
}

TEST(Sgf, SaysWhatItCannotUseAndKeepsIt) {
    for (const auto& [text, kept, note] :
         {std::tuple{"(;B[hh]);W[ii])", ";W[ii])", "after a closing bracket"},
          {"(;B[hh]C[c:\\];W[ii];B[gg])", "W[ii", "may lack that move"},
          {"(;B[hh]N[oops; W[ii];B[gg])", "W[ii", "may lack that move"},
          {"(;GM[2]SZ[8];B[dc])", "B[dc]", "another game, GM[2]"},
          {"(;B[hh];AB[zz];W[jj])", "AB[zz]", "'zz' is no point"}}) {
        const Document read = read_game(text);
        EXPECT_THAT(read.notes, ElementsAre(HasSubstr(note)));
        EXPECT_THAT(write_sgf(read.record) + SgfFile(text).later_games(), HasSubstr(kept));
    }
}

TEST(Sgf, ABlankRuleOrResultGivesWayToALaterOne) {
    EXPECT_EQ(read_game("(;RU[]RE[];B[hh]RU[Renju]RE[B+F])").record,
              read_game("(;RU[Renju]RE[B+F];B[hh])").record);
}

TEST(Sgf, AResultIsWhatItSays) {
    for (const auto& [text, ending] : {std::pair{"B+R", Ending::Resignation},
                                       {"B+Time", Ending::Time},
                                       {"B+F", Ending::Forfeit},
                                       {"B+Five", Ending::Unstated},
                                       {"B+", Ending::Unstated}})
        EXPECT_EQ(read_game(fmt::format("(;RE[{}];B[hh])", text)).record.declared,
                  (Outcome{Colour::Black, ending}))
            << text;
    EXPECT_FALSE(read_game("(;RE[Void];B[hh])").record.declared);
}

TEST(Sgf, EveryGameOfACollectionIsKept) {
    const std::string text = "(;B[hh]) and then (;CA[gb2312]SZ[40];B[aa]) (;C[broken";
    EXPECT_THAT(read_game(text).notes, ElementsAre(HasSubstr("holds 3 games")));
    EXPECT_EQ(SgfFile(text).later_games(), "(;CA[UTF-8]SZ[40];B[aa])\n(;C[broken\n");
}

TEST(Sgf, GomokuQuestsFirstFourStonesCount) {
    for (const char* text : {"(;GM[4];QPR[hh,ig,gg];QSLW[ii];B[ih])", "(;QPR[hh,ig,gg]QSLW[ii]B[ih])"}) {
        EXPECT_EQ(main_line(text), "h8i9g9i7i8");
        EXPECT_EQ(main_line(write_sgf(read_game(text).record)), "h8i9g9i7i8");
    }
}

TEST(Sgf, AGomokuQuestStoneCountsOnceHoweverItIsSpelled) {
    for (const char* text : {"(;QPR[aa,])", "(;QPR[AA])", "(;QPR[tt])", "(;QPR[hh,ig,gg];QSLW[ II ][])"}) {
        const Record record = read_game(text).record;
        EXPECT_TRUE(read_game(write_sgf(record)).record == record) << text;
    }
}

TEST(Sgf, KnowsOurRulesInOtherLanguagesAndSaysWhenItDoesNot) {
    const auto read = [](std::string_view rule) { return read_game(fmt::format("(;RU[{}];B[hh])", rule)); };
    for (const auto& [rule, names] :
         {std::pair{Rule::Renju, "连珠,連珠,렌주룰,РЭНДЗЮ,Soosõrv-8,free renju,RIF,有禁手,4"},
          {Rule::Standard, "标准,標準ルール,표준,Стандартное гомоку,GomokuStandard,1"},
          {Rule::Freestyle,
           "无禁手,無禁手連珠,禁手無し,没有禁手,フリースタイル,자유룰,Фристайл,Free-style,0"}}) {
        for (const std::string_view name : split(names, ",")) {
            EXPECT_EQ(read(name).record.rule, rule) << name;
            EXPECT_THAT(read(name).notes, IsEmpty()) << name;
        }
    }
    for (const char* name : {"Caro", "Standard Caro", "9"}) EXPECT_EQ(read(name).record.rule, Rule::Caro);
    EXPECT_EQ(read("8").record.rule, Rule::LongCaro);
    EXPECT_EQ(read("17").record.rule, Rule::Standard) << "the nearest";
    for (const char* name : {"Pente", "17", "육목", "verified"})
        EXPECT_THAT(read(name).notes,
                    ElementsAre(HasSubstr(fmt::format("The rule '{}' is not known", name))));
}

TEST(Sgf, ARuleIsKnownOnlyByItsWholeName) {
    for (const auto& [name, rule] : {std::pair{"Freestyle (not Renju)", Rule::Freestyle},
                                     {"Standard, Carolina club", Rule::Standard},
                                     {"Carolina club", Rule::Freestyle},
                                     {"no renju", Rule::Freestyle},
                                     {"Renju or standard", Rule::Freestyle}}) {
        const Document read = read_game(fmt::format("(;RU[{}];B[hh])", name));
        EXPECT_EQ(read.record.rule, rule) << name;
        EXPECT_THAT(read.notes, ElementsAre(HasSubstr("is not known"))) << name;
    }
    EXPECT_EQ(read_game("(;RU[Standard gomoku, free opening])").record.rule, Rule::Standard);
    EXPECT_EQ(read_game("(;RU[Freestyle + Swap 2])").record.rule, Rule::Freestyle);
    EXPECT_EQ(read_game(R"((;RU[Club renju]XS[{"options":{"rule":"renju"},"version":2}]))").record.rule,
              Rule::Renju)
        << "a game of ours keeps the rule that it was played under";
}

TEST(Sgf, IsWrittenSoThatOtherProgramsReadIt) {
    const auto written = [](const char* text) { return write_sgf(read_game(text).record); };
    EXPECT_THAT(written("(;B[hh];W[];B[aa])"), HasSubstr("W[tt]"));
    EXPECT_THAT(written("(;SZ[20];B[hh];W[];B[aa])"), HasSubstr("W[]"));
    EXPECT_EQ(written("(;PB[Mei\nLin];B[hh]PW[Jo]RE[B+R];PW[Jo];W[ii]PB[Ann])"),
              "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[Mei Lin]PW[Jo]RE[B+R]C[PB: Ann]\n;B[hh];W[ii])\n");
}

TEST(Sgf, AGameOfGoSaysSo) {
    const auto is_go = [](const std::string& text) {
        return testing::Value(read_game(text).notes, testing::Contains(HasSubstr("game of Go")));
    };
    EXPECT_TRUE(is_go("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])"));
    EXPECT_TRUE(is_go("(;GM[1]RU[Japanese];B[dd];W[pp])"));
    EXPECT_TRUE(is_go("(;SZ[9]RE[W+12.5];B[ee])"));
    EXPECT_TRUE(is_go("(;B[ba];W[aa];B[ab];W[hh];B[aa])")) << "a capture";
    EXPECT_FALSE(is_go("(;GM[1]SZ[19];B[jj];W[ji])"));
    EXPECT_FALSE(is_go("(;GM[1]SZ[15]KM[6.5];B[hh];W[hh])"));
    EXPECT_FALSE(is_go("(;GM[4]SZ[19]KM[6.5];B[jj])"));
    EXPECT_FALSE(is_go("(;GM[1]SZ[19]KM[6.5]RU[Renju];B[jj])"));
    EXPECT_FALSE(is_go("(;GM[1]SZ[19]KM[6.5]AB[aa:ad];B[ae])")) << "a five";
}

TEST(Sgf, ReadsOtherProgramsHabits) {
    EXPECT_EQ(main_line("From the club:\n( ;GM[1]XY[z][z] ;Black[hh];;w[ig]\r\n)"), "h8i9");
    EXPECT_EQ(main_line("(;B[hh];W[tt];B[aa];B[ba])"), "h8--a15--b15");
    EXPECT_EQ(main_line("(;SZ[20];B[tt])"), "t1");
    EXPECT_EQ(main_line("(;B[hh](;)(;W[aa]))"), "h8");
    const Record set_up = read_game("(;RU[4]AB[aa:bb]AE[ab]PL[W])").record;
    EXPECT_EQ(set_up.start, board_of("a15 b15 b14"));
    EXPECT_EQ(set_up.rule, Rule::Renju);
    EXPECT_EQ(set_up.first, Colour::White);
}

TEST(Sgf, KeepsWhatFollowsTheEndOfTheMainLine) {
    const Document read = read_game("(;RE[W+R];B[hh](;)(;W[aa]C[Too late.]))");
    EXPECT_THAT(read.notes, testing::IsEmpty());
    const Record again = read_game(write_sgf(read.record)).record;
    EXPECT_EQ(again.tree.main_line(), std::vector<Move>{at("h8")});
    EXPECT_EQ(again.tree.comment(again.tree.end_of_line(GameTree::kRoot)), "Too late.");
    EXPECT_EQ(again.declared, (Outcome{Colour::White, Ending::Resignation}));
}

TEST(Sgf, AVariationDoesNotReplaceAMainLineThatBreaksOff) {
    EXPECT_EQ(main_line("(;B[hh](;W[hh])(;W[aa]))"), "h8");
}

TEST(Sgf, SaysWhereALineStops) {
    EXPECT_THAT(read_game("(;B[hh];W[a").notes, ElementsAre(HasSubstr("breaks off")));
    EXPECT_THAT(read_game("(;B[hh](;W[aa])(;W[hh]))").notes, ElementsAre(HasSubstr("1 variation")));
}

TEST(Sgf, RefusesWhatPassesALimit) {
    std::string deep;
    std::string endless = "(;";
    for (int i = 0; i < 3000; ++i) {
        deep += "(;";
        endless += ";B[];W[]";
    }
    EXPECT_THAT(error_of([&] { read_game(deep); }), HasSubstr("nested deeper"));
    EXPECT_THAT(error_of([&] { read_game(endless); }), HasSubstr("limit of 2000 moves"));
    EXPECT_THAT(error_of([] { read_game("(;SZ[40])"); }), HasSubstr("size 40"));
    EXPECT_THAT(error_of([] { read_game("(;\n;B[h8])"); }), HasSubstr("line 2"));
}

}  // namespace
}  // namespace gomoku::records
