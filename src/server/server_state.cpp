#include "server_state.hpp"

#include <boost/asio/ip/network_v6.hpp>
#include <boost/asio/post.hpp>
#include <utility>

#include "gomoku/os/files.hpp"

namespace gomoku::server {

namespace {

Store store_in(const std::filesystem::path& folder) {
    os::make_folder(folder);
    Store store(folder / "rooms.sqlite");
    // Whoever reads a code can take a free seat.
    for (const char* name : {"rooms.sqlite", "rooms.sqlite-wal"}) os::make_private(folder / name);
    return store;
}

}  // namespace

ServerState::ServerState(const Setup& chosen)
    : setup(chosen),
      lobby(store_in(chosen.data), chosen.limits, chosen.report),
      uptime_(lobby.stored_uptime()) {}

Uptime ServerState::now() {
    const auto before = std::exchange(read_at_, std::chrono::steady_clock::now());
    if (read_at_ - before < std::chrono::seconds(2)) uptime_ += read_at_ - before;
    return std::chrono::duration_cast<Uptime>(uptime_);
}

ServerState::Admission ServerState::admit(const std::string& address) {
    int& count = connections_[address];
    if (count >= (address.empty() ? setup.limits.connections : setup.limits.per_address)) return nullptr;
    ++count;
    return {new std::string(address), [this](const std::string* key) {
                if (--connections_[*key] == 0) connections_.erase(*key);
                delete key;
            }};
}

void ServerState::commit_soon() {
    if (is_commit_due_) return;
    is_commit_due_ = true;
    asio::post(context, [this] {
        is_commit_due_ = false;
        lobby.commit(now());
    });
}

std::string address_key(const asio::ip::address& address) {
    if (address.is_v4()) return address.to_string();
    if (address.to_v6().is_v4_mapped())
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    return asio::ip::network_v6(address.to_v6(), 64).canonical().to_string();
}

}  // namespace gomoku::server
