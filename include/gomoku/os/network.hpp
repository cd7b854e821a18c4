#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::os {

/// This machine's IPv4 addresses on networks that are up, with the first byte highest. None in a browser.
std::vector<std::uint32_t> own_addresses();

/// In DER. Nothing where OpenSSL's own folder is the system's. Elsewhere any user could make that folder.
std::optional<std::vector<std::string>> trusted_certificates();

/// Whether a server needs SO_REUSEADDR to start again at once. On Windows that would let two share a port.
bool must_reuse_addresses();

/// Lets the program have as many sockets open as the system allows.
void allow_many_sockets();

}  // namespace gomoku::os
