#include <gtest/gtest.h>

#include "gomoku/play/recent.hpp"
#include "gomoku/storage/library.hpp"
#include "support/friend.hpp"

namespace gomoku::gui {
namespace {

class WithAFriend : public testing::Test, public Driver {
  protected:
    void SetUp() override { allow_hosting(*this); }

    void invite(const Options& terms = {}) {
        context().online.friends.change([&](net::Friends& friends) { friends.terms = terms; });
        click("friend");
        type("Mei");
        click("invite");
        jonas.join();
    }

    void move(const char* name) {
        play(name);
        jonas.catch_up();
    }

    /// The friend hosts this time.
    net::Invitation be_invited() {
        jonas.online.hooks = hooks;
        jonas.online.invite_here();
        jonas.wait_until([this] { return jonas.client().is_connected(); });
        return jonas.online.ticket().room;
    }

    std::size_t recent_games() { return storage::list_saves(context().folders.recent()).size(); }

    Friend jonas{*this};
};

TEST_F(WithAFriend, NothingListensUntilThePlayerInvites) {
    click("friend");
    EXPECT_FALSE(context().online.is_hosting());
    EXPECT_EQ(context().online.client(), nullptr);
    type(std::string(25, 'x'));
    click("invite");
    EXPECT_TRUE(shows("at most 24 characters"));
    EXPECT_FALSE(context().online.is_hosting());
}

TEST_F(WithAFriend, ContinueOpensTheGameJustLeftEvenWithNoStone) {
    invite({.time = {.move_seconds = 30}});
    click("menu");
    click("continue");
    wait_for_node("prompt");
    move("h8");
    EXPECT_EQ(jonas.client().room().value().terms.time, TimeControl{.move_seconds = 30});
    context().game->flush();
    EXPECT_EQ(recent_games(), 1U);
}

TEST_F(WithAFriend, HelpIsOffUntilTheGameIsOver) {
    context().settings.change(
        [](storage::Settings& settings) { settings.show_threats = settings.warn_of_losses = true; });
    invite();
    move("h8");
    jonas.act("a1");
    for (const char* id : {"hint", "analyse"}) EXPECT_TRUE(node(id).disabled) << id;
    click("more");
    for (const char* id : {"review-now", "study", "set-up", "new", "paste"})
        EXPECT_TRUE(node(id).disabled) << id;
    press(SDLK_ESCAPE);
    press(SDLK_LEFT);
    play("c3");
    EXPECT_FALSE(state().tree().has_variations());
    jonas.act("resign");
    EXPECT_TRUE(shows("You win!"));
    EXPECT_FALSE(node("analyse").disabled);
    click("review");
    EXPECT_FALSE(has("prompt"));
}

TEST_F(WithAFriend, ProposalsAreAskedAndAnsweredAndARematchKeepsTheScore) {
    invite();
    move("h8");
    click("undo");
    jonas.answer(false);
    EXPECT_TRUE(shows("Your friend declines."));
    jonas.act("i9");
    jonas.propose(OfferKind::Undo);
    click("agree");
    jonas.catch_up();
    EXPECT_EQ(stones(), 1);
    pick("more", "draw");
    jonas.answer(true);
    EXPECT_TRUE(shows("By agreement"));
    click("rematch");
    jonas.answer(true);
    jonas.wait_for("Your friend's move");
    EXPECT_EQ(node("score.first").label, "½");
    jonas.act("h8");
    context().game->flush();
    EXPECT_EQ(recent_games(), 2U);
}

TEST_F(WithAFriend, RematchKeepsItsPlaceAndMeaningWhoeverPressesFirst) {
    invite();
    jonas.act("resign");
    click("rematch");
    jonas.catch_up();
    EXPECT_TRUE(node("rematch").disabled) << "a second tap does nothing";
    EXPECT_TRUE(shows("You win!"));
    click("withdraw");
    jonas.catch_up();
    jonas.propose(OfferKind::Rematch);
    EXPECT_TRUE(shows("You win!"));
    EXPECT_TRUE(shows("Your friend offers another game."));
    click("rematch");
    jonas.wait_for("Your friend's move");
}

TEST_F(WithAFriend, OffersThatCrossOnTheWayAreAgreed) {
    invite();
    move("h8");
    jonas.act("i9");
    jonas.client().propose(OfferKind::Draw);
    context().online.client()->propose(OfferKind::Draw);
    jonas.wait_for("By agreement");
}

TEST_F(WithAFriend, AnOfferIsSeenAtAnEarlierMoveAndInAReview) {
    invite();
    move("h8");
    press(SDLK_LEFT);
    jonas.propose(OfferKind::Draw);
    EXPECT_TRUE(shows("Your friend offers a draw."));
    click("back-to-game");
    click("agree");
    jonas.catch_up();
    click("review");
    jonas.propose(OfferKind::Rematch);
    EXPECT_TRUE(shows("Your friend offers another game."));
    click("to-game");
    click("rematch");
    jonas.wait_for("Your friend's move");
}

TEST_F(WithAFriend, MovesThatARestoredServerLacksStayAsAVariation) {
    namespace fs = std::filesystem;
    const fs::path rooms = context().folders.hosted();
    invite();
    move("h8");
    jonas.act("a1");
    restart();
    fs::copy(rooms, home() / "backup");
    click("continue");
    jonas.wait_until([this] { return !jonas.client().is_connected(); });
    jonas.catch_up();
    move("h9");
    jonas.act("a2");
    restart();
    fs::remove_all(rooms);
    fs::copy(home() / "backup", rooms);
    click("continue");
    jonas.wait_until([this] { return !jonas.client().is_connected(); });
    jonas.catch_up();
    EXPECT_EQ(stones(), 2);
    move("c3");
    click("undo");
    jonas.answer(true);
    context().game->flush();
    EXPECT_EQ(recent_games(), 1U);
    const auto& tree = state().tree();
    ASSERT_EQ(tree.children(state().tip()).all().size(), 1U) << "an agreed undo leaves nothing";
    EXPECT_EQ(tree.children(tree.children(state().tip()).front()).all().size(), 1U);
}

TEST_F(WithAFriend, AnOlderSaveIsPlayedOnAsAGameOfItsOwn) {
    invite();
    move("h8");
    const auto save = home().write("save.sgf", records::write_sgf(state().full_record()));
    jonas.act("a1");
    click("menu");
    scenes().open(save);
    play("c3 c4");
    click("menu");
    click("continue");
    EXPECT_FALSE(context().game->is_refereed());
    EXPECT_EQ(stones(), 3);
}

TEST_F(WithAFriend, EveryInvitationIsListedAndCanBeShownAgainOrWithdrawn) {
    std::vector<std::string> links;
    click("friend");
    for (int room = 0; room < 2; ++room) {
        click("invite");
        jonas.wait_for_node("room-link");
        links.push_back(node("room-link").label);
        click("back");
    }
    click("room.2");
    jonas.join();
    EXPECT_EQ(context().online.ticket().room.link(), links[0]);
    for (const char* id : {"menu", "friend"}) click(id);
    EXPECT_TRUE(shows("Your move") && shows("Jonas") && shows("Waiting for your friend"));
    click("room.2");
    jonas.wait_for_node("withdraw");
    click("withdraw");
    jonas.wait_for_node("invite");
    EXPECT_FALSE(has("room.2"));
    jonas.online.join(net::Invitation::from(links[1], {}, {}));
    jonas.wait_until([this] { return jonas.client().has_given_up(); });
    EXPECT_EQ(jonas.client().trouble(), net::Client::Trouble(net::Fault::NoRoom));
}

TEST_F(WithAFriend, RematchOnAGameFromRecentReachesTheFriend) {
    invite();
    move("h8");
    jonas.act("resign");
    click("menu");
    scenes().open(storage::list_saves(context().folders.recent()).at(0).path);
    click("rematch");
    jonas.wait_until([this] { return jonas.client().room()->offers.open.has_value(); });
    jonas.answer(true);
    jonas.wait_for("Your friend's move");
}

TEST_F(WithAFriend, ALinkShowsTheTermsFirstAndASpectatorsLeadsBackToWatching) {
    jonas.online.friends.change([](net::Friends& friends) { friends.terms.rule = Rule::Renju; });
    const std::string link = be_invited().link();
    scenes().open_invitation(link);
    jonas.wait_for_node("room-terms");
    EXPECT_THAT(node("room-terms").label, testing::AllOf(HasSubstr("Renju"), HasSubstr("Jonas")));
    click("watch");
    const std::string way_back = context().online.way_back();
    restart();
    scenes().open_invitation(way_back);
    jonas.wait_for("Waiting for the players");
}

TEST_F(WithAFriend, ContinueHostsTheSameGameAgainAfterACrash) {
    invite({.opening = Opening::Swap2, .time = {5, 0}});
    for (const char* name : {"h8", "i9", "j8"}) move(name);
    restart();
    EXPECT_FALSE(context().online.is_hosting());
    click("continue");
    jonas.wait_until([this] { return !jonas.client().is_connected(); });
    jonas.act("choose black");
    EXPECT_TRUE(shows("Jonas swaps, and takes Black."));
    move("a1");
    EXPECT_EQ(jonas.client().room()->match.game().moves(), state().game().moves());
    click("menu");
    EXPECT_TRUE(shows("The clocks go on."));
    click("leave");
    EXPECT_EQ(recent_games(), 1U);
}

TEST_F(WithAFriend, ACodeLeadsToTheSeatAndTheLinkLeadsBackToIt) {
    const net::Invitation room = be_invited();
    for (const char* id : {"friend", "way.join"}) click(id);
    type(lower_case(room.local_code()));
    click("join");
    jonas.act("h8");
    restart();
    scenes().open_invitation(room.link());
    jonas.wait_for("Your move");
    move("i9");
    EXPECT_EQ(stones(), 2);
    click("menu");
    EXPECT_EQ(recent_games(), 1U);
}

TEST_F(WithAFriend, ASpectatorSeesTheGameAndKeepsNothing) {
    const net::Invitation room = be_invited();
    Friend mei(*this);
    scenes().open_invitation(room.link());
    click("watch");
    jonas.wait_for("Waiting for the players");
    mei.online.join(room);
    mei.wait_for("You are watching.");
    jonas.act("h8");
    play("i9");
    EXPECT_FALSE(context().online.client()->connection().is_sending);
    EXPECT_EQ(stones(), 1);
    click("menu");
    EXPECT_TRUE(has("one-player"));
    EXPECT_FALSE(has("continue"));
}

TEST_F(WithAFriend, AWrongCodeIsToldAndLeavesNoTicket) {
    net::Invitation room = be_invited();
    room.code = room.code == "000000" ? "111111" : "000000";
    scenes().open_invitation(room.link());
    click("join");
    jonas.wait_for("There is no such room.");
    EXPECT_TRUE(context().online.friends->tickets.empty());
}

TEST_F(WithAFriend, AGameWhoseServerIsGoneCanGoOnHere) {
    invite();
    move("h8");
    const auto start_host = std::exchange(hooks.start_host, {});
    restart();
    click("continue");
    jonas.wait_for("was lost");
    click("keep-here");
    play("i9");
    hooks.start_host = start_host;
    restart();
    click("continue");
    EXPECT_EQ(context().online.client(), nullptr);
    EXPECT_EQ(stones(), 2);
    for (const char* id : {"menu", "friend", "way.join", "room.1"}) click(id);
    jonas.wait_for_node("prompt");
    EXPECT_EQ(stones(), 1);
    click("menu");
    EXPECT_EQ(recent_games(), 2U);
}

TEST_F(WithAFriend, ASeatOutlastsAServerThatDoesNotKnowItsRoom) {
    invite();
    move("h8");
    const auto start_host = hooks.start_host;
    hooks.start_host = [&](const net::Address& address, const auto&) {
        return start_host(address, home() / "wrong");
    };
    restart();
    click("continue");
    jonas.wait_for("There is no such room.");
    hooks.start_host = start_host;
    restart();
    click("continue");
    jonas.wait_for("Your friend's move");
}

}  // namespace
}  // namespace gomoku::gui
