#include "server_state.hpp"

namespace gomoku::server {

namespace {

class WebSocketSession : public Peer, public net::Channel {
  public:
    WebSocketSession(ServerState& server, Connection connection, std::string code)
        : Channel(connection.stream.release_socket(), net::kLongestRequest),
          server_(server),
          among_all_(std::move(connection.among_all)),
          at_address_(std::move(connection.at_address)),
          code_(std::move(code)) {}

    /// A client that does not read is cut off. It gets the whole state again when it returns.
    void send(std::string text) override { unsent() < kMostUnsent ? queue(std::move(text)) : cut(); }
    void close() override { hang_up(); }

  protected:
    void on_open() override { server_.lobby.arrive(*this, *at_address_, code_, server_.now()); }

    void on_text(std::string_view text) override {
        server_.commit_soon();
        server_.lobby.hear(*this, text, server_.now());
    }

    void on_end(net::Break /*cause*/) override {
        server_.commit_soon();
        server_.lobby.leave(*this);
    }

  private:
    ServerState& server_;
    ServerState::Admission among_all_;
    ServerState::Admission at_address_;
    std::string code_;
};

}  // namespace

void serve_web_socket(ServerState& server, Connection connection, const HttpRequest& upgrade,
                      std::string code) {
    std::make_shared<WebSocketSession>(server, std::move(connection), std::move(code))
        ->accept(upgrade, kTimeToSpeak, kLongestSilence);
}

}  // namespace gomoku::server
