#include "gomoku/rules/match.hpp"

#include <gtest/gtest.h>

#include "support/boards.hpp"

#include "gomoku/rules/offers.hpp"

namespace gomoku {
namespace {

void place_all(Match& match, Player player, std::string_view names) {
    for (const auto name : split(names))
        ASSERT_EQ(match.apply(player, action::Place{at(name)}), std::nullopt) << name;
}

TEST(Match, RefusesWithTheReasonAndChangesNothing) {
    Match match(Game(Rule::Renju, board_of("f8 g8 h9 h10", "a1")));
    EXPECT_EQ(match.apply(Player::Second, action::Place{at("c3")}), Refusal::NotYourTurn);
    EXPECT_EQ(match.apply(Player::First, action::Place{at("a1")}), Refusal::Taken);
    EXPECT_EQ(match.apply(Player::First, action::Place{{15, 0}}), Refusal::OffBoard);
    EXPECT_EQ(match.apply(Player::First, action::Place{at("h8")}), Refusal::Foul);
    EXPECT_EQ(match.apply(Player::First, action::Choose{Choice::White}), Refusal::NotAllowedNow);
    EXPECT_TRUE(match.game().moves().empty() && !match.outcome());

    EXPECT_EQ(match.apply(Player::First, action_for(at("h8"))), std::nullopt);
    EXPECT_EQ(match.outcome(), (Outcome{Colour::White, Ending::Foul}));
    EXPECT_EQ(match.apply(Player::Second, action::Resign{}), Refusal::GameOver);
    EXPECT_FALSE(match.prompt());
}

TEST(Offers, OneStandsThroughItsMakersMoveAndTwoEqualOnesAgree) {
    Match match;
    Offers offers;
    const Proposal blacks{OfferKind::Draw, Player::First};
    const Proposal whites{OfferKind::Draw, Player::Second};
    EXPECT_FALSE(offers.allows(match, {OfferKind::Undo, Player::First}));
    EXPECT_FALSE(offers.allows(match, {OfferKind::Rematch, Player::First}));
    EXPECT_EQ(offers.make(blacks), std::nullopt);
    EXPECT_FALSE(offers.allows(match, blacks));
    offers.follow_action(Player::First, match);
    EXPECT_EQ(Offers(offers).make(whites), blacks);
    offers.follow_action(Player::Second, match);
    EXPECT_EQ(offers.make(whites), std::nullopt) << "a move has declined the first";
}

TEST(Match, Swap2RunsThroughEachBranch) {
    for (const bool defers : {false, true}) {
        for (const Choice choice : {Choice::Black, Choice::White}) {
            Match match(Game(Rule::Standard), Opening::Swap2);
            EXPECT_EQ(match.apply(Player::First, action::Pass{}), Refusal::NotAllowedNow);
            place_all(match, Player::First, "h8 h9 h10");
            EXPECT_EQ(match.apply(Player::Second, action::Place{at("a1")}), Refusal::ChoiceDue);
            if (defers) {
                ASSERT_EQ(match.apply(Player::Second, action::Choose{Choice::Defer}), std::nullopt);
                EXPECT_EQ(match.prompt().value().count, 2);
                place_all(match, Player::Second, "c3 c4");
                EXPECT_EQ(match.apply(Player::First, action::Choose{Choice::Defer}), Refusal::NotAllowedNow);
            }
            const Player chooser = defers ? Player::First : Player::Second;
            ASSERT_EQ(match.apply(chooser, action::Choose{choice}), std::nullopt);
            EXPECT_FALSE(match.is_in_opening());
            EXPECT_EQ(match.colour_of(chooser), choice == Choice::Black ? Colour::Black : Colour::White);
            place_all(match, match.holder_of(Colour::White), "a1");
            EXPECT_EQ(match.game().board().at(at("a1")), Colour::White);
            match.apply(chooser, action::Resign{});
            EXPECT_EQ(match.outcome().value().winner, opponent(match.colour_of(chooser)));
        }
    }
}

TEST(RuleSets, AreFoundByTheirKeysAndNumbers) {
    for (const Rule rule : kRules) {
        EXPECT_EQ(rule_named(rule_set(rule).key), rule);
        if (const auto number = rule_set(rule).protocol_number) {
            EXPECT_EQ(rule_numbered(*number), rule);
        }
    }
    for (const Opening opening : kOpenings) EXPECT_EQ(opening_named(opening_rule(opening).key), opening);
}

}  // namespace
}  // namespace gomoku
