#include "gomoku/gui/scenes/drill_scene.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/gui/coaching/cards.hpp"

namespace gomoku::gui {

using DrillState = study::Drill::State;

DrillScene::DrillScene(Context& context, const StudyView& view, Colour player) : Scene(context), view_(view) {
    view_.add_to_study_list();
    begin(player, false);
}

void DrillScene::begin(Colour player, bool asks_all) {
    const auto keep = [this, file = view_.name_in_progress()](const std::vector<std::string>& cards,
                                                              bool is_right) {
        context().progress.change([&](coach::Progress& progress) {
            for (const std::string& card : cards)
                progress.record_drill(card, file, is_right, context().today());
        });
    };
    const study::Drill::Setting setting{view_.editor().node(), player,   view_.turn,
                                        context().today(),     asks_all, context().random.next()};
    had_work_ = drill_.emplace(view_.editor(), setting, *context().progress, keep).moves_left() > 0;
}

Wake DrillScene::update(Milliseconds elapsed) {
    constexpr Milliseconds kPause{450};  // So that the reply is noticed.
    const Wake animation = board_.update(elapsed);
    if (drill_->state() != DrillState::ComputersTurn) return animation;
    waited_ += elapsed;
    if (waited_ >= kPause) {
        waited_ = {};
        drill_->reply();
    }
    return std::min(animation, kSoon);
}

Node DrillScene::feedback(const Stage& stage) const {
    const study::Drill& drill = *drill_;
    std::string tally = tr("Moves to find: {moves} · Slips: {slips}",
                           {{"moves", drill.moves_left()}, {"slips", drill.slips()}});
    if (!drill.is_whole())
        tally += '\n' + tr("Only the first {number} positions from here are drilled.",
                           {{"number", study::Repertoire::kMostPositions}});
    if (drill.state() == DrillState::AllLearnt) {
        const auto next = had_work_ ? std::nullopt : drill.next_due();
        return verdict_card(
            stage, Icon::Cup, had_work_ ? tr("That is all for today") : tr("Nothing is due today"),
            Tone::Good,
            next ? tr("The next move is due on {date}.", {{"date", coach::date_text(*next)}}) : tally, {});
    }
    if (drill.state() == DrillState::LineEnded)
        return drill.is_flawless()
                   ? verdict_card(stage, Icon::Check, tr("Right to the end"), Tone::Good, tally, {})
                   : verdict_card(stage, Icon::Again, tr("This line will come again"), Tone::Caution, tally,
                                  {});
    if (drill.miss()) {
        const Argument point{"point", view_.namer()(drill.miss())};
        return verdict_card(stage, Icon::Close,
                            drill.is_miss_marked_bad()
                                ? tr("{point} leads to a position that you marked as bad", {point})
                                : tr("{point} is not in your tree", {point}),
                            Tone::Bad, tally, {});
    }
    if (drill.other())
        return verdict_card(
            stage, Icon::Check,
            tr("{point} is right. Now find your other move.", {{"point", view_.namer()(drill.other())}}),
            Tone::Good, tally, {});
    if (drill.state() == DrillState::PlayersTurn)
        return verdict_card(stage, Icon::Target, tr("Play your move"), Tone::Accent, tally, {});
    return !drill.has_just_answered()
               ? verdict_card(stage, Icon::Target, tr("Thinking…"), Tone::Accent, tally, {})
               : verdict_card(stage, Icon::Check, tr_in("an answer", "Right"), Tone::Good, tally, {});
}

Command DrillScene::next_step() {
    switch (drill_->state()) {
        case DrillState::AllLearnt:
            return {"again", tr("Practise every move"), [this] { begin(drill_->player(), true); },
                    Icon::Again, Emphasis::Primary};
        case DrillState::LineEnded:
            return {"next-line", tr("Next line"), [this] { drill_->next_line(); }, Icon::Right,
                    Emphasis::Primary};
        case DrillState::PlayersTurn:
        case DrillState::ComputersTurn: break;
    }
    return {"tell", tr("Show me"),
            ui::only_if(drill_->state() == DrillState::PlayersTurn, [this] { drill_->tell(); }), Icon::Bulb};
}

Node DrillScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const study::Drill& drill = *drill_;
    // A label or a comment may give the move away.
    const bool is_asking = drill.state() == DrillState::PlayersTurn && drill.told().empty();
    std::string words = drill.comment();
    if (!is_asking) add_paragraph(words, view_.editor().tree().comment(drill.node()));
    BoardPicture picture =
        view_.picture_at(drill.node(), {.numbers = context().settings->move_numbers, .markup = !is_asking});
    picture.turn = drill.turn();
    if (drill.state() == DrillState::PlayersTurn) picture.in_hand = drill.player();
    if (drill.miss()) picture.add_sign(*drill.miss(), Sign::fault("✗"));
    for (const Point answer : drill.told()) picture.add_sign(answer, Sign::advice());
    Node sides = ui::choice("side", {{"black", tr("Play Black")}, {"white", tr("Play White")}},
                            static_cast<std::size_t>(drill.player()),
                            [this](std::size_t colour) { begin(static_cast<Colour>(colour), false); });
    Node lead = ui::column(stage.gap(), feedback(stage), std::move(sides), ui::spacer());
    return stage.assemble(board_.node(std::move(picture), [this](Point point) { drill_->attempt(point); }),
                          stage.form(going_back(), tr("Drill"),
                                     ui::scrolling_text("drill." + std::to_string(drill.node()), words,
                                                        prose(stage), std::move(lead)),
                                     ui::button(next_step())));
}

}  // namespace gomoku::gui
