#include <bitset>
#include <map>

#include "gomoku/base/bytes.hpp"
#include "gomoku/records/claim.hpp"
#include "gomoku/records/lz4.hpp"
#include "gomoku/records/markup.hpp"
#include "gomoku/records/position_tree.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/yixin_database.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::records {

namespace {

/// Its rule's number and its size, if the key begins as one of ours must.
std::optional<std::pair<std::size_t, int>> terms_in(std::string_view key) {
    const std::size_t rule = take_number<std::uint8_t>(key);
    const int width = take_number<std::uint8_t>(key);
    const int height = take_number<std::uint8_t>(key);
    if (rule >= kYixinRules.size() || width != height || width < kSmallestSize || width > kLargestSize)
        return std::nullopt;
    return std::pair(rule, width);
}

constexpr std::size_t kTermsLength = 3;
constexpr std::size_t kClaimLength = 5;
constexpr std::string_view kNoBoard{"\0\0\0", kTermsLength};

struct DatabaseRow {
    /// Two bytes each: all of Black's, and then White's.
    std::string_view stones;
    std::string_view value;

    std::vector<Move> moves() const {
        std::vector<Move> moves(stones.size() / 2);
        std::string_view left = stones;
        for (const std::size_t first : {std::size_t{0}, std::size_t{1}}) {
            for (std::size_t place = first; place < moves.size(); place += 2) {
                const int column = take_number<std::uint8_t>(left);
                const int row = take_number<std::uint8_t>(left);
                if (column != 0xFF || row != 0xFF) moves[place] = Point{row, column};
            }
        }
        return moves;
    }

    bool fits(int size) const {
        std::bitset<std::size_t{kLargestSize} * kLargestSize> taken;
        for (const Move move : moves()) {
            if (!move) continue;
            const int place = move->row * size + move->column;
            if (move->row >= size || move->column >= size || taken[static_cast<std::size_t>(place)])
                return false;
            taken[static_cast<std::size_t>(place)] = true;
        }
        return stones.size() % 2 == 0 && stones.size() <= 2 * taken.size();
    }

    Claim claim() const {
        std::string_view left = value;
        return {take_number<std::uint8_t>(left), take_number<std::int16_t>(left),
                take_number<std::int16_t>(left)};
    }

    std::string_view text() const { return value.substr(std::min(kClaimLength, value.size())); }
};

class Database {
  public:
    Database(std::string_view bytes, const ReadOptions& options) : options_(options) {
        if (is_lz4(bytes)) bytes = unpacked_ = unpacked_lz4(bytes, options.limits.bytes);
        if (bytes.size() < sizeof(std::uint32_t) || bytes.starts_with("SQLite"))
            throw Error(tr("this is not a Yixin database"));
        read_rows(bytes);
        if (parts_.empty() && !common_.source.unread.empty()) throw Error(tr("this is not a Yixin database"));
        if (parts_.empty()) parts_.emplace_back();
        std::ranges::stable_sort(parts_, std::greater(), [](const Part& part) { return part.rows.size(); });
        find_encoding();
    }

    std::size_t size() const { return parts_.size(); }

    Document document(std::size_t number) const {
        const Part& part = parts_.at(number);
        Document document = common_;
        document.source.game = number;
        document.source.games = size();
        document.record = {part.rule, Board(part.size), Colour::Black, GameTree(options_.limits.moves)};
        GameTree& tree = document.record.tree;
        const auto merit = [&](std::size_t index) {
            const Claim claim = part.rows[index].claim();
            return (claim.says('w') ? 100'000 : claim.says('l') ? -100'000 : 0) - claim.score;
        };
        const std::size_t repeats = join_positions(
            {part.rule, part.size, part.rows.size(),
             [&](std::size_t index) { return part.rows[index].moves(); }, merit},
            tree,
            [&](const PlacedPosition& placed) {
                set_claim(tree, placed.node, part.rows[placed.index].claim());
                if (placed.is_main) add_text(part.rows[placed.index].text(), placed, document);
            },
            options_.progress);
        if (const std::size_t left_out = unusable_ + repeats; left_out > 0) {
            document.notes.push_back(
                tr("Positions that are damaged, repeated or not on a square board are left out: {number}.",
                   {{"number", left_out}}));
            document.source.unread.insert(Unread::Rest);
        }
        tree.set_text(GameTree::kRoot, kNotationProperty, key_of(Notation::Tournament));
        return document;
    }

  private:
    /// The positions of one rule and size.
    struct Part {
        Rule rule = Rule::Freestyle;
        int size = kClassicSize;
        std::vector<DatabaseRow> rows{};
    };

    void read_rows(std::string_view bytes) {
        std::map<std::pair<std::size_t, int>, std::vector<DatabaseRow>> rows;
        bool is_cut_off = false;
        const auto take_field = [&] {
            const bool has_length = bytes.size() >= 2;
            const std::size_t length = take_number<std::uint16_t>(bytes);
            is_cut_off = is_cut_off || !has_length || length > bytes.size();
            return take_bytes(bytes, length);
        };
        for (auto left = take_number<std::uint32_t>(bytes); left > 0 && !is_cut_off; --left) {
            const std::string_view key = take_field();
            if (key.empty()) continue;
            const DatabaseRow row{key.substr(std::min(kTermsLength, key.size())), take_field()};
            if (is_cut_off) break;
            if (key == kNoBoard) {
                is_utf8_ = is_utf8_ || row.text().starts_with(kYixinSaysUtf8);
            } else if (const auto terms = terms_in(key); terms && row.fits(terms->second)) {
                rows[*terms].push_back(row);
            } else {
                ++unusable_;
            }
        }
        for (auto& [terms, part] : rows)
            parts_.push_back({kYixinRules.at(terms.first), terms.second, std::move(part)});
        if (is_cut_off)
            common_.notes.push_back(
                tr("The library lacks its end, so it may have been cut off; what came before was read."));
        common_.is_damaged = is_cut_off;
        if (is_cut_off || unusable_ > 0 || !bytes.empty()) common_.source.unread.insert(Unread::Rest);
    }

    /// It can be told only from all the texts together.
    void find_encoding() {
        std::string all = "\n";  // So that nothing passes for a byte-order mark.
        for (const Part& part : parts_) {
            for (const DatabaseRow& row : part.rows) {
                if (!row.text().empty()) all.append(row.text()).append("\n");
            }
        }
        std::erase(all, '\0');
        encoding_ = is_utf8_ && options_.encoding.empty() ? "UTF-8" : encoding_of(all, {}, options_.encoding);
        common_.source.encoding = decode(all, encoding_).assumed;
        if (common_.source.encoding) common_.source.unread.insert(Unread::Bytes);
    }

    void add_text(std::string_view bytes, const PlacedPosition& placed, Document& document) const {
        if (bytes.empty()) return;
        GameTree& tree = document.record.tree;
        const Board& board = document.record.start;
        std::string decoded = decode(bytes, encoding_).utf8;
        std::erase_if(decoded, [](char letter) { return letter == '\0' || letter == '\r'; });
        std::string_view text = decoded;
        if (text.starts_with(kYixinLabels)) {
            std::vector<Property> properties = tree.properties(placed.node);
            for (const std::string_view line :
                 split(take_bytes(text, text.find('\b')).substr(kYixinLabels.size()), "\n")) {
                if (line.size() <= 2) continue;
                const Point point{static_cast<int>(kYixinDigits.find(line[1])),
                                  static_cast<int>(kYixinDigits.find(line[0]))};
                if (board.contains(point)) {
                    set_label(properties, placed.turn(point, board.size()), line.substr(2));
                } else {
                    document.source.unread.insert(Unread::Details);
                }
            }
            tree.set_properties(placed.node, std::move(properties));
            take_bytes(text, 1);
        }
        if (!text.empty()) tree.set_comment(placed.node, replaced(text, "\b", "\n"));
    }

    const ReadOptions& options_;
    std::string unpacked_;
    std::vector<Part> parts_;
    /// What holds for each part.
    Document common_;
    std::size_t unusable_ = 0;
    bool is_utf8_ = false;
    std::string encoding_;
};

}  // namespace

bool looks_yixin_database(std::string_view bytes, std::optional<Format> hint) {
    if (is_lz4(bytes)) return true;
    if (hint == Format::YixinDatabase && bytes.substr(0, 16).find('\0') != std::string_view::npos)
        return true;
    take_number<std::uint32_t>(bytes);
    const std::size_t length = take_number<std::uint16_t>(bytes);
    return length % 2 == 1 && length >= kTermsLength && length < bytes.size() &&
           (bytes.starts_with(kNoBoard) || terms_in(bytes));
}

Document read_yixin_database(std::string_view bytes, const ReadOptions& options) {
    const Database database(bytes, options);
    return database.document(std::min(options.game.value_or(0), database.size() - 1));
}

Listing list_yixin_database(std::string&& bytes, const ReadOptions& options) {
    const Database database(bytes, options);
    Listing listing;
    for (std::size_t number = 0; number < database.size(); ++number) {
        const Document document = database.document(number);
        listing.games.push_back(listed(document.record));
        listing.games.back().sgf = write_sgf(document.record);
        listing.notes = document.notes;
        listing.source = document.source;
    }
    return listing;
}

}  // namespace gomoku::records
