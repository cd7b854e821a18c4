#include <algorithm>
#include <set>
#include <utility>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/go.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_decisions.hpp"
#include "gomoku/records/sgf_details.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

using Part = SgfScanner::Part;

constexpr std::size_t kMostSetUps = 10'000;
constexpr std::size_t kMostSetUpsInALine = 500;

bool is_move(const Property& property) {
    return property.name == "B" || property.name == "W";
}

/// Gomoku Quest writes its first three moves as QPR[hh,ig,gg], and the fourth as QSLW[ii].
bool is_quest_opening(const Property& property) {
    return property.name == "QPR" || property.name == "QSLW";
}

bool starts_play(const Property& property) {
    return is_move(property) || is_quest_opening(property);
}

bool sets_stones(const Property& property) {
    return property.name == "AB" || property.name == "AW" || property.name == "AE";
}

bool is_empty_comment(const Property& property) {
    return property.name == "C" &&
           std::all_of(property.values.begin(), property.values.end(),
                       [](const std::string& value) { return sgf_text(value).empty(); });
}

/// A text that ends in ";W[ii" has lost its closing bracket, to a typing slip or to a wrong encoding.
bool swallows_a_move(std::string_view value) {
    const std::string_view end = trimmed(value.substr(value.rfind(';') + 1));
    return end.size() == 4 && end.size() < value.size() && (end.starts_with("B[") || end.starts_with("W["));
}

Colour side_in(const Property& property) {
    const std::string side = lower_case(trimmed(property.values[0]));
    return side == "w" || side == "2" ? Colour::White : Colour::Black;
}

/// Takes the properties that are `wanted` out of a node.
template <class Wanted>
std::vector<Property> take(std::vector<Property>& properties, Wanted wanted) {
    const auto rest = std::stable_partition(properties.begin(), properties.end(), wanted);
    std::vector<Property> taken(std::make_move_iterator(properties.begin()), std::make_move_iterator(rest));
    properties.erase(properties.begin(), rest);
    return taken;
}

class Reader {
  public:
    explicit Reader(std::string_view text, const ReadOptions& options = {})
        : scanner_(text),
          progress_(options.progress, text.size()),
          record_{.tree = GameTree(options.limits.moves)} {}

    Document read() {
        read_root();
        std::vector<Place> forks{Place()};
        for (Part part = scanner_.next(); part != Part::End; part = scanner_.next()) {
            if (part == Part::Node) {
                read_nodes(scanner_.properties());
                progress_.tell(scanner_.rest().size());
            } else if (part == Part::Open) {
                forks.push_back(place_);
            } else {
                place_ = forks.back();
                forks.pop_back();
                on_main_line_ = false;
            }
        }
        if (scanner_.was_cut_short())
            notes_.push_back(tr("The file breaks off before the game's end; what came before was read."));
        return finish();
    }

    Document read_root_alone() {
        read_root();
        return finish();
    }

  private:
    using Node = GameTree::Node;

    /// Where the next node hangs.
    struct Place {
        Node node = GameTree::kRoot;
        Node start = GameTree::kRoot;  ///< The root, or the last set-up on the way.
        std::size_t moves = 0;         ///< Since that start.
        std::size_t set_ups = 0;
    };

    void read_root() {
        scanner_.next();  // The scanner starts at "(;".
        scanner_.next();
        std::vector<Property> properties = scanner_.properties();
        const auto is_header = [](const Property& property) {
            return property.name == "SZ" || property.name == "GM" || property.name == "FF" ||
                   property.name == "CA";
        };
        for (const Property& property : take(properties, is_header)) {
            if (property.name == "SZ") read_size(property.values[0]);
            if (property.name == "GM") read_game_type(property.values[0]);
        }
        open_turns_.insert(GameTree::kRoot);
        const SetUp set_up = read_set_up(take(properties, [](const Property& property) {
            return sets_stones(property) || property.name == "PL";
        }));
        set_up.apply_to(record_.start);
        record_.first = set_up.to_move;
        if (std::none_of(properties.begin(), properties.end(), starts_play)) return keep(properties);
        keep(take(properties, [](const Property& property) { return is_game_detail(property.name); }));
        if (std::count_if(properties.begin(), properties.end(), is_move) > 1) {
            const auto first = std::find_if(properties.begin(), properties.end(), starts_play);
            keep({properties.begin(), first});
            properties.erase(properties.begin(), first);
        }
        read_nodes(properties);
    }

    /// Some programs leave out the semicolons, so each further move starts a node.
    void read_nodes(const std::vector<Property>& properties) {
        auto start = properties.begin();
        do {
            auto end = std::find_if(start, properties.end(), is_move);
            if (end != properties.end()) end = std::find_if(end + 1, properties.end(), is_move);
            read_node({start, end});
            start = end;
        } while (start != properties.end());
    }

    /// Gomoku is 4, but real files also say 1, which is Go, or 5.
    void read_game_type(std::string_view value) {
        const auto type = to_integer(trimmed(value)).value_or(0);
        may_be_go_ = type == 1;
        if (type <= 1 || type == 4 || type == 5) return;
        notes_.push_back(tr("The file says that it holds another game, GM[{number}].", {{"number", type}}));
        source_.unread.insert(Unread::Details);
    }

    void read_size(std::string_view value) {
        if (trimmed(value).empty()) return;
        const auto sides = to_integers(value, ":");
        if (!sides || sides->empty())
            scanner_.refuse(tr("the board size {text} is not a number", {{"text", excerpt(value)}}));
        if (sides->front() != sides->back()) scanner_.refuse(tr("only square boards are supported"));
        record_.start = Board(sides->front());
        size_given_ = true;
    }

    /// A node that both sets up and moves becomes two, and one that says nothing becomes none.
    void read_node(std::vector<Property> properties) {
        std::erase_if(properties, is_empty_comment);
        if (on_main_line_) move_details_to_the_root(properties);
        const std::vector<Property> moves = take(properties, is_move);
        const bool starts_afresh =
            place_.moves == 0 || std::any_of(properties.begin(), properties.end(), sets_stones);
        const std::vector<Property> setting = take(properties, [&](const Property& property) {
            return sets_stones(property) || (property.name == "PL" && moves.empty() && starts_afresh);
        });
        const Node before = place_.node;
        if (!setting.empty()) add_set_up(setting);
        for (const Property& property : properties) add_quest_moves(property, moves);
        for (const Property& property : moves) {
            for (const std::string& value : property.values)
                add_move(property.name == "B" ? Colour::Black : Colour::White, value);
        }
        if (place_.node == before && !properties.empty()) {
            for (const Property& property : properties) {
                if (property.name == "PL") give_turn_to(side_in(property));
            }
            place_.node = record_.tree.append_without_move(place_.node);
        }
        keep(properties);
        if (on_main_line_) main_end_ = place_.node;
    }

    /// Other programs put them anywhere on the main line. In a game of ours, a result there is an old one.
    void move_details_to_the_root(std::vector<Property>& properties) {
        GameTree& tree = record_.tree;
        const auto belongs = [&](const Property& property) {
            if (property.name == "PB" || property.name == "PW") return true;
            return (property.name == "RU" || property.name == "RE") &&
                   tree.text_of(GameTree::kRoot, property.name).value_or("").empty() &&
                   !tree.text_of(GameTree::kRoot, kResumptionProperty);
        };
        for (Property& property : take(properties, belongs)) {
            // A rule or result that the root leaves blank must not hide the one that the game gives later.
            if ((property.name == "RU" || property.name == "RE") &&
                tree.text_of(GameTree::kRoot, property.name) == "")
                tree.erase_property(GameTree::kRoot, property.name);
            tree.add_property(GameTree::kRoot, std::move(property));
        }
    }

    void keep(const std::vector<Property>& properties) {
        GameTree& tree = record_.tree;
        for (const Property& property : properties) {
            if (swallows_a_move(property.values.back())) may_lack_a_move_ = true;
            if (auto decisions = decisions_in(property)) {
                tree.set_decisions(place_.node, std::move(*decisions));
            } else if (property.name == "C") {
                for (const std::string& value : property.values) tree.annotate(place_.node, sgf_text(value));
            } else {
                tree.add_property(place_.node, property);
            }
        }
    }

    Point point_in(std::string_view value) const {
        const auto point = sgf_point(value);
        if (!point) scanner_.refuse(tr("{text} is not a point such as hh", {{"text", excerpt(value)}}));
        return *point;
    }

    /// For the node in hand. The first move after it decides the turn, whatever its PL says.
    SetUp read_set_up(const std::vector<Property>& properties) {
        SetUp set_up;
        Board stones(record_.start.size());
        Board touched(stones.size());
        bool turn_given = false;
        for (const Property& property : properties) {
            if (property.name == "PL") {
                set_up.to_move = side_in(property);
                turn_given = true;
                continue;
            }
            std::optional<Colour> stone;
            if (property.name != "AE") stone = property.name == "AB" ? Colour::Black : Colour::White;
            for (const std::string& value : property.values) {
                for (const Point point : set_up_points(value)) {
                    stones.set(point, stone);
                    touched.set(point, Colour::Black);
                }
            }
        }
        for (const Point point : touched.points_with(Colour::Black))
            set_up.points.emplace_back(point, stones.at(point));
        if (!turn_given) unstated_turns_.insert(place_.node);
        return set_up;
    }

    /// A bad value refuses the file only if the whole game rests on it.
    std::vector<Point> set_up_points(const std::string& value) {
        const auto points = sgf_points(value, record_.start);
        if (!points && place_.node == GameTree::kRoot)
            scanner_.refuse(
                tr("the set-up stone {text} is no point of the board", {{"text", excerpt(value)}}));
        if (!points) bad_set_up_ = value;
        return points.value_or(std::vector<Point>());
    }

    void add_set_up(const std::vector<Property>& properties) {
        if (++set_ups_ > kMostSetUps || place_.set_ups == kMostSetUpsInALine)
            scanner_.refuse(
                tr_n("stones are set up more often than the limit of {count} time, or {in_line} in one line",
                     "stones are set up more often than the limit of {count} times, or {in_line} in one line",
                     kMostSetUps, {{"in_line", kMostSetUpsInALine}}));
        GameTree& tree = record_.tree;
        const Node node = tree.append_without_move(place_.node);
        place_ = {.node = node, .start = node, .set_ups = place_.set_ups + 1};
        open_turns_.insert(node);
        keep(properties);
        tree.set_set_up(node, read_set_up(tree.properties(node)));
    }

    void set_turn(Node start, Colour colour) {
        if (start == GameTree::kRoot) {
            record_.first = colour;
        } else {
            record_.tree.set_set_up(start, {record_.tree.set_up(start).value().points, colour});
        }
    }

    Colour to_move() const {
        const Colour first = record_.to_move_at(place_.start);
        return place_.moves % 2 == 0 ? first : opponent(first);
    }

    void give_turn_to(Colour colour) {
        if (to_move() == colour) return;
        place_.node = record_.tree.append_implied_pass(place_.node);
        ++place_.moves;
    }

    void add_move(Colour colour, std::string_view value) {
        if (open_turns_.erase(place_.start) > 0) set_turn(place_.start, colour);
        give_turn_to(colour);
        const bool is_pass = trimmed(value).empty() || lower_case(trimmed(value)) == sgf_pass(record_.start);
        place_.node = record_.tree.append(place_.node, is_pass ? Move() : point_in(value));
        ++place_.moves;
    }

    /// Once they are ordinary moves, the property that stays with them no longer stands where it would count.
    void add_quest_moves(const Property& property, const std::vector<Property>& own_moves) {
        const bool is_first_three = property.name == "QPR";
        const auto values = split(property.values[0], ", ");
        if (!is_quest_opening(property) || place_.moves != (is_first_three ? 0U : 3U) ||
            values.size() > (is_first_three ? 3U : 1U) ||
            !std::all_of(values.begin(), values.end(), sgf_point))
            return;
        Colour colour = is_first_three ? Colour::Black : Colour::White;
        // A single stone's property does still stand there, beside the move that it became.
        if (values.size() == 1 && !own_moves.empty() && own_moves[0].name == sgf_letter(colour)) return;
        for (const std::string_view value : values) {
            add_move(colour, value);
            colour = opponent(colour);
        }
    }

    /// Where neither a move nor a PL gives the turn, it stays as it was; before any move, the stones tell.
    void settle_open_turns() {
        const GameTree& tree = record_.tree;
        for (const Node start : unstated_turns_) {
            if (!open_turns_.contains(start)) continue;
            if (!tree.moves_to(start).empty()) {
                set_turn(start, record_.to_move_at(tree.parent(start)));
            } else if (const Board board = record_.line_to(start).start;
                       board.points_with(Colour::Black).size() > board.points_with(Colour::White).size()) {
                set_turn(start, Colour::White);
            }
        }
    }

    Document finish() {
        GameTree& tree = record_.tree;
        tree.set_main_line(main_end_);  // An empty first branch ends it.
        settle_open_turns();
        if (bad_set_up_)
            notes_.push_back(tr("The set-up stone {text} is no point of the board, and is not shown.",
                                {{"text", excerpt(*bad_set_up_)}}));
        if (may_lack_a_move_)
            notes_.push_back(
                tr("A text runs on into what looks like a move, so the game may lack that move."));
        stop_at_impossible_moves(record_, notes_);
        if (may_be_go_ && is_plainly_go(record_, size_given_)) {
            notes_.insert(notes_.begin(), tr("This is a game of Go, not of five in a row."));
            source_.unread.insert(Unread::Details);
        }
        if (scanner_.was_cut_short()) source_.unread.insert(Unread::Rest);
        read_details(record_, notes_);
        const bool is_damaged = scanner_.was_cut_short() || tree.main_end() != main_end_;
        return {std::move(record_), std::move(notes_), std::move(source_), is_damaged};
    }

    SgfScanner scanner_;
    ProgressMeter progress_;
    Notes notes_;
    Record record_;
    Source source_;
    Place place_;
    Node main_end_ = GameTree::kRoot;
    bool on_main_line_ = true;
    bool may_be_go_ = true;
    bool size_given_ = false;
    bool may_lack_a_move_ = false;
    std::size_t set_ups_ = 0;
    std::optional<std::string> bad_set_up_;
    std::set<Node> open_turns_;      ///< The starts that no move has followed yet.
    std::set<Node> unstated_turns_;  ///< Those that have no PL.
};

}  // namespace

Document read_sgf(std::string_view text, const ReadOptions& options) {
    // Counting is far quicker than reading up to the limit.
    if (text.size() > options.limits.moves) {
        const std::string_view game = text.substr(std::min(SgfScanner::find_game(text), text.size()));
        GameTree(options.limits.moves)
            .check_room(std::max<std::size_t>(SgfScanner::extent_of_game(game).nodes, 1) - 1);
    }
    return Reader(text, options).read();
}

bool looks_sgf(std::string_view text) {
    return SgfScanner::find_game(text) != std::string_view::npos;
}

bool is_from_newer_version(std::string_view sgf) {
    // By its brackets alone, since a later version may write what the scanner refuses.
    for (std::size_t open = sgf.find('['); open != std::string_view::npos;) {
        std::size_t close = open + 1;
        while (close < sgf.size() && sgf[close] != ']') close += sgf[close] == '\\' ? 2U : 1U;
        if (sgf.substr(0, open).ends_with(kResumptionProperty) &&
            to_integer(resumption_field(sgf.substr(open, close - open), "version")) > kResumptionVersion)
            return true;
        open = sgf.find('[', close);
    }
    return false;
}

Record read_sgf_root(std::string_view text) {
    return Reader(text).read_root_alone().record;
}

}  // namespace gomoku::records
