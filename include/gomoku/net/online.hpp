#pragma once

#include "gomoku/net/client.hpp"
#include "gomoku/net/friends.hpp"
#include "gomoku/net/host.hpp"
#include "gomoku/play/next_game.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/stored.hpp"

namespace gomoku::net {

/// What the application that goes online can do.
struct Hooks {
    /// Called from any thread when `update` is due.
    std::function<void()> wake{};
    StartHost start_host{};
    /// This machine's on the local network.
    std::function<std::optional<std::uint32_t>()> own_address = [] { return std::nullopt; };
};

/// The application's side of playing friends: the room that it is in, its seats, and its own server. It
/// connects and listens only when one of the ways into a room is called.
class Online {
  public:
    Online(storage::Folders folders, storage::Problems& problems)
        : friends(folders.friends(), problems), folders_(std::move(folders)), problems_(problems) {}

    // Each leaves any other room. They throw Error with a sentence.
    void invite_here();
    void invite_at(const Address& server);
    /// With the seat that is held there, if any.
    void join(const Invitation& room);
    /// Goes back to a seat, and proposes one if the game there is over.
    void offer_rematch(const Invitation& room);
    void watch(const Invitation& room);
    void leave() { client_.reset(); }

    /// Gives up the seat in the room that it is in.
    void forget_room();
    /// Where the game with this id was played, while the seat there is held.
    std::optional<Invitation> room_of_finished(const std::string& game);
    /// A spectator of the caller's own, for a look before joining.
    std::unique_ptr<Client> look_into(const Invitation& room) const {
        return connect_to(room, {request::Enter::Way::Watch});
    }

    /// Null outside a room.
    Client* client() const { return client_.get(); }
    /// For the room that it is in. A spectator's has no token.
    const Ticket& ticket() const { return ticket_; }
    /// Whether a seat is held in the game with this id, which had not ended when it was last heard of.
    bool is_running(const std::string& game);
    /// The link that leads back to the same place in the room. Empty outside one.
    std::string way_back() const;
    bool is_hosting() const { return host_ != nullptr; }

    /// Returns whether anything has changed.
    bool update(Milliseconds elapsed);
    Milliseconds next_update() const { return client_ ? client_->next_update() : Milliseconds::max(); }

    /// The room's game, which goes on as the one in Recent if there is one. The room must have been heard of.
    play::Opened game() const { return play::refereed_game(client_, folders_.recent()); }
    /// Goes back to the room if `opened` is a game that still runs in one, and otherwise leaves.
    void follow(play::Opened& opened);

    storage::Stored<Friends> friends;
    Hooks hooks;

  private:
    void host_at(const Address& address);
    void return_to(const Invitation& room);
    void create(Ticket ticket);
    void enter(Ticket ticket, request::Enter entry);
    std::unique_ptr<Client> connect_to(const Invitation& room, request::Enter entry) const;
    void keep_ticket();

    storage::Folders folders_;
    storage::Problems& problems_;
    std::unique_ptr<Host> host_;
    Address hosted_at_;
    Ticket ticket_;
    std::filesystem::file_time_type tickets_read_at_;
    bool is_ticket_new_ = false;
    bool wants_rematch_ = false;
    std::shared_ptr<Client> client_;
};

}  // namespace gomoku::net
