#include <gmock/gmock.h>

#include <sstream>

#include "gomoku/terminal/gomocup_server.hpp"
#include "gomoku/terminal/proof_commands.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/regex.hpp"

namespace gomoku::terminal {
namespace {

using testing::Not;
using testing::StartsWith;

struct Proving : testing::Test {
    std::string prove(const std::filesystem::path& game, ProofOptions proof,
                      std::optional<double> seconds = {}) {
        if (proof.store.empty()) proof.store = home / "store";
        proof.threads = 2;
        out.str("");
        run_prove(console, {.file = game, .seconds = seconds}, proof);
        return out.str();
    }

    TempFolder home;
    std::filesystem::path kagetsu = home.write("kagetsu.pos", "h8h9i9g8");
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    Console console{in, out, err};
};

TEST_F(Proving, WritesAProofThatIsVerifiedAndRemembersItsVerdict) {
    const std::string verdict = prove(kagetsu, {.out = home / "proof.sgf"});
    EXPECT_THAT(verdict, ContainsRegex("^win [a-o][0-9]+\n$"));
    run_verify(console, home / "proof.sgf", {});
    EXPECT_THAT(out.str(), HasSubstr("Black wins in at most"));
    EXPECT_EQ(records::load_game(home / "proof.sgf").record.start.stone_count(), 4);

    EXPECT_EQ(prove(kagetsu, {}, 0), verdict);
    EXPECT_EQ(prove(home.write("after.pos", "h8h9i9g8" + verdict.substr(4)), {}, 0), "loss\n");
    EXPECT_EQ(prove(kagetsu, {.store = home / "empty"}, 0), "unknown\n");
    // What the store says is no proof, so the file is made from the ground up.
    EXPECT_THAT(prove(kagetsu, {.out = home / "proof.sgf"}), StartsWith("win"));
    run_verify(console, home / "proof.sgf", {});

    const std::string whole = os::read_file(home / "proof.sgf");
    const auto fault_in = [&](const std::string& text) {
        return error_of([&] { run_verify(console, home.write("bad.sgf", text), {}); });
    };
    EXPECT_THAT(fault_in(whole.substr(0, whole.size() / 2)), HasSubstr("bad.sgf"));
    EXPECT_THAT(fault_in(replaced(whole, "AW[", "AW[ii][jj][kk][")), HasSubstr("the proof fails"));
    EXPECT_THAT(fault_in("(;RE[B+]AB[hh][ih][jh]PL[B];B[gh];W[fh])"), "no error");
    EXPECT_THAT(fault_in("(;RE[B+]AB[hh][ih][jh]AW[fh]PL[B];B[gh];W[tt])"),
                HasSubstr("no answer after g8 k8"));
}

TEST_F(Proving, AProofReplacesNothingElseUnasked) {
    EXPECT_THAT(error_of([&] { prove(kagetsu, {.out = kagetsu}); }), HasSubstr("--force"));
    EXPECT_THAT(error_of([&] { prove(kagetsu, {.out = home / "no/proof.sgf"}); }),
                HasSubstr("folder does not exist"));
    EXPECT_EQ(os::read_file(kagetsu), "h8h9i9g8");
}

TEST_F(Proving, JobsInOtherStoresAddUpToTheProof) {
    const std::filesystem::path game = home.write("game.pos", "h8h9i9g8g7");
    const std::string split = prove(game, {.jobs = home / "jobs"});
    std::vector<std::string> stores;
    for (const auto& job : std::filesystem::directory_iterator(home / "jobs")) {
        stores.push_back((home / job.path().stem().string()).string());
        EXPECT_THAT(prove(job.path(), {.store = stores.back()}), StartsWith("win"));
    }
    ASSERT_FALSE(stores.empty());
    EXPECT_EQ(split, "unknown\n");
    run_merge(console, stores, {.store = home / "store"});
    EXPECT_EQ(prove(game, {}, 0), "loss\n");
}

struct YixinBoard : testing::Test {
    std::string say(std::string_view lines) {
        out.str("");
        for (const std::string_view line : split(lines, "|")) server.obey({std::string(line)});
        return out.str();
    }

    TempFolder home;
    std::ostringstream out;
    GomocupServer server{out, home / "store"};
    std::string greeting = say("yxshowinfo|START 15|INFO max_node 2000");
};

TEST_F(YixinBoard, GetsItsSettingsAndItsOwnNamesForPoints) {
    EXPECT_THAT(greeting, HasSubstr("MESSAGE INFO MAX_THREAD_NUM 64\nMESSAGE INFO MAX_HASH_SIZE"));
    // It sends the row first, so this five is at f13.
    EXPECT_THAT(say("BOARD|2,1,1|2,0,2|2,2,1|9,9,2|2,3,1|9,11,2|2,4,1|9,13,2|DONE"),
                HasSubstr("line f13\n2,5\n"));
}

TEST_F(YixinBoard, BlockedPointsAreNotPlayed) {
    const std::string four = "|BOARD|2,1,1|2,0,2|2,2,1|9,9,2|2,3,1|9,11,2|2,4,1|9,13,2|DONE";
    EXPECT_THAT(say("yxblock|2,5|3,3|done" + four), Not(HasSubstr("\n2,5\n")));
    EXPECT_THAT(say("yxblockundo|2,5|done" + four), HasSubstr("\n2,5\n"));
    EXPECT_THAT(say("yxblock|2,5|done|yxblockreset" + four), HasSubstr("\n2,5\n"));
    EXPECT_THAT(say("yxblock|7,7|done|RESTART|BEGIN"), Not(HasSubstr("\n7,7\n")));
}

TEST_F(YixinBoard, BalanceIsOneMoveOrTwo) {
    const std::string start = "INFO timeout_turn 100|yxboard|7,7,1|7,8,2|done|";
    EXPECT_THAT(say(start + "yxbalanceone 0"), ContainsRegex("\n[0-9]+,[0-9]+\n$"));
    EXPECT_THAT(say(start + "yxbalancetwo 0"), ContainsRegex("\n[0-9]+,[0-9]+ [0-9]+,[0-9]+\n$"));
}

TEST_F(YixinBoard, ItsDatabaseShowsWhatTheSearchesFound) {
    say("INFO rule 1|BOARD|7,7,1|6,8,2|DONE");
    EXPECT_FALSE(os::is_present(home / "store"));
    const std::string query = "yxquerydatabaseallt|7,7|6,8|done";
    EXPECT_EQ(say(query), "MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE\nMESSAGE DATABASE TEXT \"\"\n");
    say("BOARD|7,7,1|6,8,2|DONE");
    EXPECT_THAT(say(query),
                ContainsRegex("REFRESH\nMESSAGE DATABASE [0-9]+ [0-9]+ [0-9]+ -?[0-9]+ [0-9]+ 3 0"));
    EXPECT_THAT(say("INFO rule 0|yxquerydatabaseone|7,7|done"),
                ContainsRegex("ONE 119 -299[0-9]+ 0 3 w[0-9]+"));
    for (const char* other : {"yxedittextdatabase \"a\"|7,7|done", "yxsetdatabase|my.db", "yxsavedatabase",
                              "yxdeletedatabaseall|7,7|done"})
        EXPECT_THAT(say(other), ContainsRegex("^MESSAGE [^\n]*\n$"));
}

}  // namespace
}  // namespace gomoku::terminal
