#pragma once

#include "gomoku/gui/analysis_view.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/move_list.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/play/autosave.hpp"
#include "gomoku/play/live_game.hpp"

namespace gomoku::gui {

/// The board and the panel of a game. play_scene.cpp holds what it does, play_scene_page.cpp what it shows.
class PlayScene : public Scene {
  public:
    /// `autosave` is the recent game that this one continues, if any.
    PlayScene(Context& context, play::Session start, const std::filesystem::path& autosave = {});

    void build(Page& page) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    void on_wheel(int rows) override { moves_.step(rows); }
    void on_hide() override;
    bool holds_unkept_game() const override { return autosave_.has_failed(); }

    const play::Session& session() const { return session_; }

  private:
    void click(Point point);
    void warn_or_play(Point point);
    void follow_changes();
    void report_failure(const std::string& failure);
    bool shortcut(Key key);
    void hint();
    void toggle_analysis();
    void confirm_resignation();
    void offer_draw();
    void show_more();
    void review();
    void copy_moves();
    void paste_game();
    void start_again();

    BoardPicture picture() const;
    void add_player(Page& page, Box box, Colour colour) const;
    std::string status_of(Colour colour) const;
    void add_prompt(Page& page, Box& panel);
    void add_swap2_prompt(Page& page, Box& panel);
    void add_commands(Page& page, Box& panel);

    play::LiveGame live_;
    play::Session& session_;
    play::Autosave autosave_;
    BoardView view_;
    MoveList moves_;
    AnalysisView analysis_;
    /// The move that a warning is about, with how it loses.
    std::optional<std::pair<Point, coach::Reason>> warning_;
    std::uint64_t seen_stamp_;
    bool was_over_;
    bool failure_reported_ = false;
    std::string rating_news_;
    Milliseconds age_{};
    Milliseconds since_kept_{};
};

}  // namespace gomoku::gui
