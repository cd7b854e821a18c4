#include "gomoku/records/document.hpp"

#include <zlib.h>

namespace gomoku::records {

Digest digest_of(std::string_view bytes) {
    const auto* data = reinterpret_cast<const Bytef*>(bytes.data());
    return Digest{crc32_z(0, data, bytes.size())} << 32U | adler32_z(1, data, bytes.size());
}

void add_line(Document& document, const std::vector<Move>& moves) {
    Record& record = document.record;
    GameTree::Node node = GameTree::kRoot;
    for (const Move& move : moves) node = record.tree.append(node, writable(move, record.start));
    stop_at_impossible_moves(record, document.notes);
    if (record.tree.main_end() != node) document.source.unread.insert(Unread::Rest);
}

}  // namespace gomoku::records
