#include "gomoku/coach/debriefing.hpp"

#include "gomoku/bots/packing.hpp"

namespace gomoku::coach {

Debriefing::Debriefing(const play::GameState& state, std::optional<Player> you, double rating)
    : game_(state.game()), opening_stones_(state.opening_stones()) {
    Pupil pupil{.rating = rating};
    if (you) {
        you_ = state.match().colour_of(*you);
        pupil.plays[opponent(*you_)] = false;
    }
    teaching_.start<bots::Calling<lessons_from>>(game_, opening_stones_, pupil);
}

void Debriefing::update() {
    if (const auto done = reviewing_.take_interim()) moves_reviewed_ = *done;
    if (auto review = reviewing_.poll()) review_ = std::move(review);
    if (auto lessons = teaching_.poll()) {
        lessons_ = std::move(lessons);
        reviewing_.start<bots::Calling<coach::review>>(game_, opening_stones_, Thoroughness());
    }
}

}  // namespace gomoku::coach
