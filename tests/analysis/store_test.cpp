#include <gmock/gmock.h>

#include <thread>

#include "gomoku/analysis/background_store.hpp"
#include "gomoku/analysis/findings.hpp"
#include "gomoku/analysis/proving.hpp"
#include "gomoku/storage/database.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::analysis {
namespace {

using testing::ElementsAre;
using Kind = Entry::Kind;

engine::Report report_of(int depth, std::vector<engine::Line> lines) {
    return {.lines = std::move(lines), .depth = depth};
}

TEST(Knowledge, KnowsAPositionHoweverItIsReachedOrTurnedAndOnlyUnderItsRule) {
    Knowledge knowledge;
    knowledge.learn_win(game_of("h8 h9 i9 a1"), Colour::Black, {{at("j10"), at("k11")}, 7});
    const Fact mirrored = knowledge.of(game_of("g9 o1 h8 h9"));
    EXPECT_EQ(mirrored.proof, (ForcedWin{Colour::Black, 7}));
    EXPECT_THAT(mirrored.line, ElementsAre(at("f10"), at("e11")));
    EXPECT_EQ(knowledge.of(game_of("h8 h9 i9 a1 j10")).proof, (ForcedWin{Colour::Black, 6}));
    EXPECT_FALSE(knowledge.of(game_of("h8 h9 i9 a1", Rule::Standard)).proof);
    EXPECT_FALSE(knowledge.of(game_of("h8 h9 i9 a1").after(Move())).proof);
}

TEST(Knowledge, AForeseenFiveIsNoProofAndADeeperEstimateStays) {
    Knowledge knowledge;
    const Game game = game_of("h8 h9");
    knowledge.learn(game, report_of(20, {{engine::win_in(9), {at("i9"), at("j10")}}}), true);
    knowledge.learn(game, report_of(5, {{100, {at("i9")}}, {50, {at("i8")}}}), true);
    knowledge.settle(game);
    EXPECT_FALSE(knowledge.of(game).proof);
    const std::vector<Fact> best = best_known(knowledge, game, 5);
    ASSERT_EQ(best.size(), 2U);
    EXPECT_EQ(best[0].estimate.value().score, engine::win_in(9));
    const Candidate first = candidate_of(best[0], Colour::Black);
    EXPECT_TRUE(!first.proof && first.foreseen == (ForcedWin{Colour::Black, 5}));
    EXPECT_EQ(knowledge.of(game.after(at("i9"))).estimate.value().score, engine::loss_in(8));
}

TEST(Knowledge, ALossPassesUpOnlyOnceEveryMoveIsLost) {
    for (const Rule rule : {Rule::Freestyle, Rule::Renju}) {
        Knowledge knowledge;
        const Game game = game_of("h8 h9 i9 a1 j10", rule);
        const std::vector<Point> defences = game.board().free_points();
        for (const Point defence : defences) {
            knowledge.pass_up(game);
            ASSERT_FALSE(knowledge.of(game).proof);
            knowledge.learn_win(game.after(defence), Colour::Black, {{}, defence == at("k11") ? 9 : 3});
        }
        knowledge.pass_up(game);
        if (rule == Rule::Renju) {
            EXPECT_FALSE(knowledge.of(game).proof) << "White may still pass";
            knowledge.learn_win(game.after(Move()), Colour::Black, {{}, 2});
            knowledge.pass_up(game);
        }
        const Fact before = knowledge.of(game.up_to(4));
        EXPECT_EQ(before.proof, (ForcedWin{Colour::Black, 10}));
        EXPECT_THAT(before.line, ElementsAre(at("j10"), at("k11")));
        EXPECT_FALSE(knowledge.of(game.up_to(3)).proof);
    }
}

TEST(Knowledge, EveryMoveFromALostPositionLoses) {
    Knowledge knowledge;
    const Game game = game_of("h8 h9 i9");
    knowledge.learn(game, report_of(9, {{-200, {at("g7")}}}), true);
    knowledge.learn_win(game, Colour::Black, {{}, 20});
    EXPECT_EQ(best_known(knowledge, game, 1).at(0).proof, (ForcedWin{Colour::Black, 20}));
    EXPECT_EQ(knowledge.of(game.after(at("a1"))).proof, (ForcedWin{Colour::Black, 20}));
}

struct Stores : testing::Test {
    static Entry estimate(std::uint64_t key, int depth) {
        return {key, Kind::Estimate, depth, -25, 7, {{1, 2}}};
    }
    static Entry proof(std::uint64_t key, int moves) { return {key, Kind::Proof, moves, -1}; }

    TempFolder home;
    std::filesystem::path folder = home / "positions";
    std::filesystem::path file = folder / "positions.sqlite";
};

TEST_F(Stores, KeepOnlyWhatIsBetterAndShareIt) {
    Store one(folder);
    Store other(folder);
    EXPECT_FALSE(one.find(1) || os::is_present(folder));
    one.keep({estimate(1, 10), proof(UINT64_MAX, 9)});
    other.keep({estimate(1, 4), proof(UINT64_MAX, 5), estimate(3, 2)});
    EXPECT_EQ(one.find(1), estimate(1, 10));
    EXPECT_EQ(one.find(UINT64_MAX), proof(UINT64_MAX, 5));
    EXPECT_EQ(one.size(), 3);
    other.clear();
    EXPECT_TRUE(!one.find(1) && one.size() == 0);
}

TEST_F(Stores, AreBoundedAndDropEstimatesFirst) {
    Store store(folder, 1'000);
    Random random(4);
    std::vector<std::uint64_t> proofs;
    for (int round = 0; round < 50; ++round) {
        std::vector<Entry> entries;
        entries.reserve(100);
        for (int count = 0; count < 100; ++count)
            entries.push_back(count < 5 ? proof(proofs.emplace_back(random.next()), 3)
                                        : estimate(random.next(), 40));
        store.keep(entries);
    }
    std::int64_t counted = 0;
    store.read_all([&](const std::vector<Entry>& entries) { counted += std::ssize(entries); });
    EXPECT_EQ(counted, store.size());
    EXPECT_THAT(counted, testing::AllOf(testing::Le(1'000), testing::Gt(900)));
    for (const std::uint64_t key : proofs) EXPECT_TRUE(store.find(key));
}

TEST_F(Stores, SurviveAKill) {
    Store store(folder);
    store.keep({proof(1, 4)});
    std::filesystem::copy(folder, home / "killed");
    EXPECT_EQ(Store(home / "killed").find(1), proof(1, 4));
}

TEST_F(Stores, ADamagedOneIsSetAsideAndANewerOneLeftAlone) {
    home.write("positions/positions.sqlite", std::string(5'000, 'x'));
    Store store(folder);
    EXPECT_THAT(error_of([&] { store.find(1); }), HasSubstr("positions.sqlite.damaged"));
    store.keep({proof(1, 4)});

    os::make_folder(home / "newer");
    storage::Database(home / "newer/positions.sqlite").execute("PRAGMA user_version = 2");
    const std::string before = os::read_file(home / "newer/positions.sqlite");
    EXPECT_THAT(error_of([&] { Store(home / "newer").keep({proof(1, 4)}); }), HasSubstr("newer version"));
    EXPECT_THAT(error_of([&] { Store(home / "newer").clear(); }), HasSubstr("newer version"));
    EXPECT_EQ(os::read_file(home / "newer/positions.sqlite"), before);
}

TEST_F(Stores, Version1StillOpens) {
    home.write("positions/positions.sqlite", os::read_file(GOMOKU_SAMPLES "/positions-1.sqlite"));
    Store store(folder);
    const Fact fact = Knowledge(store).of(game_of("h8 h9 i9 g8"));
    EXPECT_TRUE(fact.is_won_by(Colour::Black) && !fact.line.empty());
}

TEST_F(Stores, TheProverGoesOnFromWhatIsStored) {
    const Game game = game_of("h8 h9 i9 g8");
    Knowledge first;
    const engine::Proved proved = prove_with(first, game, {}).value();
    // All but the last step, as if it had been stopped there.
    const Point attack = proved.win.line.at(0);
    Knowledge last;
    last.learn_win(game, Colour::Black, proved.win);
    std::vector<Entry> entries = entries_in(first.learnt());
    for (const Entry& final : entries_in(last.learnt()))
        std::erase_if(entries, [&](const Entry& entry) { return entry.key == final.key; });
    Store store(folder);
    store.keep(entries);
    Knowledge planner;
    planner.learn_plan(game, attack);
    store.keep(entries_in(planner.learnt()));

    Knowledge recalling(store);
    recalling.recall_around(game);
    Knowledge second(recalling.recalled());
    EXPECT_EQ(prove_with(second, game, {.needs_strategy = false}).value().win.line.at(0), attack);
    EXPECT_LE(entries_in(second.learnt()).size(), entries_in(first.learnt()).size());
}

TEST_F(Stores, InTheBackgroundProofsPassUpAndAFailureIsToldOnce) {
    storage::Problems problems;
    const auto finish = [](BackgroundStore& store) {
        for (; store.next_update(); std::this_thread::yield()) store.update(Milliseconds(100));
    };
    const Game game = game_of("h8 a1 i8 a3 j8 a5 k8");
    Knowledge knowledge;
    knowledge.learn_win(game, Colour::Black, {{}, 1});
    BackgroundStore(folder, problems).keep(knowledge.learnt(), game);

    BackgroundStore store(folder, problems);
    store.peek(game.up_to(6));
    finish(store);
    EXPECT_EQ(store.peek(game.up_to(6)).proof, (ForcedWin{Colour::Black, 2}));
    store.clear();
    for (int round = 0; round < 2; ++round) {
        store.peek(game.up_to(6));
        finish(store);
    }
    EXPECT_TRUE(!store.peek(game.up_to(6)).proof && problems.empty());

    BackgroundStore broken(home.write("file", "") / "positions", problems);
    for (int round = 0; round < 2; ++round) {
        broken.keep(knowledge.learnt(), game);
        const BackgroundStore::Recalled recalled = broken.recall({game});
        finish(broken);
        EXPECT_TRUE(broken.has_answered(recalled));
    }
    EXPECT_EQ(problems.size(), 1U);
}

}  // namespace
}  // namespace gomoku::analysis
