#include "gomoku/records/renjunet.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <pugixml.hpp>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/records/rule_names.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::records {

namespace {

/// One of the database's lists, by id.
class Register {
  public:
    explicit Register(pugi::xml_node list) {
        for (const pugi::xml_node entry : list) entries_.emplace(entry.attribute("id").value(), entry);
    }

    /// Empty for an id that is missing.
    pugi::xml_node operator[](pugi::xml_attribute id) const {
        const auto found = entries_.find(id.value());
        return found == entries_.end() ? pugi::xml_node() : found->second;
    }

  private:
    std::unordered_map<std::string_view, pugi::xml_node> entries_;
};

std::string text_of(pugi::xml_node node, const char* attribute) {
    return std::string(trimmed(node.attribute(attribute).value()));
}

struct Rules {
    /// Nothing if the database does not say.
    std::optional<Rule> rule{};
    /// Its name, which is that of an opening rule.
    std::string opening{};
    bool is_swap2 = false;
};

/// The category decides, since names such as "Swap gomoku + Taraguchi-10" mislead.
Rules rules_of(pugi::xml_node entry) {
    const std::string name = text_of(entry, "name");
    const std::string category = text_of(entry, "category");
    Rules rules{rule_called(name), name, opening_called(name) == Opening::Swap2};
    if (rules.rule && !opening_called(name)) rules.opening.clear();
    if (category == "1") rules.rule = Rule::Renju;
    if (category == "2" && rules.rule != Rule::Freestyle) rules.rule = Rule::Standard;
    return rules;
}

std::string name_of_player(pugi::xml_node player) {
    const std::string name(trimmed(text_of(player, "name") + ' ' + text_of(player, "surname")));
    const std::string native = text_of(player, "native_name");
    if (name.empty() || native.empty() || native == name) return name.empty() ? native : name;
    return name + " (" + native + ')';
}

/// `alt` has the fifth moves that were not kept. Anything else there becomes a comment.
std::vector<Point> read_offers(pugi::xml_node entry, ListedGame& game) {
    const std::string others = text_of(entry, "alt");
    std::vector<Point> offers;
    if (others.find_first_not_of("- ") == std::string::npos) return offers;
    for (const std::string_view word : split(others, " ,;/")) {
        const Move point = Namer{Notation::Tournament, game.size}.parse(word);
        if (!point || !Board().contains(*point)) {
            game.add_detail("C", "Fifth moves: " + others);
            return {};
        }
        offers.push_back(*point);
    }
    const Move fifth = game.moves.size() > 4 ? game.moves[4] : Move();
    if (fifth && std::find(offers.begin(), offers.end(), fifth) == offers.end())
        offers.insert(offers.begin(), *fifth);
    return offers;
}

/// `swap` has a letter for each chance to swap.
void read_opening(pugi::xml_node entry, const Rules& rules, ListedGame& game) {
    game.add_detail(std::string(kOpeningProperty), rules.opening);
    std::string swaps = text_of(entry, "swap");
    // No source says how two added stones are written.
    if (rules.is_swap2 && swaps.size() > 1) game.add_detail("C", "Swaps: " + std::exchange(swaps, {}));
    game.add_opening(swaps, read_offers(entry, game));
}

std::optional<Outcome> result_of(pugi::xml_node game) {
    const std::string for_black = replaced(text_of(game, "bresult"), ".0", "");
    if (for_black == "0.5") return Outcome{std::nullopt, Ending::Agreement};
    if (for_black != "0" && for_black != "1") return std::nullopt;
    return Outcome{for_black == "1" ? Colour::Black : Colour::White, Ending::Unstated};
}

}  // namespace

bool looks_renjunet(std::string_view text) {
    const std::string_view start = trimmed(text.substr(0, 20'000));
    return start.starts_with('<') && (start.find("<database") != std::string_view::npos ||
                                      start.find("<game ") != std::string_view::npos);
}

Listing list_renjunet(std::string&& text, const ReadOptions& options) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer_inplace(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed)
        throw Error(tr("its XML is damaged or cut short near byte {offset}", {{"offset", parsed.offset}}));
    const pugi::xml_node database = document.child("database");
    const Register players(database.child("players"));
    const Register tournaments(database.child("tournaments"));
    std::unordered_map<std::string_view, Rules> rules;
    for (const pugi::xml_node rule : database.child("rules"))
        rules.emplace(rule.attribute("id").value(), rules_of(rule));

    std::vector<ListedGame> games;
    const pugi::xml_node around = database ? database : document;
    const auto entries = (around.child("games") ? around.child("games") : around).children("game");
    const auto count = static_cast<std::size_t>(std::distance(entries.begin(), entries.end()));
    check_game_count(count);
    games.reserve(count);
    for (const pugi::xml_node entry : entries) {
        const pugi::xml_node tournament = tournaments[entry.attribute("tournament")];
        ListedGame& game = games.emplace_back();
        for (const Colour colour : kColours) {
            game.names[colour] = on_one_line(
                name_of_player(players[entry.attribute(colour == Colour::Black ? "black" : "white")]));
        }
        game.event = text_of(tournament, "name");
        game.date = text_of(tournament, text_of(tournament, "start").empty() ? "year" : "start");
        game.add_detail("RO", text_of(entry, "round"));
        game.add_detail("C", trimmed(entry.child_value("info")));
        const Rules& played = rules[(entry.attribute("rule") ? entry : tournament).attribute("rule").value()];
        game.rule = played.rule.value_or(Rule::Renju);
        game.is_rule_assumed = !played.rule;
        game.result = result_of(entry);
        take_moves(split(entry.child_value("move")), game);
        read_opening(entry, played, game);
        if (options.progress)
            options.progress(static_cast<double>(entry.offset_debug()) / static_cast<double>(text.size()));
    }
    if (games.empty()) throw Error(tr("the database holds no games"));
    return {std::move(games)};
}

}  // namespace gomoku::records
