#include "gomoku/play/save_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::play {

namespace {

GameSummary summarise(const std::filesystem::path& file, const OpenOptions& options) {
    bool may_hold_many = false;
    try {
        may_hold_many = records::starts_as_collection(file);
        if (!may_hold_many && records::starts_as_library(file))
            return {.game = Game(), .details = tr("A library"), .games = 0};
        const Opened opened = open_game(file, options);
        if (const std::size_t games = opened.source.games; games > 1)
            return {.game = Game(), .details = tr_n("{count} game", "{count} games", games), .games = games};
        const GameState& state = opened.state;
        const std::string mode = opened.is_study                           ? tr_in("a file", "Study")
                                 : state.lone_human()                      ? tr("1 player")
                                 : state.seat_of(Player::First).is_human() ? tr("2 players")
                                                                           : tr("Two computers");
        return {state.game_for_preview(), players_of(state), standing_of(state),
                fmt::format("{} · {} · {}", mode,
                            tr_n("{count} move", "{count} moves", state.game().moves().size()),
                            rules_in_force(state.options()))};
    } catch (const Error& error) {
        if (may_hold_many) return {.game = Game(), .details = tr("A collection of games"), .games = 0};
        return {.game = std::nullopt,
                .details = tr("Cannot be opened: {cause}", {{"cause", error.what()}}),
                .games = 0};
    }
}

}  // namespace

SaveList::SaveList(const std::filesystem::path& folder, OpenOptions options) : options_(std::move(options)) {
    options_.trusts_all = true;
    try {
        for (storage::SaveFile& file : storage::list_saves(folder)) entries_.push_back({std::move(file)});
    } catch (const Error& error) {
        failure_ = error.what();
    }
    match();
}

void SaveList::search(std::string_view words) {
    if (folded(trimmed(words)) == words_) return;
    words_ = folded(trimmed(words));
    match();
}

void SaveList::match() {
    const auto words = split(words_);
    matches_.clear();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        auto& [file, summary, searched] = entries_[index];
        if (searched.empty() && !words.empty()) {
            searched = folded(file.path.filename().string());
            if (summary)
                searched +=
                    folded(fmt::format(" {} {} {}", summary->players, summary->standing, summary->details));
        }
        if (contains_all(searched, words)) matches_.push_back(index);
    }
    if (words.empty()) return;
    std::stable_partition(matches_.begin(), matches_.end(), [this](std::size_t index) {
        return folded(entries_[index].file.path.stem().string()) == words_;
    });
}

const GameSummary* SaveList::summary(std::size_t index) {
    const std::size_t entry = matches_.at(index);
    if (const auto& known = entries_[entry].summary) return &*known;
    if (std::find(wanted_.begin(), wanted_.end(), entry) == wanted_.end()) wanted_.push_back(entry);
    return nullptr;
}

bool SaveList::update() {
    if (auto batch = reading_.poll()) {
        for (auto& [index, summary] : *batch) entries_[index] = {entries_[index].file, std::move(summary)};
        if (!words_.empty()) match();
    }
    if (!reading_.is_active()) read_on();
    return reading_.is_active();
}

/// A little at a time, so that what comes into view never waits long.
void SaveList::read_on() {
    constexpr std::size_t kLargestBatch = 300;
    constexpr Milliseconds kBatchTime{30};
    std::vector<std::pair<std::size_t, std::filesystem::path>> files;
    const auto take = [&](std::size_t index) {
        if (!entries_[index].summary && files.size() < kLargestBatch)
            files.emplace_back(index, entries_[index].file.path);
    };
    std::for_each(wanted_.begin(), wanted_.end(), take);
    wanted_.clear();
    if (files.empty() && !words_.empty()) {
        for (std::size_t index = 0; index < entries_.size(); ++index) take(index);
    }
    if (files.empty()) return;
    reading_.start([files, options = options_, kBatchTime](const std::stop_token& stop) {
        const auto end = std::chrono::steady_clock::now() + kBatchTime;
        Batch batch;
        for (const auto& [index, path] : files) {
            batch.emplace_back(index, summarise(path, options));
            if (stop.stop_requested() || std::chrono::steady_clock::now() > end) break;
        }
        return batch;
    });
}

}  // namespace gomoku::play
