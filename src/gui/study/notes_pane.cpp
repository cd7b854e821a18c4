#include "gomoku/gui/study/notes_pane.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/base/text.hpp"
#include "gomoku/play/opening_words.hpp"

namespace gomoku::gui {

using records::Symbol;

namespace {

/// At the start, where the game was played; after a move, what the opening rule had the players decide.
std::vector<std::string> facts_at(const records::Record& record, records::GameTree::Node node,
                                  const Namer& namer) {
    if (node != records::GameTree::kRoot)
        return play::decisions_at(record, storage::opening_of(record), node, namer);
    std::vector<std::string> facts;
    if (const auto event = record.tree.text_of(node, "EV")) facts.push_back(*event);
    if (const auto round = record.tree.text_of(node, "RO"))
        facts.push_back(tr("Round {round}", {{"round", *round}}));
    return facts;
}

}  // namespace

Wake NotesPane::update(Milliseconds /*elapsed*/) {
    const study::Editor& editor = view_.editor();
    if (node_ == editor.node() && comment_.text() != typed_) {
        typed_ = stored_ = comment_.text();
        written_at_ = node_;
        view_.study->apply(study::edit::Comment{typed_});  // Better to wait for a save than to lose words.
        if (comment_.is_full())
            view_.tell(tr("A comment is limited to {count} plain letters, so the rest was left out.",
                          {{"count", ui::TextField::kLongestText}}));
    }
    if (node_ != editor.node() || stored_ != editor.tree().comment(editor.node())) {
        node_ = editor.node();
        stored_ = editor.tree().comment(editor.node());
        comment_.set_text(stored_);
        comment_.show_start();
        typed_ = comment_.text();
    }
    return kNever;
}

void NotesPane::mark(BoardPicture& picture, Move /*pointed*/) const {
    if (symbol_ || is_labelling_) picture.in_hand.reset();
}

bool NotesPane::choose(Point point) {
    const records::Markup markup = view_.editor().markup();
    if (symbol_) {
        const bool is_there = markup.symbols.contains(point) && markup.symbols.at(point) == symbol_;
        view_.apply(study::edit::Mark{point, is_there ? std::nullopt : symbol_});
    } else if (is_labelling_ && markup.labels.contains(point)) {
        label_.set_text(markup.labels.at(point));  // So that it can be put down elsewhere, or reworded.
        view_.apply(study::edit::Label{point, {}});
    } else if (is_labelling_) {
        const std::string label(trimmed(label_.text()));
        view_.apply(study::edit::Label{point, label});
        label_.set_text(records::next_label(label));
    }
    return symbol_ || is_labelling_;
}

Node NotesPane::tools() {
    const auto tool = [this](const char* id, std::string name, Icon icon, std::optional<Symbol> symbol) {
        const bool is_chosen = symbol ? symbol_ == symbol : is_labelling_;
        const auto flip = [this, symbol, is_chosen] {
            symbol_ = is_chosen ? std::nullopt : symbol;
            is_labelling_ = !is_chosen && !symbol;
        };
        return ui::icon_button(
            {id, std::move(name), flip, icon, is_chosen ? Emphasis::Selected : Emphasis::Plain});
    };
    Node label = tool("tool.label", tr("Label"), Icon::Letter, std::nullopt);
    Node field = is_labelling_ ? label_.node("label", tr("Label"), false).at_least(ui::kTarget, ui::kTarget)
                               : ui::spacer();
    return ui::row(0, tool("tool.triangle", tr("Triangle"), Icon::Triangle, Symbol::Triangle),
                   tool("tool.square", tr("Square"), Icon::Square, Symbol::Square),
                   tool("tool.circle", tr("Circle"), Icon::Circle, Symbol::Circle),
                   tool("tool.cross", tr("Cross"), Icon::Close, Symbol::Cross), std::move(label),
                   std::move(field).grown());
}

Node NotesPane::comment() {
    if (stored_.size() <= ui::TextField::kLongestText)
        return comment_.node("comment", tr("About this position"), false);
    return ui::column(
               0, ui::scrolling_text("long-comment", stored_, ui::kBody,
                                     ui::text(tr("This comment is too long to be edited here."), ui::kSmall)))
        .padded(ui::kGap, 6)
        .filled(Tone::Well);
}

/// What the study says of this position where it is reached in another way.
Node NotesPane::other_comments() const {
    const std::string words = study::PositionNotes(view_.editor(), view_.editor().node()).other_comments;
    if (words.empty()) return {};
    return ui::column(0, ui::scrolling_text("other-comments", words, {14, Tone::Accent}))
        .padded(ui::kGap, 6)
        .filled(Tone::Well)
        .grown();
}

Node NotesPane::build(const Viewport& /*viewport*/, const Stage& stage, double /*width*/) {
    Node words = comment().grown();
    if (wants_focus_) written_at_ = view_.editor().node();
    words.claims_focus = std::exchange(wants_focus_, false);
    // Side by side, so that the panes keep their places from move to move.
    if (Node others = other_comments()) {
        const bool has_own = !stored_.empty() || written_at_ == view_.editor().node();
        Node write =
            ui::icon_button({"write", tr("About this position"), [this] { focus_comment(); }, Icon::Pencil});
        words = ui::row(4, std::move(others), has_own ? std::move(words) : std::move(write)).grown();
        words.align.reset();
    }
    const auto facts = facts_at(view_.editor().record(), view_.editor().node(), view_.namer());
    Node line = ui::text(fmt::to_string(fmt::join(facts, " · ")), ui::kSmall.in(Tone::Accent)).named("facts");
    line.elides = view_.editor().node() == records::GameTree::kRoot;
    return ui::column(stage.gap() / 2, facts.empty() ? Node() : std::move(line), std::move(words), tools())
        .grown(0.6);
}

}  // namespace gomoku::gui
