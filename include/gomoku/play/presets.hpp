#pragma once

#include <array>
#include <string_view>

#include "gomoku/rules/options.hpp"

namespace gomoku::play {

/// A rule and an opening that people play together, on 15x15.
struct Preset {
    std::string_view key;
    std::string_view name;
    Rule rule;
    Opening opening = Opening::Free;

    bool describes(const Options& options) const {
        return options.rule == rule && options.opening == opening && options.size == kClassicSize;
    }
};

inline constexpr std::array<Preset, 4> kPresets{{
    {"classic", translatable("Classic"), Rule::Freestyle},
    {"gomoku", translatable("Gomoku championship"), Rule::Standard, Opening::Swap2},
    {"renju", translatable("Renju championship"), Rule::Renju, Opening::Taraguchi10},
    {"caro", translatable("Caro"), Rule::Caro},
}};

}  // namespace gomoku::play
