#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/tcp_stream.hpp>

#include "gomoku/net/native/channel.hpp"
#include "gomoku/server/lobby.hpp"
#include "gomoku/server/server.hpp"

namespace gomoku::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;
using net::HttpRequest;

/// What all connections share.
class ServerState {
  public:
    /// Counts a connection for as long as it lasts.
    using Admission = std::shared_ptr<const std::string>;

    explicit ServerState(const Setup& chosen);

    /// It is read at each tick, so a long gap is the machine's sleep, which counts as being down.
    Uptime now();
    /// Null if there are too many. The empty address stands for all connections together.
    Admission admit(const std::string& address);
    /// After all other work that is ready, so that it shares the write.
    void commit_soon();

    const Setup setup;
    Lobby lobby;

  private:
    std::chrono::steady_clock::duration uptime_;
    std::chrono::steady_clock::time_point read_at_ = std::chrono::steady_clock::now();
    std::unordered_map<std::string, int> connections_;
    bool is_commit_due_ = false;

  public:
    /// Last, since the connections that it still holds use all of the above.
    asio::io_context context{1};
};

/// A connection that has been let in.
struct Connection {
    beast::tcp_stream stream;
    ServerState::Admission among_all;
    /// Holds the address. Behind a proxy it is known only from a request.
    ServerState::Admission at_address;
};

/// What limits are counted under. A household has a whole /64 of IPv6.
std::string address_key(const asio::ip::address& address);

/// Each of these takes the connection over.
void serve_http(ServerState& server, Connection connection);
void serve_web_socket(ServerState& server, Connection connection, const HttpRequest& upgrade,
                      std::string code);

}  // namespace gomoku::server
