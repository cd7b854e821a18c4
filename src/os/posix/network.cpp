#include "gomoku/os/network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>

namespace gomoku::os {

std::vector<std::uint32_t> own_addresses() {
    std::vector<std::uint32_t> addresses;
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_RUNNING) != 0)
            addresses.push_back(ntohl(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr));
    }
    ::freeifaddrs(first);
    return addresses;
}

std::optional<std::vector<std::string>> trusted_certificates() {
    return std::nullopt;
}

bool must_reuse_addresses() {
    return true;
}

void allow_many_sockets() {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace gomoku::os
