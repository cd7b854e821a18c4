#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "gomoku/base/error.hpp"
#include "gomoku/net/address.hpp"

namespace gomoku::net {

/// A server inside the desktop game, which runs until it is destroyed.
class Host {
  public:
    virtual ~Host() = default;

    /// Why it has stopped, if it has.
    virtual std::optional<std::string> failure() const = 0;
};

class PortInUse : public Error {
  public:
    using Error::Error;
};

/// A browser has no server, so `main` supplies this. Throws PortInUse or Error.
using StartHost =
    std::function<std::unique_ptr<Host>(const Address& address, const std::filesystem::path& data)>;

}  // namespace gomoku::net
