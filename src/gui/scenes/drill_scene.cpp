#include "gomoku/gui/scenes/drill_scene.hpp"

#include "gomoku/gui/coaching/cards.hpp"

namespace gomoku::gui {

using DrillState = study::Drill::State;

DrillScene::DrillScene(Context& context, const StudyView& view) : Scene(context), view_(view) {
    begin(view.editor().game().to_move());
}

void DrillScene::begin(Colour player) {
    drill_.emplace(view_.editor().record(), view_.editor().node(), player, view_.turn,
                   context().random.next());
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
    const std::string tally = tr("Lines learnt: {lines} · Slips: {slips}",
                                 {{"lines", drill.lines_learnt()}, {"slips", drill.slips()}});
    if (drill.state() == DrillState::AllLearnt)
        return verdict_card(stage, Icon::Cup, tr("You know every line"), Tone::Good, tally, {});
    if (drill.state() == DrillState::LineEnded)
        return drill.is_flawless()
                   ? verdict_card(stage, Icon::Check, tr("Right to the end"), Tone::Good, tally, {})
                   : verdict_card(stage, Icon::Again, tr("This line will come again"), Tone::Caution, tally,
                                  {});
    if (drill.miss())
        return verdict_card(stage, Icon::Close,
                            tr("{point} is not in your tree", {{"point", view_.namer()(drill.miss())}}),
                            Tone::Bad, tally, {});
    if (drill.state() == DrillState::PlayersTurn)
        return verdict_card(stage, Icon::Target, tr("Play your move"), Tone::Accent, tally, {});
    return drill.node() == view_.editor().node()
               ? verdict_card(stage, Icon::Target, tr("Thinking…"), Tone::Accent, tally, {})
               : verdict_card(stage, Icon::Check, tr_in("an answer", "Right"), Tone::Good, tally, {});
}

Command DrillScene::next_step() {
    switch (drill_->state()) {
        case DrillState::AllLearnt:
            return {"again", tr("Start again"), [this] { begin(drill_->player()); }, Icon::Again,
                    Emphasis::Primary};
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
    const records::Record& record = view_.editor().record();
    // A label or a comment may give the move away.
    const bool is_asking = drill.state() == DrillState::PlayersTurn && drill.told().empty();
    BoardPicture picture =
        view_.picture_at(drill.node(), {.numbers = context().settings->move_numbers, .markup = !is_asking});
    picture.turn = drill.turn();
    if (drill.state() == DrillState::PlayersTurn) picture.in_hand = drill.player();
    if (drill.miss()) picture.add_sign(*drill.miss(), Sign::fault("✗"));
    for (const Point answer : drill.told()) picture.add_sign(answer, Sign::advice());
    Node sides = ui::choice("side", {{"black", tr("Play Black")}, {"white", tr("Play White")}},
                            static_cast<std::size_t>(drill.player()),
                            [this](std::size_t colour) { begin(static_cast<Colour>(colour)); });
    Node lead = ui::column(stage.gap(), feedback(stage), std::move(sides), ui::spacer());
    return stage.assemble(board_.node(std::move(picture), [this](Point point) { drill_->attempt(point); }),
                          stage.form(going_back(), tr("Drill"),
                                     ui::scrolling_text("drill." + std::to_string(drill.node()),
                                                        is_asking ? "" : record.tree.comment(drill.node()),
                                                        prose(stage), std::move(lead)),
                                     ui::button(next_step())));
}

}  // namespace gomoku::gui
