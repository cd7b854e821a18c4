#include <fmt/format.h>
#include <boost/beast/core/buffers_generator.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "gomoku/base/text.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/server/site.hpp"
#include "server_state.hpp"

namespace gomoku::server {

namespace {

constexpr const char* kNoSite =
    "This is a Gomoku server. Open the game, choose Play a friend, and paste the link there.\n";

std::string room_in(std::string_view target) {
    constexpr std::string_view kKey = "room=";
    for (const std::string_view part : split(target, "?&")) {
        if (part.starts_with(kKey)) return std::string(part.substr(kKey.size()));
    }
    return {};
}

/// A hostile page can point its own name at loopback, and would then pass for one of ours.
bool names_loopback(std::string_view host) {
    const std::string name = lower_case(host.starts_with('[') ? host.substr(1, host.find(']') - 1)
                                                              : host.substr(0, host.find(':')));
    error_code error;
    return name == "localhost" || name.ends_with(".localhost") ||
           asio::ip::make_address(name, error).is_loopback();
}

bool is_meant_for(const Setup& setup, std::string_view host) {
    // Browsers always name a host.
    return host.empty() || setup.is_behind_proxy || !asio::ip::make_address(setup.listen).is_loopback() ||
           names_loopback(host);
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
  public:
    HttpSession(ServerState& server, Connection connection)
        : server_(server), connection_(std::move(connection)) {}

    void read() {
        connection_.stream.expires_after(kTimeToSpeak);
        http::async_read(connection_.stream, buffer_, parser_.emplace(),
                         [self = shared_from_this()](error_code error, std::size_t) {
                             if (!error) self->answer(self->parser_->get());
                         });
    }

  private:
    void answer(const HttpRequest& request) {
        if (server_.setup.is_behind_proxy && !admit_by(request))
            return say(http::status::too_many_requests,
                       "Too many connections, or no X-Real-IP from the proxy.\n");
        if (!is_meant_for(server_.setup, request[http::field::host]))
            return say(
                http::status::forbidden,
                "This server answers only as localhost. Behind a proxy, start it with --behind-proxy.\n");
        if (request.method() != http::verb::get && request.method() != http::verb::head)
            return say(http::status::method_not_allowed, "Only GET and HEAD are served.\n");
        const std::string_view target = request.target();
        const std::string_view path = target.substr(0, target.find('?'));
        if (path == "/play") return upgrade(request);
        if (const auto file = file_in(server_.setup.site, path)) return send_file(*file, request);
        say(http::status::not_found, path == "/" ? kNoSite : "There is no such file.\n");
    }

    bool admit_by(const HttpRequest& request) {
        error_code error;
        const auto address = asio::ip::make_address(std::string(request["X-Real-IP"]), error);
        connection_.at_address.reset();
        if (!error) connection_.at_address = server_.admit(address_key(address));
        return connection_.at_address != nullptr;
    }

    void upgrade(const HttpRequest& request) {
        if (!beast::websocket::is_upgrade(request))
            return say(http::status::upgrade_required, "This path takes WebSockets.\n");
        if (!is_welcome(request[http::field::origin], request[http::field::host], server_.setup.origins))
            return say(http::status::forbidden, "Pages from that site may not play here.\n");
        serve_web_socket(server_, std::move(connection_), request, room_in(request.target()));
    }

    void send_file(const std::filesystem::path& file, const HttpRequest& request) {
        http::response<http::file_body> response;
        error_code error;
        response.body().open(file.string().c_str(), beast::file_mode::scan, error);
        if (error) return say(http::status::not_found, "There is no such file.\n");
        const std::string tag = fmt::format(R"("{:x}-{:x}")", os::time_of(file).time_since_epoch().count(),
                                            response.body().size());
        if (request[http::field::if_none_match].ends_with(tag)) response.result(http::status::not_modified);
        response.set(http::field::etag, tag);
        response.set(http::field::cache_control, "no-cache");
        send(std::move(response), media_type_of(file));
    }

    void say(http::status status, const char* text) {
        send(http::response<http::string_body>(status, 11, text), "text/plain; charset=utf-8");
    }

    template <class Body>
    void send(http::response<Body> response, const char* type) {
        const HttpRequest& request = parser_->get();
        response.version(request.version());
        response.keep_alive(request.keep_alive());
        response.set(http::field::content_type, type);
        response.set("X-Content-Type-Options", "nosniff");
        response.content_length(response.payload_size());
        if (request.method() == http::verb::head || response.result() == http::status::not_modified)
            return write(http::response<http::string_body>(std::move(response.base())));
        write(std::move(response));
    }

    void write(http::message_generator response) {
        connection_.stream.expires_after(kTimeForAFile);
        const bool goes_on = response.keep_alive();
        beast::async_write(connection_.stream, std::move(response),
                           [self = shared_from_this(), goes_on](error_code error, std::size_t) {
                               if (!error && goes_on) self->read();
                           });
    }

    ServerState& server_;
    Connection connection_;
    beast::flat_buffer buffer_;
    /// It takes a head of up to 8 KB, and no body.
    std::optional<http::request_parser<http::empty_body>> parser_;
};

}  // namespace

void serve_http(ServerState& server, Connection connection) {
    std::make_shared<HttpSession>(server, std::move(connection))->read();
}

}  // namespace gomoku::server
