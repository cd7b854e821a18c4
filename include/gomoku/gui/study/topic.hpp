#pragma once

#include "gomoku/analysis/service.hpp"
#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// What a study's engine is asked, as the player chooses it from a list.
struct Topic {
    enum class Kind : std::uint8_t {
        Best,
        BlackWin,
        WhiteWin,
        MoveMap,
        Proof,
        Even,
        Fifths,
        Chosen,
        Excluded,
        Outside
    };

    Kind kind = Kind::Best;
    /// An outside engine.
    std::string program{};

    bool seeks_a_win() const { return kind == Kind::BlackWin || kind == Kind::WhiteWin; }
    /// A click on the board then picks a point, and plays no move.
    bool picks_points() const { return kind == Kind::Chosen || kind == Kind::Excluded; }
    bool ranks_moves() const {
        return kind == Kind::Best || kind == Kind::Even || kind == Kind::Fifths || picks_points();
    }

    friend bool operator==(const Topic&, const Topic&) = default;
};

/// For the list.
ui::Option option_for(const Topic& topic);
std::vector<Topic> topics_for(const Game& game, const storage::Settings& settings);

/// Nothing if the points that are `picked` leave no move to consider.
std::optional<analysis::Question> question_on(const Topic& topic, const Game& game,
                                              const std::vector<Point>& picked,
                                              const storage::Settings& settings);

}  // namespace gomoku::gui
