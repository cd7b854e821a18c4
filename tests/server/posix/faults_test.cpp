#include <thread>

#include "gomoku/base/random.hpp"
#include "gomoku/net/client.hpp"
#include "gomoku/play/game_state.hpp"
#include "gomoku/rules/action_names.hpp"
#include "support/files.hpp"
#include "support/server_process.hpp"

namespace gomoku::server {
namespace {

/// Doubles messages, and cuts the line with whatever is on it.
class BadLine : public net::Socket {
  public:
    BadLine(const net::Address& server, Random& random)
        : socket_(net::open_socket(server, server.target_of("K7M2QX"), {})), random_(random) {}

    void send(std::string text) override {
        if (cuts()) return;
        if (random_.next() % 3 == 0) socket_->send(text);
        socket_->send(text);
    }

    std::optional<std::string> receive() override {
        if (repeat_) return std::exchange(repeat_, {});
        auto text = socket_ ? socket_->receive() : std::nullopt;
        if (!text || cuts()) return std::nullopt;
        if (random_.next() % 3 == 0) repeat_ = text;
        return text;
    }

    std::optional<net::Break> ending() override { return socket_ ? socket_->ending() : net::Break::Lost; }

  private:
    bool cuts() {
        if (random_.next() % 16 == 0) socket_.reset();
        return !socket_;
    }

    std::unique_ptr<net::Socket> socket_;
    std::optional<std::string> repeat_;
    Random& random_;
};

const Options kTerms{.rule = Rule::Renju, .size = 22, .opening = Opening::Taraguchi10, .time = {90, 0}};

std::vector<std::string> names_in(const Match& match) {
    std::vector<std::string> names;
    for (const Event& event : match.history()) names.push_back(name_of(event.action, kTerms.size));
    return names;
}

class Faults : public testing::Test {
  protected:
    net::Client client_for(net::request::Enter::Way way, char token) {
        return {[this] { return std::make_unique<BadLine>(address, line_random); },
                {way, std::string(32, token), "Mei", kTerms}};
    }

    /// What a side is told never loses what it was told before, and is just what was played.
    void update(net::Client& client, play::GameState& state) {
        client.update(Milliseconds(client.is_connected() || !client.trouble() ? 1 : 50));
        ASSERT_FALSE(client.has_given_up());
        const auto ruling = client.take_ruling();
        if (!ruling) return;
        const auto told = names_in(ruling->match);
        ASSERT_GE(told.size(), state.match().history().size());
        ASSERT_LE(told.size(), played.size());
        ASSERT_TRUE(std::equal(told.begin(), told.end(), played.begin()));
        state.follow(*ruling);
    }

    template <class Done>
    void run_until(Done done) {
        for (int round = 0; !done() && !HasFatalFailure(); ++round) {
            ASSERT_LT(round, 300'000);
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            for (std::size_t side = 0; side < clients.size(); ++side) update(clients[side], states.at(side));
        }
    }

    bool is_settled() const {
        return std::all_of(clients.begin(), clients.end(), [this](const net::Client& client) {
            return client.room() && client.room()->match.history().size() == played.size();
        });
    }

    TempFolder data;
    std::optional<ServerProcess> server{std::in_place, data.path(), 0};
    net::Address address = server->address();
    Random line_random{1};
    std::vector<net::Client> clients;
    std::array<play::GameState, 2> states{play::GameState(kTerms), play::GameState(kTerms)};
    std::vector<std::string> played;
};

TEST_F(Faults, CutsRepeatsAndAHundredKillsLoseNoMove) {
    clients.push_back(client_for(net::request::Enter::Way::Create, 'a'));
    run_until([this] { return is_settled(); });
    clients.push_back(client_for(net::request::Enter::Way::Join, 'b'));
    run_until([this] { return is_settled() && clients[0].room()->is_full(); });
    Random random(19);
    for (int kills = 0; kills < 100 && !HasFatalFailure();) {
        const Match& match = states[0].match();
        const auto answers = match.answers();
        const Action action = answers.at(random.next() % answers.size());
        if (Match next = match; next.apply(match.on_turn(), action) || next.outcome()) continue;
        played.push_back(name_of(action, kTerms.size));
        clients.at(static_cast<std::size_t>(match.on_turn())).submit(action);
        // Before the server has read the move, while it stores it, or just after it has told of it.
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::microseconds(random.next() % 4'000);
        if (random.next() % 3 != 0) {
            run_until([&] { return is_settled() || std::chrono::steady_clock::now() >= deadline; });
            server.reset();
            address = server.emplace(data.path(), 0).address();
            ++kills;
        }
        run_until([this] { return is_settled(); });
    }
    clients[1].submit(action::Resign{});
    run_until([this] { return states[0].outcome() && states[1].outcome(); });
    EXPECT_EQ(names_in(states[0].match()), played);
    EXPECT_TRUE(states[0].record() == states[1].record());
}

}  // namespace
}  // namespace gomoku::server
