#include "gomoku/rules/opening.hpp"

#include <stdexcept>

#include "gomoku/rules/translation.hpp"

namespace gomoku {

namespace {

constexpr std::array<OpeningStep, 4> kSwap2{{
    {Colour::Black, Task::Place, 3,
     translatable(
         "Place three stones: black, white, black. Keep it even, since your opponent then picks a colour.")},
    {Colour::White, Task::Choose, 3, translatable("Pick a colour. White moves next."),
     translatable("Add two stones")},
    {Colour::White, Task::Place, 5,
     translatable("Add a white and a black stone. Your opponent then picks a colour.")},
    {Colour::Black, Task::Choose, 5, translatable("Pick a colour. White moves next.")},
}};

}  // namespace

OpeningRule opening_rule(Opening opening) {
    switch (opening) {
        case Opening::Free:
            return {"free",
                    translatable("Free"),
                    translatable("Black starts anywhere."),
                    {translatable("Black"), translatable("White")}};
        case Opening::Swap2:
            return {"swap2",
                    translatable("Swap2"),
                    translatable("One player places three stones; the other picks a colour."),
                    {translatable("Places first"), translatable("Picks a colour")},
                    kSwap2};
    }
    throw std::logic_error("no such opening");
}

std::string label_of(Opening opening) {
    return tr(name_of(opening));
}

std::optional<Opening> opening_named(std::string_view key) {
    for (const Opening opening : kOpenings) {
        if (opening_rule(opening).key == key) return opening;
    }
    return std::nullopt;
}

}  // namespace gomoku
