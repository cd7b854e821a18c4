#include "gomoku/gui/window.hpp"

#include "flags.hpp"
#include "gomoku/server/server.hpp"

namespace {

std::unique_ptr<gomoku::net::Host> start_host(const gomoku::net::Address& address,
                                              const std::filesystem::path& data) {
    using gomoku::gui::Assets;
    return gomoku::server::start_host(
        {address.host, address.port, data, Assets::site_in(Assets::usual_folder())});
}

}  // namespace

int main(int argc, char** argv) {
    std::string file;
    std::string encoding;
    return gomoku::run_program(
        argc, argv, "gomoku", "Five in a row, with a strong opponent and a coach.",
        [&](gomoku::CommandLine app) {
            app.add("FILE", &file,
                    "A game, library or database: .txt, .sgf, .psq, .pos, .lib, .db, .sav or .rif");
            app.add_encoding(encoding);
            app.run([&] { gomoku::gui::run_window(file, encoding, start_host); });
        });
}
