#include "gomoku/play/opening_words.hpp"

#include <algorithm>
#include <set>

#include "gomoku/base/translation.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::play {

namespace {

std::string number_of_fifths(int count) {
    return tr_n("Black must offer {count} fifth move.", "Black must offer {count} fifth moves.",
                static_cast<std::size_t>(count));
}

std::string deferral_in(Opening opening) {
    for (const OpeningStep& step : opening_rule(opening).steps) {
        if (!step.deferral.empty()) return tr(step.deferral);
    }
    return {};
}

/// Whether the last choice of a colour made them change hands.
bool was_a_swap(const Match& match) {
    Player black = Player::First;
    bool swapped = false;
    for (const auto& [player, action] : match.history()) {
        const auto* choose = std::get_if<action::Choose>(&action);
        if (choose == nullptr || choose->choice == Choice::Defer) continue;
        swapped = (player == black) != (choose->choice == Choice::Black);
        if (swapped) black = opponent(black);
    }
    return swapped;
}

}  // namespace

std::string role_of(Player player, Opening opening) {
    const bool is_first = player == Player::First;
    if (!Match(Game(), opening).next_chooser()) return label_of(is_first ? Colour::Black : Colour::White);
    return is_first ? tr("Places first") : tr("Picks a colour");
}

bool has_chosen_colours(const Match& match) {
    const std::vector<Decision> decisions = match.decisions();
    return std::any_of(decisions.begin(), decisions.end(), [](const Decision& decision) {
        const auto* choose = std::get_if<action::Choose>(&decision);
        return choose != nullptr && choose->choice != Choice::Defer;
    });
}

std::string instruction_for(const Match& match) {
    const Prompt prompt = match.prompt().value();
    std::string text = tr(prompt.instruction);
    if (prompt.task != Task::Pick && match.game().board().stone_count() >= 3 && match.fifths_due() > 0)
        text += '\n' + number_of_fifths(match.fifths_due());
    return text;
}

std::vector<std::string> decisions_at(const records::Record& record, Opening opening,
                                      records::GameTree::Node node, const Namer& namer, std::size_t undone) {
    constexpr std::size_t kOffersInALine = 4;
    std::vector<std::string> lines;
    std::vector<Point> offers;
    if (record.tree.decisions(node).empty()) return lines;
    const auto [match, reached] = records::replay(record, opening, node, undone);
    if (reached != node) return lines;
    for (const Decision& decision : decisions_since_a_move(match.history())) {
        if (const auto* offer = std::get_if<action::Offer>(&decision)) {
            offers.push_back(offer->point);
        } else if (const auto* declare = std::get_if<action::Declare>(&decision)) {
            lines.push_back(tr("Fifth moves: {count}", {{"count", declare->count}}));
        } else if (std::get<action::Choose>(decision).choice != Choice::Defer) {
            lines.push_back(was_a_swap(match) ? tr("Colours swapped") : tr("Colours kept"));
        } else {
            lines.push_back(deferral_in(opening));
        }
    }
    std::sort(offers.begin(), offers.end());
    for (std::size_t first = 0; first < offers.size(); first += kOffersInALine) {
        const auto some = std::span(offers).subspan(first, std::min(kOffersInALine, offers.size() - first));
        lines.push_back(tr("Offered: {points}", {{"points", namer(some)}}));
    }
    return lines;
}

std::string remark_on(const Decision& decision, Player player, const GameState& state) {
    const Argument name{"name", player_name(state, player)};
    if (std::holds_alternative<action::Offer>(decision)) return {};
    if (const auto* declare = std::get_if<action::Declare>(&decision))
        return tr_n("{name} asks for {count} fifth move.", "{name} asks for {count} fifth moves.",
                    static_cast<std::size_t>(declare->count), {name});
    switch (std::get<action::Choose>(decision).choice) {
        case Choice::Black:
            return was_a_swap(state.match()) ? tr("{name} swaps, and takes Black.", {name})
                                             : tr("{name} stays Black.", {name});
        case Choice::White:
            return was_a_swap(state.match()) ? tr("{name} swaps, and takes White.", {name})
                                             : tr("{name} stays White.", {name});
        case Choice::Defer: break;
    }
    return tr("{name} chooses “{choice}”.", {name, {"choice", deferral_in(state.options().opening)}});
}

std::string remark_on_a_pick(Point point, Player player, const GameState& state) {
    const std::vector<Move>& moves = state.game().moves();
    std::set<Point> offers;
    for (const Decision& decision : state.match().decisions()) {
        if (const auto* offer = std::get_if<action::Offer>(&decision)) offers.insert(offer->point);
    }
    if (!offers.contains(point) || moves.size() <= 4 || moves[4] != point) return {};
    return tr("{name} keeps offer {number} as the fifth move.",
              {{"name", player_name(state, player)},
               {"number", std::distance(offers.begin(), offers.find(point)) + 1}});
}

std::string objection_to(Point point, Refusal refusal, const Match& match, const Namer& namer) {
    const Argument refused{"point", namer(point)};
    if (refusal == Refusal::ChoiceDue) return tr("Choose a colour first.");
    if (refusal == Refusal::NumberDue) return tr("Choose the number of fifth moves first.");
    if (refusal == Refusal::OutsideZone)
        return tr("The opening rule does not allow {point} for this stone.", {refused});
    if (refusal == Refusal::NotOffered) return tr("{point} is not one of the moves on offer.", {refused});
    const Twins twins(match.game().board());
    for (const Point offer : match.offers()) {
        if (offer == point)
            return tr("{point} is already on offer. Undo takes the last offer back.", {refused});
        if (refusal == Refusal::Symmetric && twins.are(offer, point))
            return tr("{point} is the same move as {offer}: turned or mirrored, the two positions are alike.",
                      {refused, {"offer", namer(offer)}});
    }
    return {};
}

std::string help_on(const Options& options) {
    const RuleSet rule = rule_set(options.rule);
    const auto entry = [](const std::string& name, std::string_view summary) {
        return tr("{rule}: {summary}", {{"rule", name}, {"summary", tr(summary)}});
    };
    std::string text = entry(label_of(options.rule), rule.summary) + '\n' + tr(rule.help);
    if (options.opening == Opening::Free) return text;
    return text + "\n\n" + entry(label_of(options.opening), opening_rule(options.opening).summary);
}

}  // namespace gomoku::play
