#include "gomoku/server/lobby.hpp"

#include <deque>

#include <sqlite3.h>

#include "gomoku/base/base32.hpp"
#include "gomoku/base/random.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/net/codes.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/rules/action_names.hpp"
#include "support/files.hpp"

namespace gomoku::server {
namespace {

using net::Fault;
using std::chrono::seconds;
using Way = net::request::Enter::Way;

struct Visitor : Peer {
    void send(std::string text) override {
        const net::Reply reply = net::read_reply(text).value();
        heard += text;
        if (const auto* state = std::get_if<net::reply::State>(&reply))
            std::tie(room, you) = std::tie(state->room, state->you);
        if (const auto* failure = std::get_if<net::reply::Failure>(&reply)) fault = failure->fault;
    }
    void close() override { is_closed = true; }

    net::RoomState room;
    std::optional<Player> you;
    std::optional<Fault> fault;
    std::string heard;
    bool is_closed = false;
};

class Rooms : public testing::Test {
  protected:
    void SetUp() override { restart(); }

    void restart(const Capacity& limits = {}) {
        lobby.reset();
        lobby.emplace(Store(file), limits, [this](const std::string& problem) { reported += problem; });
        now = lobby->stored_uptime();
    }

    std::optional<Fault> say(Visitor& visitor, const std::string& text) {
        visitor.fault.reset();
        lobby->hear(visitor, text, now);
        lobby->commit(now);
        return visitor.fault;
    }

    Visitor& arrive(const std::string& address = "here") {
        lobby->arrive(visitors.emplace_back(), address, code, now);
        return visitors.back();
    }

    Visitor& enter(Way way, char token, const Options& terms = {}, const std::string& address = "here") {
        Visitor& visitor = arrive(address);
        say(visitor,
            net::text_of(net::request::Enter{way, std::string(net::kTokenLength, token), "Mei", terms}));
        return visitor;
    }

    void begin(const Options& terms = {}) {
        mei = &enter(Way::Create, 'a', terms);
        jonas = &enter(Way::Join, 'b');
    }

    void pass(Milliseconds time) {
        now += time;
        lobby->tick(now);
        lobby->commit(now);
    }

    std::optional<Fault> act(Visitor* who, const std::string& name) {
        return say(*who, net::text_of(net::request::Act{who->room.step, name}));
    }
    std::optional<Fault> propose(Visitor* who, OfferKind kind) {
        return say(*who, net::text_of(net::request::Propose{who->room.step, kind}));
    }
    std::optional<Fault> answer(Visitor* who, bool yes) {
        return say(*who, net::text_of(net::request::Answer{who->room.step, yes}));
    }
    Visitor* on_turn() const { return mei->you == mei->room.match.on_turn() ? mei : jonas; }
    std::size_t actions() const { return mei->room.match.history().size(); }

    void play(std::string_view names) {
        for (const auto name : split(names, ","))
            ASSERT_EQ(act(on_turn(), std::string(name)), std::nullopt) << name;
    }

    void keep_on_disk() {
        file = folder / "rooms.sqlite";
        restart();
    }

    void edit_file(const char* statement) {
        lobby.reset();
        sqlite3* database = nullptr;
        sqlite3_open(file.string().c_str(), &database);
        EXPECT_EQ(sqlite3_exec(database, statement, nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(database);
    }

    TempFolder folder;
    std::filesystem::path file;
    std::deque<Visitor> visitors;
    std::optional<Lobby> lobby;
    std::string reported;
    std::string code = "K7M2QX";
    Uptime now{};
    Visitor* mei = nullptr;
    Visitor* jonas = nullptr;
};

TEST_F(Rooms, RefereeEveryRuleAndOpeningAsAMatchDoes) {
    Random random(19);
    for (const Opening opening : kOpenings) {
        for (const Rule rule : kRules) {
            restart();
            const Options terms{.rule = rule, .opening = opening};
            if (opening_rule(opening).is_renjus && rule != Rule::Renju) {
                EXPECT_EQ(enter(Way::Create, 'a', terms).fault, Fault::Malformed);
                continue;
            }
            begin(terms);
            Match match = net::match_under(terms);
            while (match.history().size() < 24 && !match.outcome()) {
                const auto answers = match.answers();
                const Action action = answers.at(random.next() % answers.size());
                play(name_of(action, terms.size));
                match.apply(match.on_turn(), action);
            }
            EXPECT_EQ(jonas->room.match.game().moves(), match.game().moves());
            EXPECT_EQ(jonas->room.match.decisions(), match.decisions());
        }
    }
}

TEST_F(Rooms, TakeNoMoveOutOfTurnFromASpectatorOrWithAWrongToken) {
    mei = &enter(Way::Create, 'a');
    EXPECT_EQ(act(mei, "h8"), Fault::Refused);
    Visitor& spectator = enter(Way::Watch, 'b');
    jonas = &enter(Way::Join, 'b');
    Visitor& impostor = enter(Way::Join, 'c');
    EXPECT_EQ(act(jonas, "h8"), Fault::Refused);
    EXPECT_THAT(jonas->heard, HasSubstr("not_your_turn"));
    for (Visitor* outsider : {&spectator, &impostor}) {
        EXPECT_EQ(act(outsider, "h8"), Fault::NoSeat);
        EXPECT_EQ(act(outsider, "resign"), Fault::NoSeat);
        EXPECT_EQ(propose(outsider, OfferKind::Draw), Fault::NoSeat);
    }
    EXPECT_EQ(enter(Way::Create, 'c').fault, Fault::CodeTaken);
    EXPECT_EQ(act(&arrive(), "h8"), Fault::Malformed);
    EXPECT_EQ(actions(), 0U);
    play("h8");
    EXPECT_EQ(spectator.room.match.history().size(), 1U);
    EXPECT_EQ(mei->room.spectators, 2);
    for (const char* secret : {"aaaaaaaaaaaa", "bbbbbbbbbbbb", "digest"})
        EXPECT_THAT(spectator.heard, Not(HasSubstr(secret)));
}

TEST_F(Rooms, TellOfAMoveOnlyOnceItIsStoredAndPlayARepeatOnce) {
    begin({.opening = Opening::Swap2});
    const std::string move = net::text_of(net::request::Act{mei->room.step, "h8"});
    lobby->hear(*mei, move, now);
    EXPECT_EQ(actions(), 0U);
    EXPECT_EQ(say(*mei, move), Fault::Stale);
    EXPECT_EQ(actions(), 1U);
    propose(mei, OfferKind::Undo);
    answer(jonas, true);
    EXPECT_EQ(say(*mei, move), Fault::Stale);
    EXPECT_EQ(actions(), 0U);
}

TEST_F(Rooms, NeedConsentForAnUndoADrawAndARematch) {
    begin();
    play("h8,i9,j10,a1");
    propose(mei, OfferKind::Undo);
    EXPECT_EQ(answer(mei, true), Fault::Refused);
    answer(jonas, true);
    EXPECT_EQ(actions(), 2U);
    propose(mei, OfferKind::Draw);
    answer(jonas, false);
    EXPECT_EQ(propose(mei, OfferKind::Draw), Fault::Refused);
    EXPECT_EQ(propose(mei, OfferKind::Rematch), Fault::Refused);
    propose(jonas, OfferKind::Draw);
    play("a2");
    EXPECT_FALSE(mei->room.offers.open);
    propose(jonas, OfferKind::Draw);
    play("a3");
    answer(mei, true);
    EXPECT_EQ(mei->room.match.outcome().value().ending, Ending::Agreement);
    const std::string first_game = mei->room.game;
    propose(jonas, OfferKind::Rematch);
    answer(mei, true);
    EXPECT_NE(mei->room.game, first_game);
    EXPECT_EQ(jonas->you, Player::First);
    act(mei, "resign");
    propose(mei, OfferKind::Rematch);
    answer(jonas, true);
    EXPECT_EQ(mei->room.seats[jonas->you.value()].value().half_points, 3);
}

TEST_F(Rooms, HoldALimitForEachMoveAfterARestartUntilBothAreBack) {
    keep_on_disk();
    begin({.time = {.move_seconds = 5}});
    play("h8");
    restart();
    pass(seconds(100));
    begin({.time = {.move_seconds = 5}});
    pass(seconds(4));
    play("i9");
    pass(seconds(5));
    EXPECT_EQ(mei->room.match.outcome(), (Outcome{Colour::White, Ending::Time}));
}

TEST_F(Rooms, KeepTheClocksAndChargeNobodyWhileDown) {
    keep_on_disk();
    begin({.time = {1, 5}});
    pass(seconds(100));
    play("h8");
    pass(seconds(10));
    play("i9");
    pass(seconds(20));
    restart();
    begin();
    EXPECT_EQ(jonas->you, Player::Second);
    EXPECT_EQ(mei->room.clock.left(), (PerPlayer<Milliseconds>{{seconds(40), seconds(55)}}));
    now += seconds(40);
    EXPECT_EQ(act(mei, "j10"), Fault::Stale);
    EXPECT_EQ(mei->room.match.outcome(), (Outcome{Colour::White, Ending::Time}));
    lobby.reset();
    EXPECT_THAT(os::read_file(file), Not(HasSubstr("aaaaaaaaaaaa")));
}

TEST_F(Rooms, TakeEqualProposalsAsAgreement) {
    begin();
    play("h8,i9,j10");
    for (const OfferKind kind : {OfferKind::Undo, OfferKind::Draw, OfferKind::Rematch}) {
        EXPECT_EQ(propose(mei, kind), std::nullopt);
        EXPECT_EQ(propose(mei, kind), Fault::Refused);
        EXPECT_EQ(propose(jonas, kind == OfferKind::Draw ? OfferKind::Undo : OfferKind::Draw),
                  Fault::Refused);
        EXPECT_EQ(propose(jonas, kind), std::nullopt);
        EXPECT_FALSE(mei->room.offers.open);
        EXPECT_EQ(actions(), kind == OfferKind::Rematch ? 0U : 2U);
    }
    EXPECT_EQ(mei->room.round, 1);
    EXPECT_EQ(mei->room.seats[Player::First].value().half_points, 1);
}

TEST_F(Rooms, RunAGameAndItsClocksAsABoardForTwoDoes) {
    Random random(27);
    for (const Opening opening : kOpenings) {
        restart();
        const TimeControl time = random.chance(50) ? TimeControl{3, 7} : TimeControl{.move_seconds = 25};
        const Options terms{.rule = Rule::Renju, .opening = opening, .time = time};
        begin(terms);
        play::GameSession local({play::GameState(terms)}, {});
        const Match& match = local.state().match();
        while (!match.outcome()) {
            const Milliseconds thought(200 + (random.next() % 25'000));
            pass(thought);
            local.update(thought);
            if (match.outcome()) break;
            if (const auto dice = random.next() % 100; dice < 25 && actions() > 0) {
                Visitor* last = mei->you == match.history().back().player ? mei : jonas;
                if (propose(last, OfferKind::Undo)) continue;  // A draw is on offer.
                answer(last == mei ? jonas : mei, true);
                local.offer(OfferKind::Undo);
            } else if (dice < 35 && !match.is_in_opening()) {
                const bool agrees = dice == 34;
                if (propose(on_turn(), OfferKind::Draw)) continue;  // A room takes one offer a turn.
                if (dice % 2 == 1 || agrees) answer(on_turn() == mei ? jonas : mei, agrees);
                local.offer(OfferKind::Draw);
                if (dice % 2 == 1) local.answer(false);
                if (agrees) local.answer(true);
            } else {
                const auto answers = match.answers();
                const Action action = answers.at(random.next() % answers.size());
                play(name_of(action, terms.size));
                local.act(action);
            }
            ASSERT_EQ(mei->room.offers.open, local.open_offer());
            ASSERT_EQ(mei->room.clock.left(), local.state().clock().left());
        }
        EXPECT_EQ(mei->room.match.outcome(), match.outcome());
        EXPECT_EQ(mei->room.match.game().moves(), match.game().moves());
        EXPECT_EQ(mei->room.match.decisions(), match.decisions());
    }
}

TEST_F(Rooms, LetOnlyTheInviterWithdrawAndOnlyWhileASeatIsFree) {
    const auto withdraw = [this](Visitor& who) {
        return say(who, net::text_of(net::request::Withdraw{who.room.step}));
    };
    mei = &enter(Way::Create, 'a');
    EXPECT_EQ(withdraw(enter(Way::Watch, 'c')), Fault::NoSeat);
    EXPECT_EQ(withdraw(*mei), std::nullopt);
    pass({});
    EXPECT_EQ(mei->fault, Fault::NoRoom);
    begin();
    EXPECT_EQ(withdraw(*mei), Fault::Refused);
}

TEST_F(Rooms, StartNoClockForSomebodyWhoHasNotSeenTheGame) {
    begin({.time = {1, 0}});
    lobby->leave(*jonas);
    play("h8");
    pass(seconds(100));
    jonas = &enter(Way::Join, 'b');
    EXPECT_TRUE(jonas->room.clock_runs());
    EXPECT_EQ(jonas->room.clock.left(Player::Second), seconds(60));
}

TEST_F(Rooms, HangUpOnWhatIsMalformedOversizedOrAFlood) {
    const std::string join = R"({"version":1,"type":"join","token":")" + std::string(32, 'a') + '"';
    for (const std::string& text : std::vector<std::string>{
             "", "[]", "\xff", R"({"version":1,"type":"chat"})", R"({"version":1,"type":"join","token":"a"})",
             join + R"(,"name":")" + std::string(25, 'x') + "\"}", join + R"(,"x":[[[[[1]]]]]})",
             join + std::string(net::kLongestRequest, ' ') + '}',
             replaced(join, "join", "create") + R"(,"terms":{"size":99}})"}) {
        Visitor& visitor = arrive();
        EXPECT_EQ(say(visitor, text), Fault::Malformed) << text;
        EXPECT_TRUE(visitor.is_closed);
    }
    EXPECT_EQ(say(arrive(), R"({"version":2,"type":"ping"})"), Fault::Version);
    begin();
    for (int count = 1; count < kMessageRate.burst; ++count)
        EXPECT_EQ(say(*mei, net::text_of(net::request::Ping{})), std::nullopt);
    EXPECT_EQ(say(*mei, net::text_of(net::request::Ping{})), Fault::Flood);
    pass({});
    EXPECT_FALSE(jonas->room.is_present(Player::First));
}

TEST_F(Rooms, SlowAGuesserButNeverASeatsHolderOrAnotherAddress) {
    begin();
    code = "000000";
    for (int count = 0; count < kGuessRate.burst; ++count)
        EXPECT_EQ(enter(Way::Watch, 'c').fault, Fault::NoRoom);
    EXPECT_EQ(enter(Way::Create, 'c').fault, Fault::SlowDown);
    code = "K7M2QX";
    EXPECT_EQ(enter(Way::Watch, 'c').fault, Fault::SlowDown);
    EXPECT_EQ(enter(Way::Join, 'b').you, Player::Second);
    EXPECT_EQ(enter(Way::Watch, 'c', {}, "there").fault, std::nullopt);
    pass(kGuessRate.period);
    EXPECT_EQ(enter(Way::Watch, 'c').fault, std::nullopt);
}

TEST_F(Rooms, LetAClassInAfterItsTypingErrors) {
    begin();
    code = "000000";
    for (int count = 0; count < 40; ++count) enter(Way::Join, 'c');
    code = "K7M2QX";
    EXPECT_EQ(enter(Way::Join, 'c').fault, std::nullopt);
}

TEST_F(Rooms, CountARefusedRoomAsAGuess) {
    restart({.rooms = 1});
    begin();
    code = "000000";
    for (int count = 0; count < kGuessRate.burst; ++count)
        EXPECT_EQ(enter(Way::Create, 'c').fault, Fault::Full);
    code = "K7M2QX";
    EXPECT_EQ(enter(Way::Create, 'c').fault, Fault::SlowDown);
}

TEST_F(Rooms, TellOfComingAndGoingOnlyOnceATick) {
    begin();
    const std::string before = mei->heard;
    for (int count = 0; count < 10; ++count) EXPECT_EQ(enter(Way::Watch, 'c').room.spectators, count + 1);
    EXPECT_EQ(mei->heard, before);
    pass({});
    EXPECT_EQ(mei->room.spectators, 10);
}

TEST_F(Rooms, KeepTheRematchOfferOfWhoeverIsStillThere) {
    begin();
    act(mei, "resign");
    propose(mei, OfferKind::Rematch);
    lobby->leave(*mei);
    pass({});
    propose(jonas, OfferKind::Rematch);
    EXPECT_EQ(jonas->room.offers.open, (Proposal{OfferKind::Rematch, Player::Second}));
}

TEST_F(Rooms, BeginNoRematchWithSomebodyWhoHasLeft) {
    begin();
    act(mei, "resign");
    propose(mei, OfferKind::Rematch);
    lobby->leave(*mei);
    pass({});
    answer(jonas, true);
    EXPECT_EQ(jonas->room.round, 0);
}

TEST_F(Rooms, AreLimitedInNumberAndInCompany) {
    restart({.rooms = 3, .per_address = 2});
    std::vector<std::optional<Fault>> faults;
    for (const char* address : {"here", "here", "here", "there", "there"}) {
        code = in_base32(static_cast<std::uint32_t>(faults.size()), net::kCodeLength);
        faults.push_back(enter(Way::Create, 'a', {}, address).fault);
    }
    EXPECT_THAT(faults,
                testing::ElementsAre(std::nullopt, std::nullopt, Fault::SlowDown, std::nullopt, Fault::Full));
    code = "000000";
    for (std::size_t count = 0; count < kMostAtASeat; ++count) enter(Way::Join, 'a');
    EXPECT_TRUE(visitors.front().is_closed);
    for (std::size_t count = 0; count < kMostSpectators; ++count) enter(Way::Watch, 'c');
    EXPECT_EQ(enter(Way::Watch, 'c').fault, Fault::Full);
}

TEST_F(Rooms, ExpireAsDoConnectionsThatSayNothing) {
    keep_on_disk();
    begin();
    code = "000000";
    const Visitor& waiting = enter(Way::Create, 'a');
    const Visitor& silent = arrive();
    pass(kTimeToSpeak);
    EXPECT_TRUE(silent.is_closed);
    pass(kInvitationLife);
    EXPECT_EQ(waiting.fault, Fault::NoRoom);
    EXPECT_FALSE(mei->is_closed);
    pass(kRoomLife);
    EXPECT_TRUE(mei->is_closed);
    lobby.reset();
    EXPECT_TRUE(Store(file).rooms().empty());
}

TEST_F(Rooms, OpenInOneServerAtATimeAndNeverFromANewerOne) {
    keep_on_disk();
    begin();
    EXPECT_THROW(Store{file}, Error);
    edit_file("INSERT INTO rooms VALUES ('000000', '{')");
    restart();
    EXPECT_THAT(reported, HasSubstr("damaged"));
    EXPECT_EQ(enter(Way::Join, 'b').you, Player::Second);
    edit_file("PRAGMA user_version = 99");
    const std::string newer = os::read_file(file);
    EXPECT_THROW(restart(), Error);
    EXPECT_EQ(os::read_file(file), newer);
}

TEST_F(Rooms, OfVersion1StillOpen) {
    file = folder.write("rooms.sqlite", os::read_file(GOMOKU_SAMPLES "/rooms-1.sqlite"));
    restart();
    jonas = &enter(Way::Join, 'b');
    EXPECT_EQ(jonas->room.terms.opening, Opening::Swap2);
    EXPECT_EQ(jonas->room.match.game().moves().size(), 3U);
    EXPECT_EQ(act(jonas, "choose white"), std::nullopt);
}

}  // namespace
}  // namespace gomoku::server
