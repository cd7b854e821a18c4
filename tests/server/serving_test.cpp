#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "gomoku/net/client.hpp"
#include "gomoku/server/server.hpp"
#include "support/files.hpp"

namespace gomoku::server {
namespace {

using boost::asio::ip::tcp;
using testing::StartsWith;

/// A real server on loopback.
class Serving : public testing::Test {
  protected:
    void start() {
        home.write("secret.txt", "secret");
        home.write("site/index.html", "the page");
        home.write("site/.hidden", "secret");
        server.emplace(setup);
        thread = std::jthread([this] { server->run(); });
    }

    void TearDown() override { server->stop(); }

    tcp::socket connect() {
        tcp::socket socket(context);
        socket.connect({boost::asio::ip::address_v4::loopback(), server->port()});
        return socket;
    }

    /// All that comes until `end`, or until the server hangs up.
    std::string exchange(const std::string& request, const char* end) {
        tcp::socket socket = connect();
        boost::system::error_code ignored;
        boost::asio::write(socket, boost::asio::buffer(request), ignored);
        std::string response;
        boost::asio::read_until(socket, boost::asio::dynamic_buffer(response), end, ignored);
        return response;
    }

    std::string get(const std::string& target, const std::string& fields = {}) {
        return exchange("GET " + target + " HTTP/1.0\r\n" + fields + "\r\n", "never");
    }

    std::string upgrade_from(const std::string& origin) {
        return exchange(
            "GET /play?room=K7M2QX HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: "
            "Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nOrigin: " +
                origin + "\r\n\r\n",
            "\r\n\r\n");
    }

    std::unique_ptr<net::Socket> dial() {
        const net::Address address{.host = "127.0.0.1", .port = server->port()};
        return net::open_socket(address, address.target_of("K7M2QX"), {});
    }

    /// The next message, or "ended".
    static std::string next_from(net::Socket& socket) {
        for (int round = 0; round < 30'000; ++round) {
            if (auto text = socket.receive()) return *text;
            if (socket.ending()) return "ended";
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        throw Error("waited in vain");
    }

    TempFolder home;
    server::Setup setup{
        .port = 0, .data = home / "data", .site = home / "site", .origins = {"https://pages.example"}};
    boost::asio::io_context context;
    std::optional<Server> server;
    std::jthread thread;
};

TEST_F(Serving, NoPathClimbsOutOfTheSite) {
    start();
    std::error_code unsupported;
    std::filesystem::create_symlink(home / "secret.txt", home / "site/link.txt", unsupported);
    EXPECT_THAT(get("/?x"), testing::AllOf(StartsWith("HTTP/1.0 200"), HasSubstr("text/html"),
                                           testing::EndsWith("the page")));
    for (const std::string& path : std::vector<std::string>{
             "/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..\\secret.txt", "../secret.txt",
             "/link.txt", "/.hidden", "/../data/rooms.sqlite", "/NUL",
             '/' + (home / "secret.txt").generic_string()})
        EXPECT_THAT(get(path), StartsWith("HTTP/1.0 404")) << path;
    EXPECT_THAT(exchange("DELETE / HTTP/1.0\r\n\r\n", "\r\n"), StartsWith("HTTP/1.0 405"));
    EXPECT_EQ(get("/", "X: " + std::string(9'000, 'x') + "\r\n"), "");
}

TEST_F(Serving, OnlyOurOwnPagesAndThoseThatAreNamedMayPlay) {
    start();
    for (const char* origin : {"https://localhost", "https://pages.example"})
        EXPECT_THAT(upgrade_from(origin), StartsWith("HTTP/1.1 101"));
    for (const char* origin :
         {"https://other.example", "https://localhost.other.example", "https://localhost:8", "null"})
        EXPECT_THAT(upgrade_from(origin), StartsWith("HTTP/1.1 403"));
}

TEST_F(Serving, OnLoopbackOnlyItsOwnNamesAreAnswered) {
    start();
    for (const std::string host : {"localhost", "LocalHost:8555", "127.0.0.1:80", "[::1]:8555"})
        EXPECT_THAT(get("/", "Host: " + host + "\r\n"), StartsWith("HTTP/1.0 200")) << host;
    for (const std::string host :
         {"club.example", "localhost.club.example", "127.0.0.1.club.example:8555", "["})
        EXPECT_THAT(get("/", "Host: " + host + "\r\n"), StartsWith("HTTP/1.0 403")) << host;
}

TEST_F(Serving, BehindAProxyAnyNameIsAnswered) {
    setup.is_behind_proxy = true;
    start();
    EXPECT_THAT(get("/", "Host: club.example\r\nX-Real-IP: 127.0.0.1\r\n"), StartsWith("HTTP/1.0 200"));
}

TEST_F(Serving, AnOversizedMessageOrAFloodEndsOnlyItsOwnConnection) {
    start();
    const std::string ping = net::text_of(net::request::Ping{});
    const tcp::socket silent = connect();
    const auto large = dial();
    large->send(ping + std::string(net::kLongestRequest, ' '));
    EXPECT_EQ(next_from(*large), "ended");
    const auto flood = dial();
    for (int count = 0; count < 5'000; ++count) flood->send(ping);
    int answers = 0;
    while (next_from(*flood) != "ended") ++answers;
    EXPECT_LT(answers, 1'000);
    const auto polite = dial();
    polite->send(ping);
    EXPECT_THAT(next_from(*polite), HasSubstr("pong"));
}

TEST_F(Serving, AnAddressHasOnlySoManyConnectionsWhateverItClaims) {
    setup.limits.per_address = 1;
    start();
    const tcp::socket first = connect();
    EXPECT_EQ(get("/", "X-Real-IP: 192.0.2.1\r\n"), "");
}

TEST_F(Serving, BehindAProxyTheProxySaysWhoConnects) {
    setup.limits.per_address = 1;
    setup.is_behind_proxy = true;
    start();
    tcp::socket first = connect();
    boost::asio::write(first,
                       boost::asio::buffer(std::string("GET / HTTP/1.1\r\nX-Real-IP: 2001:db8::1\r\n\r\n")));
    std::string response;
    boost::asio::read_until(first, boost::asio::dynamic_buffer(response), "the page");
    EXPECT_THAT(get("/", "X-Real-IP: 2001:db8::2\r\n"), StartsWith("HTTP/1.0 429"));
    EXPECT_THAT(get("/", "X-Real-IP: 192.0.2.1\r\n"), StartsWith("HTTP/1.0 200"));
}

TEST_F(Serving, APortThatIsTakenIsToldApart) {
    start();
    EXPECT_THROW(Server({.port = server->port(), .data = home / "other"}), net::PortInUse);
}

}  // namespace
}  // namespace gomoku::server
