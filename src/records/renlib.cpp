#include "gomoku/records/renlib.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/records/encoding.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kMagic = "\xFFRenLib\xFF";
constexpr std::size_t kHeaderSize = 20;

constexpr unsigned kSiblingLater = 0x80;
constexpr unsigned kNoChild = 0x40;
constexpr unsigned kOldComment = 0x20;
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

std::string take_text(std::string_view& bytes, bool old) {
    std::string text;
    for (bool ended = false; !ended;) {
        for (const unsigned char byte : take_pair(bytes)) {
            ended = ended || byte == 0 || (old && byte >= 0x80);
            if (!ended && byte != '\r') text += byte == '\b' ? '\n' : static_cast<char>(byte);
        }
    }
    return std::string(trimmed(to_utf8(text)));
}

}  // namespace

bool has_renlib_header(std::string_view bytes) {
    return bytes.starts_with(kMagic);
}

bool may_be_old_renlib(std::string_view bytes) {
    return bytes.starts_with('\x78');
}

Record read_renlib(std::string_view bytes, Notes& notes) {
    if (has_renlib_header(bytes)) {
        if (bytes.size() < kHeaderSize) throw Error("the RenLib header is cut short");
        const int version = static_cast<unsigned char>(bytes[kMagic.size()]);
        if (version > 3) throw Error(fmt::format("RenLib version {} is not supported", version));
        bytes.remove_prefix(kHeaderSize);
    } else if (!may_be_old_renlib(bytes)) {
        throw Error("this is not a RenLib file");
    }
    Record record{.rule = Rule::Renju};
    GameTree::Node parent = GameTree::kRoot;
    std::vector<GameTree::Node> forks;
    for (bool first = true; bytes.size() >= 2; first = false) {
        const auto [point, flags] = take_pair(bytes);
        const bool has_board_text = (flags & kExtended) != 0 && (take_pair(bytes)[1] & 1U) != 0;
        GameTree::Node node = parent;
        if ((flags & kLabelOnly) == 0 && (point != 0 || !first))
            node = record.tree.add(parent, point == 0 ? Move() : Point{point / 16, point % 16 - 1});
        if ((flags & (kComment | kOldComment)) != 0)
            record.tree.annotate(node, take_text(bytes, (flags & kComment) == 0));
        if (has_board_text) take_text(bytes, false);

        if ((flags & kSiblingLater) != 0) forks.push_back(parent);
        parent = node;
        if ((flags & kNoChild) != 0) {
            parent = forks.empty() ? GameTree::kRoot : forks.back();
            if (!forks.empty()) forks.pop_back();
        }
    }
    stop_at_impossible_moves(record, Unplayable::Remove, notes);
    return record;
}

}  // namespace gomoku::records
