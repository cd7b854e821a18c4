#pragma once

#include "gomoku/coach/problem_set.hpp"

// Sets and results as digits that outlast a chat. docs/formats.md has their layout.

namespace gomoku::coach {

/// In a link, the code follows this.
inline constexpr std::string_view kSetInLink = "#set=";

std::string code_of(const ProblemSet& set);
/// From a code, or from a text with a link, however it is wrapped. Throws Error.
ProblemSet set_in(std::string_view text);
/// It changes with the title and the problems.
std::uint32_t id_of(const ProblemSet& set);

/// How a pupil has done on a problem, from the worst to the best.
enum class Grading : std::uint8_t {
    Untried,
    Unsolved,
    Helped,  ///< Solved after a hint or a wrong move.
    Solved,
};

/// One pupil's work on one set.
struct HandIn {
    std::uint32_t set = 0;
    /// Random, to tell pupils of one name apart.
    std::uint32_t serial = 0;
    std::string pupil{};
    std::vector<Grading> gradings{};

    std::size_t count(Grading grading) const;
    bool has_begun() const { return count(Grading::Untried) < gradings.size(); }
    friend bool operator==(const HandIn&, const HandIn&) = default;
};

std::string score_of(const HandIn& work);

/// The name and the score for people to read, and then all of it as a code.
std::string line_of(const HandIn& work);

struct PastedLines {
    std::vector<HandIn> read{};
    /// How many were cut short or changed, or come from a newer version.
    std::size_t unreadable = 0;
};

/// All such lines in a text, however they are wrapped, quoted or mixed with other words.
PastedLines hand_ins_in(std::string_view text);

}  // namespace gomoku::coach
