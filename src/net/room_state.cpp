#include "gomoku/net/room_state.hpp"

#include "gomoku/net/codes.hpp"
#include "gomoku/rules/action_names.hpp"
#include "gomoku/storage/json.hpp"
#include "keys.hpp"

namespace gomoku::net {

using nlohmann::json;

namespace {

json proposal_json(Proposal proposal) {
    return {{"wish", kOfferKindKeys.of(proposal.kind)}, {"by", kPlayerKeys.of(proposal.by)}};
}

Proposal proposal_in(const json& in) {
    return {kOfferKindKeys.in(in.at("wish")), kPlayerKeys.in(in.at("by"))};
}

void put_match(const Match& match, json& out) {
    json& actions = out["actions"] = json::array();
    for (const Event& event : match.history())
        actions.push_back(name_of(event.action, match.game().board().size()));
    out["black"] = kPlayerKeys.of(match.holder_of(Colour::Black));
    out["turn"] = out["result"] = nullptr;
    if (const auto prompt = match.prompt())
        out["turn"] = {{"player", kPlayerKeys.of(prompt->actor)}, {"task", kTaskKeys.of(prompt->task)}};
    if (const auto outcome = match.outcome())
        out["result"] = {
            {"winner", outcome->winner ? json(kPlayerKeys.of(match.holder_of(*outcome->winner))) : json()},
            {"reason", kEndingKeys.of(outcome->ending)}};
}

Match match_in(const json& in, const Options& terms) {
    Match match = match_under(terms);
    for (const json& name : in.at("actions")) {
        const auto action = action_named(name.get<std::string>(), terms.size);
        if (!action || match.apply(match.on_turn(), *action)) throw Error("an action is against the rules");
    }
    if (const json& result = in.at("result"); !result.is_null() && !match.outcome()) {
        Outcome outcome{std::nullopt, kEndingKeys.in(result.at("reason"))};
        if (!result.at("winner").is_null())
            outcome.winner = match.colour_of(kPlayerKeys.in(result.at("winner")));
        match.declare(outcome);
    }
    return match;
}

}  // namespace

Offers RoomState::standing_offers() const {
    const bool has_lapsed =
        offers.open && offers.open->kind == OfferKind::Rematch && !is_present(offers.open->by);
    return has_lapsed ? Offers() : offers;
}

Series RoomState::series() const {
    Series score{.is_swapped = round % 2 == 1};
    for (const Player player : kPlayers)
        score.half_points[player] = seats[player].value_or(Occupant()).half_points;
    return score;
}

play::Ruling RoomState::ruling() const {
    const auto name = [this](Player player) { return seats[player] ? seats[player]->name : ""; };
    return {game, terms, match, clock.left(), {{name(Player::First), name(Player::Second)}}, series()};
}

Match match_under(const Options& terms) {
    return Match(Game(terms.rule, Board(terms.size)), terms.opening);
}

json terms_json(const Options& terms) {
    json out = terms;
    out.erase("first");
    out.erase("second");
    return out;
}

Options terms_in(const json& in) {
    json options = terms_json({});
    options.update(in);
    options["first"] = options["second"] = json::object();
    return options.get<Options>();
}

void to_json(json& out, const RoomState& state) {
    out = {{"code", state.code},
           {"game", state.game},
           {"step", state.step},
           {"round", state.round},
           {"terms", terms_json(state.terms)},
           {"clock_runs", state.clock_runs()},
           {"proposal", state.offers.open ? proposal_json(*state.offers.open) : json()},
           {"proposed", json::array()},
           {"spectators", state.spectators}};
    // A client that knows only clocks for the whole game then still counts the right time down.
    if (state.terms.time.is_per_move()) out["terms"]["minutes"] = (state.terms.time.move_seconds + 59) / 60;
    put_match(state.match, out);
    for (const Proposal proposal : state.offers.made) out["proposed"].push_back(proposal_json(proposal));
    for (const Player player : kPlayers) {
        json& seat = out[std::string(kPlayerKeys.of(player))];
        if (const auto& occupant = state.seats[player])
            seat = {{"name", occupant->name},
                    {"present", occupant->is_present},
                    {"half_points", occupant->half_points},
                    {"ms", state.clock.left(player).count()}};
    }
}

void from_json(const json& in, RoomState& state) {
    constexpr int kMost = 1'000'000'000;
    state = {.code = in.at("code").get<std::string>(),
             .game = in.at("game").get<std::string>(),
             .step = step_in(in),
             .round = storage::small_number_in(in, "round", 0, kMost, 0),
             .terms = terms_in(in.at("terms")),
             .spectators = storage::small_number_in(in, "spectators", 0, kMost, 0),
             .has_clock_started = in.value("clock_runs", false)};
    // The id becomes part of a file name.
    if (!is_code(state.code) || !is_hexadecimal(state.game, kGameIdLength))
        throw Error("the room is misnamed");
    state.match = match_in(in, state.terms);
    state.clock = Clock(state.terms.time);
    if (!in.at("proposal").is_null()) state.offers.open = proposal_in(in.at("proposal"));
    for (const json& proposal : in.at("proposed")) state.offers.made.push_back(proposal_in(proposal));
    for (const Player player : kPlayers) {
        const json& seat = in.at(std::string(kPlayerKeys.of(player)));
        if (seat.is_null()) continue;
        state.seats[player] = {checked_name(seat.at("name").get<std::string>()), seat.value("present", false),
                               storage::small_number_in(seat, "half_points", 0, kMost, 0)};
        state.clock.set(player, Milliseconds(storage::number_in(seat, "ms", 0, kMost, 0)));
    }
}

}  // namespace gomoku::net
