#pragma once

#include "gomoku/coach/progress.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/gui/stage.hpp"

namespace gomoku::gui {

/// Smaller where room is short.
ui::TextStyle prose(const Stage& stage);

/// "★★☆☆☆".
std::string stars_for(int difficulty);

/// What the coach says, under a title in the colour of its mood. `more` may be absent.
Node verdict_card(const Stage& stage, Icon icon, std::string title, Tone tone, std::string text,
                  Node more = {});

/// What the player is asked to do, as the stones of `colour`.
Node task_card(Colour colour, const std::string& task);

/// A motif's name, and what it means.
Node motif_card(const Stage& stage, coach::Motif motif);

/// The panel of a scene with something to solve.
struct ExercisePanel {
    /// Of what is on show, so that each thing is read from its top.
    std::string id;
    Node heading;
    Node question{};
    /// Where room is short, it takes the place of the question.
    Node answer{};
    Node line{};
    std::vector<Command> commands{};

    Node assemble(const Stage& stage) &&;
};

/// The commonest few, as bars.
Node motif_counts(std::string title, const std::map<coach::Motif, int>& counts);

Node tally_row(Node emblem, std::string name, const coach::Tally& tally);

}  // namespace gomoku::gui
