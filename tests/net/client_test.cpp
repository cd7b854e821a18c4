#include "gomoku/net/client.hpp"

#include <gmock/gmock.h>

#include "gomoku/base/text.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/rules/action_names.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::net {
namespace {

using std::chrono::seconds;
using testing::ElementsAre;

/// The test plays the server.
class Clients : public testing::Test {
  protected:
    struct Line : Socket {
        explicit Line(Clients& owner) : test(owner) {}
        void send(std::string text) override { test.sent.push_back(std::move(text)); }
        std::optional<std::string> receive() override { return std::exchange(test.reply, {}); }
        std::optional<Break> ending() override { return std::exchange(test.cut, {}); }

        Clients& test;
    };

    void show() {
        ++room.step;
        repeat();
    }

    void repeat() {
        sent.clear();
        reply = state_text(storage::json_text(room), Player::First);
        client->update({});
    }

    void play(const char* name) { room.match.apply(room.match.on_turn(), action_named(name, 15).value()); }
    std::string act(const char* name) const { return text_of(request::Act{room.step, name}); }

    std::vector<std::string> sent;
    std::optional<std::string> reply;
    std::optional<Break> cut;
    RoomState room{.code = "K7M2QX", .game = "0123abcd", .seats = {{Occupant{"Mei"}, Occupant{"Jonas"}}}};
    request::Enter entry{request::Enter::Way::Create, std::string(32, 'a')};
    std::shared_ptr<Client> client =
        std::make_shared<Client>([this] { return std::make_unique<Line>(*this); }, entry);
};

TEST_F(Clients, RepeatAMoveAfterACutUntilTheRoomShowsIt) {
    show();
    client->submit(action::Place{{7, 7}});
    cut = Break::Lost;
    client->update({});
    EXPECT_EQ(client->trouble(), Client::Trouble(Break::Lost));
    client->update(client->next_update());
    entry.way = request::Enter::Way::Join;
    EXPECT_EQ(sent.back(), text_of(entry));
    repeat();
    EXPECT_THAT(sent, ElementsAre(act("h8")));
    room.offers.open = {OfferKind::Draw, Player::Second};
    show();
    EXPECT_THAT(sent, ElementsAre(act("h8")));
    play("h8");
    show();
    EXPECT_THAT(sent, ElementsAre());
    EXPECT_FALSE(client->connection().is_sending);
}

TEST_F(Clients, StillResignIfTheOpponentMovedFirst) {
    play("h8");
    show();
    client->submit(action::Resign{});
    play("i9");
    show();
    EXPECT_THAT(sent, ElementsAre(act("resign")));
}

TEST_F(Clients, NoticeADeadLineButNotMerelyTheirOwnSleep) {
    show();
    client->update(seconds(600));
    EXPECT_THAT(sent, ElementsAre(text_of(request::Ping{})));
    EXPECT_TRUE(client->is_connected());
    client->update(client->next_update());
    EXPECT_FALSE(client->is_connected());
}

TEST_F(Clients, GiveUpOnAServerThatBreaksTheRules) {
    reply = replaced(state_text(storage::json_text(room), {}), R"("actions":[])", R"("actions":["h8","h8"])");
    client->update({});
    EXPECT_TRUE(client->has_given_up());
    EXPECT_FALSE(client->room());
}

TEST_F(Clients, AloneChangeARefereedGameAndLeaveNoUndoneMoveInIt) {
    storage::Resumption resumption = storage::Resumption::fresh({});
    resumption.id = room.game;
    play::GameSession game({.state = play::GameState({}, resumption), .referee = client}, {});
    for (const char* name : {"h8", "i9"}) play(name);
    show();
    game.update({});
    EXPECT_EQ(game.act(action::Place{{7, 7}}), Refusal::Taken);
    EXPECT_EQ(game.act(action::Place{{0, 0}}), std::nullopt);
    game.offer(OfferKind::Undo);
    EXPECT_EQ(game.state().game().moves().size(), 2U);
    room.offers.open = Proposal{OfferKind::Undo, Player::Second};
    show();
    room.offers.open.reset();
    room.match = Match();
    play("h8");
    play("resign");
    show();
    game.update({});
    EXPECT_EQ(game.state().outcome(), room.match.outcome());
    EXPECT_EQ(game.state().tree().end_of_line(records::GameTree::kRoot), game.state().tip());
    EXPECT_EQ(game.state().record().names[Colour::White], "Jonas");
    EXPECT_FALSE(game.is_refereed());
}

}  // namespace
}  // namespace gomoku::net
