#include "gomoku/study/edit.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_details.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::study {

using nlohmann::json;
using records::GameTree;

namespace {

json json_of(const edit::AddLine& line) {
    json moves = json::array();
    for (const Move& move : line.moves) moves.push_back(move ? records::sgf_point_text(*move) : "");
    return {{"do", "add"}, {"moves", moves}};
}

json json_of(edit::Delete /*unused*/) {
    return {{"do", "delete"}};
}

json json_of(edit::Promote /*unused*/) {
    return {{"do", "promote"}};
}

json json_of(edit::Shift shift) {
    return {{"do", "shift"}, {"places", shift.places}};
}

json json_of(const edit::Comment& comment) {
    return {{"do", "comment"}, {"text", comment.text}};
}

json json_of(const edit::Mark& mark) {
    return {
        {"do", "mark"},
        {"point", records::sgf_point_text(mark.point)},
        {"symbol", mark.symbol ? records::kSymbolProperties.at(static_cast<std::size_t>(*mark.symbol)) : ""}};
}

json json_of(const edit::Label& label) {
    return {{"do", "label"}, {"point", records::sgf_point_text(label.point)}, {"text", label.text}};
}

json json_of(edit::Condemn verdict) {
    return {{"do", "condemn"}, {"bad", verdict.is_bad}};
}

json json_of(const edit::SetUp& set_up) {
    return {{"do", "set_up"}, {"sgf", records::write_sgf({.start = set_up.board, .first = set_up.to_move})}};
}

json json_of(const edit::Merge& merge) {
    return {{"do", "merge"}, {"sgf", *merge.sgf}};
}

json json_of(const edit::Describe& details) {
    return {{"do", "describe"},
            {"black", details.names[Colour::Black]},
            {"white", details.names[Colour::White]},
            {"event", details.event},
            {"date", details.date},
            {"rule", rule_set(details.rule).key},
            {"size", details.size},
            {"result", records::result_text(details.result)}};
}

template <class Value>
Value known(const std::optional<Value>& value) {
    if (!value) throw Error(tr("it holds an edit that makes no sense"));
    return *value;
}

std::optional<Edit> edit_in(const json& in) {
    const auto text = [&](const char* key) { return in.at(key).get<std::string>(); };
    const auto point = [&] { return known(records::sgf_point(text("point"))); };
    const std::string kind = text("do");
    if (kind == "add") {
        edit::AddLine line;
        for (const std::string& move : in.at("moves").get<std::vector<std::string>>())
            line.moves.push_back(move.empty() ? Move() : known(records::sgf_point(move)));
        return line;
    }
    if (kind == "delete") return edit::Delete{};
    if (kind == "promote") return edit::Promote{};
    if (kind == "shift") return edit::Shift{storage::small_number_in(in, "places", -1'000, 1'000, 0)};
    if (kind == "comment") return edit::Comment{text("text")};
    if (kind == "mark") return edit::Mark{point(), records::symbol_named(text("symbol"))};
    if (kind == "label") return edit::Label{point(), text("text")};
    if (kind == "condemn") return edit::Condemn{in.at("bad").get<bool>()};
    if (kind == "merge") return edit::Merge{nullptr, std::make_shared<const std::string>(text("sgf"))};
    if (kind == "set_up") {
        const records::Record record = records::read_sgf(text("sgf"), {}).record;
        return edit::SetUp{record.start, record.first};
    }
    if (kind != "describe") return std::nullopt;
    return edit::Describe{{{text("black"), text("white")}},
                          text("event"),
                          text("date"),
                          known(rule_named(text("rule"))),
                          storage::small_number_in(in, "size", kSmallestSize, kLargestSize, kClassicSize),
                          records::result_in(text("result"))};
}

}  // namespace

edit::Merge edit::Merge::of(records::Record other) {
    auto sgf = std::make_shared<const std::string>(records::write_sgf(other));
    return {std::make_shared<const records::Record>(std::move(other)), std::move(sgf)};
}

std::shared_ptr<const records::Record> edit::Merge::record() const {
    return other ? other
                 : std::make_shared<const records::Record>(
                       records::read_sgf(*sgf, {.limits = records::kLibraryLimits}).record);
}

edit::Describe edit::Describe::of(const records::Record& record) {
    const auto detail = [&](const char* name) {
        return record.tree.text_of(GameTree::kRoot, name).value_or("");
    };
    return {record.names, detail("EV"), detail("DT"), record.rule, record.start.size(), record.declared};
}

Path path_of(const GameTree& tree, GameTree::Node node) {
    Path path;
    for (const GameTree::Node step : tree.path_to(node)) path.push_back(tree.rank(step).value());
    return path;
}

GameTree::Node node_at(const GameTree& tree, const Path& path) {
    GameTree::Node node = GameTree::kRoot;
    for (const std::size_t rank : path) {
        const auto children = tree.children(node).all();
        node = known(rank < children.size() ? std::optional(children[rank]) : std::nullopt);
    }
    return node;
}

void to_json(json& out, const PlacedEdit& placed) {
    out = std::visit([](const auto& edit) { return json_of(edit); }, placed.edit);
    out["at"] = placed.at;
}

void from_json(const json& in, PlacedEdit& placed) {
    placed = {in.at("at").get<Path>(), known(edit_in(in))};
}

}  // namespace gomoku::study
