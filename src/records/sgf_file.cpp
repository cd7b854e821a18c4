#include "gomoku/records/sgf_file.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

constexpr auto kNowhere = std::string_view::npos;

/// The name as it stands in `bytes`.
std::string_view declaration_in(std::string_view bytes) {
    const bool is_xml = bytes.starts_with("<?xml");
    if (is_xml) bytes = bytes.substr(0, bytes.find('>'));
    const std::string_view opener = is_xml ? "encoding=\"" : "CA[";
    const std::size_t place = bytes.find(opener);
    if (place == kNowhere) return {};
    const std::string_view rest = bytes.substr(place + opener.size(), 20);
    return rest.substr(0, rest.find_first_of("]\""));
}

bool keeps_ascii(const std::string& encoding) {
    return decode("(;CA[])", encoding).utf8 == "(;CA[])";
}

std::string declaring_utf8(std::string game) {
    if (const std::string_view name = declaration_in(game); !declared_encoding(game).empty())
        game.replace(static_cast<std::size_t>(name.data() - game.data()), name.size(), "UTF-8");
    return game;
}

std::string_view first_game_in(std::string_view bytes, const std::string& encoding = "UTF-8") {
    bytes.remove_prefix(std::min(SgfScanner::find_game(bytes), bytes.size()));
    return bytes.substr(0, SgfScanner::extent_of_game(bytes, encoding).bytes);
}

std::string_view rest_after(std::string_view part, std::string_view whole) {
    return whole.substr(static_cast<std::size_t>(part.data() - whole.data()) + part.size());
}

/// For the games that are not UTF-8 and declare nothing. One game is too little to tell by.
std::string usual_encoding(std::string_view bytes, const std::string& chosen) {
    std::string doubtful;
    for (auto game = first_game_in(bytes); !game.empty(); game = first_game_in(rest_after(game, bytes))) {
        if (!is_utf8(game)) doubtful += game;
    }
    return encoding_of(doubtful, declared_encoding(doubtful), chosen);
}

}  // namespace

std::string declared_encoding(std::string_view bytes) {
    const std::string name(declaration_in(bytes));
    // It was just read as single bytes, so the file cannot be in UTF-16 or the like.
    return name == "UTF-8" || (is_known_encoding(name) && keeps_ascii(name)) ? name : "";
}

SgfFile::SgfFile(std::string_view bytes, const std::string& chosen) : bytes_(bytes) {
    const bool is_valid = is_utf8(bytes);
    // Of bytes that are no UTF-8 only a mark or a choice matters here, since each game is asked for itself.
    const std::string whole = encoding_of(bytes, is_valid ? declared_encoding(bytes) : "ASCII", chosen);
    if (whole != "UTF-8" && (is_valid || !keeps_ascii(whole))) recoded_ = decode(bytes, whole);
    if (recoded_.utf8 == bytes) recoded_ = {};
    if (is_recoded()) bytes_ = recoded_.utf8;
    if (is_valid || is_recoded()) {
        split("UTF-8", {});
    } else {
        split(whole == "UTF-8" ? whole : usual_encoding(bytes, chosen), chosen);
    }
}

void SgfFile::split(const std::string& usual, const std::string& chosen) {
    std::string_view valid;  // The bytes are UTF-8 from some game's start up to the end of this.
    for (std::string_view rest = bytes_; looks_sgf(rest);) {
        rest.remove_prefix(SgfScanner::find_game(rest));
        if (valid.empty() || valid.data() + valid.size() < rest.data())
            valid = rest.substr(0, utf8_length(rest));
        const std::string_view unicode(rest.data(),
                                       static_cast<std::size_t>(valid.data() + valid.size() - rest.data()));
        const SgfScanner::Extent extent = SgfScanner::extent_of_game(unicode);
        const bool is_unicode = extent.is_closed || unicode.size() == rest.size();
        Part game{rest.substr(0, extent.bytes), "UTF-8"};
        if (!is_unicode || !chosen.empty()) {
            const std::string declared =
                declared_encoding(rest.substr(0, SgfScanner::find_game(rest.substr(1))));
            const bool says_utf8 = lower_case(declared).starts_with("utf");
            // A game that we put among others stays UTF-8, whatever is chosen for those.
            if (!is_unicode || !says_utf8)
                game.encoding = declared.empty() || says_utf8 ? usual : encoding_of({}, declared, chosen);
            game.bytes = first_game_in(rest, game.encoding);
        }
        rest.remove_prefix(game.bytes.size());
        games_.push_back(std::move(game));
        check_game_count(size());
    }
}

std::size_t SgfFile::start_of(std::size_t game) const {
    return game < size() ? static_cast<std::size_t>(bytes_of(game).data() - bytes_.data()) : bytes_.size();
}

std::string_view SgfFile::after(std::size_t game) const {
    return rest_after(bytes_of(game), bytes_.substr(0, start_of(game + 1)));
}

Text SgfFile::text_of(std::size_t game) const {
    Text text = decode(bytes_of(game), games_[game].encoding);
    if (is_recoded()) text.assumed = recoded_.assumed;
    return text;
}

std::optional<std::size_t> SgfFile::find(Digest digest, std::size_t usual) const {
    if (usual < size() && digest_of(bytes_of(usual)) == digest) return usual;
    for (std::size_t game = 0; game < size(); ++game) {
        if (digest_of(bytes_of(game)) == digest) return game;
    }
    return std::nullopt;
}

Document SgfFile::read(std::size_t game, const ReadOptions& options) const {
    Text text = text_of(game);
    Document document = with_doubt(text.assumed, [&] { return read_sgf(text.utf8, options); });
    if (after(game).find('[') != kNowhere)
        document.notes.push_back(
            tr("The file goes on after a closing bracket. What stands there is not read as moves."));
    Source& source = document.source;
    source.digest = digest_of(bytes_of(game));
    source.game = game;
    source.games = size();
    source.encoding = std::move(text.assumed);
    if (source.encoding) source.unread.insert(Unread::Bytes);
    return document;
}

Listing SgfFile::list(const OnProgress& progress) const {
    Listing listing;
    for (std::size_t number = 0; number < size(); ++number) {
        Text text = text_of(number);
        ListedGame& game = listing.games.emplace_back(
            listed_or_unreadable([&] { return listed(read_sgf(text.utf8).record); }));
        game.sgf = std::move(text.utf8);
        game.digest = digest_of(bytes_of(number));
        if (!listing.source.encoding) listing.source.encoding = std::move(text.assumed);
        if (progress)
            progress(static_cast<double>(start_of(number + 1)) / static_cast<double>(bytes_.size()));
    }
    return listing;
}

std::string SgfFile::with_game(std::size_t game, std::string_view sgf) const {
    std::string file(bytes_.substr(0, start_of(0)));
    for (std::size_t number = 0; number < size(); ++number) {
        if (number == game) {
            file += sgf;
        } else if (is_recoded()) {
            file += declaring_utf8(std::string(bytes_of(number)));
        } else {
            file += bytes_of(number);
        }
        file += after(number);
    }
    if (game + 1 == size() && after(game).empty()) file += '\n';
    return file;
}

bool SgfFile::has_prose() const {
    const auto is_prose = [](std::string_view bytes) {
        return !trimmed(bytes).empty() && !trimmed(to_utf8(bytes)).empty();
    };
    for (std::size_t game = 0; game < size(); ++game) {
        if (is_prose(after(game))) return true;
    }
    return is_prose(bytes_.substr(0, start_of(0)));
}

std::string SgfFile::later_games() const {
    std::string kept;
    for (std::size_t game = 0; game < size(); ++game) {
        if (game > 0) kept.append(declaring_utf8(text_of(game).utf8)).append("\n");
        if (after(game).find('[') != kNowhere)
            kept.append(trimmed(decode(after(game), games_[game].encoding).utf8)).append("\n");
    }
    return kept;
}

}  // namespace gomoku::records
