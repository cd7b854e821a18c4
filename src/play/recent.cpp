#include "gomoku/play/recent.hpp"

#include <map>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "gomoku/base/translation.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/records/encoding.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/writing.hpp"
#include "gomoku/storage/finished_games.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::play {

namespace fs = std::filesystem;

namespace {

std::string new_file_name(const GameState& state) {
    return fmt::format("{}-{}-{:08x}.sgf",
                       os::local_time(fs::file_time_type::clock::now(), "%Y-%m-%d-%H%M%S"),
                       state.resumption().id, std::random_device()());
}

bool is_named_for(const fs::path& file, const std::string& id) {
    return file.filename().string().find('-' + id + '-') != std::string::npos;
}

/// Whether `twin` is the `saved` game, with all its notes and with nothing played since but the computer's
/// reply.
bool is_same_rated_game(const GameState& twin, const GameState& saved) {
    std::vector<Move> moves = twin.game().moves();
    if (saved.awaits_computer() && moves.size() == saved.game().moves().size() + 1) moves.pop_back();
    const auto has_name = [&](Colour colour) {
        const std::string& name = saved.record().names[colour];
        return name.empty() || name == twin.record().names[colour];
    };
    return has_name(Colour::Black) && has_name(Colour::White) && twin.tree().covers(saved.tree()) &&
           twin.is_rated() && moves == saved.game().moves() && twin.outcome() == saved.outcome();
}

/// Makes `opened` go on as the recent game that stands where it does, if there is one.
void find_twin(Opened& opened, const OpenOptions& options, const fs::path& recent) {
    GameState& saved = opened.state;
    for (const storage::SaveFile& file : storage::list_saves(recent)) {
        if (!is_named_for(file.path, saved.resumption().id)) continue;
        Opened twin = open_game(file.path, options);
        if (!twin.is_whole || twin.source.games > 1 || twin.state.options() != saved.options() ||
            twin.state.match().decisions() != saved.match().decisions())
            continue;
        if (is_same_rated_game(twin.state, saved)) {
            saved = std::move(twin.state);  // With its clocks, which a save must not turn back.
        } else if (records::write_sgf(twin.state.record()) == records::write_sgf(saved.record())) {
            saved.mark_unrated();
        } else {
            continue;
        }
        opened.recent = file.path;
        opened.recent_time = file.time;
        return;
    }
}

/// Nothing if the game is over. Throws os::Unreadable, or Error if it is damaged.
std::optional<UnfinishedGame> describe_if_unfinished(const fs::path& file, std::size_t most_bytes) {
    const std::string start = os::read_start(file, most_bytes);
    const bool is_whole = start.size() < most_bytes;
    const auto state_of = [](records::Record record) {
        return open_document({std::move(record)}, {.trusts_all = true}).state;
    };
    GameState state = state_of(records::read_sgf_root(is_whole ? records::to_utf8(start) : start));
    if (is_whole && !state.outcome()) {
        records::Document reading = records::read_game(start);
        if (reading.is_damaged) throw Error(tr("it is incomplete"));
        state = state_of(std::move(reading.record));
    }
    if (state.outcome()) return std::nullopt;
    std::string details = rules_in_force(state.options());
    if (is_whole)
        details = fmt::format("{} · {}", tr_n("{count} move", "{count} moves", state.game().moves().size()),
                              details);
    return UnfinishedGame{file,
                          players_of(state),
                          details,
                          is_whole ? std::optional(state.game()) : std::nullopt,
                          state.resumption().id,
                          state.is_rated(),
                          state.match().opening_stones(),
                          state.match().on_turn(),
                          state.is_timed()};
}

std::optional<UnfinishedGame> describe_if_unfinished(const fs::path& file) {
    constexpr std::size_t kStart = 8'192;  // Most games whole, and the first node of any.
    constexpr std::size_t kAtAGlance = 262'144;
    auto unfinished = describe_if_unfinished(file, kStart);
    return unfinished && !unfinished->game ? describe_if_unfinished(file, kAtAGlance) : unfinished;
}

void report_damage(const fs::path& file, const Error& damage, storage::Problems& problems) {
    try {
        problems.push_back(storage::set_aside(file, damage.what()));
    } catch (const Error& error) {
        problems.emplace_back(error.what());
    }
}

}  // namespace

RecentFile::Copy::Copy(const fs::path& file, const GameState& state)
    : path(file),
      time(os::time_of(file)),
      moves(state.game().moves()),
      decisions(state.match().decisions()),
      outcome(state.outcome()),
      rated(state.is_rated()),
      revision(state.revision()) {}

bool RecentFile::Copy::ends_as(const GameState& state) const {
    return outcome && outcome == state.outcome() && moves == state.game().moves() &&
           decisions == state.match().decisions() && rated == state.is_rated();
}

void RecentFile::Copy::remove_for(const GameState& successor) const {
    try {
        // Another window may have written it since, and perhaps only for its clock.
        if (!path.empty() &&
            (os::time_of(path) == time || successor.tree().covers(open_game(path, {}).state.tree())))
            os::remove_file(path);
    } catch (const Error&) {  // It is gone already, or stays beside its successor.
    }
}

RecentFile::RecentFile(fs::path folder, const fs::path& predecessor, const GameState& state)
    : folder_(std::move(folder)) {
    if (!predecessor.empty()) latest_ = Copy(predecessor, state);
}

void RecentFile::write(const GameState& state) {
    if (latest_.outcome && !latest_.ends_as(state)) {
        finished_ = std::exchange(latest_, {});
        latest_is_ours_ = false;
    }
    storage::prepare(folder_);
    const os::Claim lock = os::lock_folder(folder_);
    // A running clock is no reason to take the game back.
    if (latest_is_ours_ && latest_.revision == state.revision() &&
        has_moved(latest_.path, state.resumption().id))
        return;
    const fs::path file = latest_is_ours_ ? latest_.path : folder_ / new_file_name(state);
    records::Notes none;
    os::write_file(file, records::write_game(state.full_record(), records::Format::Sgf, none));
    if (!latest_is_ours_) latest_.remove_for(state);
    if (finished_.ends_as(state))
        finished_.remove_for(state);  // Undone and redone, it is the same game again.
    latest_ = Copy(file, state);
    latest_is_ours_ = true;
}

Opened resume_game(const fs::path& file, const OpenOptions& options, const fs::path& recent) {
    const auto time = os::time_of(file);
    Opened opened = open_game(file, options);
    if (!opened.is_whole || opened.source.games > 1)
        return opened;  // A file that was not read whole must stay.
    if (os::is_inside(file, recent)) {
        opened.recent = file;
        opened.recent_time = time;
        opened.notes.clear();  // They were shown when the game was first opened.
        opened.source.encoding.reset();
        return opened;
    }
    try {
        find_twin(opened, options, recent);
    } catch (const Error&) {  // The save is whole without it.
    }
    return opened;
}

bool has_moved(const fs::path& file, const std::string& id) {
    if (file.empty() || os::is_present(file)) return false;
    std::error_code error;
    for (fs::directory_iterator entry(file.parent_path(), error), end; !error && entry != end;
         entry.increment(error)) {
        if (is_named_for(entry->path(), id)) return true;
    }
    return false;
}

std::optional<Opened> recent_game(const fs::path& recent, const std::string& id, const OpenOptions& options) {
    try {
        for (const storage::SaveFile& file : storage::list_saves(recent)) {
            if (!is_named_for(file.path, id)) continue;
            if (Opened opened = resume_game(file.path, options, recent);
                opened.is_whole && opened.state.resumption().id == id)
                return opened;
        }
    } catch (const Error&) {  // The menu reports what is wrong with the folder.
    }
    return std::nullopt;
}

std::optional<UnfinishedGame> unfinished_game(const fs::path& recent, storage::Problems& problems) {
    std::vector<UnfinishedGame> games = unfinished_games(recent, 1, {}, &problems);
    return games.empty() ? std::nullopt : std::optional(std::move(games.front()));
}

std::vector<UnfinishedGame> unfinished_games(const fs::path& recent, std::size_t most,
                                             std::span<const UnfinishedGame> known,
                                             storage::Problems* problems) {
    const auto report_unreadable = [&](const fs::path& path, const os::Unreadable& error) {
        if (problems != nullptr && !error.is_missing())
            problems->push_back(tr("{file} cannot be read: {cause}. It is left as it is.",
                                   {{"file", path.string()}, {"cause", error.what()}}));
    };
    storage::FinishedGames finished(recent);
    std::vector<storage::SaveFile> files;
    try {
        files = finished.list_others();
    } catch (const os::Unreadable& error) {
        report_unreadable(recent, error);
    }
    std::map<fs::path, const UnfinishedGame*> read_before;
    for (const UnfinishedGame& game : known) read_before[game.file] = &game;
    std::vector<UnfinishedGame> games;
    for (const storage::SaveFile& file : files) {
        if (games.size() == most) break;
        if (records::format_of(file.path) != records::Format::Sgf) continue;
        try {
            if (const UnfinishedGame* old = read_before[file.path];
                old != nullptr && old->time == file.time) {
                games.push_back(*old);
            } else if (auto game = describe_if_unfinished(file.path)) {
                game->time = file.time;
                games.push_back(*std::move(game));
            } else {
                finished.add(file.path);
            }
        } catch (const os::Unreadable& error) {
            report_unreadable(file.path, error);
        } catch (const Error& error) {
            if (problems != nullptr) report_damage(file.path, error, *problems);
        }
    }
    finished.keep();
    return games;
}

}  // namespace gomoku::play
