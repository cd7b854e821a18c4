#pragma once

#include "gomoku/gui/context.hpp"
#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// What the prompt beside the board says.
struct Message {
    Node symbol;
    std::string heading;
    std::string text{};
    std::vector<Command> answers{};
    Tone tone = Tone::Text;
    bool is_triumph = false;
    /// What the only answer lists, if there are too many for buttons.
    std::vector<Command> menu{};
    /// What either friend has proposed meanwhile.
    std::string offer{};
    /// A button beside the heading, which comes and goes without moving the answers.
    std::optional<Command> aside{};
};

Node thinking_dots(Milliseconds age);

}  // namespace gomoku::gui
