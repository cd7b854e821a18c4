#include "gomoku/study/collection.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/rules/position_key.hpp"
#include "gomoku/storage/library.hpp"
#include "gomoku/storage/resumption.hpp"

namespace gomoku::study {

namespace fs = std::filesystem;
using records::ListedGame;

namespace {

/// For one step of a longer task.
records::OnProgress part_of(const records::OnProgress& whole, double from, double to) {
    return [=](double share) {
        if (whole) whole(from + share * (to - from));
    };
}

bool is_start_of(const ListedGame& part, const ListedGame& whole) {
    return part.moves.size() <= whole.moves.size() &&
           std::equal(part.moves.begin(), part.moves.end(), whole.moves.begin());
}

/// A save and the recent game that went on from it are one game.
void add_version(std::vector<ListedGame>& versions, ListedGame game) {
    if (std::any_of(versions.begin(), versions.end(),
                    [&](const ListedGame& known) { return is_start_of(game, known); }))
        return;
    std::erase_if(versions, [&](const ListedGame& known) { return is_start_of(known, game); });
    versions.push_back(std::move(game));
}

}  // namespace

Collection::Collection(std::string name, records::Listing listing, const records::OnProgress& progress)
    : name_(std::move(name)),
      listing_(std::move(listing)),
      index_(listing_.games, part_of(progress, 0, 0.5)) {
    const records::OnProgress tell = part_of(progress, 0.5, 1);
    searched_.reserve(size());
    for (const ListedGame& game : listing_.games) {
        searched_.push_back(
            folded(fmt::format("{} {} {} {} {} {}", game.names[Colour::Black], game.names[Colour::White],
                               game.event, game.date, label_of(game.rule), opening_of(searched_.size()))));
        tell(static_cast<double>(searched_.size()) / static_cast<double>(size()));
    }
}

Collection Collection::of_file(const fs::path& file, const std::string& encoding,
                               const records::OnProgress& progress) {
    const auto time = os::time_of(file);
    Collection collection(file.filename().string(),
                          records::load_games(file, encoding, part_of(progress, 0, 0.4)),
                          part_of(progress, 0.4, 1));
    collection.encoding_ = encoding;
    collection.time_ = time;
    return collection;
}

records::Document Collection::document(std::size_t number) const {
    const fs::path& file = listing_.source.file;
    if (!is_outdated() || listing_.source.format != records::Format::Sgf || !os::is_present(file))
        return listing_.document(number);
    return records::load_game(file,
                              {.encoding = encoding_, .limits = records::kLibraryLimits, .game = number});
}

Collection Collection::of_player(const storage::Folders& folders, const records::OnProgress& progress) {
    std::vector<storage::SaveFile> files = storage::list_saves(folders.recent());
    for (storage::SaveFile& file : storage::list_saves(folders.saves())) files.push_back(std::move(file));
    std::map<std::string, std::vector<ListedGame>> by_id;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (progress) progress(static_cast<double>(index) / static_cast<double>(files.size()));
        try {
            if (records::starts_as_library(files[index].path)) continue;
            records::Record record = records::load_game(files[index].path).record;
            records::Notes unused;
            const std::string id = storage::take_resumption(record, kDefaultLevel, unused).id;
            ListedGame game = records::listed(record);
            game.sgf = records::write_sgf(record);
            if (!game.moves.empty()) add_version(by_id[id], std::move(game));
        } catch (const Error&) {  // The list of saves says why.
        }
    }
    std::vector<ListedGame> games;
    for (auto& [id, versions] : by_id) std::move(versions.begin(), versions.end(), std::back_inserter(games));
    std::stable_sort(games.begin(), games.end(),
                     [](const auto& one, const auto& other) { return one.date > other.date; });
    return {tr("My games"), {std::move(games)}};
}

std::string Collection::opening_of(std::size_t number) const {
    const ListedGame& listed = game(number);
    Game start(listed.rule, Board(listed.size));
    for (const Move& move : listed.moves) {
        if (listed.is_set_up || start.moves().size() == 3 || !move || !start.is_legal(*move)) break;
        start.play(move);
    }
    const auto opening = named_opening(std::move(start));
    return opening ? label_of(*opening) : "";
}

Game Collection::usual_start() const {
    std::map<std::pair<Rule, int>, std::size_t> counts{{{Rule::Freestyle, kClassicSize}, 0}};
    for (const ListedGame& game : listing_.games) ++counts[{game.rule, game.size}];
    const auto [rule, size] =
        std::max_element(counts.begin(), counts.end(), [](const auto& one, const auto& other) {
            return one.second < other.second;
        })->first;
    return Game(rule, Board(size));
}

std::vector<std::size_t> Collection::search(std::string_view words) const {
    const std::string text = folded(words);
    const auto wanted = split(text);
    std::vector<std::size_t> matches;
    for (std::size_t number = 0; number < size(); ++number) {
        if (contains_all(searched_[number], wanted)) matches.push_back(number);
    }
    return matches;
}

Meeting meeting_of(const records::Record& record, const Game& position) {
    const PositionKey wanted(position);
    PositionKey key(record.start.size());
    for (const records::GameTree::Node node : record.tree.path_to(record.tree.main_end())) {
        if (record.tree.has_move(node)) key.play(record.tree.move(node));
        if (key.hash() == wanted.hash()) return {node, key.to_normal().then(wanted.to_normal().inverse())};
    }
    return {};
}

}  // namespace gomoku::study
