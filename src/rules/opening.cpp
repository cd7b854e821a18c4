#include "gomoku/rules/opening.hpp"

#include <stdexcept>

namespace gomoku {

namespace {

constexpr std::array<OpeningStep, 4> kSwap2{{
    {Colour::Black, Task::Place, 3,
     "Place three stones: black, white, black. Keep it even, since your opponent then picks a colour."},
    {Colour::White, Task::Choose, 3, "Pick a colour. White moves next.", "Add two stones"},
    {Colour::White, Task::Place, 5, "Add a white and a black stone. Your opponent then picks a colour."},
    {Colour::Black, Task::Choose, 5, "Pick a colour. White moves next."},
}};

}  // namespace

OpeningRule opening_rule(Opening opening) {
    switch (opening) {
        case Opening::Free: return {"free", "Free", "Black starts anywhere.", {"Black", "White"}};
        case Opening::Swap2:
            return {"swap2",
                    "Swap2",
                    "One player places three stones; the other picks a colour.",
                    {"Places first", "Picks a colour"},
                    kSwap2};
    }
    throw std::logic_error("no such opening");
}

std::optional<Opening> opening_named(std::string_view key) {
    for (const Opening opening : kOpenings) {
        if (opening_rule(opening).key == key) return opening;
    }
    return std::nullopt;
}

}  // namespace gomoku
