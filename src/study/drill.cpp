#include "gomoku/study/drill.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"

namespace gomoku::study {

Drill::Drill(const Editor& editor, const Setting& setting, const coach::Progress& progress,
             OnAnswer on_answer)
    : editor_(editor),
      setting_(setting),
      repertoire_(editor, setting.start, setting.player),
      on_answer_(std::move(on_answer)),
      random_(setting.seed),
      node_(setting.start),
      turn_(setting.turn) {
    for (const std::string& card : repertoire_.cards()) {
        const auto known = progress.drilled.find(card);
        const coach::Attempt attempt =
            known != progress.drilled.end() ? known->second.attempt : coach::Attempt();
        if (attempt.is_due(setting.today)) {
            due_.insert(card);
        } else if (known == progress.drilled.end() || setting.asks_all) {
            new_.insert(card);
        } else if (attempt.due) {
            next_due_ = std::min(*attempt.due, next_due_.value_or(*attempt.due));
        }
    }
    rate_all();
}

int Drill::urgency_of(const Step& step) const {
    return std::max(due_.contains(step.card) ? 2 : new_.contains(step.card) ? 1 : 0, urgencies_[step.to]);
}

int Drill::rate(std::size_t place) {
    if (urgencies_[place] >= 0) return urgencies_[place];
    urgencies_[place] = 0;
    for (const Step& step : repertoire_.positions()[place].steps) {
        rate(step.to);
        urgencies_[place] = std::max(urgencies_[place], urgency_of(step));
    }
    return urgencies_[place];
}

void Drill::rate_all() {
    urgencies_.assign(repertoire_.positions().size(), -1);
    rate(0);
}

std::vector<Drill::Step> Drill::most_urgent() const {
    std::vector<Step> wanted = steps();
    std::erase_if(wanted, [this](const Step& step) { return urgency_of(step) < urgencies_[place_]; });
    return wanted;
}

Drill::State Drill::state() const {
    if (moves_left() == 0) return State::AllLearnt;
    if (urgencies_[place_] == 0) return State::LineEnded;
    // The player's passes are made for them, and so are their known moves on the way to one that is asked.
    return std::ranges::any_of(most_urgent(), [this](const Step& step) { return is_asked(step); })
               ? State::PlayersTurn
               : State::ComputersTurn;
}

std::string Drill::comments_at(Node node) const {
    return std::string(
        trimmed(editor_.tree().comment(node) + "\n\n" + PositionNotes(editor_, node).other_comments));
}

void Drill::slip() {
    if (has_slipped_here_) return;
    has_slipped_here_ = true;
    is_flawless_ = false;
    ++slips_;
    std::vector<std::string> missed;
    for (const Step& step : most_urgent()) {
        if (is_asked(step) && answered_.insert(step.card).second) missed.push_back(step.card);
    }
    on_answer_(missed, false);
}

void Drill::attempt(Point point) {
    if (state() != State::PlayersTurn || !editor_.record().line_to(node_).final_board().is_free(point))
        return;
    const PositionNotes notes(editor_, node_);
    const PositionKey after = notes.key.after(point);
    const std::optional<std::size_t> place = repertoire_.place_of(after);
    std::optional<KnownMove> known = notes.move_like(point);
    if (const std::vector<Twin> twins = editor_.find(after); !known && !twins.empty())
        known = {point, twins.front()};
    comment_ = known ? comments_at(known->next.node) : "";
    miss_ = other_ = Move();
    if (!known || is_marked_bad(editor_, after)) {
        slip();
        miss_ = point;
        is_miss_marked_bad_ = known.has_value();
        return;
    }
    const auto step = std::ranges::find(steps(), Move(notes.key.normal(point)), &Step::move);
    if (!place || (step != steps().end() ? urgency_of(*step) : urgencies_[*place]) == 0) {
        other_ = point;
        return;
    }
    if (step != steps().end() && !has_slipped_here_) {
        if (answered_.insert(step->card).second) on_answer_({step->card}, true);
        due_.erase(step->card);
        new_.erase(step->card);
        rate_all();
    }
    advance(known->next, *place);
    has_just_answered_ = true;
}

void Drill::tell() {
    if (state() != State::PlayersTurn || !told_.empty()) return;
    slip();
    const PositionKey key = key_at(editor_.record(), node_);
    for (const Step& step : most_urgent()) {
        if (is_asked(step)) told_.push_back(key.from_normal(step.move.value()));
    }
}

void Drill::reply() {
    if (state() != State::ComputersTurn) return;
    const Step step = random_.pick(most_urgent());
    const PositionNotes notes(editor_, node_);
    const auto known = std::ranges::find_if(
        notes.moves, [&](const KnownMove& each) { return notes.key.normal(each.move) == step.move; });
    if (known == notes.moves.end()) return next_line();  // Of very many twins, only some are looked at.
    advance(known->next, step.to);
}

void Drill::advance(const Twin& next, std::size_t place) {
    node_ = next.node;
    place_ = place;
    turn_ = next.turn.then(turn_);
    miss_ = other_ = Move();
    told_.clear();
    has_slipped_here_ = has_just_answered_ = false;
}

void Drill::next_line() {
    turn_ = setting_.turn;
    advance({setting_.start}, 0);
    comment_.clear();
    is_flawless_ = true;
}

}  // namespace gomoku::study
