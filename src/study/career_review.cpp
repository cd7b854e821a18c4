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

CareerReview::CareerReview(std::shared_ptr<const Collection> games, const Selection& selection, double rating,
                           analysis::BackgroundStore& store)
    : games_(std::move(games)), rating_(rating), store_(store) {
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

void CareerReview::begin(std::size_t number, Colour colour) {
    try {
        const play::GameState state = play::open_document(games_->document(number), {}).state;
        if (!state.game().moves().empty())
            debriefing_.emplace(state, state.match().holder_of(colour), rating_, store_);
    } catch (const Error&) {  // Its result still counts.
    }
    if (!debriefing_) ++done_;
}

void CareerReview::count(const coach::Lessons& lessons) {
    for (const coach::Lesson& lesson : lessons.mistakes) {
        if (lesson.was_lost) continue;
        ++(lesson.reason.is_missed_win() ? missed_ : allowed_)[lesson.reason.motif.value()];
        if (lesson.makes_a_puzzle() && moments_.mistakes.size() < kMostMoments)
            moments_.mistakes.push_back(lesson);
    }
}

void CareerReview::update() {
    if (!debriefing_ && done_ < size()) begin(own_[done_].first, own_[done_].second);
    if (!debriefing_) return;
    debriefing_->update_lessons();
    if (!debriefing_->lessons()) return;
    count(debriefing_->lessons().value());
    debriefing_.reset();
    ++done_;
}

}  // namespace gomoku::study
