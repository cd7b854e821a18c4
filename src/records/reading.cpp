#include "gomoku/records/reading.hpp"

#include <algorithm>
#include <functional>

#include "gomoku/base/text.hpp"
#include "gomoku/records/binary_pos.hpp"
#include "gomoku/records/companion.hpp"
#include "gomoku/records/gzip.hpp"
#include "gomoku/records/plain_text.hpp"
#include "gomoku/records/playok.hpp"
#include "gomoku/records/renjunet.hpp"
#include "gomoku/records/renlib.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_file.hpp"
#include "gomoku/records/sgf_syntax.hpp"
#include "gomoku/records/yixin_database.hpp"

namespace gomoku::records {

namespace {

/// A file's bytes, unpacked and told apart, ready for its format's reader.
class Content {
  public:
    Content(std::string_view bytes, ReadOptions options) : options_(std::move(options)), bytes_(bytes) {
        source_.is_packed = is_gzipped(bytes);
        if (source_.is_packed) bytes_ = unpacked_ = gunzipped(bytes, options_.limits.bytes);
        row_ = recognised(bytes_, true);
        if (row_ == nullptr) recognise_text();
        source_.format = row_->format;
        if (row_->format != Format::Sgf) source_.digest = digest_of(bytes);
        if (row_->has_words) source_.encoding = text_.assumed;
    }

    Document read() {
        const std::size_t number = options_.game.value_or(0);
        if (is_sgf()) {
            const SgfFile file = sgf_file();
            check_number(file.size());
            Document document = file.read(number, options_);
            document.source.is_packed = source_.is_packed;
            return document;
        }
        if (row_->read == nullptr) {
            const Listing listing = list();
            check_number(listing.games.size());
            return with_doubt(text_.assumed, [&] { return listing.document(number); });
        }
        Document document = with_doubt(
            text_.assumed, [&] { return row_->read(row_->reads_bytes ? bytes_ : text_.utf8, options_); });
        const std::size_t games = document.source.games;
        check_number(games);
        document.source = with_findings_of(document.source);
        document.source.game = number;
        document.source.games = games;
        return document;
    }

    Listing list() {
        if (!is_sgf() && row_->list == nullptr) return {};
        if (row_->reads_bytes) text_.utf8 = bytes_;
        Listing listing =
            is_sgf() ? sgf_file().list(options_.progress)
                     : with_doubt(text_.assumed, [&] { return row_->list(std::move(text_.utf8), options_); });
        listing.source = with_findings_of(listing.source);
        listing.source.games = listing.games.size();
        return listing;
    }

    std::string later_games() { return is_sgf() ? sgf_file().later_games() : ""; }

  private:
    const FormatInfo* recognised(std::string_view content, bool as_bytes) const {
        for (const FormatInfo& row : formats()) {
            if (row.reads_bytes == as_bytes && row.recognises(content, options_.hint)) return &row;
        }
        return nullptr;
    }

    void recognise_text() {
        text_ = decode(bytes_, encoding_of(bytes_, declared_encoding(bytes_), options_.encoding));
        // A move string of no moves is a blank line.
        if (text_.utf8.empty() || (trimmed(text_.utf8).empty() && options_.hint != Format::Pos))
            throw Error(tr("the file is empty"));
        row_ = recognised(text_.utf8, false);
        if ((row_ == nullptr || row_->format != Format::Sgf) && looks_binary(text_.utf8))
            throw Error(tr("this is not a saved game: it holds binary data"));
        if (row_ == nullptr)
            row_ = &info_of(options_.hint.value_or(Format::Classic));  // It says what is wrong.
    }

    bool is_sgf() const { return row_->format == Format::Sgf; }

    SgfFile sgf_file() {
        const SgfScanner has_a_game(text_.utf8);
        std::string().swap(text_.utf8);
        source_.encoding.reset();
        return SgfFile(bytes_, options_.encoding);
    }

    Source with_findings_of(const Source& reader) const {
        Source source = source_;
        source.unread = reader.unread;
        if (source.encoding) source.unread.insert(Unread::Bytes);
        if (reader.encoding) source.encoding = reader.encoding;
        return source;
    }

    void check_number(std::size_t games) const {
        if (options_.game.value_or(0) >= games)
            throw Error(tr_n("the file holds only {count} game", "the file holds only {count} games", games));
    }

    ReadOptions options_;
    std::string unpacked_;
    std::string_view bytes_;
    Text text_;
    const FormatInfo* row_ = nullptr;
    Source source_;
};

/// Gives `use` the content of a file that may be as large as a library.
template <class Use>
auto using_content(const std::filesystem::path& file, ReadOptions options, Use use) {
    options.hint = format_of(file);
    options.limits = kLibraryLimits;
    return within_memory([&] {
        const std::string bytes = os::read_file(file, kLibraryLimits.bytes);
        Content content(bytes, options);
        return use(content);
    });
}

}  // namespace

std::string note_on(const AssumedEncoding& assumed) {
    if (assumed.is_unicode())
        return tr("The file's text is read as {encoding}, but some of its bytes do not fit.",
                  {{"encoding", assumed.name}});
    return tr("The file's text is not Unicode, and is read as {encoding}.", {{"encoding", assumed.name}});
}

std::string note_on_first_of(std::size_t games) {
    return tr_n("The file holds {count} game. Only the first is used.",
                "The file holds {count} games. Only the first is used.", games);
}

Document read_game(std::string_view bytes, const ReadOptions& options) {
    Document document = within_memory([&] { return Content(bytes, options).read(); });
    const Source& source = document.source;
    if (source.games > 1 && !options.game) document.notes.push_back(note_on_first_of(source.games));
    if (source.encoding) document.notes.push_back(note_on(*source.encoding));
    return document;
}

Document read_game_of(const std::filesystem::path& file, std::string_view bytes, ReadOptions options) {
    options.hint = format_of(file);
    Document document = read_game(bytes, options);
    document.source.file = std::filesystem::absolute(file);
    if (document.source.format == Format::Classic) take_companion(document);
    return document;
}

Document load_game(const std::filesystem::path& file, const ReadOptions& options) {
    return within_memory(
        [&] { return read_game_of(file, os::read_file(file, options.limits.bytes), options); });
}

Listing list_games(std::string_view bytes, const ReadOptions& options) {
    return within_memory([&] { return Content(bytes, options).list(); });
}

Listing load_games(const std::filesystem::path& file, const std::string& encoding,
                   const OnProgress& progress) {
    Listing listing =
        using_content(file, {.encoding = encoding, .progress = progress}, std::mem_fn(&Content::list));
    listing.source.file = std::filesystem::absolute(file);
    return listing;
}

std::string load_later_games(const std::filesystem::path& file, const std::string& encoding) {
    return using_content(file, {.encoding = encoding}, std::mem_fn(&Content::later_games));
}

bool starts_as_collection(const std::filesystem::path& file) {
    const std::string bytes = os::read_start(file, 20'000);
    if (is_gzipped(bytes) || looks_renjunet(bytes) || looks_playok(bytes)) return true;
    const std::string_view games =
        std::string_view(bytes).substr(std::min(SgfScanner::find_game(bytes), bytes.size()));
    return !looks_binary(bytes) && looks_sgf(games.substr(SgfScanner::extent_of_game(games).bytes));
}

bool starts_as_library(const std::filesystem::path& file) {
    constexpr std::size_t kLargestPlainGame = 262'144;
    const std::string bytes = os::read_start(file, kLargestPlainGame);
    if (looks_renlib(bytes, format_of(file)) && !looks_binary_pos(bytes, format_of(file))) return true;
    if (looks_yixin_database(bytes, format_of(file))) return true;
    const bool was_played_here = bytes.find(std::string(kResumptionProperty) + '[') != std::string::npos;
    return bytes.size() == kLargestPlainGame && looks_sgf(bytes) && !was_played_here;
}

}  // namespace gomoku::records
