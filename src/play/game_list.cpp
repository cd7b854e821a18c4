#include "gomoku/play/game_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/rules/named_opening.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::play {

namespace {

std::string opening_name_of(const records::ListedGame& listed) {
    Game game(listed.rule, Board(listed.size));
    for (const Move& move : listed.moves) {
        if (game.moves().size() == 3 || !move || !game.is_legal(*move)) break;
        game.play(move);
    }
    const auto opening = named_opening(std::move(game));
    return opening ? fmt::format("{} {}", opening->code, tr(opening->name)) : "";
}

}  // namespace

GameList::GameList(const std::filesystem::path& file, const records::EncodingChoice& encoding) {
    reading_.start([this, file, encoding](const std::stop_token& stop) {
        const auto reach = [&](double share) {
            if (stop.stop_requested()) throw Error("it was cancelled");
            share_read_ = share;
        };
        std::vector<records::ListedGame> games =
            records::load_games(file, encoding, [&](double share) { reach(share / 2); });
        std::vector<Entry> entries;
        entries.reserve(games.size());
        for (records::ListedGame& game : games) {
            std::string opening = opening_name_of(game);
            std::string searched =
                folded(fmt::format("{} {} {} {} {} {}", game.names[Colour::Black], game.names[Colour::White],
                                   game.event, game.date, label_of(game.rule), opening));
            entries.push_back({std::move(game), std::move(opening), std::move(searched)});
            reach(0.5 + 0.5 * static_cast<double>(entries.size()) / static_cast<double>(games.size()));
        }
        return entries;
    });
}

void GameList::update() {
    auto games = reading_.poll();
    if (!games) return;
    games_ = std::move(*games);
    search(std::string(words_));
}

void GameList::search(std::string_view words) {
    words_ = folded(words);
    const auto wanted = split(words_);
    matches_.clear();
    for (std::size_t index = 0; index < games_.size(); ++index) {
        const auto is_found = [&](std::string_view word) {
            return games_[index].searched.find(word) != std::string::npos;
        };
        if (std::all_of(wanted.begin(), wanted.end(), is_found)) matches_.push_back(index);
    }
}

}  // namespace gomoku::play
