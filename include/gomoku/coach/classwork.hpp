#pragma once

#include <map>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/coach/set_codes.hpp"

namespace gomoku::coach {

/// A set that the player is making.
struct OwnSet {
    /// Random, since the set's id changes with each edit.
    std::uint32_t key = 0;
    ProblemSet set{};
};

/// A set that the player was given, and the work on it.
struct Assignment {
    ProblemSet set{};
    HandIn work{};

    /// A problem that has been finished keeps its grading. Returns whether that changes.
    bool grade(std::size_t problem, bool is_solved, bool is_flawless);
    /// The first unfinished one from `problem` on.
    std::optional<std::size_t> next_open(std::size_t problem) const;
};

/// The hand-ins for one set, by the pupils' names.
struct ClassResults {
    std::uint32_t set = 0;
    std::string title{};
    std::vector<HandIn> pupils{};

    std::size_t problems() const { return pupils.front().gradings.size(); }
    /// How many solved it without help.
    std::size_t solvers_of(std::size_t problem) const;
    /// The title, or else words that tell it from other sets.
    std::string label() const;
};

/// What the player keeps of problem sets, as a teacher and as a pupil. Lists begin with the latest.
struct Classwork {
    std::vector<OwnSet> own_sets{};
    std::vector<Assignment> assignments{};
    std::vector<HandIn> hand_ins{};
    /// By id, of the sets that were handed out, which may have been changed since.
    std::map<std::uint32_t, std::string> titles{};
    /// The page that the teacher's links lead to, as it was typed.
    std::string site{};

    /// An empty one if there is none.
    ProblemSet own_set(std::uint32_t key) const;
    /// It becomes the latest. One with no problems is not kept.
    void keep(OwnSet own);

    const Assignment* assignment(std::uint32_t id) const;
    Assignment* assignment(std::uint32_t id);
    /// Any earlier work on it stays. Throws Error unless the set is ready.
    void take_on(const ProblemSet& set, std::uint32_t serial);

    /// A pupil's later line adds to the earlier one. Returns how many tell anything new.
    std::size_t collect(const std::vector<HandIn>& lines);
    std::vector<ClassResults> results() const;

    /// Adds what was done elsewhere.
    void merge(const Classwork& other);
};

void to_json(nlohmann::json& out, const Classwork& classwork);
void from_json(const nlohmann::json& in, Classwork& classwork);

std::string label_of(Grading grading);

/// A row for each pupil and a column for each problem. A spreadsheet takes no name for a formula or a number.
std::string csv_of(const ClassResults& results);

}  // namespace gomoku::coach
