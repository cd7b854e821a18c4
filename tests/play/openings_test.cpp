#include <gtest/gtest.h>

#include "gomoku/bots/balance.hpp"
#include "gomoku/bots/computer.hpp"
#include "gomoku/bots/negotiator.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/play/opening_words.hpp"
#include "support/games.hpp"

namespace gomoku::play {
namespace {

Options renju_under(Opening opening) {
    return {.rule = Rule::Renju, .opening = opening};
}

TEST(Openings, RandomLegalActionsSurviveSavingUndoAndRedoAtEveryStep) {
    Random random(16);
    for (std::size_t round = 0; round < 12 * kOpenings.size(); ++round) {
        Options options = renju_under(kOpenings.at(round % kOpenings.size()));
        options.size = round < 3 * kOpenings.size() ? opening_rule(options.opening).least_size : kClassicSize;
        SCOPED_TRACE(round);
        GameState state(options);
        while (state.match().is_in_opening()) {
            const GameState before = state;
            const std::vector<Action> answers = state.match().answers();
            ASSERT_FALSE(answers.empty());
            const Action action = random.pick(answers);
            act(state, action);
            expect_equal(state_of(as_sgf(state)), state);

            GameState undone = state;
            undone.undo();
            EXPECT_EQ(course_of(undone), course_of(before));
            EXPECT_EQ(course_of(state_of(as_sgf(undone))), course_of(before));
            undone = state_of(as_sgf(undone));
            undone.redo();
            EXPECT_EQ(course_of(undone), course_of(state));
        }
        EXPECT_EQ(state.match().opening_stones(), state.game().moves().size());
        EXPECT_EQ(state.match().on_turn(), state.match().holder_of(state.game().to_move()));
    }
}

TEST(Openings, AMoveThatWasUndoneIsNotRedoneOnceItIsNoLongerOnOffer) {
    GameState state = played(renju_under(Opening::Rif), "h8 h9 i9");
    act(state, action::Choose{Choice::White});
    place(state, "g7");
    for (const char* offer : {"i8", "i10"}) act(state, action::Offer{at(offer)});
    place(state, "i10");
    EXPECT_EQ(decisions_at(state.record(), state.known_opening(), node_at(state, 4), {}),
              std::vector<std::string>{"Offered: i10 i8"});
    state.undo();
    state.undo();
    act(state, action::Offer{at("j10")});
    EXPECT_FALSE(state.can_redo());
}

TEST(Openings, AWholeOpeningThatWasUndoneCanBeRedoneOrPlayedFrom) {
    Random random(17);
    for (const Opening opening : std::span(kOpenings).subspan(1)) {
        GameState state(renju_under(opening));
        while (state.game().moves().size() < 7) act(state, random.pick(state.match().answers()));
        const GameState whole = state;
        while (state.can_undo()) state.undo();
        EXPECT_EQ(state.match_at(whole.tip()).decisions(), whole.match().decisions());
        while (state.can_redo()) state.redo();
        EXPECT_EQ(course_of(state), course_of(whole));
    }
}

TEST(Passes, TwoInARowAreADrawThatIsStoredAndCanBeUndone) {
    GameState state = played(renju_under(Opening::Free), "h8 h9 i9 g7 a1 o1");
    for (int pass = 0; pass < 2; ++pass) act(state, action::Pass{});
    EXPECT_EQ(state.outcome(), (Outcome{std::nullopt, Ending::Passes}));
    EXPECT_THAT(as_sgf(state), HasSubstr("RE[0]"));
    state = state_of(as_sgf(state));
    EXPECT_EQ(state.outcome(), (Outcome{std::nullopt, Ending::Passes}));
    state.undo();
    EXPECT_TRUE(!state.outcome() && state.game().moves().size() == 7);
}

TEST(Passes, ARecordThatGoesOnAfterTwoOpensWhole) {
    const GameState state = state_of("(;GM[4]RU[Renju];B[hh];W[hi];B[aa];W[ab];B[cc];W[dd];B[];W[];B[ee])");
    EXPECT_TRUE(!state.outcome() && state.game().moves().size() == 9);
}

Match after(Opening opening, std::initializer_list<Action> actions, Rule rule = Rule::Renju) {
    Match match(Game(rule), opening);
    for (const Action& action : actions) EXPECT_EQ(match.apply(match.on_turn(), action), std::nullopt);
    return match;
}

Action stone(const char* name) {
    return action::Place{at(name)};
}

Action decided(const Match& match, std::uint64_t seed = 1) {
    engine::Engine engine(std::size_t{1} << 20U);
    Random random(seed);
    return bots::best_opening_action(match, engine, {.nodes = 30'000}, random);
}

Choice choice_in(const Match& match) {
    return std::get<action::Choose>(decided(match)).choice;
}

TEST(Negotiator, TakesTheBetterColour) {
    EXPECT_EQ(choice_in(after(Opening::Swap, {stone("h8"), stone("a1"), stone("h9")})), Choice::Black);
    EXPECT_EQ(choice_in(after(Opening::Swap2, {stone("a1"), stone("h8"), stone("o15")})), Choice::White);
}

TEST(Negotiator, OffersTenOnlyIfTenAreGood) {
    const auto after_fourth = [](const char* third, const char* fourth) {
        const action::Choose white{Choice::White};
        return after(Opening::Taraguchi10,
                     {stone("h8"), white, stone("h9"), white, stone(third), white, stone(fourth)});
    };
    EXPECT_EQ(choice_in(after_fourth("i8", "k11")), Choice::Defer);
    EXPECT_EQ(choice_in(after_fourth("j6", "i9")), Choice::White);
}

TEST(Negotiator, DeclaresMoreFifthsAfterAWeakerFourthAndPicksTheWorst) {
    const auto after_fourth = [](const char* fourth) {
        return after(Opening::Soosorv8,
                     {stone("h8"), stone("h9"), stone("j6"), action::Choose{Choice::White}, stone(fourth)});
    };
    EXPECT_LT(std::get<action::Declare>(decided(after_fourth("g7"))).count,
              std::get<action::Declare>(decided(after_fourth("a1"))).count);
    const Match offered =
        after(Opening::Rif, {stone("h8"), stone("h9"), stone("i9"), action::Choose{Choice::White},
                             stone("g7"), action::Offer{at("o1")}, action::Offer{at("i8")}});
    EXPECT_EQ(std::get<action::Place>(decided(offered)).point, at("o1"));
}

TEST(Negotiator, TheComputersOffersComeInBoardOrderAndHoldItsBestMove) {
    const action::Choose white{Choice::White};
    Match match = after(Opening::Taraguchi10, {stone("h8"), white, stone("h9"), white, stone("i8"), white,
                                               stone("k11"), action::Choose{Choice::Defer}});
    const Point best = engine::assess(match.game(), 20'000).best_move().value();
    bots::Computer computer(Seat::at_level(10), 1, {});
    std::vector<Point> offered;
    while (match.prompt().value().task == Task::Offer) {
        computer.ask(match, {});
        computer.wait();
        const Action action = computer.poll().value();
        offered.push_back(std::get<action::Offer>(action).point);
        ASSERT_EQ(match.apply(match.on_turn(), action), std::nullopt);
    }
    EXPECT_EQ(offered.size(), 10U);
    EXPECT_TRUE(std::is_sorted(offered.begin(), offered.end()));
    EXPECT_THAT(offered, testing::Contains(best));
}

TEST(Negotiator, AdvisesTheBestFifthMoveFirst) {
    const action::Choose white{Choice::White};
    const Match match = after(Opening::Taraguchi10, {stone("h8"), white, stone("h9"), white, stone("j6"),
                                                     white, stone("i9"), action::Choose{Choice::Defer}});
    engine::Engine engine(std::size_t{1} << 20U);
    std::vector<Point> best;
    for (const engine::Line& line : engine.search(match.game(), {.nodes = 100'000, .lines = 3}).lines)
        best.push_back(line.moves.front());
    EXPECT_THAT(best, testing::Contains(std::get<action::Offer>(decided(match)).point));
}

TEST(Omok, IsStoredSoThatAnOlderReleaseLeavesItAlone) {
    const GameState state = played({.rule = Rule::Omok}, "h8 h9");
    EXPECT_THAT(as_sgf(state), HasSubstr(R"("version":3)"));
    expect_equal(state_of(as_sgf(state)), state);
    EXPECT_EQ(state_of("(;GM[4]RU[Omok];B[hh])").game().rule(), Rule::Omok);
}

TEST(Negotiator, GetsThroughEveryRuleAndDoesNotRepeatItself) {
    for (const Opening opening : std::span(kOpenings).subspan(1)) {
        std::set<std::vector<Move>> openings;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Match match(Game(Rule::Renju), opening);
            while (match.is_in_opening())
                ASSERT_EQ(match.apply(match.on_turn(), decided(match, 100 * seed + match.history().size())),
                          std::nullopt);
            openings.insert(match.game().moves());
        }
        EXPECT_GE(openings.size(), 4U) << name_of(opening);
    }
}

TEST(Balance, TheEvenMovesAreMoreEvenThanTheBest) {
    const Game game = game_of("h8a1");
    engine::Engine engine;
    std::stop_source stop;
    int rounds = 0;
    const engine::Report even =
        bots::even_moves(game, engine, {.lines = 3}, stop.get_token(), [&](const engine::Report&) {
            if (++rounds == 2) stop.request_stop();
        });
    ASSERT_EQ(even.lines.size(), 3U);
    EXPECT_LE(std::abs(even.lines[0].score), std::abs(even.lines[2].score));
    Game next = game;
    next.play(even.best_move());
    EXPECT_LT(std::abs(engine::assess(next, 5'000).score()), engine::assess(game, 5'000).score() / 2);
}

}  // namespace
}  // namespace gomoku::play
