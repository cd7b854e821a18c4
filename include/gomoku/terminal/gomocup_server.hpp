#pragma once

#include <chrono>
#include <optional>
#include <ostream>
#include <set>
#include <stop_token>

#include "gomoku/base/random.hpp"
#include "gomoku/terminal/gomocup_board.hpp"
#include "gomoku/terminal/gomocup_settings.hpp"
#include "gomoku/terminal/opening_answers.hpp"
#include "gomoku/terminal/yixin_queries.hpp"

namespace gomoku::terminal {

/// One line from the manager.
struct Command {
    std::string line;
    std::chrono::steady_clock::time_point received = std::chrono::steady_clock::now();
    /// Ends any search that the line starts.
    std::stop_token stop{};

    Milliseconds age() const {
        return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - received);
    }
};

/// Obeys the Gomocup protocol's commands, one at a time.
class GomocupServer {
  public:
    /// `store` is the folder of positions, for Yixin-Board's database.
    explicit GomocupServer(std::ostream& out, const std::filesystem::path& store = {})
        : out_(out), queries_(store) {}

    void obey(const Command& command);

  private:
    void dispatch(const std::string& word, std::string_view rest, const Command& command);
    bool dispatch_yixin(const std::string& word, std::string_view rest, const Command& command);
    void start(std::string_view sizes);
    void finish_list(const Command& command);
    void finish_yixin_list(const std::string& word, const std::vector<std::string>& lines,
                           const Command& command);
    void tell(const Game& game, const engine::Report& report);
    std::vector<Point> without_blocked(const Game& game, std::vector<Point> moves) const;
    void balance(int moves, std::string_view bias, const Command& command);
    void play(const Command& command, int lines = 1);
    OpeningAnswers opening_answers(Rule rule, const Command& command);
    void answer_swap2(const std::vector<Point>& stones, const Command& command);
    void answer_yixin(const std::string& word, const std::vector<Point>& stones, const Command& command);
    void show_forbidden();
    engine::Limits prepare(const Game& game, const Command& command);
    GomocupBoard& board();
    void reply(std::string_view line);

    std::ostream& out_;
    YixinQueries queries_;
    std::set<Point> blocked_;
    /// The next line is the path that belongs to a command which is not supported.
    bool skips_a_line_ = false;
    GomocupSettings settings_;
    std::optional<GomocupBoard> board_;
    std::optional<engine::Engine> engine_;
    std::size_t table_bytes_ = 0;
    Random random_{static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count())};
    /// The command whose lines are being collected until DONE, if any.
    std::string list_command_;
    std::string list_argument_;
    std::vector<std::string> list_;
    std::string remark_on_rule_;  ///< The last one, which is not made again.
};

}  // namespace gomoku::terminal
