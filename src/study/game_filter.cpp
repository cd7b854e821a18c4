#include "gomoku/study/game_filter.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/study/collection.hpp"

namespace gomoku::study {

std::string GameFilter::label() const {
    const auto year = [](std::optional<int> number) { return number ? std::to_string(*number) : ""; };
    std::vector<std::string> parts{std::string(trimmed(words)), std::string(trimmed(player)),
                                   colour ? label_of(*colour) : "",
                                   first_year || last_year ? year(first_year) + "–" + year(last_year) : "",
                                   opening ? label_of(*opening) : ""};
    std::erase(parts, "");
    return fmt::to_string(fmt::join(parts, " · "));
}

std::vector<std::size_t> Collection::players_with(std::string_view words) const {
    const std::string text = folded(trimmed(words));
    const std::vector<std::string_view> wanted = split(text);
    std::vector<std::size_t> found;
    for (std::size_t number = 0; number < players_.size(); ++number) {
        if (!players_[number].name.empty() && contains_all(players_[number].searched, wanted))
            found.push_back(number);
    }
    return found;
}

std::vector<Collection::Person> Collection::players(std::string_view words) const {
    std::vector<Person> found;
    for (const std::size_t number : players_with(words)) found.push_back(players_[number]);
    std::ranges::stable_sort(found, std::greater(), &Person::games);
    return found;
}

Selection Collection::select(const GameFilter& filter) const {
    const std::string words = folded(filter.words);
    const bool has_player = !trimmed(filter.player).empty();
    const std::string name = has_player ? folded(trimmed(filter.player)) : std::string(trimmed(words));
    std::vector<std::size_t> named = name.empty() ? std::vector<std::size_t>() : players_with(name);
    const auto is_partial = [&](std::size_t number) { return players_[number].searched != name; };
    if (!std::ranges::all_of(named, is_partial)) std::erase_if(named, is_partial);
    std::vector<bool> is_named(players_.size());
    for (const std::size_t number : named) is_named[number] = true;

    // Far fewer names and openings than games need be compared with each word.
    struct Word {
        std::string_view text;
        std::vector<bool> players{};
        std::vector<bool> rules{};
        std::vector<bool> openings{false};
    };
    std::vector<Word> wanted;
    for (const std::string_view text : split(words)) {
        Word& word = wanted.emplace_back(Word{text});
        const auto is_in = [&](const std::string& label) { return label.find(text) != std::string::npos; };
        for (const Person& player : players_) word.players.push_back(is_in(player.searched));
        for (const Rule rule : kRules) word.rules.push_back(is_in(folded(label_of(rule))));
        for (const NamedOpening& opening : named_openings())
            word.openings.push_back(is_in(folded(label_of(opening))));
    }

    Selection selection{.has = std::vector<bool>(size()),
                        .player = named.size() == 1 ? players_[named.front()].name : ""};
    for (std::size_t number = 0; number < size(); ++number) {
        const Summary& game = summaries_[number];
        const auto plays = [&](Colour colour) {
            return is_named[game.players[colour]] && filter.colour != opponent(colour);
        };
        const auto has_word = [&](const Word& word) {
            return word.players[game.players[Colour::Black]] || word.players[game.players[Colour::White]] ||
                   word.rules[static_cast<std::size_t>(game.rule)] || word.openings[game.named_opening] ||
                   events_[game.event].find(word.text) != std::string::npos;
        };
        const bool must_play = has_player || (filter.colour && !named.empty());
        const bool is_in_time = (!filter.first_year && !filter.last_year) ||
                                (game.year != 0 && game.year >= filter.first_year.value_or(0) &&
                                 game.year <= filter.last_year.value_or(game.year));
        selection.has[number] = (!must_play || std::ranges::any_of(kColours, plays)) && is_in_time &&
                                game.opening == filter.opening.value_or(game.opening) &&
                                std::ranges::all_of(wanted, has_word);
        if (selection.has[number]) selection.games.push_back(number);
    }
    return selection;
}

}  // namespace gomoku::study
