#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"
#include "gomoku/study/reading_job.hpp"
#include "gomoku/study/repertoire.hpp"

namespace gomoku::gui {

/// The moves of a study that are proved to lose, and where the player's games left it.
class RepertoireCheckScene : public Scene {
  public:
    RepertoireCheckScene(Context& context, StudyView& view);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    struct Finding {
        std::string title;
        std::string details;
        /// With the way from the finding's points to that node's.
        study::Twin place;
    };

    struct OwnGame {
        std::string title;
        Game game;
        study::Departure departure;
    };

    void compare(const study::Collection& games);
    bool throws_away(analysis::Knowledge& knowledge, const Game& game, Move move) const;
    void find_lost_moves(analysis::Knowledge& knowledge);
    void describe_games(analysis::Knowledge& knowledge);
    Node row(const Finding& finding, bool is_game, std::size_t index);
    Node findings();

    StudyView& view_;
    study::Repertoire repertoire_;
    study::ReadingJob<study::Collection> reading_;
    std::vector<OwnGame> games_;
    analysis::BackgroundStore::Recalled recalled_;
    bool is_ready_ = false;
    std::vector<Finding> lost_moves_;
    std::vector<Finding> departures_;
};

}  // namespace gomoku::gui
