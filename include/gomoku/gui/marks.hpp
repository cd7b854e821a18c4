#pragma once

#include <optional>
#include <string>

#include "gomoku/gui/materials.hpp"
#include "gomoku/gui/vocabulary.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku::gui {

/// What the program says of a move. Only stones are round: a proof is a shield, and all else is a square
/// tile.
struct Sign {
    enum class Kind : std::uint8_t { Estimate, Statistic, Doubt, Fault, ProvedWin, ProvedLoss };

    Kind kind = Kind::Estimate;
    /// Without one it is drawn small, for when there are many.
    std::string text{};
    bool is_best = false;

    static Sign advice() { return {Kind::Estimate, "★", true}; }
    static Sign fault(std::string text) { return {Kind::Fault, std::move(text)}; }
};

struct Mark {
    enum class Kind : std::uint8_t {
        Ring,    ///< Of a threat.
        Halo,    ///< Of the reply that comes next.
        Barred,  ///< No stone may go here.
        Ghost,
        Number,
        Reply,
        Label,
        Symbol,
        Sign,  ///< On a stone it shrinks into a corner, and leaves the colour in view.
        Tag,   ///< What is left of a ghost, a reply or a label that a sign has displaced.
    };

    Kind kind;
    Point point;
    Rgba tint = kAdviceInk;
    std::string text{};
    std::optional<Colour> stone{};  ///< Of a ghost or a reply.
    records::Symbol symbol{};
    Sign sign{};

    static Mark of(Point point, Sign sign) {
        return {.kind = Kind::Sign, .point = point, .sign = std::move(sign)};
    }
};

/// The point that a mark is drawn on.
struct Spot {
    Vec centre;
    double cell;
    std::optional<Colour> stone{};
    /// That stone is an X or an O.
    bool in_cells = false;
};

void draw_mark(Canvas& canvas, const Spot& spot, const Mark& mark);
/// `side` is that of a tile.
void draw_sign(Canvas& canvas, Vec centre, double side, const Sign& sign);
/// A dot, which moves to the stone's shoulder if the middle is taken.
void draw_last_move(Canvas& canvas, const Spot& spot, bool is_covered, double opacity);

}  // namespace gomoku::gui
