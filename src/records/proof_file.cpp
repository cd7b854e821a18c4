#include "gomoku/records/proof_file.hpp"

#include <deque>
#include <unordered_map>

#include "gomoku/base/error.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kAttackName = "XI";
constexpr std::string_view kAttackLink = "XL";

class ProofWriter {
  public:
    explicit ProofWriter(const Proof& proof) : proof_(proof) {}

    std::string write() {
        const Game& start = proof_.start;
        text_ = write_sgf({.rule = start.rule(),
                           .start = start.board(),
                           .first = start.to_move(),
                           .declared = Outcome{proof_.winner, Ending::Unstated}});
        text_.erase(text_.rfind(')'));
        count_uses(proof_.first);
        if (start.to_move() == proof_.winner) {
            write_attack(proof_.first);
        } else if (proof_.first != nullptr) {
            write_defences(*proof_.first);
        }
        text_ += ")\n";
        return std::move(text_);
    }

  private:
    struct Use {
        bool is_shared = false;
        /// 0 until it is written.
        std::uint32_t name = 0;
    };

    /// A lone move is shorter than a link.
    void count_uses(const Attack* attack) {
        if (attack == nullptr || (attack->otherwise == nullptr && attack->answers.empty())) return;
        const auto [use, is_first] = uses_.try_emplace(attack);
        use->second.is_shared = !is_first;
        if (!is_first) return;
        count_uses(attack->otherwise);
        for (const Attack::Answer& answer : attack->answers) count_uses(answer.attack);
    }

    void write_property(std::string_view name, const std::string& value) {
        text_.append(name).append("[").append(value).append("]");
    }

    void write_move(Colour colour, Move move) {
        text_ += ';';
        write_property(sgf_letter(colour), move ? sgf_point_text(*move) : sgf_pass(proof_.start.board()));
    }

    void write_attack(const Attack* attack) {
        if (attack == nullptr) return;
        const auto found = uses_.find(attack);
        Use* use = found != uses_.end() && found->second.is_shared ? &found->second : nullptr;
        if (use != nullptr && use->name != 0) return write_property(kAttackLink, std::to_string(use->name));
        write_move(proof_.winner, attack->move);
        if (use != nullptr) {
            use->name = ++names_;
            write_property(kAttackName, std::to_string(use->name));
        }
        write_defences(*attack);
    }

    void write_defences(const Attack& attack) {
        const bool forks = attack.answers.size() + (attack.otherwise != nullptr ? 1 : 0) > 1;
        const auto write_defence = [&](Move defence, const Attack* next) {
            if (forks) text_ += '(';
            write_move(opponent(proof_.winner), defence);
            write_attack(next);
            if (forks) text_ += ')';
        };
        if (forks) text_ += '\n';
        for (const Attack::Answer& answer : attack.answers) write_defence(answer.defence, answer.attack);
        if (attack.otherwise != nullptr) write_defence(Move(), attack.otherwise);
    }

    const Proof& proof_;
    std::string text_;
    std::unordered_map<const Attack*, Use> uses_;
    std::uint32_t names_ = 0;
};

class ProofReader {
  public:
    explicit ProofReader(std::string_view text) : root_(read_sgf_root(text)), scanner_(text) {}

    Proof read() {
        const std::optional<Colour> winner = root_.declared ? root_.declared->winner : std::nullopt;
        if (!winner) throw Error("this is not a proof: it names no winner in RE");
        winner_ = *winner;
        read_root();
        const Attack* first = nullptr;
        if (root_.first == winner_) {
            open_.push_back({.answer = &first});
        } else {
            first = open_.emplace_back(Open{.attack = &attacks_->emplace_back()}).attack;
        }
        read_nodes();
        return {Game(root_.rule, root_.start, root_.first), winner_, first, attacks_};
    }

  private:
    /// A node whose variations are still being read: the winner's has an `attack`, and the loser's the place
    /// for its `answer`.
    struct Open {
        Attack* attack = nullptr;
        const Attack** answer = nullptr;
        std::string name{};
    };

    /// A game's reader would guess at what is unclear here.
    void read_root() {
        scanner_.next();  // The game's bracket, which its first node follows.
        scanner_.next();
        if (value_of("B") != nullptr || value_of("W") != nullptr)
            scanner_.refuse("a proof's first node holds no move");
        if (const std::string* rule = value_of("RU");
            value_of("XR") != nullptr || (rule != nullptr && rule_called(sgf_text(*rule)) != root_.rule))
            scanner_.refuse("the rule is not one that is known here");
        const std::string* side = value_of("PL");
        if (side != nullptr && *side != "B" && *side != "W") scanner_.refuse("PL is neither B nor W");
        root_.first = side != nullptr && *side == "W" ? Colour::White : Colour::Black;
    }

    void read_nodes() {
        std::vector<std::size_t> forks{open_.size()};
        for (auto part = scanner_.next(); part != SgfScanner::Part::End; part = scanner_.next()) {
            if (part == SgfScanner::Part::Open) {
                forks.push_back(open_.size());
            } else if (part == SgfScanner::Part::Close) {
                close_from(forks.back());
                forks.pop_back();
            } else {
                read_node();
            }
        }
        if (scanner_.was_cut_short()) scanner_.refuse("the proof is cut short");
        if (SgfScanner::find_game(scanner_.rest()) != std::string_view::npos)
            scanner_.refuse("another game follows the proof");
    }

    /// A name counts only from here on, so links cannot lead in a circle.
    void close_from(std::size_t depth) {
        for (; open_.size() > depth; open_.pop_back()) {
            const Open& node = open_.back();
            if (node.name.empty()) continue;
            if (!named_.emplace(node.name, node.attack).second)
                scanner_.refuse("two moves are named " + excerpt(node.name));
        }
    }

    const std::string* value_of(std::string_view name) const {
        const auto found = std::ranges::find(scanner_.properties(), name, &Property::name);
        return found != scanner_.properties().end() ? &found->values.front() : nullptr;
    }

    Move move_in(const std::string& value) const {
        if (value.empty() || value == sgf_pass(root_.start)) return std::nullopt;
        const Move point = sgf_point(value);
        if (!point || !root_.start.contains(*point))
            scanner_.refuse(excerpt(value) + " is no point of the board");
        return point;
    }

    void read_node() {
        for (const char* name : {"AB", "AW", "AE", "PL"}) {
            if (value_of(name) != nullptr) scanner_.refuse("a proof sets stones up only in its first node");
        }
        const bool is_attack = open_.back().attack == nullptr;
        const Colour mover = is_attack ? winner_ : opponent(winner_);
        if (value_of(sgf_letter(opponent(mover))) != nullptr)
            scanner_.refuse("the colours do not take turns");
        const std::string* value = value_of(sgf_letter(mover));
        if (value == nullptr) return;
        is_attack ? read_attack(move_in(*value)) : read_defence(move_in(*value));
    }

    void read_attack(Move move) {
        if (!move) scanner_.refuse("the winner passes");
        if (*open_.back().answer != nullptr) scanner_.refuse("a defence has two answers");
        Attack& attack = attacks_->emplace_back(Attack{move});
        *open_.back().answer = &attack;
        const std::string* name = value_of(kAttackName);
        open_.push_back({.attack = &attack, .name = name != nullptr ? *name : ""});
    }

    void read_defence(Move move) {
        Attack& attack = *open_.back().attack;
        if (move ? attack.answer_to(*move) != nullptr : attack.otherwise != nullptr)
            scanner_.refuse("a defence is listed twice");
        const Attack*& answer =
            move ? attack.answers.emplace_back(Attack::Answer{*move, nullptr}).attack : attack.otherwise;
        if (const std::string* link = value_of(kAttackLink)) {
            const auto found = named_.find(*link);
            if (found == named_.end()) scanner_.refuse("no earlier move is named " + excerpt(*link));
            answer = found->second;
        }
        open_.push_back({.answer = &answer});
    }

    Record root_;
    SgfScanner scanner_;
    Colour winner_ = Colour::Black;
    std::shared_ptr<std::deque<Attack>> attacks_ = std::make_shared<std::deque<Attack>>();
    std::vector<Open> open_;
    std::unordered_map<std::string, const Attack*> named_;
};

}  // namespace

std::string write_proof(const Proof& proof) {
    return ProofWriter(proof).write();
}

bool is_plain_proof(std::string_view bytes) {
    try {
        return write_proof(read_proof(bytes)) == bytes;
    } catch (const Error&) {
        return false;
    }
}

Proof read_proof(std::string_view bytes) {
    return ProofReader(to_utf8(bytes)).read();
}

}  // namespace gomoku::records
