#include "gomoku/records/link.hpp"

#include <array>
#include <cctype>
#include <charconv>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/pos.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/sgf.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kOurs = "#game=";

std::optional<unsigned char> hexadecimal(std::string_view two_digits) {
    unsigned char byte = 0;
    const char* end = two_digits.data() + two_digits.size();
    if (two_digits.size() != 2 || std::from_chars(two_digits.data(), end, byte, 16).ptr != end)
        return std::nullopt;
    return byte;
}

std::string without_percent_escapes(std::string_view link) {
    std::string plain;
    for (std::size_t at = 0; at < link.size(); ++at) {
        const auto byte = link[at] == '%' ? hexadecimal(link.substr(at + 1, 2)) : std::nullopt;
        plain += byte ? static_cast<char>(*byte) : link[at];
        if (byte) at += 2;
    }
    return plain;
}

/// What follows `mark`, up to any of `ends`.
std::optional<std::string> part_after(std::string_view link, std::string_view mark, std::string_view ends) {
    const std::size_t start = link.find(mark);
    if (start == std::string_view::npos) return std::nullopt;
    link.remove_prefix(start + mark.size());
    return std::string(link.substr(0, link.find_first_of(ends)));
}

Document read_our_link(std::string_view game, const ReadOptions& options) {
    try {
        return read_game(game,
                         {.pos_size = options.pos_size, .hint = Format::Pos, .pos_rule = options.pos_rule});
    } catch (const Error& error) {
        throw Error(tr("the link may have been cut short ({cause})", {{"cause", error.what()}}));
    }
}

Document read_move_link(std::string_view moves, const ReadOptions& options) {
    // A number alone names a game on the server.
    if (to_integer(moves.substr(0, moves.find('.'))))
        throw Error(tr("this link holds no moves; download the game from the site"));
    return list_pos(replaced(moves, "+", " "), options).document(0);
}

Document read_renju_note(std::string_view fragment, const ReadOptions& /*options*/) {
    Document document{{.rule = Rule::Renju}};
    std::vector<Move> moves;
    for (const std::string_view part : split(fragment, ",")) {
        if (part == "o:i") document.record.first = Colour::White;
        if (!part.starts_with("g:") && !part.starts_with("b:") && !part.starts_with("w:")) continue;
        const Listing listed = list_pos(std::string(part.substr(2)), {.pos_size = kClassicSize});
        for (const Move move : listed.games.front().moves) {
            if (part[0] == 'g') moves.push_back(move);
            if (part[0] != 'g' && move && document.record.start.contains(*move))
                document.record.start.set(*move, part[0] == 'b' ? Colour::Black : Colour::White);
        }
    }
    add_line(document, moves);
    return document;
}

/// Two hexadecimal digits a move: its column and its row.
Document read_renju_portal(std::string_view digits, const ReadOptions& /*options*/) {
    std::vector<Move> moves;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const auto byte = hexadecimal(digits.substr(at, 2));
        if (!byte) throw Error(tr("{text} is not a move in a link", {{"text", excerpt(digits.substr(at))}}));
        moves.emplace_back(Point{*byte % 16, *byte / 16});
    }
    Document document{{.rule = Rule::Renju}};
    add_line(document, moves);
    return document;
}

struct Link {
    std::string game;
    Document (*read)(std::string_view game, const ReadOptions& options);
};

struct Site {
    std::string_view host;
    /// The game lies between this and any of the `ends`.
    std::string_view mark;
    std::string_view ends;
    decltype(Link::read) read;
};

constexpr std::array<Site, 5> kSites{{{"renju-note", "#", "&", read_renju_note},
                                      {"gomocalc.", "#/", "?&#/", read_move_link},
                                      {"playok.", "g=gm", "&#", read_move_link},
                                      {"renjuportal.", "mv=", "&#.,", read_renju_portal},
                                      {"renjuportal.", "mvs=", "&#.,", read_renju_portal}}};

std::optional<Link> link_in(std::string_view word) {
    if (const auto game = part_after(word, kOurs, "&");
        game && game->find_first_of("#[") == std::string::npos)
        return Link{without_percent_escapes(replaced(*game, "+", " ")), read_our_link};
    for (const std::string_view part : split(word, "()[]")) {
        const std::string link = lower_case(printable(without_percent_escapes(part)));
        for (const Site& site : kSites) {
            if (link.find(site.host) == std::string::npos) continue;
            if (const auto game = part_after(link, site.mark, site.ends)) return Link{*game, site.read};
        }
    }
    return std::nullopt;
}

struct LinkedText {
    std::vector<Link> links;
    /// All other words.
    std::string prose;
};

LinkedText links_in(std::string_view text) {
    LinkedText found;
    for (const std::string_view word : split(text, " \t\r\n<>\"")) {
        if (auto link = link_in(word)) {
            found.links.push_back(std::move(*link));
        } else {
            found.prose.append(word).append(" ");
        }
    }
    return found;
}

}  // namespace

bool looks_link(std::string_view text) {
    constexpr std::size_t kLongestText = 100'000;
    if (text.size() > kLongestText || text.find_first_of("#=") == std::string_view::npos) return false;
    // A game in another format may speak of a link, and one of ours may hold SGF that is not all escaped.
    if (looks_sgf(text.substr(0, text.find(kOurs)))) return false;
    const auto [links, prose] = links_in(text);
    return !links.empty() && !looks_pos(prose) && !looks_sgf(prose);
}

Listing list_links(std::string&& text, const ReadOptions& options) {
    const auto [links, prose] = links_in(text);
    Listing listing;
    if (!prose.empty()) listing.source.unread.insert(Unread::Prose);
    for (const Link& link : links) {
        listing.games.push_back(listed_or_unreadable([&] {
            Document document = link.read(link.game, options);
            ListedGame game = listed(document.record);
            game.sgf = write_sgf(document.record);
            game.notes = std::move(document.notes);
            return game;
        }));
    }
    return listing;
}

/// It escapes even the signs that a link may hold, since chat programs end a link at some of them.
std::string link_to(std::string_view address, std::string_view sgf) {
    std::string link = std::string(address).append(kOurs);
    for (const char byte : replaced(sgf, "\n", "")) {
        const auto code = static_cast<unsigned char>(byte);
        link += code < 0x80 && std::isalnum(code) != 0 ? std::string(1, byte) : fmt::format("%{:02X}", code);
    }
    return link;
}

}  // namespace gomoku::records
