#include "gomoku/net/invitation.hpp"

#include "gomoku/base/base32.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/net/codes.hpp"

namespace gomoku::net {

namespace {

constexpr std::string_view kJoin = "#join=";
constexpr std::string_view kServer = "&server=";
constexpr std::size_t kPlaceLength = 4;

/// People paste a link with the sentence around it.
std::optional<Invitation> invitation_in_link(std::string_view text) {
    for (std::string_view word : split(text, " \t\r\n<>\"'()")) {
        const auto join = word.find(kJoin);
        if (join == std::string_view::npos) continue;
        word = word.substr(0, word.find_last_not_of(".,!?;") + 1);
        const auto server = word.find(kServer);
        const auto code = digits_meant(word.substr(0, server).substr(std::min(join + kJoin.size(), server)));
        if (!code || !is_code(*code)) break;
        return Invitation{
            Address::from(server == std::string_view::npos ? word : word.substr(server + kServer.size())),
            *code};
    }
    return std::nullopt;
}

std::string in_halves(std::string code) {
    return code.insert(code.size() / 2, "-");
}

}  // namespace

bool Invitation::needs_server(std::string_view typed) {
    return is_code(digits_meant(typed).value_or(""));
}

Invitation Invitation::from(std::string_view typed, std::string_view server,
                            std::optional<std::uint32_t> own_address) {
    if (auto linked = invitation_in_link(typed)) return *std::move(linked);
    const std::string digits = digits_meant(typed).value_or("");
    if (is_code(digits)) return {Address::from(server), digits};
    if (digits.size() != kCodeLength + kPlaceLength)
        throw Error(tr("That is no code or link of a room. Is a part of it missing?"));
    if (!own_address)
        throw Error(tr("That code works only in the desktop game, on the host's network. Use the link."));
    const std::uint32_t place = from_base32(digits.substr(kCodeLength));
    return {{.host = dotted((*own_address & 0xFFFF0000U) | place / kHostingPorts),
             .port = static_cast<std::uint16_t>(kUsualPort + place % kHostingPorts)},
            digits.substr(0, kCodeLength)};
}

std::string Invitation::link(std::string_view page) const {
    const std::string own = server.url();
    if (page.empty() || page == own || page == own + "index.html") return own + std::string(kJoin) + code;
    return std::string(page) + std::string(kJoin) + code + std::string(kServer) + own;
}

std::string Invitation::short_code() const {
    return in_halves(code);
}

std::string Invitation::local_code() const {
    const std::vector<int> bytes = to_integers(server.host, ".").value();
    const int place = (256 * bytes.at(2) + bytes.at(3)) * kHostingPorts + server.port - kUsualPort;
    return in_halves(code + in_base32(static_cast<std::uint32_t>(place), kPlaceLength));
}

std::optional<std::uint32_t> local_address(std::span<const std::uint32_t> addresses) {
    struct Range {
        std::uint32_t first;
        unsigned bits;
    };
    // 192.168, 10, 172.16 to 172.31, and 169.254 for two machines on one cable.
    for (const Range range : {Range{0xC0A80000, 16}, {0x0A000000, 24}, {0xAC100000, 20}, {0xA9FE0000, 16}}) {
        for (const std::uint32_t address : addresses) {
            if (address >> range.bits == range.first >> range.bits) return address;
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::net
