#include "gomoku/records/formats.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/binary_pos.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/records/link.hpp"
#include "gomoku/records/offsets.hpp"
#include "gomoku/records/playok.hpp"
#include "gomoku/records/pos.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/rec.hpp"
#include "gomoku/records/renjunet.hpp"
#include "gomoku/records/renlib.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/yixin_database.hpp"
#include "gomoku/records/yixin_save.hpp"

namespace gomoku::records {

namespace {

/// For a format that its content alone shows.
template <bool (*kLooksLike)(std::string_view)>
bool by_content(std::string_view content, std::optional<Format> /*hint*/) {
    return kLooksLike(content);
}

const std::vector<FormatInfo> kFormats{
    {.format = Format::BinaryPos,
     .key = "binary-pos",
     .name = "RenLib .pos",
     .reads_bytes = true,
     .recognises = looks_binary_pos,
     .read = read_binary_pos},
    {.format = Format::RenLib,
     .key = "renlib",
     .name = "RenLib",
     .extension = ".lib",
     .reads_bytes = true,
     .has_words = true,
     .recognises = looks_renlib,
     .read = read_renlib,
     .write = write_renlib,
     .holds = {Fact::Order, Fact::Variations, Fact::Comments, Fact::Details, Fact::Markup, Fact::Unplayable},
     .rule = Rule::Renju},
    {.format = Format::YixinDatabase,
     .key = "yixin-db",
     .name = "Yixin .db",
     .extension = ".db",
     .reads_bytes = true,
     .has_words = true,
     .recognises = looks_yixin_database,
     .read = read_yixin_database,
     .list = list_yixin_database,
     .write = write_yixin_database,
     .holds = {Fact::Order, Fact::Size, Fact::Rule, Fact::Variations, Fact::Comments, Fact::Details,
               Fact::Markup}},
    {.format = Format::RenjuNet,
     .key = "renjunet",
     .name = "RenjuNet",
     .has_words = true,
     .recognises = by_content<looks_renjunet>,
     .list = list_renjunet},
    {.format = Format::PlayOk,
     .key = "playok",
     .name = "PlayOK",
     .has_words = true,
     .recognises = by_content<looks_playok>,
     .list = list_playok},
    {.format = Format::Classic,
     .key = "classic",
     .name = translatable("classic save"),
     .extension = ".txt",
     .recognises = by_content<looks_classic>,
     .read = read_classic,
     .write = [](const Record& record, Notes&) { return write_classic(record); },
     .holds = {Fact::ComputerAsWhite}},
    {.format = Format::Psq,
     .key = "psq",
     .name = "Piskvork .psq",
     .extension = ".psq",
     .has_words = true,
     .recognises = by_content<looks_psq>,
     .read = read_psq,
     .write = write_psq,
     .holds = {Fact::Order, Fact::Size, Fact::Names}},
    {.format = Format::Link,
     .key = "link",
     .name = translatable("link"),
     .recognises = by_content<looks_link>,
     .list = list_links},
    // Each game of a collection has its own encoding and its own bytes, so an SgfFile stands before its
    // reader.
    {.format = Format::Sgf,
     .key = "sgf",
     .name = "SGF",
     .extension = ".sgf",
     .has_words = true,
     .recognises = by_content<looks_sgf>,
     .read = read_sgf,
     .write = [](const Record& record, Notes&) { return write_sgf(record); },
     .holds = {Fact::Order, Fact::Size, Fact::Rule, Fact::Variations, Fact::Comments, Fact::Names,
               Fact::ComputerAsBlack, Fact::ComputerAsWhite, Fact::Result, Fact::Decisions, Fact::Details,
               Fact::Markup, Fact::Unplayable}},
    {.format = Format::YixinSave,
     .key = "yixin",
     .name = "Yixin .sav",
     .recognises = by_content<looks_yixin_save>,
     .read = read_yixin_save},
    {.format = Format::Rec,
     .key = "rec",
     .name = "Piskvork .rec",
     .has_words = true,
     .recognises = by_content<looks_rec>,
     .read = read_rec},
    {.format = Format::Offsets,
     .key = "offsets",
     .name = translatable("list of openings"),
     .recognises = by_content<looks_offsets>,
     .list = list_offsets},
    {.format = Format::Pos,
     .key = "pos",
     .name = translatable("list of moves"),
     .extension = ".pos",
     .recognises = by_content<looks_pos>,
     .list = list_pos,
     .write = write_pos,
     .holds = {Fact::Order},
     .advice = translatable(
         "This .pos file is a move string, as Rapfi and gomocalc read it. RenLib and Yixin-Board cannot; "
         "give them .sgf and .psq.")},
};

}  // namespace

std::span<const FormatInfo> formats() {
    return kFormats;
}

const FormatInfo& info_of(Format format) {
    return *std::find_if(kFormats.begin(), kFormats.end(),
                         [&](const FormatInfo& row) { return row.format == format; });
}

bool holds_a_tree(Format format) {
    return info_of(format).holds.contains(Fact::Variations);
}

bool is_for_libraries(Format format) {
    return holds_a_tree(format) && format != Format::Sgf;
}

std::optional<Format> format_of(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    for (const FormatInfo& row : kFormats) {
        if (!extension.empty() && extension == row.extension) return row.format;
    }
    return std::nullopt;
}

}  // namespace gomoku::records
