#include "gomoku/study/editor.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/document.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/storage/resumption.hpp"
#include "gomoku/study/merge.hpp"
#include "gomoku/study/position_notes.hpp"

namespace gomoku::study {

using records::GameTree;

namespace {

void check_on_board(const Board& board, Point point) {
    if (!board.contains(point)) throw Error(tr("that point is off the board"));
}

}  // namespace

Editor::Editor(records::Record record) : record_(std::move(record)), cursor_(record_.tree) {
    storage::unrate(record_);
    if (tree().most_moves() == records::kGameLimits.moves)
        record_.tree.set_most_moves(records::kLibraryLimits.moves);
    index_.catch_up(record_);
    // A move that is added to the end of the main line then belongs to it.
    if (tree().children(tree().main_end()).empty()) record_.tree.set_stated_end(std::nullopt);
}

bool Editor::is_blank() const {
    const records::Markup markup = records::markup_in(tree().properties(GameTree::kRoot), record_.start);
    return record_.start.stone_count() == 0 && tree().children(GameTree::kRoot).empty() &&
           tree().unplayable(GameTree::kRoot).empty() && markup.empty();
}

bool Editor::can_promote() const {
    return !tree().is_on_main_line(node());
}

/// The new nodes are made outside the tree, so that one change brings them all in.
Editor::Changes Editor::grow(const edit::AddLine& line, Node& end) {
    auto move = line.moves.begin();
    for (; move != line.moves.end(); ++move) {
        const auto reply = tree().reply_with(end, *move);
        if (!reply) break;
        end = *reply;
    }
    if (move == line.moves.end()) return {};
    Game game = record_.position_at(end);
    std::for_each(move, line.moves.end(), [&](Move next) { game.play(next); });
    const Node entrance = end = record_.tree.append(end, *move);
    Changes changes = taken_out(entrance);
    while (++move != line.moves.end()) end = record_.tree.append(end, *move);
    return changes;
}

Editor::Changes Editor::taken_out(Node entrance) {
    const Rank place{entrance, tree().rank(entrance)};
    record_.tree.set_rank(entrance, std::nullopt);
    return {place};
}

Editor::Changes Editor::grow(const edit::SetUp& set_up, Node& end) {
    if (set_up.board.size() != record_.start.size()) throw Error(tr("that point is off the board"));
    if (set_up.board == game().board() && set_up.to_move == game().to_move()) return {};
    end = append_set_up(record_, end, set_up.board, set_up.to_move);
    return taken_out(end);
}

/// It is done and then undone, which leaves each change with what it is to bring in.
Editor::Changes Editor::grow(const edit::Merge& merge, Node& /*end*/) {
    const std::shared_ptr<const records::Record> other = merge.record();
    const Node main_end = tree().main_end();
    Changes changes;
    try {
        merge_into(record_, index_, *other,
                   {[&](Node added) {
                        changes.emplace_back(Rank{added, std::nullopt});
                    },
                    [&](Node rewritten) { changes.emplace_back(remarks_at(rewritten)); }});
    } catch (const Error&) {
        take_back(changes);
        throw;
    }
    // What follows the end of both games, as a review's lines do, was not played.
    const bool keeps_its_end =
        other->tree.stated_end() && tree().main_end() != main_end &&
        key_at(*other, other->tree.main_end()).hash() == key_at(record_, main_end).hash();
    take_back(changes);
    if (keeps_its_end) changes.emplace_back(StatedEnd{main_end});
    return changes;
}

Editor::Remarks Editor::remarks_at(Node node) const {
    return {node, tree().comment(node), tree().properties(node), tree().decisions(node)};
}

Editor::Changes Editor::plan(edit::Condemn verdict) const {
    if (!tree().has_move(node()) || verdict.is_bad == is_marked_bad(tree(), node())) return {};
    std::vector<records::Property> properties = tree().properties(node());
    std::erase_if(properties,
                  [](const records::Property& property) { return property.name == kBadMoveProperty; });
    if (verdict.is_bad) properties.push_back({std::string(kBadMoveProperty), {"1"}});
    return with_properties(std::move(properties));
}

Editor::Changes Editor::plan(edit::Delete /*unused*/) const {
    if (node() == GameTree::kRoot) return {};
    return {Rank{node(), std::nullopt}};
}

Editor::Changes Editor::plan(edit::Promote /*unused*/) const {
    if (!can_promote()) return {};
    Changes changes{StatedEnd{}};
    for (const Node step : tree().path_to(node())) {
        if (tree().rank(step) != 0U) changes.emplace_back(Rank{step, 0});
    }
    return changes;
}

Editor::Changes Editor::plan(edit::Shift shift) const {
    for (Node step = node(); step != GameTree::kRoot; step = tree().parent(step)) {
        const auto count = static_cast<int>(tree().children(tree().parent(step)).size());
        if (count == 1) continue;
        const int rank = static_cast<int>(tree().rank(step).value()) + shift.places;
        if (rank < 0 || rank >= count) break;
        return {Rank{step, static_cast<std::size_t>(rank)}};
    }
    return {};
}

Editor::Changes Editor::plan(const edit::Comment& comment) const {
    if (comment.text == tree().comment(node())) return {};
    return {Remarks{node(), comment.text, tree().properties(node()), tree().decisions(node())}};
}

Editor::Changes Editor::with_properties(std::vector<records::Property> properties) const {
    if (properties == tree().properties(node())) return {};
    return {Remarks{node(), tree().comment(node()), std::move(properties), tree().decisions(node())}};
}

Editor::Changes Editor::plan(const edit::Mark& mark) const {
    check_on_board(record_.start, mark.point);
    std::vector<records::Property> properties = tree().properties(node());
    records::set_symbol(properties, record_.start, mark.point, mark.symbol);
    return with_properties(std::move(properties));
}

Editor::Changes Editor::plan(const edit::Label& label) const {
    check_on_board(record_.start, label.point);
    std::vector<records::Property> properties = tree().properties(node());
    records::set_label(properties, label.point, label.text);
    return with_properties(std::move(properties));
}

Editor::Changes Editor::plan(const edit::Describe& details) const {
    const edit::Describe old = edit::Describe::of(record_);
    if (details == old) return {};
    GameTree root;
    root.set_properties(GameTree::kRoot, tree().properties(GameTree::kRoot));
    // The file's own words for the rule and the result no longer hold once these change.
    const auto restate = [&](bool has_changed, const char* name, const std::string& text) {
        if (has_changed) root.erase_property(GameTree::kRoot, name);
        if (has_changed && !text.empty()) root.set_text(GameTree::kRoot, name, text);
    };
    restate(details.rule != old.rule, "RU", "");
    restate(details.result != old.result, "RE", "");
    restate(details.event != old.event, "EV", details.event);
    restate(details.date != old.date, "DT", details.date);
    return {Heading{details.rule, is_blank() ? Board(details.size) : record_.start, details.names,
                    details.result},
            Remarks{GameTree::kRoot, tree().comment(GameTree::kRoot), root.properties(GameTree::kRoot),
                    tree().decisions(GameTree::kRoot)}};
}

void Editor::exchange(Change& change) {
    GameTree& tree = record_.tree;
    if (auto* place = std::get_if<Rank>(&change)) {
        tree.set_rank(place->node, std::exchange(place->rank, tree.rank(place->node)));
    } else if (auto* remarks = std::get_if<Remarks>(&change)) {
        Remarks wanted = std::exchange(*remarks, remarks_at(remarks->node));
        tree.set_comment(wanted.node, std::move(wanted.comment));
        tree.set_properties(wanted.node, std::move(wanted.properties));
        tree.set_decisions(wanted.node, std::move(wanted.decisions));
    } else if (auto* heading = std::get_if<Heading>(&change)) {
        std::swap(heading->rule, record_.rule);
        std::swap(heading->start, record_.start);
        std::swap(heading->names, record_.names);
        std::swap(heading->declared, record_.declared);
    } else {
        tree.set_stated_end(std::exchange(std::get<StatedEnd>(change).node, tree.stated_end()));
    }
}

void Editor::take_back(Changes& changes) {
    std::for_each(changes.rbegin(), changes.rend(), [this](Change& change) { exchange(change); });
}

void Editor::apply(const Edit& edit) {
    Step step{.edit = {path_of(tree(), node()), edit}, .changes = {}, .before = node(), .after = node()};
    if (std::holds_alternative<edit::Delete>(edit)) step.after = tree().parent(node());
    step.changes = std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (requires { grow(kind, step.after); }) {
                return grow(kind, step.after);
            } else {
                return plan(kind);
            }
        },
        edit);
    if (step.changes.empty()) return cursor_.look_at(step.after);
    const bool states_result = tree().text_of(GameTree::kRoot, "RE").has_value();
    const std::optional<Outcome> old_result = states_result ? record_.result() : std::nullopt;
    for (Change& change : step.changes) exchange(change);
    if (const auto end = tree().stated_end(); end && !tree().is_on_main_line(*end))
        exchange(step.changes.emplace_back(StatedEnd{}));
    if (states_result && record_.result() != old_result) {
        Remarks root = remarks_at(GameTree::kRoot);
        std::erase_if(root.properties,
                      [](const records::Property& property) { return property.name == "RE"; });
        exchange(step.changes.emplace_back(std::move(root)));
    }
    arrive_at(step.after);
    keep(std::move(step));
}

void Editor::keep(Step step) {
    const bool is_comment = std::holds_alternative<edit::Comment>(step.edit.edit);
    if (is_comment && is_typing_ && steps_.back().before == step.before) {
        steps_.back().edit = std::move(step.edit);
        // Its change still holds the comment from before the typing.
        is_typing_ = std::get<Remarks>(steps_.back().changes.front()).comment != tree().comment(node());
        if (!is_typing_) steps_.resize(--done_);
        return;
    }
    if (saved_after_ > done_) saved_after_.reset();
    steps_.resize(done_);
    steps_.push_back(std::move(step));
    ++done_;
    is_typing_ = is_comment;
}

/// The line on show stays, if it is still there.
void Editor::arrive_at(Node node) {
    index_.catch_up(record_);
    const Node end = cursor_.line().back();
    cursor_.forget_line();
    if (tree().contains(end)) cursor_.look_at(end);
    cursor_.look_at(node);
    ++revision_;
}

void Editor::undo() {
    if (!can_undo()) return;
    Step& step = steps_[--done_];
    take_back(step.changes);
    is_typing_ = false;
    arrive_at(step.before);
}

void Editor::redo() {
    if (!can_redo()) return;
    Step& step = steps_[done_++];
    for (Change& change : step.changes) exchange(change);
    arrive_at(step.after);
}

void Editor::mark_saved() {
    saved_after_ = done_;
    is_typing_ = false;
    ++revision_;
}

void Editor::mark_unsaved() {
    saved_after_.reset();
    ++revision_;
}

void Editor::state_notation(Notation notation) {
    record_.tree.set_text(GameTree::kRoot, records::kNotationProperty, key_of(notation));
}

std::vector<PlacedEdit> Editor::edits() const {
    std::vector<PlacedEdit> edits;
    edits.reserve(done_);
    for (std::size_t index = 0; index < done_; ++index) edits.push_back(steps_[index].edit);
    return edits;
}

void Editor::replay(const std::vector<PlacedEdit>& edits, std::optional<std::size_t> saved_after) {
    if (saved_after != 0U) saved_after_.reset();
    std::size_t count = 0;
    for (const PlacedEdit& placed : edits) {
        cursor_.look_at(node_at(tree(), placed.at));
        apply(placed.edit);
        is_typing_ = false;
        if (++count == saved_after) mark_saved();
    }
}

}  // namespace gomoku::study
