#include "gomoku/net/address.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"

namespace gomoku::net {

namespace {

bool is_made_of(std::string_view text, std::string_view signs) {
    return std::all_of(text.begin(), text.end(), [signs](char each) {
        return std::isalnum(static_cast<unsigned char>(each)) != 0 ||
               signs.find(each) != std::string_view::npos;
    });
}

bool is_domain(std::string_view host) {
    return host.find('.') != std::string_view::npos && !host.ends_with(".local") &&
           std::isalpha(static_cast<unsigned char>(host.back())) != 0;
}

std::string folder_in(std::string_view path) {
    std::string folder = "/";
    auto names = split(path, "/");
    if (!names.empty() && (names.back() == "play" || names.back() == "index.html")) names.pop_back();
    for (const auto name : names) folder += std::string(name) + '/';
    return folder;
}

}  // namespace

Address Address::from(std::string_view typed) {
    std::string rest(trimmed(plain_form(typed)));
    rest.resize(std::min(rest.find_first_of("?#"), rest.size()));
    if (rest.empty()) throw Error(tr("Please give the server's address too."));
    std::string scheme;
    if (const auto end = rest.find("://"); end != std::string::npos) {
        scheme = lower_case(rest.substr(0, end));
        rest.erase(0, end + 3);
    }
    const auto slash = std::min(rest.find('/'), rest.size());
    Address address{.host = lower_case(rest.substr(0, slash)), .path = folder_in(rest.substr(slash))};
    std::optional<long long> port;
    if (const auto colon = address.host.rfind(':');
        colon != std::string::npos && !address.host.ends_with(']')) {
        port = to_integer(address.host.substr(colon + 1)).value_or(0);
        address.host.resize(colon);
    }
    const bool is_ipv6 = address.host.starts_with('[') && address.host.ends_with(']');
    address.is_secure = scheme.empty() ? port == 443 || (!port && is_domain(address.host))
                                       : scheme == "https" || scheme == "wss";
    const bool has_known_scheme = scheme.empty() || address.is_secure || scheme == "http" || scheme == "ws";
    if (!port) port = address.is_secure ? 443 : scheme.empty() ? kUsualPort : 80;
    if (!has_known_scheme || address.host.empty() || !is_made_of(address.host, is_ipv6 ? "[:.]" : ".-_") ||
        !is_made_of(address.path, "/.-_~%") || port < 1 || port > 65'535)
        throw Error(
            tr("That is not a server's address. One looks like {example}.", {{"example", "club.example"}}));
    address.port = static_cast<std::uint16_t>(*port);
    return address;
}

std::string Address::authority() const {
    return port == (is_secure ? 443 : 80) ? host : fmt::format("{}:{}", host, port);
}

std::string Address::url() const {
    return (is_secure ? "https://" : "http://") + authority() + path;
}

std::string dotted(std::uint32_t address) {
    return fmt::format("{}.{}.{}.{}", address >> 24U, (address >> 16U) & 255U, (address >> 8U) & 255U,
                       address & 255U);
}

}  // namespace gomoku::net
