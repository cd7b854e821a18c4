#include <deque>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server_state.hpp"

namespace gomoku::server {

namespace {

namespace websocket = beast::websocket;

class WebSocketSession : public Peer, public std::enable_shared_from_this<WebSocketSession> {
  public:
    WebSocketSession(ServerState& server, Connection connection)
        : server_(server), connection_(std::move(connection)) {}

    void accept(const HttpRequest& upgrade, std::string code) {
        stream_.next_layer().expires_never();
        stream_.set_option(websocket::stream_base::timeout{kTimeToSpeak, kLongestSilence, true});
        stream_.read_message_max(net::kLongestRequest);
        stream_.auto_fragment(false);
        stream_.async_accept(upgrade,
                             [this, self = shared_from_this(), code = std::move(code)](error_code error) {
                                 if (error) return;
                                 server_.lobby.arrive(*this, *connection_.at_address, code, server_.now());
                                 read();
                             });
    }

    /// A client that does not read is cut off. It gets the whole state again when it returns.
    void send(std::string text) override {
        if (outbox_.size() >= kMostUnsent) return stream_.next_layer().close();
        outbox_.push_back(std::move(text));
        if (outbox_.size() == 1) write();
    }

    void close() override {
        is_closing_ = true;
        if (outbox_.empty()) write();
    }

  private:
    void read() {
        stream_.async_read(buffer_, [this, self = shared_from_this()](error_code error, std::size_t) {
            server_.commit_soon();
            if (error) return server_.lobby.leave(*this);
            server_.lobby.hear(*this, {static_cast<const char*>(buffer_.data().data()), buffer_.size()},
                               server_.now());
            buffer_.clear();
            if (!is_closing_) read();
        });
    }

    void write() {
        if (outbox_.empty())
            return stream_.async_close(websocket::close_code::policy_error,
                                       [self = shared_from_this()](error_code) {});
        stream_.async_write(asio::buffer(outbox_.front()),
                            [this, self = shared_from_this()](error_code error, std::size_t) {
                                if (error) return stream_.next_layer().close();
                                outbox_.pop_front();
                                if (!outbox_.empty() || is_closing_) write();
                            });
    }

    ServerState& server_;
    Connection connection_;
    websocket::stream<beast::tcp_stream, false> stream_{std::move(connection_.stream)};
    beast::flat_buffer buffer_;
    std::deque<std::string> outbox_;
    bool is_closing_ = false;
};

}  // namespace

void serve_web_socket(ServerState& server, Connection connection, const HttpRequest& upgrade,
                      std::string code) {
    std::make_shared<WebSocketSession>(server, std::move(connection))->accept(upgrade, std::move(code));
}

}  // namespace gomoku::server
