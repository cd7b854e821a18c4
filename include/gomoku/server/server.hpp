#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "gomoku/net/host.hpp"
#include "gomoku/server/limits.hpp"

namespace gomoku::server {

struct Setup {
    std::string listen = "127.0.0.1";
    /// 0 for any that is free.
    std::uint16_t port = net::kUsualPort;
    std::filesystem::path data;
    /// The browser build; empty for none.
    std::filesystem::path site{};
    /// Other sites whose pages may play here, as "https://club.example".
    std::vector<std::string> origins{};
    /// Whether X-Real-IP names the client.
    bool is_behind_proxy = false;
    Capacity limits{};
    std::function<void(const std::string&)> report = [](const std::string&) {};
};

/// The lobby and the site on one port, served by one thread that waits for no client.
class Server {
  public:
    /// Throws PortInUse or Error.
    explicit Server(const Setup& setup);
    ~Server();

    std::uint16_t port() const;
    /// Until `stop`. Throws Error if a change cannot be stored, of which nobody has then heard.
    void run();
    /// From any thread.
    void stop();
    /// Ctrl+C and the system's request to end will stop it.
    void obey_signals();

  private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

/// A server on a thread of its own, for the desktop game. Throws as the server's constructor does.
std::unique_ptr<net::Host> start_host(const Setup& setup);

}  // namespace gomoku::server
