#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "gomoku/records/document.hpp"
#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// What a record may have, and a format may lack a place for.
enum class Fact : std::uint8_t {
    Order,
    Size,
    Rule,
    Variations,
    Comments,
    Names,
    ComputerAsBlack,
    ComputerAsWhite,
    Result,
    Decisions,
    Details,
    Markup,
    Unplayable
};

/// One row of the table of formats. Its functions get UTF-8 text, unless it `reads_bytes`, and throw Error.
struct FormatInfo {
    Format format;
    /// In our own files.
    std::string_view key;
    /// For people.
    std::string_view name;
    /// That of the files that we write; empty if we write none.
    std::string_view extension{};
    bool reads_bytes = false;
    /// Whether it has a place for words, so that their encoding matters.
    bool has_words = false;
    bool (*recognises)(std::string_view content, std::optional<Format> hint) = nullptr;
    /// A format has at least one of these two: for one game, or for all. The second may use the content up.
    Document (*read)(std::string_view content, const ReadOptions& options) = nullptr;
    Listing (*list)(std::string&& content, const ReadOptions& options) = nullptr;
    /// Notes what else it leaves out.
    std::string (*write)(const Record& record, Notes& left_out) = nullptr;
    std::set<Fact> holds{};
    /// The one that its games are taken to have.
    Rule rule = Rule::Freestyle;
    /// What to tell whoever saves one.
    std::string_view advice{};
};

/// In the order in which they are tried.
std::span<const FormatInfo> formats();
const FormatInfo& info_of(Format format);

/// Whether it can hold a tree, and so a study.
bool holds_a_tree(Format format);
/// Whether its files are whole libraries, which one game does not replace unasked.
bool is_for_libraries(Format format);

/// The format that we write to a file with this extension, in any letter case.
std::optional<Format> format_of(const std::filesystem::path& path);

}  // namespace gomoku::records
