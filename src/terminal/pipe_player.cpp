#include "gomoku/terminal/pipe_player.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/base/text.hpp"
#include "gomoku/bots/decisions.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::terminal {

namespace {

class PipePlayer {
  public:
    PipePlayer(const Console& console, const PipeOptions& options)
        : console_(console),
          options_(options),
          own_(options.opponent_first ? Colour::White : Colour::Black),
          game_(Rule::Freestyle, Board(options.size)) {}

    void run() {
        while (!game_.outcome()) {
            if (!(game_.to_move() == own_ ? move() : listen())) return;
        }
        const auto winner = game_.outcome().value().winner;
        if (winner == opponent(own_)) {
            console_.out << "I lost" << std::endl;
        } else {
            console_.err << (winner ? "I won\n" : "Draw\n");
        }
    }

  private:
    /// Lines count from the bottom and rows from the top, so this converts either way.
    int flipped(int number) const { return options_.size - 1 - number; }

    bool move() {
        const engine::Limits limits =
            engine::limits_for({std::min(options_.time, PipeOptions::kLongestMove)}, game_.board());
        const Point point = engine_.search(game_, limits).best_move().value();
        game_.play(point);
        console_.out << flipped(point.row) << ' ' << point.column << '\n';
        if (options_.show_board) print_board();
        return static_cast<bool>(console_.out.flush());
    }

    void print_board() {
        for (int row = 0; row < options_.size; ++row) {
            console_.out << flipped(row);
            for (int column = 0; column < options_.size; ++column) {
                const auto stone = game_.board().at({row, column});
                console_.out << (!stone ? " ." : stone == Colour::Black ? " x" : " o");
            }
            console_.out << '\n';
        }
    }

    /// Deals with one line. Returns false if that ends the game.
    bool listen() {
        const auto line = read_line(console_.in);
        if (!line) return false;
        const std::string words = fmt::format("{}", fmt::join(split(lower_case(*line)), " "));
        if (words == "i lost") {
            console_.err << "I won\n";
            return false;
        }
        if (words == "draw") {
            const bool agreed = !bots::stands_better(game_, own_);
            console_.err << (agreed ? "Draw\n" : "No draw: I stand better. Your move.\n");
            return !agreed;
        }
        if (!words.empty()) take_move(words);
        return true;
    }

    void take_move(const std::string& line) {
        const auto numbers = to_integers(line, " ");
        const auto on_board = [&](int number) { return number >= 0 && number < options_.size; };
        if (!numbers || numbers->size() != 2) {
            console_.err << excerpt(line) << " is not a move: give a line and a column, such as 3 4\n";
        } else if (!std::all_of(numbers->begin(), numbers->end(), on_board)) {
            console_.err << excerpt(line) << " is off the board: both count from 0 to " << options_.size - 1
                         << '\n';
        } else if (const Point point{flipped(numbers->front()), numbers->back()};
                   !game_.board().is_free(point)) {
            console_.err << excerpt(line) << " is taken\n";
        } else {
            game_.play(point);
        }
    }

    Console console_;
    PipeOptions options_;
    Colour own_;
    Game game_;
    engine::Engine engine_;
};

}  // namespace

void run_pipe_player(const Console& console, const PipeOptions& options) {
    PipePlayer(console, options).run();
}

}  // namespace gomoku::terminal
