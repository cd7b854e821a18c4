#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/records/tree_cursor.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/study/edit.hpp"
#include "gomoku/study/tree_index.hpp"

namespace gomoku::study {

/// A record, a place in it, and the only way to change it. An edit and its undoing touch only the nodes in
/// question, so the size of the tree does not matter.
class Editor {
  public:
    using Node = records::GameTree::Node;

    explicit Editor(records::Record record);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    const records::Record& record() const { return record_; }
    const records::GameTree& tree() const { return record_.tree; }
    records::TreeCursor& cursor() { return cursor_; }
    const records::TreeCursor& cursor() const { return cursor_; }
    Node node() const { return cursor_.node(); }
    Game game() const { return record_.position_at(node()); }
    records::Markup markup() const { return records::markup_in(tree().properties(node()), record_.start); }
    /// The nodes with this position.
    std::vector<Twin> find(const PositionKey& position) const { return index_.find(record_, position); }
    /// No stone, move or mark.
    bool is_blank() const;

    /// Whether these edits would change anything at the cursor.
    bool can_promote() const;
    bool can_shift(int places) const { return !plan(edit::Shift{places}).empty(); }

    /// At the cursor, which ends up behind an added line. Typing on in a comment is one edit.
    /// Throws Error, and then changes nothing.
    void apply(const Edit& edit);
    /// Each takes the cursor to where the edit was.
    void undo();
    void redo();
    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }

    /// What leads from the first record to this one.
    std::vector<PlacedEdit> edits() const;
    /// Applies what `edits` gave. Throws Error.
    void replay(const std::vector<PlacedEdit>& edits, std::optional<std::size_t> saved_after);
    /// After how many of them the record was saved, if that state is still within reach.
    std::optional<std::size_t> saved_after() const { return saved_after_; }
    void mark_saved();
    /// For a change that is no edit, and so is not undone.
    void mark_unsaved();
    void state_notation(Notation notation);
    bool is_modified() const { return saved_after_ != done_; }
    /// Grows with every change.
    std::uint64_t revision() const { return revision_; }

  private:
    // Each holds one part of the record as it is not now. Exchanging the two does, undoes and redoes it.
    struct Rank {
        Node node;
        std::optional<std::size_t> rank;
    };
    struct Remarks {
        Node node;
        std::string comment;
        std::vector<records::Property> properties;
        std::vector<Decision> decisions;
    };
    struct Heading {
        Rule rule;
        Board start;
        PerColour<std::string> names;
        std::optional<Outcome> declared;
    };
    struct StatedEnd {
        std::optional<Node> node;
    };
    using Change = std::variant<Rank, Remarks, Heading, StatedEnd>;
    using Changes = std::vector<Change>;

    struct Step {
        PlacedEdit edit;
        Changes changes;
        Node before;
        Node after;
    };

    Changes grow(const edit::AddLine& line, Node& end);
    Changes grow(const edit::SetUp& set_up, Node& end);
    Changes grow(const edit::Merge& merge, Node& end);
    Changes taken_out(Node entrance);
    Remarks remarks_at(Node node) const;
    Changes plan(edit::Condemn verdict) const;
    Changes plan(edit::Delete /*unused*/) const;
    Changes plan(edit::Promote /*unused*/) const;
    Changes plan(edit::Shift shift) const;
    Changes plan(const edit::Comment& comment) const;
    Changes plan(const edit::Mark& mark) const;
    Changes plan(const edit::Label& label) const;
    Changes plan(const edit::Describe& details) const;
    Changes with_properties(std::vector<records::Property> properties) const;
    void exchange(Change& change);
    void take_back(Changes& changes);
    void keep(Step step);
    void arrive_at(Node node);

    records::Record record_;
    TreeIndex index_;
    records::TreeCursor cursor_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::optional<std::size_t> saved_after_ = 0;
    bool is_typing_ = false;
    std::uint64_t revision_ = 0;
};

}  // namespace gomoku::study
