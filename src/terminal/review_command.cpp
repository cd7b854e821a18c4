#include <cmath>

#include <fmt/format.h>

#include "gomoku/coach/review.hpp"
#include "gomoku/coach/sentences.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/storage/json.hpp"
#include "gomoku/terminal/tool_files.hpp"

namespace gomoku::terminal {

namespace {

/// Around each position of the game. A review can do without.
analysis::Entries stored_around(const Console& console, const ToolOptions& options, const Game& game) {
    analysis::Store store(options.store);
    analysis::Knowledge knowledge(store);
    try {
        for (std::size_t count = 0; count <= game.moves().size(); ++count)
            knowledge.recall_around(game.up_to(count));
    } catch (const Error& error) {
        print_notes(console, {fmt::format("The stored analysis cannot be used: {}", error.what())});
    }
    return knowledge.recalled();
}

std::string why(const coach::ReviewedMove& move, const Namer& namer) {
    return coach::explanation(move.reason, namer);
}

nlohmann::json review_json(const coach::Review& review, const Namer& namer) {
    nlohmann::json moves = nlohmann::json::array();
    for (const coach::ReviewedMove& move : review.moves) {
        moves.push_back({{"number", moves.size() + 1},
                         {"colour", move.mover == Colour::Black ? "black" : "white"},
                         {"played", namer(move.played)},
                         {"best", namer(move.best)},
                         {"verdict", name_of(move.grade)},
                         {"win_chance", std::round(move.chance_after * 1000) / 1000},
                         {"why", why(move, namer)},
                         {"motif", move.reason.motif ? nlohmann::json(info_of(*move.reason.motif).key)
                                                     : nlohmann::json()},
                         {"line", namer(move.reason.line)}});
    }
    return {{"moves", moves},
            {"decisive", review.decisive ? nlohmann::json(*review.decisive + 1) : nlohmann::json()}};
}

nlohmann::json opening_json(const std::vector<coach::OpeningError>& errors) {
    constexpr std::array kDecisions{"stones", "colour", "number", "offers", "pick"};
    nlohmann::json list = nlohmann::json::array();
    for (const coach::OpeningError& error : errors)
        list.push_back({{"number", error.index + 1},
                        {"decision", kDecisions.at(static_cast<std::size_t>(error.task))},
                        {"colour", error.colour == Colour::Black ? "black" : "white"},
                        {"verdict", name_of(error.grade)},
                        {"why", coach::explanation(error)}});
    return list;
}

nlohmann::json lessons_json(const coach::Lessons& lessons, const Namer& namer) {
    nlohmann::json list = nlohmann::json::array();
    for (const coach::Lesson& lesson : lessons.mistakes) {
        nlohmann::json answers = nlohmann::json::array();
        for (const Point answer : coach::answers_to(lesson)) answers.push_back(namer(answer));
        list.push_back(
            {{"number", lesson.index + 1}, {"answers", answers}, {"already_lost", lesson.was_lost}});
    }
    return {{"lessons", list},
            {"praised", lessons.best ? nlohmann::json(lessons.best->index + 1) : nlohmann::json()}};
}

void print_lessons(const Console& console, const coach::Lessons& lessons, const Namer& namer) {
    for (const coach::OpeningError& error : lessons.opening)
        console.out << fmt::format("{}'s opening, at move {}: {}\n", name_of(error.colour), error.index + 1,
                                   coach::explanation(error));
    for (const coach::Lesson& lesson : lessons.mistakes)
        console.out << fmt::format(
            "Lesson at move {}: {}{}\n", lesson.index + 1, coach::explanation(lesson.reason, namer),
            lesson.was_lost ? " That only holds out longer: the game was already lost." : "");
    if (lessons.best)
        console.out << fmt::format("Well played at move {}: {}\n", lessons.best->index + 1,
                                   coach::praise(*lessons.best));
    console.out << '\n';
}

}  // namespace

void run_review(const Console& console, const ToolOptions& options, bool as_json,
                std::optional<Colour> pupil) {
    records::Record record = read_to_the_end(console, options);
    const Game game = record.game();
    const play::GameState state = play::open_document({std::move(record)}, {}).state;
    coach::Thoroughness thoroughness;
    if (options.seconds) thoroughness.time = milliseconds(*options.seconds);
    analysis::Knowledge knowledge(stored_around(console, options, game));
    coach::Lessons lessons;
    if (pupil)
        lessons = coach::lessons_from(game, state.opening_stones(),
                                      {.plays = {{pupil == Colour::Black, pupil == Colour::White}},
                                       .loser = coach::loser_of(state.outcome())},
                                      knowledge);
    lessons.opening = coach::opening_errors(state.match_under_known_opening());
    coach::Review review = coach::review(game, state.opening_stones(), knowledge, thoroughness);
    review.agree_with(lessons);
    const Namer namer{Notation::Tournament, game.board().size()};
    if (review.moves.empty()) console.err << "Note: The file holds no moves to review.\n";
    if (as_json) {
        nlohmann::json report = review_json(review, namer);
        report["opening"] = opening_json(lessons.opening);
        if (pupil) report.update(lessons_json(lessons, namer));
        console.out << storage::json_text(report, 2) << '\n';
        return;
    }
    if (pupil) print_lessons(console, lessons, namer);
    if (const auto index = review.decisive) {
        console.out << fmt::format("Move {} decided the game. {}\n\n", *index + 1,
                                   why(review.moves[*index], namer));
    }
    std::size_t number = 0;
    for (const coach::ReviewedMove& move : review.moves) {
        console.out << fmt::format("{:3} {} {:4} {:3.0f}% {}", ++number, name_of(move.mover),
                                   namer(move.played), 100 * move.chance_after, name_of(move.grade));
        if (move.grade > coach::Grade::Good)
            console.out << fmt::format(" (best {}) {}", namer(move.best), why(move, namer));
        console.out << '\n';
    }
}

}  // namespace gomoku::terminal
