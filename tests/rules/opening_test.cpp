#include <gtest/gtest.h>

#include "gomoku/rules/match.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "support/boards.hpp"

namespace gomoku {
namespace {

/// Takes the first answer to each prompt but for `choices`, and writes down who was asked what: a letter
/// for the task, with the number of allowed points or the most that may be declared.
std::string walk(Opening opening, std::vector<Choice> choices = {}) {
    Match match(Game(Rule::Renju), opening);
    std::string log;
    while (match.is_in_opening()) {
        const Prompt prompt = match.prompt().value();
        log += prompt.actor == Player::First ? " A" : " B";
        Action action = match.answers().back();
        if (prompt.task == Task::Choose) {
            action = action::Choose{choices.at(0)};
            choices.erase(choices.begin());
            log += '?';
        } else if (prompt.task == Task::Declare) {
            action = action::Declare{3};
            log += 'n' + std::to_string(prompt.count);
        } else {
            log += prompt.task == Task::Offer ? "o" : std::to_string(match.allowed_points().size());
        }
        EXPECT_EQ(match.apply(prompt.actor, action), std::nullopt);
    }
    return log.substr(1);
}

constexpr Choice kBlack = Choice::Black;
constexpr Choice kWhite = Choice::White;

TEST(OpeningRules, AskWhatTheRuleBooksSay) {
    EXPECT_EQ(walk(Opening::Pro), "A1 B224 A199");
    EXPECT_EQ(walk(Opening::LongPro), "A1 B224 A175");
    EXPECT_EQ(walk(Opening::Swap, {kBlack}), "A225 A224 A223 B?");
    EXPECT_EQ(walk(Opening::Swap1, {kBlack}), "A225 B?");
    EXPECT_EQ(walk(Opening::Swap2, {Choice::Defer, kWhite}), "A225 A224 A223 B? B222 B221 A?");
    EXPECT_EQ(walk(Opening::Rif, {kWhite}), "A1 A8 A23 B? B222 Ao Ao B2");
    EXPECT_EQ(walk(Opening::Yamaguchi, {kBlack}), "A1 A8 A23 An12 B? A222 Bo Bo Bo A3");
    EXPECT_EQ(walk(Opening::Soosorv8, {kWhite, kWhite}), "A1 A8 A23 B? B222 Bn8 A? Bo Bo Bo A3");
    EXPECT_EQ(walk(Opening::Taraguchi10, {kBlack, kBlack, kWhite, kWhite, kWhite}),
              "A1 B? A8 B? B23 A? A46 B? A77 B?");
    EXPECT_EQ(walk(Opening::Taraguchi10, {kWhite, kBlack, kWhite, Choice::Defer}),
              "A1 B? B8 A? A23 B? B46 A? Ao Ao Ao Ao Ao Ao Ao Ao Ao Ao B10");
}

TEST(OpeningRules, RefuseWithTheReason) {
    Match match(Game(Rule::Renju), Opening::Soosorv8);
    const auto act = [&](const Action& action) { return match.apply(match.on_turn(), action); };
    EXPECT_EQ(act(action::Place{at("h9")}), Refusal::OutsideZone);
    for (const char* name : {"h8", "h9", "i8"}) act(action::Place{at(name)});
    act(action::Choose{kWhite});
    act(action::Place{at("i9")});
    EXPECT_EQ(act(action::Place{at("a1")}), Refusal::NumberDue);
    EXPECT_EQ(act(action::Declare{9}), Refusal::NotAllowedNow);
    act(action::Declare{2});
    act(action::Choose{kBlack});
    EXPECT_EQ(act(action::Offer{at("g7")}), std::nullopt);
    EXPECT_EQ(act(action::Offer{at("g7")}), Refusal::Taken);
    EXPECT_EQ(act(action::Offer{at("j7")}), Refusal::Symmetric);
    EXPECT_EQ(act(action::Offer{at("g8")}), std::nullopt);
    EXPECT_EQ(act(action::Place{at("j7")}), Refusal::NotOffered);
    EXPECT_EQ(act(action::Place{at("g8")}), std::nullopt);
    EXPECT_EQ(act(action::Pass{}), Refusal::NotAllowedNow) << "only five stones stand";
}

TEST(Passes, AreForRenjuAlone) {
    for (const Rule rule : kRules) {
        Match match(game_of("h8h9i9g7a1o1", rule));
        EXPECT_EQ(match.apply(Player::First, action::Pass{}).has_value(), rule != Rule::Renju);
    }
}

TEST(NamedOpenings, EveryWayToPlaceThreeStonesHasOneOf26Names) {
    std::set<std::string_view> names;
    Match start(Game(Rule::Renju), Opening::Rif);
    start.apply(Player::First, start.answers().front());
    for (const Action& second : start.answers()) {
        Match match = start;
        match.apply(Player::First, second);
        for (const Point third : match.allowed_points()) {
            Game game = match.game();
            game.play(third);
            names.insert(named_opening(game).value().name);
        }
    }
    EXPECT_EQ(names.size(), 26U);
    EXPECT_EQ(named_opening(game_of("h8g8g7a1b2")).value().code, "D4");
    EXPECT_FALSE(named_opening(game_of("h8h10i9")));
    EXPECT_FALSE(named_opening(game_of("h8h9")));
}

TEST(Caro, AFiveThatIsShutInDoesNotWinAndTheEdgeShutsNothingIn) {
    const auto wins = [](Rule rule, const char* black, const char* white) {
        return Game(rule, board_of(black, white)).outcome().has_value();
    };
    for (const Rule rule : {Rule::Caro, Rule::LongCaro}) {
        EXPECT_FALSE(wins(rule, "b1 c1 d1 e1 f1", "a1 g1"));
        EXPECT_TRUE(wins(rule, "b1 c1 d1 e1 f1", "a1"));
        EXPECT_TRUE(wins(rule, "a1 b1 c1 d1 e1", "f1"));
        EXPECT_EQ(wins(rule, "b1 c1 d1 e1 f1 g1", "a1 h1"), rule == Rule::LongCaro);
    }
}

}  // namespace
}  // namespace gomoku
