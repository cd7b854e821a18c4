#include "gomoku/records/renlib.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/decoding.hpp"
#include "gomoku/records/encoding.hpp"
#include "gomoku/records/markup.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kMagic = "\xFFRenLib\xFF";
constexpr std::size_t kHeaderSize = 20;
constexpr char kCentre = '\x78';

constexpr unsigned kSiblingLater = 0x80;
constexpr unsigned kNoChild = 0x40;
constexpr unsigned kOldComment = 0x20;
constexpr unsigned kMarked = 0x10;
constexpr unsigned kComment = 0x08;
constexpr unsigned kStart = 0x04;
constexpr unsigned kLabelOnly = 0x02;
constexpr unsigned kExtended = 0x01;

using Pair = std::array<unsigned char, 2>;

/// Zeros past the end.
Pair take_pair(std::string_view& bytes) {
    Pair pair{};
    const std::size_t count = std::min<std::size_t>(bytes.size(), 2);
    std::copy_n(bytes.begin(), count, pair.begin());
    bytes.remove_prefix(count);
    return pair;
}

/// What follows the header, if there is one.
std::string_view nodes_in(std::string_view bytes) {
    if (bytes.starts_with(kCentre)) return bytes;
    if (!bytes.starts_with(kMagic)) throw Error(tr("this is not a RenLib file"));
    if (bytes.size() < kHeaderSize) throw Error(tr("the RenLib header is cut short"));
    const int version = static_cast<unsigned char>(bytes[kMagic.size()]);
    if (version > 3) throw Error(tr("RenLib version {version} is not supported", {{"version", version}}));
    return bytes.substr(kHeaderSize);
}

/// An old comment ends with a letter whose top bit is set, and any other text with a zero.
std::string take_text(std::string_view& bytes, bool old, bool& is_whole) {
    std::string text;
    for (bool ended = false; !ended;) {
        if (bytes.size() < 2 && !bytes.starts_with('\0')) is_whole = false;
        for (const unsigned char byte : take_pair(bytes)) {
            const auto letter = static_cast<char>(old ? byte & 0x7FU : byte);
            if (!ended && letter != '\0' && letter != '\r') text += letter == '\b' ? '\n' : letter;
            ended = ended || byte == 0 || (old && byte >= 0x80);
        }
    }
    return text;
}

/// A comment, or the label of a point, before its encoding is known.
struct RawText {
    GameTree::Node node;
    Move label;
    std::string bytes;
};

/// The encoding can be told only from all the texts together, with no moves between them.
void add_texts(std::vector<RawText> texts, const std::string& chosen, Document& reading) {
    std::string all = "\n";  // So that nothing passes for a byte-order mark.
    for (const RawText& text : texts) all.append(text.bytes).append("\n");
    const std::string encoding = encoding_of(all, {}, chosen);
    const Text whole = decode(all, encoding);
    reading.source.encoding = whole.assumed;
    if (whole.assumed && os::encode(whole.utf8, encoding) != all) reading.source.unread.insert(Unread::Bytes);
    GameTree& tree = reading.record.tree;
    // Labels in the order of their points, whatever the order of the moves.
    std::stable_sort(texts.begin(), texts.end(),
                     [](const RawText& a, const RawText& b) { return a.label < b.label; });
    std::set<std::pair<GameTree::Node, Point>> labelled;
    for (const auto& [node, label, bytes] : texts) {
        const std::string decoded = decode(bytes, encoding).utf8;
        const std::string text(trimmed(decoded));
        if (text.empty()) continue;
        if (!label) {
            tree.annotate(node, decoded.starts_with('\n') ? '\n' + text : text);  // Its title is empty.
        } else if (!reading.record.start.contains(*label) || !labelled.emplace(node, *label).second) {
            reading.source.unread.insert(Unread::Details);
        } else {
            std::vector<Property> properties = tree.properties(node);
            set_label(properties, *label, text);
            tree.set_properties(node, std::move(properties));
        }
    }
}

class LibraryWriter {
  public:
    explicit LibraryWriter(const GameTree& tree, std::string encoding = {})
        : tree_(tree), encoding_(std::move(encoding)) {}

    std::string write() {
        bytes_ = std::string(kMagic) + "\x03\x04";
        bytes_.resize(kHeaderSize, '\xFF');
        write_branch({GameTree::kRoot}, true);
        // The older version, which more programs read, starts at the centre and has no root. RenLib would
        // take a pass for one.
        const Fork root = fork_at(GameTree::kRoot);
        if (!has_pass_ && bytes_[kHeaderSize + 1] == 0 && root.branches.size() == 1 &&
            root.branches[0].node && root.branches[0].move == board_.centre()) {
            bytes_[kMagic.size() + 1] = '\0';
            bytes_.erase(kHeaderSize, 2);
        }
        return std::move(bytes_);
    }

    bool has_left_something_out() const { return has_left_out_; }
    bool fits_its_encoding() const { return fits_; }

  private:
    using Node = GameTree::Node;

    /// A move, a label, or both.
    struct Branch {
        std::optional<Node> node;
        Move move{};
        std::string label{};
    };

    struct Fork {
        std::string comment;
        std::vector<Branch> branches;
    };

    /// A node with no move has no place in a library, so what it holds joins the move before it.
    void gather(Node node, Fork& fork, std::vector<Branch>& labels) {
        if (tree_.set_up(node)) throw Error(tr("a RenLib file cannot hold set-up stones; use .sgf"));
        if (!fork.comment.empty() && !tree_.comment(node).empty()) fork.comment += '\n';
        fork.comment += tree_.comment(node);
        for (const Property& property : tree_.properties(node))
            has_left_out_ =
                has_left_out_ || (property.name != "LB" && property.name != "HO" &&
                                  property.name != kStartProperty && property.name != kNotationProperty);
        for (auto& [point, label] : markup_in(tree_.properties(node), board_).labels)
            labels.push_back({{}, point, std::move(label)});
        const auto add = [&](Node child) {
            if (!tree_.has_move(child)) return gather(child, fork, labels);
            const Move move = tree_.move(child);
            if (move && !board_.contains(*move)) {
                has_left_out_ = true;
            } else {
                fork.branches.push_back({child, move});
            }
        };
        for (const Node child : tree_.children(node)) add(child);
        for (const Node child : tree_.unplayable(node)) add(child);
    }

    Fork fork_at(Node node) {
        Fork fork;
        std::vector<Branch> labels;
        gather(node, fork, labels);
        for (Branch& label : labels) {
            const auto same = std::find_if(
                fork.branches.begin(), fork.branches.end(),
                [&](const Branch& branch) { return branch.move == label.move && branch.label.empty(); });
            if (same != fork.branches.end()) {
                same->label = std::move(label.label);
            } else {
                fork.branches.push_back(std::move(label));
            }
        }
        return fork;
    }

    void write_text(std::string text) {
        if (!encoding_.empty()) {
            const auto encoded = os::encode(text, encoding_);
            fits_ = fits_ && encoded;
            text = encoded.value_or("");
        }
        std::copy_if(text.begin(), text.end(), std::back_inserter(bytes_),
                     [](char byte) { return byte != '\0'; });
        bytes_.append(2 - bytes_.size() % 2, '\0');
    }

    void write_branch(const Branch& branch, bool is_last) {
        const Fork fork = branch.node ? fork_at(*branch.node) : Fork();
        has_pass_ = has_pass_ || (!branch.move && branch.node != GameTree::kRoot);
        const bool has_properties = branch.node && !tree_.properties(*branch.node).empty();
        const bool is_marked = has_properties && tree_.text_of(*branch.node, "HO");
        const bool is_start = has_properties && tree_.text_of(*branch.node, kStartProperty);
        bytes_ += static_cast<char>(branch.move ? 16 * branch.move->row + branch.move->column + 1 : 0);
        bytes_ += static_cast<char>((is_last ? 0 : kSiblingLater) | (fork.branches.empty() ? kNoChild : 0) |
                                    (is_marked ? kMarked : 0) | (is_start ? kStart : 0) |
                                    (fork.comment.empty() ? 0 : kComment) | (branch.node ? 0 : kLabelOnly) |
                                    (branch.label.empty() ? 0 : kExtended));
        if (!branch.label.empty()) bytes_.append({'\0', '\x01'});
        if (!fork.comment.empty()) {
            // The first line is the title.
            const std::size_t title = std::min(fork.comment.find('\n'), fork.comment.size());
            const std::string body = replaced(std::string_view(fork.comment).substr(title), "\n", "\r\n");
            write_text(fork.comment.substr(0, title) + (body.empty() ? "" : '\b' + body.substr(2)));
        }
        if (!branch.label.empty()) write_text(branch.label);
        for (const Branch& next : fork.branches) write_branch(next, &next == &fork.branches.back());
    }

    const GameTree& tree_;
    std::string encoding_;
    Board board_;
    std::string bytes_;
    bool has_left_out_ = false;
    bool has_pass_ = false;
    bool fits_ = true;
};

}  // namespace

std::string write_renlib(const Record& record, Notes& notes) {
    if (record.start.size() != kClassicSize)
        throw Error(tr("a RenLib file holds only a 15x15 board; use .sgf"));
    if (record.start.stone_count() > 0 || record.first != Colour::Black)
        throw Error(tr("a RenLib file cannot hold set-up stones; use .sgf"));
    LibraryWriter writer(record.tree);
    std::string bytes = writer.write();
    if (writer.has_left_something_out())
        notes.push_back(
            tr("A .lib file holds comments and labels, but no other marks or details, such as triangles or a "
               "date."));
    const auto notation =
        notation_named(record.tree.text_of(GameTree::kRoot, kNotationProperty).value_or(""));
    if (notation == Notation::Classic && record.tree.has_comments())
        notes.push_back(
            tr("A .lib file opens in tournament notation, so its comments would name other points."));
    return bytes;
}

std::optional<std::string> write_renlib_in(const Record& record, const std::string& encoding) {
    LibraryWriter writer(record.tree, encoding);
    std::string bytes = writer.write();
    return writer.fits_its_encoding() ? std::optional(std::move(bytes)) : std::nullopt;
}

bool looks_renlib(std::string_view bytes, std::optional<Format> hint) {
    return bytes.starts_with(kMagic) ||
           (bytes.starts_with(kCentre) && (hint == Format::RenLib || looks_binary(bytes)));
}

Document read_renlib(std::string_view bytes, const ReadOptions& options) {
    bytes = nodes_in(bytes);
    Document document{{.rule = Rule::Renju, .tree = GameTree(options.limits.moves)}};
    GameTree& tree = document.record.tree;
    std::vector<RawText> texts;
    GameTree::Node parent = GameTree::kRoot;
    std::vector<GameTree::Node> forks;
    bool is_whole = bytes.empty();
    ProgressMeter progress(options.progress, bytes.size());
    for (bool first = true; bytes.size() >= 2; first = false) {
        progress.tell(bytes.size());
        const auto [point, flags] = take_pair(bytes);
        const bool lacks_extension = (flags & kExtended) != 0 && bytes.size() < 2;
        const Pair extension = (flags & kExtended) != 0 ? take_pair(bytes) : Pair{};
        const bool has_board_text = (extension[1] & 1U) != 0;
        GameTree::Node node = parent;
        const Move move =
            point == 0 ? Move() : writable(Point{point / 16, point % 16 - 1}, document.record.start);
        const bool is_label = (flags & kLabelOnly) != 0;
        if (!is_label && (move || !first)) node = tree.add(parent, move);
        if ((flags & kMarked) != 0 && !is_label) tree.set_text(node, "HO", "1");
        if ((flags & kStart) != 0 && !is_label) tree.set_text(node, kStartProperty, "1");
        if (move && !document.record.start.contains(*move)) document.source.unread.insert(Unread::Rest);
        if (extension[0] != 0 || extension[1] > 1 || (is_label && (flags & (kMarked | kStart)) != 0))
            document.source.unread.insert(Unread::Details);
        bool has_texts = !lacks_extension;
        if ((flags & (kComment | kOldComment)) != 0)
            texts.push_back({node, Move(), take_text(bytes, (flags & kComment) == 0, has_texts)});
        if (has_board_text) texts.push_back({parent, move, take_text(bytes, false, has_texts)});

        if ((flags & kSiblingLater) != 0) forks.push_back(parent);
        is_whole = has_texts && forks.empty() && (flags & kNoChild) != 0;
        parent = node;
        if ((flags & kNoChild) != 0) {
            parent = forks.empty() ? GameTree::kRoot : forks.back();
            if (!forks.empty()) forks.pop_back();
        }
    }
    if (!is_whole) {
        document.notes.push_back(
            tr("The library lacks its end, so it may have been cut off; what came before was read."));
        document.source.unread.insert(Unread::Rest);
    }
    add_texts(std::move(texts), options.encoding, document);
    stop_at_impossible_moves(document.record, document.notes);
    document.is_damaged = !document.notes.empty();
    return document;
}

}  // namespace gomoku::records
