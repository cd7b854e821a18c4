#include "gomoku/os/network.hpp"

// These go before the rest of Windows' headers.
#include <winsock2.h>

#include <iphlpapi.h>
#include <wincrypt.h>

namespace gomoku::os {

std::vector<std::uint32_t> own_addresses() {
    std::vector<IP_ADAPTER_ADDRESSES> buffer(256);
    auto size = static_cast<ULONG>(buffer.size() * sizeof(IP_ADAPTER_ADDRESSES));
    if (::GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, buffer.data(), &size) != NO_ERROR)
        return {};
    std::vector<std::uint32_t> addresses;
    for (const IP_ADAPTER_ADDRESSES* each = buffer.data(); each != nullptr; each = each->Next) {
        if (each->OperStatus != IfOperStatusUp || each->FirstUnicastAddress == nullptr) continue;
        const auto* address =
            reinterpret_cast<const sockaddr_in*>(each->FirstUnicastAddress->Address.lpSockaddr);
        // Virtual machines' adapters have no gateway, and go last.
        addresses.insert(each->FirstGatewayAddress != nullptr ? addresses.begin() : addresses.end(),
                         ::ntohl(address->sin_addr.s_addr));
    }
    return addresses;
}

std::optional<std::vector<std::string>> trusted_certificates() {
    std::vector<std::string> certificates;
    HCERTSTORE store = ::CertOpenSystemStoreW(0, L"ROOT");
    if (store == nullptr) return certificates;
    for (PCCERT_CONTEXT each = nullptr; (each = ::CertEnumCertificatesInStore(store, each)) != nullptr;)
        certificates.emplace_back(reinterpret_cast<const char*>(each->pbCertEncoded), each->cbCertEncoded);
    ::CertCloseStore(store, 0);
    return certificates;
}

bool must_reuse_addresses() {
    return false;
}

void allow_many_sockets() {}

}  // namespace gomoku::os
