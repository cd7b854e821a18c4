#include "gomoku/study/career_review.hpp"

#include <algorithm>

#include "gomoku/play/saving.hpp"

namespace gomoku::study {

namespace {

std::optional<Colour> colour_in(const records::ListedGame& game, const std::string& player) {
    const bool is_named = !player.empty();
    if (is_named && game.names[Colour::Black] == game.names[Colour::White]) return std::nullopt;
    try {
        const PerColour<bool> computer = is_named ? PerColour<bool>{} : game.document().record.computer;
        for (const Colour colour : kColours) {
            if (is_named ? game.names[colour] == player : computer[opponent(colour)] && !computer[colour])
                return colour;
        }
    } catch (const Error&) {  // The list of games says why.
    }
    return std::nullopt;
}

}  // namespace

void CareerReview::begin(std::shared_ptr<const Collection> games, const GameFilter& filter, double rating) {
    games_ = std::move(games);
    filter_ = filter;
    rating_ = rating;
    debriefing_.reset();
    done_ = 0;
    own_.clear();
    results_.clear();
    missed_.clear();
    allowed_.clear();
    moments_ = {};
    const Selection selection = games_->select(filter);
    std::vector<std::size_t> numbers = selection.games;
    std::ranges::stable_sort(numbers, std::greater(), [&](std::size_t number) -> const std::string& {
        return games_->game(number).date;
    });
    for (const std::size_t number : numbers) {
        const records::ListedGame& game = games_->game(number);
        const auto colour = game.result ? colour_in(game, selection.player) : std::nullopt;
        if (!colour) continue;
        own_.emplace_back(number, *colour);
        std::string opening = games_->opening_of(number);
        if (opening.empty())
            opening = game.opening == Opening::Free ? label_of(game.rule) : label_of(game.opening);
        coach::Tally& tally = results_[{opening, *colour}];
        const auto winner = game.result.value().winner;
        ++(winner == colour ? tally.won : winner ? tally.lost : tally.drawn);
        if (own_.size() == kMostGames) break;
    }
}

void CareerReview::look_at(std::size_t number, Colour colour) {
    try {
        const play::GameState state = play::open_document(games_->document(number), {}).state;
        key_ = {PositionKey(state.game()).hash(), state.game().moves(), colour};
        if (const auto known = known_.find(key_); known != known_.end()) {
            count(known->second);
        } else if (!state.game().moves().empty()) {
            debriefing_.emplace(state, state.match().holder_of(colour), rating_, store_);
        }
    } catch (const Error&) {  // Its result still counts.
    }
    if (!debriefing_) ++done_;
}

void CareerReview::count(const coach::Lessons& lessons) {
    for (const coach::Lesson& lesson : lessons.mistakes) {
        if (lesson.was_lost || !lesson.reason.motif) continue;
        ++(lesson.reason.is_missed_win() ? missed_ : allowed_)[lesson.reason.motif.value()];
        if (lesson.makes_a_puzzle() && moments_.mistakes.size() < kMostMoments)
            moments_.mistakes.push_back(lesson);
    }
}

void CareerReview::update() {
    constexpr int kMostAtOnce = 20;  // So that a frame stays short.
    for (int step = 0; step < kMostAtOnce && !debriefing_ && is_busy(); ++step)
        look_at(own_[done_].first, own_[done_].second);
    if (!debriefing_) return;
    debriefing_->update_lessons();
    if (!debriefing_->lessons()) return;
    count(known_[key_] = debriefing_->lessons().value());
    debriefing_.reset();
    ++done_;
}

}  // namespace gomoku::study
