#pragma once

#include <deque>
#include <memory>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "gomoku/net/socket.hpp"

namespace gomoku::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

/// Either end of a WebSocket. It belongs to its socket's thread, and lives while it has work under way.
class Channel : public std::enable_shared_from_this<Channel> {
  public:
    Channel(boost::asio::ip::tcp::socket socket, std::size_t longest_message);
    virtual ~Channel();

    /// As a client, on a socket that is not yet connected.
    void dial(const Address& server, std::string target);
    /// As a server. It pings a silent client, and then hangs up.
    void accept(const HttpRequest& upgrade, std::chrono::seconds to_shake_hands,
                std::chrono::seconds longest_silence);

    /// It waits its turn while the connection is being made.
    void queue(std::string text);
    std::size_t unsent() const { return outbox_.size(); }
    /// After what has been queued. Nothing more is read.
    void hang_up();
    /// At once.
    void cut();

  protected:
    virtual void on_open() {}
    virtual void on_text(std::string_view text) = 0;
    /// Once, if it never opens or a read fails.
    virtual void on_end(Break cause) = 0;

  private:
    struct Stream;
    using Done = std::function<void(boost::system::error_code)>;

    Done then(std::function<void()> next, Break cause);
    void secure(const std::string& host, const Done& done);
    void begin();
    void read();
    void write();

    std::unique_ptr<Stream> stream_;
    std::deque<std::string> outbox_;
    bool is_open_ = false;
    bool is_hanging_up_ = false;
    bool is_cut_ = false;
};

}  // namespace gomoku::net
