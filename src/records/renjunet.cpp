#include "gomoku/records/renjunet.hpp"

#include <unordered_map>

#include <pugixml.hpp>

#include "gomoku/records/rule_names.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"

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

Rule rule_of(pugi::xml_node rule) {
    const std::string name = text_of(rule, "name");
    if (lower_case(name).find("gomoku") == std::string::npos) return rule_called(name).value_or(Rule::Renju);
    return rule_called(name) == Rule::Freestyle ? Rule::Freestyle : Rule::Standard;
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
    return start.starts_with('<') && start.find("<database") != std::string_view::npos;
}

std::vector<ListedGame> read_renjunet(std::string text, const OnProgress& progress) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer_inplace(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed)
        throw Error(tr("its XML is damaged or cut short near byte {offset}", {{"offset", parsed.offset}}));
    const pugi::xml_node database = document.child("database");
    const Register players(database.child("players"));
    const Register tournaments(database.child("tournaments"));
    std::unordered_map<std::string_view, Rule> rules;
    for (const pugi::xml_node rule : database.child("rules"))
        rules.emplace(rule.attribute("id").value(), rule_of(rule));

    std::vector<ListedGame> games;
    for (const pugi::xml_node entry : database.child("games").children("game")) {
        const pugi::xml_node tournament = tournaments[entry.attribute("tournament")];
        ListedGame& game = games.emplace_back();
        for (const Colour colour : kColours) {
            const pugi::xml_node player =
                players[entry.attribute(colour == Colour::Black ? "black" : "white")];
            game.names[colour] = trimmed(text_of(player, "name") + ' ' + text_of(player, "surname"));
        }
        game.event = text_of(tournament, "name");
        game.date = text_of(tournament, text_of(tournament, "start").empty() ? "year" : "start");
        game.comment = trimmed(entry.child_value("info"));
        game.rule = rules.try_emplace(entry.attribute("rule").value(), Rule::Renju).first->second;
        game.result = result_of(entry);
        take_moves(split(entry.child_value("move")), game);
        if (progress) progress(static_cast<double>(entry.offset_debug()) / static_cast<double>(text.size()));
    }
    if (games.empty()) throw Error(tr("the database holds no games"));
    return games;
}

}  // namespace gomoku::records
