#include "gomoku/net/messages.hpp"

#include <fmt/format.h>

#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/net/codes.hpp"
#include "keys.hpp"

namespace gomoku::net {

using nlohmann::json;
using Way = request::Enter::Way;

namespace {

constexpr Keys<Way, 3> kWayKeys{{"create", "join", "watch"}};

json fields_of(const request::Enter& enter) {
    json out{{"type", kWayKeys.of(enter.way)}};
    if (enter.way != Way::Watch) out.update({{"token", enter.token}, {"name", enter.name}});
    if (enter.way == Way::Create)
        out.update({{"terms", terms_json(enter.terms)}, {"seat", kPlayerKeys.of(enter.seat)}});
    return out;
}

json fields_of(const request::Act& act) {
    return {{"type", "act"}, {"step", act.step}, {"action", act.action}};
}

json fields_of(request::Propose propose) {
    return {{"type", "propose"}, {"step", propose.step}, {"wish", kOfferKindKeys.of(propose.kind)}};
}

json fields_of(request::Answer answer) {
    return {{"type", "answer"}, {"step", answer.step}, {"accepts", answer.accepts}};
}

json fields_of(request::Withdraw withdraw) {
    return {{"type", "withdraw"}, {"step", withdraw.step}};
}

json fields_of(request::Ping) {
    return {{"type", "ping"}};
}

std::string versioned(json fields) {
    fields["version"] = kProtocolVersion;
    return storage::json_text(fields);
}

Request request_in(const json& in) {
    const json& type = in.at("type");
    if (type == "ping") return request::Ping{};
    if (type == "act") return request::Act{step_in(in), in.at("action").get<std::string>()};
    if (type == "propose") return request::Propose{step_in(in), kOfferKindKeys.in(in.at("wish"))};
    if (type == "answer") return request::Answer{step_in(in), in.at("accepts").get<bool>()};
    if (type == "withdraw") return request::Withdraw{step_in(in)};
    request::Enter enter{kWayKeys.in(type)};
    if (enter.way == Way::Watch) return enter;
    enter.token = in.at("token").get<std::string>();
    if (!is_hexadecimal(enter.token, kTokenLength))
        throw Error("a token is 32 hexadecimal digits in lower case");
    enter.name = checked_name(in.value("name", ""));
    if (enter.way == Way::Join) return enter;
    enter.terms = terms_in(in.value("terms", json::object()));
    if (opening_rule(enter.terms.opening).is_renjus && enter.terms.rule != Rule::Renju)
        throw Error("that opening needs the rule renju");
    enter.seat = kPlayerKeys.in(in.value("seat", "first"));
    return enter;
}

}  // namespace

std::string checked_name(std::string_view name) {
    std::string clean(trimmed(printable(name, " ")));
    std::size_t length = 0;
    for (std::size_t at = 0; at < clean.size(); at = next_character(clean, at)) ++length;
    if (length > kLongestName)
        throw Error(tr("A name may have at most {limit} characters.", {{"limit", kLongestName}}));
    return clean;
}

reply::Failure reply::Failure::of(Refusal refusal) {
    return {Fault::Refused, std::string(kRefusalKeys.of(refusal))};
}

std::string text_of(const Request& request) {
    return versioned(std::visit([](const auto& kind) { return fields_of(kind); }, request));
}

std::string text_of(const reply::Failure& failure) {
    return versioned(
        {{"type", "error"}, {"error", kFaultKeys.of(failure.fault)}, {"detail", failure.detail}});
}

std::string text_of(reply::Pong /*pong*/) {
    return versioned({{"type", "pong"}});
}

std::string state_text(std::string_view room, std::optional<Player> you) {
    return fmt::format(R"({{"version":{},"type":"state","you":{},"room":{}}})", kProtocolVersion,
                       you ? fmt::format(R"("{}")", kPlayerKeys.of(*you)) : "null", room);
}

std::variant<Request, reply::Failure> read_request(std::string_view text) {
    try {
        if (text.size() > kLongestRequest) throw Error("it is too long");
        const json in = storage::parse_json(text, kDeepestNesting);
        if (in.at("version") != kProtocolVersion)
            return reply::Failure{Fault::Version,
                                  fmt::format("this server speaks version {}", kProtocolVersion)};
        return request_in(in);
    } catch (const Error& error) {
        return reply::Failure{Fault::Malformed, error.what()};
    } catch (const json::exception& error) {
        return reply::Failure{Fault::Malformed, error.what()};
    }
}

std::optional<Reply> read_reply(std::string_view text) {
    try {
        const json in = storage::parse_json(text, kDeepestNesting);
        const json& type = in.at("type");
        if (in.at("version") != kProtocolVersion) return reply::Failure{Fault::Version};
        if (type == "pong") return reply::Pong{};
        if (type == "error") return reply::Failure{kFaultKeys.in(in.at("error")), in.value("detail", "")};
        if (type != "state") return std::nullopt;
        reply::State state{in.at("room").get<RoomState>(), std::nullopt};
        if (!in.at("you").is_null()) state.you = kPlayerKeys.in(in.at("you"));
        return state;
    } catch (const Error& error) {
        return reply::Failure{Fault::Malformed, error.what()};
    } catch (const json::exception& error) {
        return reply::Failure{Fault::Malformed, error.what()};
    }
}

}  // namespace gomoku::net
