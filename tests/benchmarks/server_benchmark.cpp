// The figures of docs/quality.md for the server: gomoku-server-benchmark [GAMES [MOVES]].

#include <algorithm>
#include <condition_variable>
#include <fstream>
#include <mutex>

#include <fmt/format.h>

#include "gomoku/base/base32.hpp"
#include "gomoku/net/codes.hpp"
#include "gomoku/net/messages.hpp"
#include "gomoku/net/socket.hpp"
#include "gomoku/os/network.hpp"
#include "gomoku/rules/action_names.hpp"
#include "support/files.hpp"
#include "support/server_process.hpp"

namespace gomoku {
namespace {

using SteadyClock = std::chrono::steady_clock;
using Way = net::request::Enter::Way;

constexpr std::chrono::microseconds kPeriod = std::chrono::seconds(2);
/// The room's step once both are seated.
constexpr int kFirstStep = 2;

/// Scattered, so that nobody wins.
std::string move_number(int number) {
    const int index = number * 98 % 225;
    return name_of(action::Place{{index / 15, index % 15}}, 15);
}

class Crowd {
  public:
    explicit Crowd(net::Address server) : server_(std::move(server)) {}

    void seat(std::size_t games) {
        constexpr std::size_t kAtOnce = 200;
        players_.resize(2 * games);
        for (const Way way : {Way::Create, Way::Join}) {
            for (std::size_t game = 0; game < games; ++game) {
                const std::size_t index = 2 * game + (way == Way::Join ? 1 : 0);
                const std::string code = in_base32(static_cast<std::uint32_t>(game), net::kCodeLength);
                auto& socket = players_[index].socket =
                    net::open_socket(server_, server_.target_of(code), [this, index] { wake(index); });
                socket->send(net::text_of(net::request::Enter{
                    way, net::random_hexadecimal(net::kTokenLength), "A player", {.time = {10, 5}}}));
                while ((game % kAtOnce == 0 || game + 1 == games) && players_[index].step == 0)
                    listen_until(SteadyClock::now() + std::chrono::milliseconds(1));
            }
        }
        listen_until(SteadyClock::now() + std::chrono::seconds(1));
    }

    /// A move is timed from when it was due, so that a late sender does not hide a delay.
    void play(int moves) {
        const std::size_t games = players_.size() / 2;
        const SteadyClock::time_point start = SteadyClock::now();
        for (int move = 0; move < moves; ++move) {
            for (std::size_t game = 0; game < games; ++game) {
                const SteadyClock::time_point due =
                    start + move * kPeriod + kPeriod * static_cast<long>(game) / static_cast<long>(games);
                listen_until(due);
                const std::size_t mover = 2 * game + static_cast<std::size_t>(move % 2);
                players_[mover ^ 1U].awaited = {kFirstStep + move + 1, due};
                players_[mover].socket->send(
                    net::text_of(net::request::Act{kFirstStep + move, move_number(move)}));
            }
        }
        listen_until(SteadyClock::now() + kPeriod);
    }

    std::vector<double> delays;

  private:
    struct Player {
        std::unique_ptr<net::Socket> socket;
        int step = 0;
        std::optional<std::pair<int, SteadyClock::time_point>> awaited;
    };

    void wake(std::size_t index) {
        const std::lock_guard lock(mutex_);
        woken_.push_back(index);
        changed_.notify_one();
    }

    void listen_until(SteadyClock::time_point end) {
        do {
            std::unique_lock lock(mutex_);
            changed_.wait_until(lock, end, [this] { return !woken_.empty(); });
            const std::vector<std::size_t> woken = std::exchange(woken_, {});
            lock.unlock();
            for (const std::size_t index : woken) hear(players_[index]);
        } while (SteadyClock::now() < end);
    }

    /// It reads no more than it must, since it shares the cores with the server.
    void hear(Player& player) {
        constexpr std::string_view kKey = R"("step":)";
        while (const auto text = player.socket->receive()) {
            if (text->find(kKey) == std::string::npos) throw Error(*text);
            player.step = std::stoi(text->substr(text->find(kKey) + kKey.size()));
            if (!player.awaited || player.awaited->first != player.step) continue;
            delays.push_back(
                std::chrono::duration<double, std::milli>(SteadyClock::now() - player.awaited->second)
                    .count());
            player.awaited.reset();
        }
        if (player.socket->ending()) throw Error("a connection has ended");
    }

    net::Address server_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::size_t> woken_;
    std::vector<Player> players_;
};

void measure(std::size_t games, int moves) {
    os::allow_many_sockets();
    const TempFolder data;
    const ServerProcess server(data.path(), 0, "--max-per-address 20000");
    Crowd crowd(server.address());
    crowd.seat(games);
    crowd.play(moves);
    std::vector<double>& delays = crowd.delays;
    std::sort(delays.begin(), delays.end());
    fmt::print(
        "{} of {} moves delivered: half within {:.1f} ms, 99% within {:.1f} ms, all within {:.1f} ms\n",
        delays.size(), games * static_cast<std::size_t>(moves), delays.at(delays.size() / 2),
        delays.at(delays.size() * 99 / 100), delays.back());
    std::ifstream status(fmt::format("/proc/{}/status", server.id()));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM")) fmt::print("the server's peak memory:{}\n", line.substr(6));
    }
}

}  // namespace
}  // namespace gomoku

int main(int argc, char** argv) try {
    gomoku::measure(argc > 1 ? std::stoul(argv[1]) : 5'000, argc > 2 ? std::stoi(argv[2]) : 40);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
