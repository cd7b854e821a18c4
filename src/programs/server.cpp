#include "gomoku/server/server.hpp"

#include <iostream>

#include "flags.hpp"

#include "gomoku/base/unicode.hpp"

namespace {

void serve(gomoku::server::Setup setup) {
    for (std::string& origin : setup.origins) {
        gomoku::net::Address page = gomoku::net::Address::from(origin);
        page.path.clear();
        origin = page.url();
    }
    setup.report = [](const std::string& problem) { std::cerr << gomoku::printable(problem) << '\n'; };
    gomoku::server::Server server(setup);
    server.obey_signals();
    std::cout << "Listening at " << setup.listen << " on port " << server.port() << std::endl;
    server.run();
}

}  // namespace

int main(int argc, char** argv) {
    return gomoku::run_program(
        argc, argv, "gomoku-server", "Referees games between friends, over WebSockets.",
        [](gomoku::CommandLine app) {
            const auto setup = std::make_shared<gomoku::server::Setup>();
            constexpr int kMost = 1'000'000;
            app.add("--data", &setup->data, "The folder that the rooms are kept in").required();
            app.add("--port", &setup->port, "0 takes any free one").showing_default();
            app.add("--listen", &setup->listen, "An IP address of this machine; 0.0.0.0 for all")
                .showing_default();
            app.add("--site", &setup->site, "The browser build, to serve it too").existing_folder();
            app.add("--origin", &setup->origins, "Another site whose pages may play here");
            app.add("--behind-proxy", &setup->is_behind_proxy, "Take each client's address from X-Real-IP");
            app.add("--max-rooms", &setup->limits.rooms).within(1, kMost).showing_default();
            app.add("--max-connections", &setup->limits.connections).within(1, kMost).showing_default();
            app.add("--max-per-address", &setup->limits.per_address,
                    "Connections at once, and new rooms in a day")
                .within(1, kMost)
                .showing_default();
            app.run([setup] { serve(*setup); });
        });
}
