#pragma once

#include <filesystem>
#include <optional>

#include "gomoku/bots/bot.hpp"
#include "gomoku/os/process.hpp"

namespace gomoku::bots {

/// Another program that speaks the Gomocup protocol. It is started when first asked for a move.
class OutsideEngine : public Bot {
  public:
    /// How long past its time an engine may stay silent before it counts as hanging.
    static constexpr Milliseconds kUsualPatience{5'000};

    /// `settings` are further INFO lines, such as "thread_num 2".
    explicit OutsideEngine(std::filesystem::path program, Milliseconds patience = kUsualPatience,
                           std::vector<std::string> settings = {});
    ~OutsideEngine() override;

    Move choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) override;

    /// What it last said with MESSAGE while it thought about that move, which is usually its depth and score.
    const std::string& last_message() const { return last_message_; }
    /// How long the last answer took, from the question.
    Milliseconds last_time() const { return last_time_; }

  private:
    Move ask(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop);
    void start(const Game& game, const std::stop_token& stop);
    void restart(const Game& game, const std::stop_token& stop);
    std::optional<std::string> reply(Milliseconds time, const std::stop_token& stop,
                                     bool takes_unknown = false);
    void dismiss();
    std::string file_name() const { return program_.filename().string(); }

    std::filesystem::path program_;
    Milliseconds patience_;
    std::vector<std::string> settings_;
    std::optional<os::Process> process_;
    std::optional<Board> known_;     ///< The board as the engine has it.
    Colour colour_ = Colour::Black;  ///< The side that it last played.
    Milliseconds time_told_{};
    Milliseconds last_time_{};
    std::string last_message_;
};

}  // namespace gomoku::bots
