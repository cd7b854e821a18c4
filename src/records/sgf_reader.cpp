#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

using Property = SgfScanner::Property;

/// Facts about the game that are carried along unread.
constexpr std::array<std::string_view, 18> kKeptProperties{"AN", "BR", "BT", "CP", "DT", "EV",
                                                           "GC", "GN", "ON", "OT", "PC", "RO",
                                                           "SO", "TM", "US", "WR", "WT", kResumptionProperty};

std::optional<Rule> rule_in(std::string_view value) {
    if (const auto number = to_integer(value)) return rule_numbered(*number);
    const std::string text = lower_case(value);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](std::string_view word) { return text.find(word) != std::string::npos; });
    };
    if (mentions({"renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "有禁"})) return Rule::Renju;
    if (mentions({"free", "无禁"})) return Rule::Freestyle;
    if (mentions({"standard", "exact", "swap2"})) return Rule::Standard;
    return std::nullopt;
}

std::optional<Outcome> result_in(std::string_view value) {
    const std::string text = lower_case(trimmed(value));
    if (text == "0" || text == "draw") return Outcome{std::nullopt, Ending::Agreement};
    if (!text.starts_with("b+") && !text.starts_with("w+")) return std::nullopt;
    return Outcome{text[0] == 'b' ? Colour::Black : Colour::White,
                   text.substr(2).starts_with('t') ? Ending::Time : Ending::Resignation};
}

class Reader {
  public:
    Reader(std::string_view text, Notes& notes) : scanner_(text), notes_(notes) {}

    Record read() {
        std::vector<Place> forks;
        bool at_root = true;
        for (auto part = scanner_.next(); part != SgfScanner::Part::End; part = scanner_.next()) {
            if (part == SgfScanner::Part::Open) {
                forks.push_back(place_);
            } else if (part == SgfScanner::Part::Close) {
                place_ = forks.back();
                forks.pop_back();
                on_main_line_ = false;
            } else {
                if (at_root) read_size();
                at_root = false;
                read_node();
            }
        }
        return finish();
    }

    Record read_root() {
        scanner_.next();  // The scanner starts at "(;".
        scanner_.next();
        read_size();
        read_node();
        return finish();
    }

  private:
    /// Where the next node hangs.
    struct Place {
        GameTree::Node node = GameTree::kRoot;
        int set_ups = 0;  ///< How many set-up properties lie on the way here.
        bool skipped = false;
    };

    void read_size() {
        for (const Property& property : scanner_.properties()) {
            if (property.name != "SZ" || trimmed(property.values[0]).empty()) continue;
            const auto sides = to_integers(property.values[0], ":");
            if (!sides || sides->empty())
                scanner_.refuse(
                    fmt::format("the board size {} is not a number", excerpt(property.values[0])));
            if (sides->front() != sides->back()) scanner_.refuse("only square boards are supported");
            record_.start = Board(sides->front());
        }
    }

    void read_node() {
        const auto& properties = scanner_.properties();
        for (const Property& property : properties) read_set_up(property);
        for (const Property& property : properties) {
            if (property.name == "B" || property.name == "W") read_move(property);
        }
        for (const Property& property : properties) {
            if (!place_.skipped) read_text(property.name, property.values[0]);
        }
    }

    Point point_in(std::string_view value) const {
        const std::string name = lower_case(trimmed(value));
        if (name.size() != 2 || !std::all_of(name.begin(), name.end(),
                                             [](char letter) { return letter >= 'a' && letter <= 'z'; })) {
            scanner_.refuse(fmt::format("{} is not a point such as hh", excerpt(value)));
        }
        return {name[1] - 'a', name[0] - 'a'};
    }

    bool has_moves() const { return !record_.tree.children(GameTree::kRoot).empty(); }

    void skip_line() {
        if (!place_.skipped) ++skipped_lines_;
        place_.skipped = true;
    }

    void read_set_up(const Property& property) {
        if (property.name == "PL" && !has_moves()) {
            const std::string side = lower_case(trimmed(property.values[0]));
            record_.first = side == "w" || side == "2" ? Colour::White : Colour::Black;
            turn_given_ = true;
        }
        if (property.name != "AB" && property.name != "AW" && property.name != "AE") return;
        if (has_moves() || place_.set_ups != set_ups_) return skip_line();
        place_.set_ups = ++set_ups_;
        std::optional<Colour> stone;
        if (property.name != "AE") stone = property.name == "AB" ? Colour::Black : Colour::White;
        for (const std::string& value : property.values) {
            const auto corners = split(value, ":");
            if (corners.empty()) continue;
            const Point from = point_in(corners.front());
            const Point to = point_in(corners.back());
            if (!record_.start.contains(from) || !record_.start.contains(to))
                scanner_.refuse(fmt::format("the set-up stone {} is off the board", excerpt(value)));
            for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
                for (int column = std::min(from.column, to.column);
                     column <= std::max(from.column, to.column); ++column)
                    record_.start.set({row, column}, stone);
            }
        }
    }

    void read_move(const Property& property) {
        if (place_.skipped || place_.set_ups != set_ups_) return skip_line();
        const Colour colour = property.name == "B" ? Colour::Black : Colour::White;
        if (!has_moves()) record_.first = colour;
        const std::string value = lower_case(trimmed(property.values[0]));
        const bool is_pass = value.empty() || (value == "tt" && record_.start.size() <= 19);
        GameTree& tree = record_.tree;
        if (record_.mover_after(tree.depth(place_.node)) != colour)
            place_.node = tree.add(place_.node, Move());
        place_.node = tree.add(place_.node, is_pass ? Move() : point_in(value));
        if (on_main_line_) main_end_ = place_.node;
    }

    void read_text(const std::string& name, const std::string& value) {
        if (name == "C") record_.tree.annotate(place_.node, value);
        for (const Choice choice : kChoices) {
            if (name == "XO" && value == key_of(choice)) record_.tree.set_choice(place_.node, choice);
        }
        if (name == "PB" || name == "PW")
            record_.names[name == "PB" ? Colour::Black : Colour::White] = trimmed(value);
        if (name == "RU") rule_ = rule_in(value);
        if (name == "RE") record_.declared = result_in(value);
        if (name == "XC")
            record_.computer = {{value.find('B') != std::string::npos, value.find('W') != std::string::npos}};
        if (std::find(kKeptProperties.begin(), kKeptProperties.end(), name) != kKeptProperties.end())
            record_.properties[name] = value;
    }

    Record finish() {
        if (scanner_.was_cut_short())
            notes_.emplace_back("The file breaks off before the game's end; what came before was read.");
        if (scanner_.has_another_game())
            notes_.emplace_back("The file holds more games; only the first was read.");
        record_.tree.set_main_line(main_end_);  // A first branch without moves ends it.
        if (skipped_lines_ > 0)
            notes_.push_back(fmt::format("{} cut short where stones are set up in mid-game.",
                                         counted(skipped_lines_, "line")));
        if (!has_moves() && !turn_given_ &&
            record_.start.points_with(Colour::Black).size() >
                record_.start.points_with(Colour::White).size()) {
            record_.first = Colour::White;
        }
        drop_impossible_moves(record_, notes_);
        if (rule_) {
            record_.rule = *rule_;
        } else {
            infer_rule(record_);
        }
        if (record_.game().outcome()) record_.declared.reset();
        return std::move(record_);
    }

    SgfScanner scanner_;
    Notes& notes_;
    Record record_;
    std::optional<Rule> rule_;
    Place place_;
    GameTree::Node main_end_ = GameTree::kRoot;
    int set_ups_ = 0;
    std::size_t skipped_lines_ = 0;
    bool on_main_line_ = true;
    bool turn_given_ = false;
};

}  // namespace

std::string declared_encoding(std::string_view bytes) {
    const auto start = bytes.substr(0, 4096).find("CA[");
    if (start == std::string_view::npos) return {};
    const std::string_view rest = bytes.substr(start + 3, 20);
    const std::string name = lower_case(rest.substr(0, rest.find(']')));
    if (name.starts_with("gb")) return "GB18030";  // It includes the others, which files often overstep.
    // These accept any bytes, and are the default that programs write without looking.
    const bool says_nothing =
        name.find("8859-1") != std::string::npos || name.starts_with("latin") || name.starts_with("utf");
    return says_nothing || name.find('/') != std::string::npos ? "" : name;
}

Record read_sgf(std::string_view text, Notes& notes) {
    return Reader(text, notes).read();
}

Record read_sgf_root(std::string_view text) {
    Notes ignored;
    return Reader(text, ignored).read_root();
}

}  // namespace gomoku::records
