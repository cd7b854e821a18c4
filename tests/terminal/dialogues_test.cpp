#include <gtest/gtest.h>

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gomoku/base/unicode.hpp"
#include "gomoku/os/process.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/terminal/gomocup_settings.hpp"
#include "gomoku/terminal/pipe_player.hpp"
#include "gomoku/terminal/protocol.hpp"
#include "gomoku/terminal/text_menu.hpp"
#include "gomoku/terminal/tool.hpp"
#include "support/games.hpp"
#include "support/regex.hpp"

namespace gomoku::terminal {
namespace {

using testing::Not;

struct Said {
    std::string out;
    std::string err;
};

template <class Program>
Said converse(const std::string& typed, Program program) {
    std::istringstream in(typed);
    std::ostringstream out;
    std::ostringstream err;
    program(Console{in, out, err});
    return {out.str(), err.str()};
}

std::string menu(const std::string& typed, const TextOptions& options = {}) {
    return converse(typed, [&](const Console& console) { run_text_menu(console, options); }).out;
}

Said pipe(const std::string& typed, bool show_board = false) {
    return converse(typed, [&](const Console& console) {
        run_pipe_player(console, {6, true, show_board, std::chrono::milliseconds(1)});
    });
}

/// Without the MESSAGE lines, but for Yixin's opening steps.
std::string brain(const std::string& typed) {
    const std::string said = converse("INFO max_node 500\n" + typed, run_protocol).out;
    std::string replies;
    for (const auto line : split(said, "\n")) {
        if (!line.starts_with("MESSAGE") || line.starts_with("MESSAGE S")) replies += std::string(line) + '|';
    }
    return replies;
}

TEST(TextMenu, PlaysAGameToItsEndWithReasonsForBadMoves) {
    const std::string said =
        menu("1\n2\n A1 \na1\nz9\nhello\nb1\na2\nb2\na3\nb3\na4\nb4\nundo\nb5\na5\n\n3\n");
    for (const char* expected : {"a1 is taken", "off the board", "such as c12.", "Player 1 (x) wins",
                                 "a  x  x  x  x  x  .", "b  o  o  o  .  o"})
        EXPECT_THAT(said, HasSubstr(expected));
    EXPECT_THAT(said, Not(HasSubstr("\x1b")));
    EXPECT_THAT(menu("1\n2\ndraw\nn\ndraw\ny\n"), ContainsRegex("declined.*is a draw"));
}

TEST(TextMenu, SavesLoadsAndAsksBeforeReplacing) {
    const TempFolder folder;
    const std::string file = folder.write("Game", "old").string();
    EXPECT_THAT(menu("1\n1\nc12\nx\ny\n" + file + "/x\n" + file + "\nn\n"), HasSubstr("Not saved"));
    EXPECT_EQ(os::read_file(file), "old");
    menu("1\n1\nc12\nx\ny\n" + file + "\ny\n3\n");
    EXPECT_EQ(records::read_classic(os::read_file(file)).record.start.stone_count(), 2);
    EXPECT_THAT(menu("2\nGame\nc12\n", {.saves = folder.path()}), HasSubstr("c12 is taken"));
    EXPECT_THAT(menu("2\nmissing\n"), HasSubstr("\nError: missing: No such file or directory\nGOMOKU"));
}

TEST(TextMenu, ASaveAmongTheSavesKeepsItsMovesAndOneElsewhereIsOneFile) {
    const TempFolder saves;
    const TempFolder elsewhere;
    for (const TempFolder* folder : {&saves, &elsewhere}) {
        const std::string file = (*folder / "Game").string();
        const std::string said =
            menu(fmt::format("1\n2\nh8\nx\ny\n{0}\n2\n{0}\nundo\n", file), {.saves = saves.path()});
        EXPECT_EQ(testing::Value(said, HasSubstr("no move to take back")), folder == &elsewhere);
        EXPECT_EQ(testing::Value(said, HasSubstr("position alone")), folder == &elsewhere);
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder->path()), {}),
                  folder == &saves ? 2 : 1);
    }
    const Said review = converse("", [&](const Console& console) {
        run_review(console, {.file = saves / "Game", .seconds = 0.01}, false);
    });
    EXPECT_THAT(review.out, HasSubstr("1 Black h8"));
}

TEST(TextMenu, AnEmptyNameGoesBackToTheGame) {
    EXPECT_THAT(menu("1\n2\nh8\nx\ny\n \nh8\n"),
                testing::AllOf(HasSubstr("h8 is taken"), Not(HasSubstr("Not saved"))));
}

TEST(TextMenu, PlaysTheRestOfAnOpening) {
    const TempFolder folder;
    play::save_game(play::played({.opening = Opening::Swap2}, "h8 i9"), folder / "game.sgf",
                    records::Format::Sgf);
    EXPECT_THAT(menu("2\ngame\ndraw\na1\n3\na2\na3\n3\n2\n", {.saves = folder.path()}),
                ContainsRegex("cannot be offered.*Swap2: 1 take x, 2 take o, 3 add two stones: .*Swap2: 1 "
                              "take x, 2 take o: .*not one of the choices.*[(]o[)], your move"));
}

TEST(TextMenu, MarksTheLastMoveOnATerminal) {
    EXPECT_THAT(menu("1\n2\nh8\n", {.style = {true, false}}),
                testing::AllOf(HasSubstr("(x) ."), Not(HasSubstr("\x1b[1"))));
    EXPECT_THAT(menu("1\n2\nh8\n", {.style = {true, true}}), HasSubstr("\x1b[1;33m(x)"));
}

TEST(TextMenu, RunsTheClocksOfALoadedGame) {
    const TempFolder folder;
    const auto file =
        folder.write("timed.sgf", R"((;XS[{"version":2,"first_ms":60000,"second_ms":50000,"options":
        {"rule":"freestyle","opening":"free","first":{},"second":{},"minutes":1}}];B[hh]))");
    const std::string said =
        menu("2\n" + file.string() + "\na1\na2\na3\n\n3\n", {.lap = [] { return Milliseconds(30'000); }});
    EXPECT_THAT(
        said,
        ContainsRegex("Time left: x 1:00, o 0:50.*x 1:00, o 0:20.*x 0:30, o 0:20.*White ran out of time"));
}

TEST(Terminal, SurvivesJunkAndAnEndOfInputAnywhere) {
    const std::string junk = std::string("\0\xFF\x1b\n", 4) + std::string(100'000, '1') + '\n';
    const std::string dialogue = "1\n1\nh8\ndraw\n\n1\n2\nx\ny\n";
    for (std::size_t cut = 0; cut <= dialogue.size(); ++cut)
        EXPECT_LT(menu(dialogue.substr(0, cut) + (cut + 2 < dialogue.size() ? junk : "")).size(), 10'000U);
    EXPECT_EQ(pipe(junk).out, "");
    EXPECT_THAT(brain(junk + "START 15\n"), ContainsRegex("^UNKNOWN.*UNKNOWN.*OK.$"));

    std::istringstream in("1\n2\n");
    std::ostream closed(nullptr);
    run_text_menu({in, closed, closed}, {});
    EXPECT_EQ(in.tellg(), 0) << "nothing is read once the output has closed";
}

TEST(Terminal, NoOutsideTextCarriesAControlCharacter) {
    const std::string name = "a\x1b]0;x\a\u009B.sgf";
    const auto is_clean = [](const std::string& said) {
        const std::string line = replaced(said, "\n", "");
        return said.find("a?]0;x??.sgf") != std::string::npos && printable(line) == line;
    };
    EXPECT_PRED1(is_clean, menu("2\n" + name + "\n"));
    needs_posix("shell");
    for (const char* words : {"review", "review game.sgf", "review game.sgf --rule"}) {
        os::Process shell("/bin/sh", {"-c", fmt::format(R"("$0" {} "$1" 2>&1 | tr -d '\n'; echo)", words),
                                      GOMOKU_PROGRAMS "/gomoku-tool", name});
        EXPECT_PRED1(is_clean,
                     shell.hear(std::chrono::steady_clock::now() + std::chrono::minutes(1)).value());
    }
}

TEST(PipePlayer, CountsFromTheLowerLeftAndComplainsOnStandardError) {
    const Said said = pipe("what\n6 0\n  0   1 \n0 1\nI lost\n", true);
    EXPECT_THAT(said.out, ContainsRegex("^[0-5] [0-5]\n5 .*\n0 [.o] x [.o ]*\n$"));
    EXPECT_THAT(said.err, ContainsRegex("not a move.*off the board.*is taken.*I won"));
    EXPECT_EQ(pipe("draw\n1 1\n").err, "Draw\n");
}

TEST(PipePlayer, TwoRealCopiesPlayToTheEnd) {
    std::array<os::Process, 2> players{
        os::Process(GOMOKU_PROGRAMS "/five-in-a-row" GOMOKU_PROGRAM_SUFFIX, {"-t", "0.02"}),
        os::Process(GOMOKU_PROGRAMS "/five-in-a-row" GOMOKU_PROGRAM_SUFFIX, {"-f", "-t", "0"})};
    const auto hear = [&](std::size_t side) {
        return players[side].hear(std::chrono::steady_clock::now() + std::chrono::minutes(1)).value();
    };
    Game game(Rule::Freestyle, Board(10));
    while (!game.outcome()) {
        const std::size_t side = game.moves().size() % 2;
        const std::string line = hear(side);
        const std::vector<int> numbers = to_integers(line, " ").value();
        game.play(Point{numbers.at(0), numbers.at(1)});
        players[1 - side].say(line);
    }
    const auto last_words = [&] { return hear(game.moves().size() % 2); };
    EXPECT_EQ(game.board().is_full() && game.outcome()->ending != Ending::Five ? error_of(last_words)
                                                                               : last_words(),
              game.outcome()->winner ? "I lost" : "ended unexpectedly");
}

TEST(Protocol, AnswersEachCommandAndCarriesOnAfterBadOnes) {
    EXPECT_THAT(brain("ABOUT\nBEGIN\nSTART 4\nRECTSTART 9,10\nstart 15 15\r\nBEGIN\nTURN 7,7\nTURN "
                      "x\nWHAT\nINFO new 1\nTAKEBACK 7,7\nTAKEBACK 7,7\nRESTART\nPLAY 1,2\nYXHASHCLEAR\n"),
                ContainsRegex("^name=[^|]*.ERROR[^|]*.ERROR[^|]*.ERROR[^|]*.OK.7,7.ERROR[^|]*.ERROR[^|]*."
                              "UNKNOWN[^|]*.OK.ERROR[^|]*.OK.1,2.$"));
    EXPECT_EQ(brain("START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\n"), "OK|4,0|");
    EXPECT_EQ(brain("START 15\nBOARD\n0,0,1\n0,0,2\nDONE\nBOARD\nDONE\n"), "OK|ERROR 0,0 is taken|7,7|");
}

TEST(Protocol, SpeaksYixinAndSwap2) {
    const std::string double_three =
        "YXBOARD\n1,3,1\n9,9,2\n2,3,1\n9,11,2\n3,1,1\n9,13,2\n3,2,1\n11,9,2\nDONE\nYXSHOWFORBID\n";
    EXPECT_EQ(brain("INFO rule 2\nSTART 15\n" + double_three), "OK|FORBID 0303.|");
    EXPECT_EQ(brain("START 15\n" + double_three), "OK|FORBID .|");
    EXPECT_THAT(brain("START 15\nSWAP2BOARD\nDONE\n"), ContainsRegex("^OK.[0-9,]+ [0-9,]+ [0-9,]+.$"));
    EXPECT_EQ(brain("START 15\nSWAP2BOARD\n7,7\n0,0\n7,8\nDONE\n"), "OK|SWAP|");
    EXPECT_THAT(brain("START 15\nINFO max_node -1\nINFO hash_size 1000\nINFO thread_num 2\nINFO timeout_turn "
                      "2000000000\nTURN 7,7\nYXSTOP\nEND\n"),
                ContainsRegex("^OK.[0-9]+,[0-9]+.$"));
}

TEST(Protocol, AnswersEachOfYixinsOpeningSteps) {
    const std::string point = " [0-9]+ [0-9]+";
    const auto swap2 = [](const std::string& stones, int step) {
        return brain(fmt::format("start 15 15\nyxboard\n{}done\nyxswap2step{}\n", stones, step));
    };
    EXPECT_THAT(swap2("", 1), MatchesRegex("OK.(MESSAGE SWAP2 MOVE[123]" + point + ".){3}"));
    EXPECT_EQ(swap2("7,7,2\n0,0,1\n7,8,2\n", 2), "OK|MESSAGE SWAP2 SWAP1 YES|");
    EXPECT_EQ(swap2("0,0,1\n7,7,2\n14,14,1\n7,8,2\n0,14,1\n", 3), "OK|MESSAGE SWAP2 SWAP2 NO|");

    const auto soosorv = [](const std::string& rest) { return brain("start 15 15\nyxsoosorvstep" + rest); };
    const std::string three = "\n7,7\n7,6\n8,7\n";
    EXPECT_THAT(soosorv("1\n"),
                MatchesRegex("OK.MESSAGE SOOSORV MOVE1 7 7.(MESSAGE SOOSORV MOVE[23]" + point + ".){2}"));
    EXPECT_EQ(soosorv("2" + three + "done\n"), "OK|MESSAGE SOOSORV SWAP1 Y|");
    EXPECT_THAT(soosorv("3" + three + "done\n"),
                MatchesRegex("OK.MESSAGE SOOSORV MOVE4" + point + " [1-8]."));
    EXPECT_EQ(soosorv("4 1" + three + "0,0\ndone\n"), "OK|MESSAGE SOOSORV SWAP2 N|");
    EXPECT_THAT(soosorv("5 3" + three + "8,6\ndone\n"),
                MatchesRegex("OK.MESSAGE SOOSORV MOVE5 REFRESH.(MESSAGE SOOSORV MOVE5" + point +
                             ".){3}MESSAGE SOOSORV MOVE5 DONE."));
    EXPECT_EQ(soosorv("6" + three + "8,6\n6,7\n9,7\n0,14\ndone\n"), "OK|MESSAGE SOOSORV MOVE5C 0 14|");
    EXPECT_THAT(soosorv("5 9" + three + "8,6\ndone\n"), HasSubstr("ERROR"));
}

TEST(Protocol, ListsTheBestMovesAsYixinBoardNamesThem) {
    const auto best = [](const std::string& stones) {
        return converse("info max_node 3000\nstart 15\nyxboard\n" + stones + "done\nyxnbest 3\n",
                        run_protocol)
            .out;
    };
    EXPECT_THAT(best("7,7,2\n"), MatchesRegex("OK\n(MESSAGE [^\n]*\n){3}[0-9]+,[0-9]+\n"));
    EXPECT_THAT(best("7,4,1\n7,5,1\n7,6,1\n7,7,1\n7,8,2\n"), HasSubstr("line d8\n7,3\n"));
}

TEST(Protocol, KeepsWithinTheClockAndTheMemoryItIsGiven) {
    GomocupSettings settings;
    settings.set("time_left", "3000");
    settings.set("max_memory", "30000000");
    settings.begin_game();
    const auto time = [&] { return settings.limits(Board(), {}).time.value().count(); };
    EXPECT_TRUE(time() > 100 && time() < 1000);
    EXPECT_LT(settings.table_bytes(0, std::chrono::hours(1)), 15'000'000U);
    settings.set("time_left", "-5");
    EXPECT_EQ(time(), 0);
    settings.set("timeout_match", "0");
    EXPECT_GT(time(), 4000);
}

TEST(Protocol, SpendsAnIncrementAndAddsItToItsOwnClock) {
    using namespace std::chrono_literals;
    GomocupSettings settings;
    settings.set("timeout_match", "3000");
    const auto time = [&] { return settings.limits(Board(), {}).time.value(); };
    const Milliseconds without = time();
    settings.set("time_increment", "1000");
    const Milliseconds with = time();
    EXPECT_GT(with, 2 * without);
    for (int move = 0; move < 10; ++move) settings.spend(1s);
    EXPECT_EQ(time(), with);
    settings.set("time_left", "100");
    EXPECT_LT(time(), 100ms) << "the increment comes only after the move";
}

TEST(Protocol, TellsRuleTwoByTheManagerAndSaysOnceWhatItPlays) {
    const auto said = [](const std::string& greeting) {
        return converse(greeting + "START 15\nINFO rule 2\nINFO max_node 100\nBEGIN\nTURN 0,0\n",
                        run_protocol)
            .out;
    };
    EXPECT_THAT(said("INFO game_type 0\n"),
                HasSubstr("continuous game is not supported; playing by the Freestyle"));
    for (const char* greeting : {"", "INFO game_type 0\nYXHASHCLEAR\n"})
        EXPECT_THAT(said(greeting), HasSubstr("playing by the Renju"));
    EXPECT_THAT(said(""), Not(ContainsRegex("playing by.*playing by")));
}

TEST(Protocol, PlaysOmokByItsName) {
    const std::string white_has_two_twos =
        "START "
        "15\nYXBOARD\n0,0,2\n5,7,1\n0,2,2\n6,7,1\n0,6,2\n7,5,1\n0,9,2\n7,6,1\n0,13,2\nDONE\nYXSHOWFORBID\n";
    EXPECT_THAT(brain("INFO rule omok\n" + white_has_two_twos), HasSubstr("0707"));
    EXPECT_THAT(brain("INFO rule omok\n" + white_has_two_twos + "PLAY 14,14\nYXSHOWFORBID\n"),
                HasSubstr("14,14|FORBID ."))
        << "for the side to move";
    EXPECT_THAT(brain("INFO rule omok\nINFO rule 1\n" + white_has_two_twos), HasSubstr("FORBID ."));
}

TEST(Protocol, TheTableGrowsOnlyWhenThereIsTimeToClearIt) {
    using namespace std::chrono_literals;
    GomocupSettings settings;
    const std::size_t small = settings.table_bytes(0, 8ms);
    EXPECT_LT(small, 1'000'000U);
    EXPECT_EQ(settings.table_bytes(small, 9ms), small);
    const std::size_t full = settings.table_bytes(small, 5s);
    EXPECT_GT(full, 100'000'000U);
    EXPECT_EQ(settings.table_bytes(full, 8ms), full);
    settings.set("hash_size", "1024");
    EXPECT_EQ(settings.table_bytes(full, 1s), 1U << 20U);
}

TEST(Tool, JudgesNoStoneOfAnOpeningRuleWhereverTheGameIsFrom) {
    const TempFolder folder;
    for (
        const char* game :
        {R"((;XS[{"version":1,"phase":4,"opening_moves":3,"options":{"rule":"standard","size":15,"swap2":true,"black":{},"white":{}}}];B[aa];W[hh];B[oo];W[ii]))",
         "[Black \"ash\"]\n1. a15 h8 2. o1 white 3. -- i7"}) {
        const ToolOptions options{.file = folder.write("game", game), .seconds = 0.01};
        const auto report = nlohmann::json::parse(
            converse("", [&](const Console& console) { run_review(console, options, true); }).out);
        for (std::size_t move = 0; move < 3; ++move)
            EXPECT_THAT(report["moves"][move]["verdict"].get<std::string>(), testing::AnyOf("best", "good"))
                << game;
    }
}

TEST(Tool, NamesTheOpening) {
    const TempFolder folder;
    const auto name = [&](const char* moves) {
        return converse(
                   "",
                   [&](const Console& console) { run_opening(console, {folder.write("game.pos", moves)}); })
            .out;
    };
    EXPECT_EQ(name("h8h9i9g7"), "D4 Kagetsu\n");
    EXPECT_EQ(name("a1h9i9"), "none\n");
}

TEST(TextMenu, GoesOnWithAnyOpeningRule) {
    const TempFolder folder;
    const auto file = folder.write(
        "game.sgf",
        play::as_sgf(play::played({.rule = Rule::Renju, .opening = Opening::Yamaguchi}, "h8 h9 i8")));
    EXPECT_THAT(menu("2\n" + file.string() + "\n2\n2\ng9\ni7\ni10\nh7\na1\nh7\npass\n"),
                testing::AllOf(HasSubstr("How many fifth moves"), HasSubstr("i10 is the same move as i7"),
                               HasSubstr("On offer: h7 i7"), HasSubstr("a1 is not one of"),
                               HasSubstr("once six stones stand")));
}

TEST(Tool, PrintsASetAndSparesAFileThatIsNoWorksheet) {
    const TempFolder folder;
    std::istringstream in;
    std::ostringstream out;
    const auto print = [&](const std::filesystem::path& target) {
        run_worksheet({in, out, out}, {GOMOKU_SAMPLES "/set-1.sgf"}, target, "a4", false);
    };
    for (int time = 0; time < 2; ++time) print(folder / "sheet.pdf");
    EXPECT_THAT(os::read_file(folder / "sheet.pdf"), testing::HasSubstr("595 842"));
    EXPECT_THAT(out.str(), testing::HasSubstr("Problem 1. Several answers"));
    EXPECT_THAT(error_of([&] { print(folder.write("thesis.pdf", "%PDF-1.4")); }),
                testing::HasSubstr("--force"));
}

TEST(Tool, SolvesConvertsAndReviews) {
    const TempFolder folder;
    const ToolOptions won{folder.write("won.pos", "h8a1i8a3j8a5")};
    EXPECT_THAT(converse("", [&](const Console& console) { run_solve(console, won, true); }).out,
                ContainsRegex("^win [gk]8 [f-l]8 [f-l]8\n$"));
    EXPECT_EQ(
        converse("",
                 [&](const Console& console) { run_solve(console, {folder.write("even.pos", "h8")}, false); })
            .out,
        "none\n");
    EXPECT_THAT(
        converse("", [&](const Console& console) { run_convert(console, won, folder / "out.txt"); }).err,
        HasSubstr("order of the moves"));
    EXPECT_THAT(error_of([&] { run_convert({}, won, folder / "out.doc"); }),
                HasSubstr("out.doc: the name must end in"));

    run_convert({}, won, folder / "out.SVG", 2);
    EXPECT_THAT(os::read_file(folder / "out.SVG"),
                testing::AllOf(HasSubstr("#141414\">2<"), testing::Not(HasSubstr("#ffffff\">3<"))));
    EXPECT_THAT(error_of([&] { run_convert({}, won, folder / "out.png", 7); }), HasSubstr("ends at move 6"));

    const ToolOptions blunder{.file = folder.write("lost.pos", "h8c3i8c4j8c5o1"), .seconds = 0.01};
    const auto last =
        nlohmann::json::parse(
            converse("", [&](const Console& console) { run_review(console, blunder, true); }).out)
            .at("moves")
            .back();
    EXPECT_EQ(last.at("played"), "o1");
    EXPECT_EQ(last.at("verdict"), "blunder");
    EXPECT_EQ(last.at("win_chance"), 0);
}

}  // namespace
}  // namespace gomoku::terminal
