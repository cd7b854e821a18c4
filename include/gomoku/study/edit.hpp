#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/records/markup.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::study {

/// What can be done to a study, at one of its nodes.
namespace edit {

/// Follows the moves as far as the tree has them, and adds the rest.
struct AddLine {
    std::vector<Move> moves;
};

/// With all that follows.
struct Delete {};

/// Makes the way here the main line.
struct Promote {};

/// Moves the variation that the node is in among its alternatives. Positive is later.
struct Shift {
    int places;
};

struct Comment {
    std::string text;
};

struct Mark {
    Point point;
    std::optional<records::Symbol> symbol;
};

struct Label {
    Point point;
    std::string text;
};

/// Marks the move as bad, or takes that back.
struct Condemn {
    bool is_bad;
};

/// Adds a node with this position.
struct SetUp {
    Board board;
    Colour to_move;
};

/// Adds all that another tree has, wherever the cursor is.
struct Merge {
    /// Writing it out takes time, so a large one is best made in the background.
    static Merge of(records::Record other);

    /// Throws Error.
    std::shared_ptr<const records::Record> record() const;

    /// Null in a draft, which is listed far more often than it is opened.
    std::shared_ptr<const records::Record> other;
    /// For the draft.
    std::shared_ptr<const std::string> sgf;
};

/// The details of the whole game.
struct Describe {
    PerColour<std::string> names{};
    std::string event{};
    std::string date{};
    Rule rule = Rule::Freestyle;
    /// Only a blank study changes it.
    int size = kClassicSize;
    std::optional<Outcome> result{};

    static Describe of(const records::Record& record);
    friend bool operator==(const Describe&, const Describe&) = default;
};

}  // namespace edit

using Edit = std::variant<edit::AddLine, edit::Delete, edit::Promote, edit::Shift, edit::Comment, edit::Mark,
                          edit::Label, edit::Condemn, edit::SetUp, edit::Merge, edit::Describe>;

/// The way to a node: at each step, the child's place among its siblings. Unlike a node's number, it does not
/// depend on how the file was read.
using Path = std::vector<std::size_t>;

Path path_of(const records::GameTree& tree, records::GameTree::Node node);
/// Throws Error if there is no such node.
records::GameTree::Node node_at(const records::GameTree& tree, const Path& path);

struct PlacedEdit {
    Path at;
    Edit edit;
};

void to_json(nlohmann::json& out, const PlacedEdit& placed);
/// Throws Error or a json exception.
void from_json(const nlohmann::json& in, PlacedEdit& placed);

}  // namespace gomoku::study
