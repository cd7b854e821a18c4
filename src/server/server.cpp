#include "gomoku/server/server.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "gomoku/base/translation.hpp"
#include "gomoku/os/network.hpp"
#include "gomoku/os/system_reason.hpp"
#include "server_state.hpp"

namespace gomoku::server {

class Server::Listener {
  public:
    explicit Listener(const Setup& setup) : state(setup) {
        os::allow_many_sockets();
        try {
            const tcp::endpoint place(asio::ip::make_address(setup.listen), setup.port);
            acceptor.open(place.protocol());
            acceptor.set_option(tcp::acceptor::reuse_address(os::must_reuse_addresses()));
            acceptor.bind(place);
            acceptor.listen();
        } catch (const boost::system::system_error& error) {
            const std::string cause = tr("it cannot listen at {address} ({cause})",
                                         {{"address", setup.listen + ':' + std::to_string(setup.port)},
                                          {"cause", os::system_reason(error.code())}});
            if (error.code() == asio::error::address_in_use) throw net::PortInUse(cause);
            throw Error(cause);
        }
        accept();
        tick();
    }

    ServerState state;
    tcp::acceptor acceptor{state.context};
    std::optional<asio::signal_set> signals;

  private:
    void accept() {
        acceptor.async_accept([this](error_code error, tcp::socket socket) {
            // With no descriptor left, trying again at once would spin. The next tick does.
            is_accepting_ = !error;
            if (error) return;
            accept();
            welcome(std::move(socket));
        });
    }

    void welcome(tcp::socket socket) {
        error_code error;
        const tcp::endpoint from = socket.remote_endpoint(error);
        // NOLINTNEXTLINE(bugprone-unused-return-value): it only repeats `error`.
        if (!error) socket.set_option(tcp::no_delay(true), error);
        Connection connection{beast::tcp_stream(std::move(socket)), state.admit({}), nullptr};
        if (error || !connection.among_all) return;
        if (!state.setup.is_behind_proxy) connection.at_address = state.admit(address_key(from.address()));
        if (state.setup.is_behind_proxy || connection.at_address) serve_http(state, std::move(connection));
    }

    void tick() {
        timer_.expires_after(Milliseconds(250));
        timer_.async_wait([this](error_code) {
            state.lobby.tick(state.now());
            state.commit_soon();
            if (!std::exchange(is_accepting_, true)) accept();
            tick();
        });
    }

    asio::steady_timer timer_{state.context};
    bool is_accepting_ = true;
};

Server::Server(const Setup& setup) : listener_(std::make_unique<Listener>(setup)) {}

Server::~Server() = default;

std::uint16_t Server::port() const {
    return listener_->acceptor.local_endpoint().port();
}

void Server::run() {
    listener_->state.context.run();
}

void Server::stop() {
    listener_->state.context.stop();
}

void Server::obey_signals() {
    listener_->signals.emplace(listener_->state.context, SIGINT, SIGTERM).async_wait([this](error_code, int) {
        stop();
    });
}

}  // namespace gomoku::server
