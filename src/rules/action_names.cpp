#include "gomoku/rules/action_names.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku {

std::string name_of(const Action& action, int board_size) {
    const Namer namer{Notation::Tournament, board_size};
    if (const auto* place = std::get_if<action::Place>(&action)) return namer(place->point);
    if (const auto* offer = std::get_if<action::Offer>(&action)) return "offer " + namer(offer->point);
    if (const auto* choose = std::get_if<action::Choose>(&action))
        return "choose " + std::string(key_of(choose->choice));
    if (const auto* declare = std::get_if<action::Declare>(&action))
        return "declare " + std::to_string(declare->count);
    if (std::holds_alternative<action::Pass>(action)) return "pass";
    return std::holds_alternative<action::Resign>(action) ? "resign" : "";
}

std::optional<Action> action_named(std::string_view name, int board_size) {
    const Namer namer{Notation::Tournament, board_size};
    if (name == "pass") return action::Pass{};
    if (name == "resign") return action::Resign{};
    const auto words = split(name, " ");
    if (words.empty() || words.size() > 2) return std::nullopt;
    const auto point = namer.parse(words.back());
    if (point && words.size() == 1) return action::Place{*point};
    if (point && words[0] == "offer") return action::Offer{*point};
    if (const auto count = to_integers(words.back(), " ");
        count && count->size() == 1 && words[0] == "declare")
        return action::Declare{count->front()};
    for (const Choice choice : kChoices) {
        if (words[0] == "choose" && words.back() == key_of(choice)) return action::Choose{choice};
    }
    return std::nullopt;
}

}  // namespace gomoku
