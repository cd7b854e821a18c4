#include "gomoku/coach/set_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/sgf.hpp"

namespace gomoku::coach {

using records::GameTree;

namespace {

constexpr std::string_view kTaskProperty = "XQ";
constexpr std::string_view kTitleProperty = "EV";
constexpr std::size_t kLargestSetFile = std::size_t{2} << 20U;

records::Record record_of(const ProblemSet& set, std::size_t index) {
    const Puzzle& problem = set.problems.at(index);
    records::Record record{problem.game.rule(), problem.game.board(), problem.game.to_move()};
    record.tree.set_text(
        GameTree::kRoot, kTaskProperty,
        fmt::format("{} {}", problem.goal == Puzzle::Goal::Win ? "win" : "defend", problem.length));
    if (!set.title.empty()) record.tree.set_text(GameTree::kRoot, kTitleProperty, set.title);
    record.tree.set_comment(GameTree::kRoot, fmt::format("{}. {}", index + 1, caption_of(problem)));
    return record;
}

Puzzle problem_in(const records::Record& record) {
    GameTree::Node start = GameTree::kRoot;
    for (const GameTree::Node node : record.tree.path_to(record.tree.main_end())) {
        if (record.tree.has_move(node)) break;
        start = node;
    }
    const Game set_up = record.position_at(start);
    Puzzle problem =
        problem_at(set_up.board().stone_count() > 0 ? set_up : record.position_at(record.tree.main_end()));
    const std::string task = record.tree.text_of(GameTree::kRoot, kTaskProperty).value_or("");
    const auto words = split(task);
    const long long length = words.size() == 2 ? to_integer(words[1]).value_or(0) : 0;
    if (length > 0 && length <= kLargestSize * kLargestSize / 2 &&
        (words[0] == "win" || words[0] == "defend")) {
        problem.goal = words[0] == "win" ? Puzzle::Goal::Win : Puzzle::Goal::Defend;
        problem.length = static_cast<int>(length);
    }
    return problem;
}

}  // namespace

bool starts_as_problem_set(const std::filesystem::path& file) {
    const std::string start = records::to_utf8(os::read_start(file, 20'000));
    try {
        if (!records::looks_sgf(start)) return false;
        const GameTree root = records::read_sgf_root(start).tree;
        // One that was saved from the study board has a notation, and opens there again.
        return root.text_of(GameTree::kRoot, kTaskProperty) &&
               !root.text_of(GameTree::kRoot, records::kNotationProperty);
    } catch (const Error&) {  // Opening it as a game says what is wrong.
        return false;
    }
}

ProblemSet read_problem_set(std::string_view bytes, const records::ReadOptions& options,
                            records::Notes& notes) {
    records::ReadOptions one = options;
    one.game = options.game.value_or(0);
    const records::Document first = records::read_game(bytes, one);
    const std::size_t games = options.game ? 1 : first.source.games;
    check_problem_count(games);
    const records::Listing listing = games > 1 ? records::list_games(bytes, options) : records::Listing();
    ProblemSet set;
    for (std::size_t number = 0; number < games; ++number) {
        const records::Document game = games > 1 ? listing.document(number) : first;
        for (const std::string& note : game.notes) {
            if (std::ranges::count(notes, note) == 0) notes.push_back(note);
        }
        if (number == 0)
            set.title = tidy_name(game.record.tree.text_of(GameTree::kRoot, kTitleProperty).value_or(""));
        set.problems.push_back(problem_in(game.record));
    }
    return set;
}

ProblemSet load_problem_set(const std::filesystem::path& file, records::ReadOptions options,
                            records::Notes& notes) {
    options.hint = records::format_of(file);
    options.limits.bytes = kLargestSetFile;
    return read_problem_set(os::read_file(file, kLargestSetFile), options, notes);
}

records::WriteResult save_problem_set(const ProblemSet& set, const std::filesystem::path& file,
                                      bool is_download, const records::Consent& consent) {
    const records::Record first = record_of(set, 0);
    const records::Source none;
    records::Write write{.record = first, .source = none, .file = file, .is_download = is_download};
    for (std::size_t index = 1; index < set.problems.size(); ++index)
        write.later_games += records::write_sgf(record_of(set, index));
    return records::write_document(write, consent);
}

}  // namespace gomoku::coach
