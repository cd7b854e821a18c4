#include "gomoku/study/collection.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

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

/// The first four digits in a row, or 0.
std::int16_t year_in(std::string_view date) {
    for (std::size_t start = 0; start + 4 <= date.size(); ++start) {
        const std::string_view digits = date.substr(start, 4);
        if (digits.find_first_not_of("0123456789") == std::string_view::npos)
            return static_cast<std::int16_t>(to_integer(digits).value_or(0));
    }
    return 0;
}

std::uint32_t named_opening_in(const ListedGame& listed) {
    Game start(listed.rule, Board(listed.size));
    for (const Move& move : listed.moves) {
        if (listed.is_set_up || start.moves().size() == 3 || !move || !start.is_legal(*move)) break;
        start.play(move);
    }
    const auto opening = named_opening(std::move(start));
    if (!opening) return 0;
    return static_cast<std::uint32_t>(
               std::ranges::find(named_openings(), opening->code, &NamedOpening::code) -
               named_openings().begin()) +
           1;
}

}  // namespace

Collection::Collection(std::string name, records::Listing listing, const records::OnProgress& progress)
    : name_(std::move(name)),
      listing_(std::move(listing)),
      index_(listing_.games, part_of(progress, 0, 0.5)) {
    summarise(part_of(progress, 0.5, 1));
}

void Collection::summarise(const records::OnProgress& progress) {
    std::unordered_map<std::string, std::uint32_t> players;
    std::unordered_map<std::string, std::uint32_t> events;
    const auto player_of = [&](const std::string& name) {
        const auto [known, is_new] = players.try_emplace(name, static_cast<std::uint32_t>(players_.size()));
        if (is_new) players_.push_back({name, folded(name)});
        ++players_[known->second].games;
        return known->second;
    };
    summaries_.reserve(size());
    for (const ListedGame& game : listing_.games) {
        const auto [event, is_new] =
            events.try_emplace(game.event + ' ' + game.date, static_cast<std::uint32_t>(events_.size()));
        if (is_new) events_.push_back(folded(event->first));
        summaries_.push_back({{{player_of(game.names[Colour::Black]), player_of(game.names[Colour::White])}},
                              event->second,
                              year_in(game.date),
                              game.rule,
                              game.opening,
                              named_opening_in(game)});
        progress(static_cast<double>(summaries_.size()) / static_cast<double>(size()));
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
            const storage::Resumption played = storage::take_resumption(record, kDefaultLevel, unused);
            if (played.is_imported || std::ranges::none_of(played.options.seats.values, &Seat::is_human))
                continue;
            if (played.options.opening != Opening::Free)
                record.tree.set_text(records::GameTree::kRoot, records::kOpeningProperty,
                                     name_of(played.options.opening));
            ListedGame game = records::listed(record);
            game.sgf = records::write_sgf(record);
            if (!game.moves.empty()) add_version(by_id[played.id], std::move(game));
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
    const std::uint32_t opening = summaries_.at(number).named_opening;
    return opening > 0 ? label_of(named_openings()[opening - 1]) : "";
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
