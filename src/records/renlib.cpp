#include "gomoku/records/renlib.hpp"

#include <algorithm>

#include "gomoku/records/encoding.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kMagic = "\xFFRenLib\xFF";
constexpr std::size_t kHeaderSize = 20;

constexpr unsigned kSiblingLater = 0x80;
constexpr unsigned kNoChild = 0x40;
constexpr unsigned kOldComment = 0x20;
constexpr unsigned kMarked = 0x10;
constexpr unsigned kComment = 0x08;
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

/// An old comment ends with a letter whose top bit is set, and any other text with a zero.
std::string take_text(std::string_view& bytes, bool old) {
    std::string text;
    for (bool ended = false; !ended;) {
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
void add_texts(const std::vector<RawText>& texts, const EncodingChoice& choice, Reading& reading) {
    std::string all = "\n";  // So that nothing passes for a byte-order mark.
    for (const RawText& text : texts) all.append(text.bytes).append("\n");
    const Encoding encoding = encoding_of(all, {}, choice);
    reading.assumed = encoding.assumed;
    GameTree& tree = reading.record.tree;
    for (const auto& [node, label, bytes] : texts) {
        const std::string text(trimmed(to_utf8(bytes, encoding.name)));
        if (!label) {
            tree.annotate(node, text);
        } else if (reading.record.start.contains(*label) && !text.empty()) {
            tree.add_property(node, {"LB", {sgf_point_text(*label) + ':' + sgf_value(text)}});
        }
    }
}

}  // namespace

bool has_renlib_header(std::string_view bytes) {
    return bytes.starts_with(kMagic);
}

bool may_be_old_renlib(std::string_view bytes) {
    return bytes.starts_with('\x78');
}

Reading read_renlib(std::string_view bytes, const EncodingChoice& choice) {
    if (has_renlib_header(bytes)) {
        if (bytes.size() < kHeaderSize) throw Error(tr("the RenLib header is cut short"));
        const int version = static_cast<unsigned char>(bytes[kMagic.size()]);
        if (version > 3) throw Error(tr("RenLib version {version} is not supported", {{"version", version}}));
        bytes.remove_prefix(kHeaderSize);
    } else if (!may_be_old_renlib(bytes)) {
        throw Error(tr("this is not a RenLib file"));
    }
    Reading reading{.record = {.rule = Rule::Renju}, .format = Format::RenLib};
    Record& record = reading.record;
    std::vector<RawText> texts;
    GameTree::Node parent = GameTree::kRoot;
    std::vector<GameTree::Node> forks;
    for (bool first = true; bytes.size() >= 2; first = false) {
        const auto [point, flags] = take_pair(bytes);
        const bool has_board_text = (flags & kExtended) != 0 && (take_pair(bytes)[1] & 1U) != 0;
        GameTree::Node node = parent;
        const Move move = point == 0 ? Move() : Point{point / 16, point % 16 - 1};
        if ((flags & kLabelOnly) == 0 && (move || !first)) node = record.tree.add(parent, move);
        if ((flags & kMarked) != 0 && node != parent) record.tree.set_text(node, "HO", "1");
        if ((flags & (kComment | kOldComment)) != 0)
            texts.push_back({node, Move(), take_text(bytes, (flags & kComment) == 0)});
        if (has_board_text) texts.push_back({parent, move, take_text(bytes, false)});

        if ((flags & kSiblingLater) != 0) forks.push_back(parent);
        parent = node;
        if ((flags & kNoChild) != 0) {
            parent = forks.empty() ? GameTree::kRoot : forks.back();
            if (!forks.empty()) forks.pop_back();
        }
    }
    add_texts(texts, choice, reading);
    stop_at_impossible_moves(record, Unplayable::Remove, reading.notes);
    return reading;
}

}  // namespace gomoku::records
