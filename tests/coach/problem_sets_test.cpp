#include <gmock/gmock.h>

#include "gomoku/base/text.hpp"
#include "gomoku/coach/answer_key.hpp"
#include "gomoku/coach/classwork.hpp"
#include "gomoku/coach/set_file.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/records/reading.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/problem_sets.hpp"

namespace gomoku::coach {
namespace {

using testing::HasSubstr;

std::vector<std::string> lines_of(const ProblemSet& set) {
    std::vector<std::string> lines{set.title};
    for (const Puzzle& problem : set.problems) lines.push_back(to_line(problem));
    return lines;
}

ProblemSet random_set(Random& random) {
    ProblemSet set{"五子棋 [1]: \\ \"x\""};
    for (int left = random.between(1, 8); left > 0; --left) {
        const Game game =
            crowded_game(random, random.pick(kRules), random.between(9, 20), random.between(1, 8));
        set.add(
            {random.chance(50) ? Puzzle::Goal::Win : Puzzle::Goal::Defend, random.between(1, 30), 0, game});
    }
    return set;
}

/// As chats and mail programs do.
std::string wrapped(const std::string& text, Random& random) {
    constexpr std::array kBreaks{"\n", "\r\n> ", "-\n", " ", "\u200B", "\u00AD", "\n>> ", "\u00A0"};
    const char* const line_break = random.pick(kBreaks);
    const auto width = static_cast<std::size_t>(random.between(3, 40));
    std::string result;
    for (std::size_t start = 0; start < text.size(); start += width)
        result += text.substr(start, width) + line_break;
    return random.chance(30) ? lower_case(result) : result;
}

TEST(ProblemSets, ADrawHasWhatWasAskedForOnceAndTheEasiestFirst) {
    Random random(1);
    ProblemSet set;
    const PuzzleFilter filter{{}, Rule::Renju, 2};
    set.draw(filter, 12, random);
    set.draw(filter, 6, random);
    ASSERT_EQ(set.problems.size(), 18U);
    EXPECT_EQ(set.puzzles_for(filter).size(), filter.count() - 18);
    std::vector<int> ratings(12);
    for (const Puzzle& puzzle : built_in_puzzles()) {
        if (const auto place = set.place_of(puzzle.game); place && *place < 12)
            ratings[*place] = puzzle.rating;
    }
    EXPECT_TRUE(std::ranges::is_sorted(ratings));
    EXPECT_THAT(error_of([&] { set.draw({}, 110, random); }), HasSubstr("at most 120"));
    EXPECT_EQ(set.problems.size(), 18U);
}

TEST(ProblemSets, TheSolverSaysWhichHaveNoAnswerOrSeveral) {
    const auto verdict = [](std::string_view moves) {
        const AnswerKey key = answer_key(problem_at(game_of(moves)));
        return caption_of(key.problem) + ". " + verdict_on(key, {Notation::Tournament, kClassicSize});
    };
    EXPECT_EQ(verdict("h8 g8 i8 a1 j8 a3 k8 a5"), "Black wins in 1. One answer: l8");
    EXPECT_EQ(verdict("h8 g8 i8 a1 j8 a3 k8"), "White must defend. One answer: l8");
    EXPECT_THAT(verdict("h8 a1 i8 a3 j8 a5"),
                testing::AllOf(HasSubstr("in 2. Several"), HasSubstr("g8"), HasSubstr("k8")));
    EXPECT_THAT(verdict("h8 a1 i8 a3 j8 a5 k8"), HasSubstr("White to move. No answer"));
    EXPECT_THAT(verdict("h8 i9"), HasSubstr("Black to move. No answer"));
    EXPECT_THAT(verdict("h8 a1 i8 a3 j8 a5 k8 a7 l8"), HasSubstr("the game is over"));
}

TEST(ProblemSets, AFourThatOnlyDelaysIsNoAnswer) {
    const AnswerKey key = answer_key(puzzle_from("defend 2 0 freestyle 15 white h8,i8,j8,b3 c3,d3,e3"));
    EXPECT_THAT(key.answers, testing::UnorderedElementsAre(at("g8"), at("k8")));
}

TEST(ProblemSets, AStatedTaskThatDoesNotFitIsReplaced) {
    EXPECT_EQ(answer_key(puzzle_from("defend 2 0 freestyle 15 black h8,i8,j8,k8 a1,c1,e1")).problem.task(),
              "Black wins in 1");
}

// `make long-test` sets GOMOKU_PUZZLE_STRIDE to 1.
TEST(Puzzles, KeepTheirTasksInASet) {
    const auto stride =
        static_cast<std::size_t>(to_integer(os::variable("GOMOKU_PUZZLE_STRIDE").value_or("")).value_or(200));
    for (std::size_t index = 0; index < built_in_puzzles().size(); index += stride) {
        const Puzzle& puzzle = built_in_puzzles()[index];
        const AnswerKey key = answer_key(puzzle);
        EXPECT_EQ(caption_of(key.problem), puzzle.task()) << to_line(puzzle);
        EXPECT_EQ(key.problem.length, puzzle.length) << to_line(puzzle);
    }
}

TEST(ProblemSets, ComeBackWholeFromAWrappedLinkAndFromAFile) {
    const TempFolder folder;
    Random random(2);
    for (int round = 0; round < 40; ++round) {
        const ProblemSet set = random_set(random);
        const std::string text =
            wrapped("Here: https://example.org/#set=" + code_of(set), random) + "\nHave fun";
        EXPECT_EQ(lines_of(set_in(text)), lines_of(set));
        const std::filesystem::path file = folder / (std::to_string(round) + ".sgf");
        save_problem_set(set, file, false, [](const records::Verdict& verdict) { return verdict.is_safe(); });
        records::Notes notes;
        EXPECT_TRUE(starts_as_problem_set(file));
        EXPECT_EQ(lines_of(load_problem_set(file, {}, notes)), lines_of(set));
        EXPECT_EQ(notes, records::Notes());
    }
}

TEST(ProblemSets, ALinkThatIsCutOrChangedIsRefused) {
    const std::string code = code_of(small_set());
    for (std::size_t place = 0; place + 1 < code.size(); ++place) {
        std::string changed = code;
        changed[place] = code[place] == '7' ? '8' : '7';
        for (const std::string& text : {code.substr(0, place), changed})
            EXPECT_THAT(error_of([&] { set_in(text); }), HasSubstr("cut short or changed")) << text;
    }
}

TEST(ProblemSets, AFileOfOnesOwnProblemsLosesItsAnswers) {
    records::Notes notes;
    const ProblemSet set = read_problem_set(
        "(;AB[hh][ih][jh]AW[aa][ac][ae]PL[B]C[Play k8];B[kh];W[lh];B[gh])(;B[hh];W[hg];B[ii])", {}, notes);
    ASSERT_EQ(set.problems.size(), 2U);
    EXPECT_EQ(set.problems[0].game.board(), board_of("h8 i8 j8", "a15 a13 a11"));
    EXPECT_EQ(set.problems[1].game.board().stone_count(), 3);
    EXPECT_FALSE(set.is_ready());
}

TEST(HandIns, TwelveAreFoundInAChatHoweverItWrappedThem) {
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        std::vector<HandIn> sent;
        std::string chat;
        for (std::uint32_t pupil = 0; pupil < 12; ++pupil) {
            HandIn& work = sent.emplace_back(work_on(small_set(), "Mei " + std::to_string(pupil), "", pupil));
            for (int problem = 0; problem <= round; ++problem)
                work.gradings.push_back(static_cast<Grading>(random.between(0, 3)));
            chat +=
                "[12:0" + std::to_string(pupil) + "] 小明: " + wrapped(line_of(work), random) + " thanks!\n";
        }
        const PastedLines lines = hand_ins_in(chat);
        EXPECT_EQ(lines.read, sent);
        EXPECT_EQ(lines.unreadable, 0U);
    }
}

TEST(HandIns, ADamagedLineIsCountedAndSparesTheOthers) {
    const std::string line = line_of(work_on(small_set(), "Mei", "321"));
    EXPECT_THAT(line, testing::StartsWith("Mei 1/3 "));
    const PastedLines lines = hand_ins_in(line.substr(0, line.size() - 5) + '\n' + line);
    EXPECT_EQ(lines.read.size(), 1U);
    EXPECT_EQ(lines.unreadable, 1U);
}

TEST(Classwork, AWrongMoveOrAHintIsNeverUndone) {
    Classwork classwork;
    classwork.take_on(small_set(), 1);
    Assignment& given = *classwork.assignment(id_of(small_set()));
    EXPECT_FALSE(given.grade(0, false, true));
    given.grade(0, false, false);
    EXPECT_EQ(given.next_open(0), 0U);
    given.grade(0, true, true);
    given.grade(1, true, true);
    given.grade(1, false, false);
    classwork.take_on(small_set(), 2);
    EXPECT_EQ(classwork.assignments.at(0).work, work_on(small_set(), "", "230"));
    EXPECT_EQ(given.next_open(0), 2U);
}

TEST(Classwork, ALaterLineAddsToTheEarlierAndNamesakesStayApart) {
    const ProblemSet set = small_set();
    Classwork classwork;
    EXPECT_EQ(classwork.collect({work_on(set, "Mei", "332"), work_on(set, "Mei", "310"),
                                 work_on(set, "Mei", "100", 2), work_on(set, "ann", "333"),
                                 work_on(small_set("other"), "Mei", "111")}),
              4U);
    const std::vector<ClassResults> tables = classwork.results();
    ASSERT_EQ(tables.size(), 2U);
    EXPECT_THAT(tables[1].pupils,
                testing::ElementsAre(work_on(set, "ann", "333"), work_on(set, "Mei", "100", 2),
                                     work_on(set, "Mei", "332")));
    EXPECT_EQ(tables[1].solvers_of(0), 2U);
}

TEST(Classwork, ResultsKeepTheTitleThatWasHandedOut) {
    Classwork classwork;
    classwork.titles[id_of(small_set())] = "club";
    classwork.keep({7, small_set("changed")});
    classwork.collect({work_on(small_set(), "Mei", "332")});
    EXPECT_EQ(classwork.results().at(0).label(), "club");
}

TEST(Classwork, AMergeKeepsBothSidesWork) {
    Classwork here;
    Classwork there;
    here.keep({1, small_set()});
    there.keep({1, small_set("changed")});
    for (Classwork* each : {&here, &there}) each->take_on(small_set(), 1);
    here.assignments[0].grade(0, true, true);
    there.assignments[0].grade(1, true, false);
    there.collect({work_on(small_set(), "Mei", "333")});
    for (int time = 0; time < 2; ++time) here.merge(there);
    EXPECT_EQ(here.own_sets.size(), 2U);
    EXPECT_EQ(here.assignments.at(0).work.gradings, work_on({}, "", "320").gradings);
    EXPECT_EQ(here.hand_ins, there.hand_ins);
}

TEST(Classwork, AMergeCreditsNoPupilWithAnothersWork) {
    Classwork here{.assignments = {{small_set(), work_on(small_set(), "Bo", "100", 1)}}};
    const Classwork there{.assignments = {{small_set(), work_on(small_set(), "Mei", "333", 2)}}};
    here.merge(there);
    EXPECT_EQ(here.assignments.at(0).work, work_on(small_set(), "Bo", "100", 1));
    EXPECT_EQ(here.hand_ins, std::vector{there.assignments[0].work});
}

TEST(Classwork, NoMergeGivesTwoSetsOneKey) {
    const Classwork backup{.own_sets = {{1, small_set()}}};
    Classwork here = backup;
    for (const char* title : {"second", "third"}) {
        here.keep({here.own_sets.back().key, small_set(title)});
        here.merge(backup);
    }
    here.keep({here.own_sets.back().key, {}});
    EXPECT_EQ(here.own_sets.size(), 2U);
}

TEST(Classwork, ANameStaysTextInASpreadsheet) {
    const auto row_of = [](const char* name) {
        const std::string csv = csv_of({1, "", {work_on(small_set(), name, "32")}});
        return csv.substr(csv.find('\n') + 1);
    };
    EXPECT_EQ(row_of("Mei, \"M\""), "\"Mei, \"\"M\"\"\",1,1,\"Solved\",\"Solved with help\"\r\n");
    for (const char* name : {"=1+1", "+1", "-1", "@A1", "007", "＝1+1"})
        EXPECT_THAT(row_of(name), testing::StartsWith(std::string("\"'") + name));
    EXPECT_THAT(row_of("小明"), testing::StartsWith("\"小明\""));
}

}  // namespace
}  // namespace gomoku::coach
