#include "gomoku/net/native/channel.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "gomoku/os/environment.hpp"
#include "gomoku/os/network.hpp"

namespace gomoku::net {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

namespace {

asio::ssl::context checking_tls() {
    asio::ssl::context tls(asio::ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
    tls.set_verify_mode(asio::ssl::verify_peer);
    const auto certificates = os::trusted_certificates();
    if (!certificates) tls.set_default_verify_paths();
    if (const auto file = os::variable("SSL_CERT_FILE"))
        SSL_CTX_load_verify_file(tls.native_handle(), file->c_str());
    for (const std::string& bytes : certificates.value_or(std::vector<std::string>())) {
        const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
        const std::unique_ptr<X509, decltype(&X509_free)> root(
            d2i_X509(nullptr, &start, static_cast<long>(bytes.size())), X509_free);
        X509_STORE_add_cert(SSL_CTX_get_cert_store(tls.native_handle()), root.get());
    }
    return tls;
}

}  // namespace

/// A socket with or without TLS, as one type. Beast and Asio are compiled anew for each type of stream,
/// buffer and handler, which takes many seconds.
struct Transport {
    using executor_type = tcp::socket::executor_type;  // NOLINT(readability-identifier-naming)
    using Done = std::function<void(error_code, std::size_t)>;

    explicit Transport(tcp::socket plain) : socket(std::move(plain)) {}

    executor_type get_executor() { return socket.get_executor(); }
    tcp::socket& next_layer() { return socket; }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        read({asio::buffer_sequence_begin(buffers), asio::buffer_sequence_end(buffers)},
             copyable(std::forward<Handler>(handler)));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        write({asio::buffer_sequence_begin(buffers), asio::buffer_sequence_end(buffers)},
              copyable(std::forward<Handler>(handler)));
    }

    template <class Handler>
    friend void async_teardown(boost::beast::role_type role, Transport& transport, Handler&& handler) {
        websocket::async_teardown(role, transport.socket, std::forward<Handler>(handler));
    }

    tcp::socket socket;
    std::unique_ptr<asio::ssl::stream<tcp::socket&>> tls;

  private:
    template <class Handler>
    static Done copyable(Handler handler) {
        return [held = std::make_shared<Handler>(std::move(handler))](error_code error, std::size_t bytes) {
            (*held)(error, bytes);
        };
    }

    void read(const std::vector<asio::mutable_buffer>& buffers, Done done) {
        tls ? tls->async_read_some(buffers, std::move(done))
            : socket.async_read_some(buffers, std::move(done));
    }

    void write(const std::vector<asio::const_buffer>& buffers, Done done) {
        tls ? tls->async_write_some(buffers, std::move(done))
            : socket.async_write_some(buffers, std::move(done));
    }
};

struct Channel::Stream : websocket::stream<Transport, false> {
    using stream::stream;

    boost::beast::flat_buffer received;
};

Channel::Channel(tcp::socket socket, std::size_t longest_message)
    : stream_(std::make_unique<Stream>(std::move(socket))) {
    stream_->read_message_max(longest_message);
    stream_->auto_fragment(false);
}

Channel::~Channel() = default;

/// A handler that goes on with `next`, or ends the connection for that cause.
Channel::Done Channel::then(std::function<void()> next, Break cause) {
    return [this, self = shared_from_this(), next = std::move(next), cause](error_code error) {
        if (!error && !is_cut_) return next();
        const auto& tls = stream_->next_layer().tls;
        cut();
        on_end(tls && SSL_get_verify_result(tls->native_handle()) != X509_V_OK ? Break::BadCertificate
                                                                               : cause);
    };
}

void Channel::dial(const Address& server, std::string target) {
    const std::string host =
        server.host.starts_with('[') ? server.host.substr(1, server.host.size() - 2) : server.host;
    const auto upgrade = [this, server, target = std::move(target)] {
        stream_->async_handshake(server.authority(), target, then([this] { begin(); }, Break::NotAServer));
    };
    const auto connected = [this, host, upgrade, is_secure = server.is_secure] {
        error_code ignored;
        // NOLINTNEXTLINE(bugprone-unused-return-value): it only repeats `ignored`.
        stream_->next_layer().socket.set_option(tcp::no_delay(true), ignored);
        is_secure ? secure(host, then(upgrade, Break::NotAServer)) : upgrade();
    };
    const auto resolver = std::make_shared<tcp::resolver>(stream_->get_executor());
    const auto resolved = [this, self = shared_from_this(), resolver, connected](
                              error_code error, const tcp::resolver::results_type& places) {
        if (error || is_cut_) return on_end(Break::UnknownHost);
        asio::async_connect(stream_->next_layer().socket, places,
                            [done = then(connected, Break::NoAnswer)](
                                error_code failure, const tcp::endpoint&) { done(failure); });
    };
    resolver->async_resolve(host, std::to_string(server.port), resolved);
}

void Channel::secure(const std::string& host, const Done& done) {
    Transport& transport = stream_->next_layer();
    asio::ssl::context checking = checking_tls();  // The stream keeps its own reference.
    transport.tls = std::make_unique<asio::ssl::stream<tcp::socket&>>(transport.socket, checking);
    SSL* tls = transport.tls->native_handle();
    if (SSL_set1_host(tls, host.c_str()) != 1) return done(asio::error::host_not_found);
    SSL_set_tlsext_host_name(tls, host.c_str());
    transport.tls->async_handshake(asio::ssl::stream_base::client, done);
}

void Channel::accept(const HttpRequest& upgrade, std::chrono::seconds to_shake_hands,
                     std::chrono::seconds longest_silence) {
    stream_->set_option(websocket::stream_base::timeout{to_shake_hands, longest_silence, true});
    stream_->async_accept(upgrade, then([this] { begin(); }, Break::Lost));
}

void Channel::begin() {
    is_open_ = true;
    if (!outbox_.empty()) write();
    on_open();
    read();
}

void Channel::read() {
    const auto hand_over = [this] {
        boost::beast::flat_buffer& received = stream_->received;
        on_text({static_cast<const char*>(received.data().data()), received.size()});
        received.clear();
        if (!is_hanging_up_) read();
    };
    stream_->async_read(stream_->received, [done = then(hand_over, Break::Lost)](
                                               error_code error, std::size_t) { done(error); });
}

void Channel::queue(std::string text) {
    outbox_.push_back(std::move(text));
    if (is_open_ && outbox_.size() == 1) write();
}

void Channel::hang_up() {
    is_hanging_up_ = true;
    if (outbox_.empty()) write();
}

void Channel::write() {
    if (outbox_.empty())
        return stream_->async_close(websocket::close_code::policy_error,
                                    [self = shared_from_this()](error_code) {});
    stream_->async_write(asio::buffer(outbox_.front()),
                         [this, self = shared_from_this()](error_code error, std::size_t) {
                             if (error) return cut();
                             outbox_.pop_front();
                             if (!outbox_.empty() || is_hanging_up_) write();
                         });
}

void Channel::cut() {
    is_cut_ = true;
    boost::beast::close_socket(stream_->next_layer().socket);
}

}  // namespace gomoku::net
