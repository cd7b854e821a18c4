#include "gomoku/coach/debriefing.hpp"

#include "gomoku/bots/packing.hpp"

namespace gomoku::coach {

namespace {

analysis::Learning<Lessons> lessons_with(const Game& game, const Match& opening, std::size_t opening_stones,
                                         const Pupil& pupil, const analysis::Entries& recalled,
                                         const std::stop_token& stop) {
    analysis::Knowledge knowledge(recalled);
    Lessons lessons = lessons_from(game, opening_stones, pupil, knowledge, stop);
    lessons.opening = opening_errors(opening, stop);
    return {std::move(lessons), knowledge.learnt()};
}

analysis::Learning<Review> review_with(const Game& game, std::size_t opening_stones,
                                       const analysis::Entries& recalled, const std::stop_token& stop,
                                       const std::function<void(std::size_t)>& progress) {
    analysis::Knowledge knowledge(recalled);
    return {review(game, opening_stones, knowledge, {}, stop, progress), knowledge.learnt()};
}

}  // namespace

Debriefing::Debriefing(const play::GameState& state, std::optional<Player> you, double rating,
                       analysis::BackgroundStore& store)
    : game_(state.game()),
      opening_(state.match_under_known_opening()),
      opening_stones_(state.opening_stones()),
      pupil_{.rating = rating, .loser = loser_of(state.outcome())},
      store_(store) {
    if (you) {
        you_ = state.match().colour_of(*you);
        pupil_.plays[opponent(*you_)] = false;
    }
    std::vector<Game> positions;
    for (std::size_t count = 0; count <= game_.moves().size(); ++count)
        positions.push_back(game_.up_to(count));
    recalled_ = store.recall(std::move(positions));
}

void Debriefing::update_lessons() {
    if (!lessons_ && !teaching_.is_active() && store_.has_answered(recalled_))
        teaching_.start<bots::Calling<lessons_with>>(game_, opening_, opening_stones_, pupil_,
                                                     recalled_->value());
    if (auto lessons = teaching_.poll()) {
        lessons_ = std::move(lessons->result);
        proved_ = std::move(lessons->learnt);
        store_.keep(proved_, game_);
    }
}

void Debriefing::update() {
    update_lessons();
    if (lessons_ && !review_ && !reviewing_.is_active())
        reviewing_.start<bots::Calling<review_with>>(game_, opening_stones_, recalled_->value() + proved_);
    if (const auto done = reviewing_.take_interim()) moves_reviewed_ = *done;
    if (auto review = reviewing_.poll()) {
        review->result.agree_with(lessons_.value());
        review_ = std::move(review->result);
        store_.keep(review->learnt, game_);
    }
}

}  // namespace gomoku::coach
