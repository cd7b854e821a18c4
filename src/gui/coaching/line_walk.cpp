#include "gomoku/gui/coaching/line_walk.hpp"

#include <fmt/format.h>

#include "gomoku/coach/sentences.hpp"
#include "gomoku/gui/thumbnail.hpp"

namespace gomoku::gui {

LineWalk::LineWalk(Game start, std::span<const Point> line, Colour player)
    : start_(std::move(start)), steps_(coach::steps_of(start_, line, start_.to_move())), player_(player) {}

LineWalk::LineWalk(const Game& before, Move played, const coach::Reason& reason, std::string sign)
    : start_(before), player_(before.to_move()) {
    using Kind = coach::Reason::Kind;
    // A missed win is drawn in place of the move.
    if (!reason.is_missed_win()) start_.play(played);
    if (reason.kind == Kind::Parried) {
        for (const Point answer : reason.line)
            add_mark({Mark::Kind::Ghost, answer, {}, {}, start_.to_move()});
    } else {
        steps_ = coach::steps_of(start_, reason.line, start_.to_move());
    }
    if (reason.answer) add_mark({Mark::Kind::Ghost, reason.answer->point, {}, {}, start_.to_move()});
    for (const Point stone : reason.stones)
        add_mark({Mark::Kind::Ring, stone, reason.is_missed_win() ? kAdviceInk : kDangerInk});
    if (played && !sign.empty()) add_mark(Mark::of(*played, Sign::fault(std::move(sign))));
}

bool LineWalk::can_step(int moves) const {
    const int target = static_cast<int>(taken_) + moves;
    return target >= 0 && target <= std::ssize(steps_);
}

void LineWalk::step(int moves) {
    if (can_step(moves)) taken_ += static_cast<std::size_t>(moves);
}

BoardPicture LineWalk::picture(Notation notation) const {
    Game game = start_;
    for (std::size_t index = 0; index < taken_; ++index) game.play(steps_[index].point);
    BoardPicture picture = BoardPicture::of(game, notation);
    if (taken_ == 0) {
        if (!steps_.empty())
            picture.marks.push_back({Mark::Kind::Ghost, steps_[0].point, {}, "1", steps_[0].mover});
        for (const Mark& mark : marks_)
            mark.kind == Mark::Kind::Sign ? picture.add_sign(mark.point, mark.sign)
                                          : picture.marks.push_back(mark);
        return picture;
    }
    const coach::Step& last = steps_[taken_ - 1];
    if (last.effect.makes.shape >= (last.is_attackers ? coach::Shape::OpenThree : coach::Shape::Four) &&
        !picture.five)
        picture.outline(last.effect.makes.stones, last.mover == player_ ? kAdviceInk : kDangerInk);
    for (std::size_t index = 0; index < taken_; ++index)
        picture.marks.push_back({Mark::Kind::Number, steps_[index].point, {}, std::to_string(index + 1)});
    return picture;
}

Node LineWalk::node(const Stage& stage, const Namer& namer) {
    if (steps_.empty()) return {};
    const auto go = [this](int moves) {
        return ui::only_if(can_step(moves), [this, moves] { step(moves); });
    };
    if (taken_ == 0)
        return ui::button({"next-step", tr("See it step by step"), go(1), Icon::Play, Emphasis::Selected});
    Node back = ui::icon_button({"previous-step", tr("Previous step"), go(-1), Icon::Left});
    Node forth = ui::icon_button({"next-step", tr("Next step"), go(1), Icon::Right});
    const coach::Step& step = steps_[taken_ - 1];
    const std::string count = fmt::format("{} · {} / {}", namer(step.point), taken_, steps_.size());
    Node place = ui::row(6, stone_icon(step.mover, 16), ui::text(count, {14, Tone::Text, true}))
                     .justified(Align::Centre);
    Node words = ui::text(coach::narration(step, namer),
                          {stage.is_tight() ? 13.0 : 15.0, Tone::Text, false, Align::Centre})
                     .named("narration");
    // The buttons are at the foot, so that they stay put while the sentence changes.
    if (stage.is_tight()) {
        return ui::row(0, std::move(back), std::move(words).padded(2, 2).grown(), std::move(forth))
            .aligned(Align::End)
            .filled(Tone::Well);
    }
    return ui::column(0, std::move(words).padded(10, 8),
                      ui::row(0, std::move(back), std::move(place).grown(), std::move(forth)))
        .filled(Tone::Well);
}

}  // namespace gomoku::gui
