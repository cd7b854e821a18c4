#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "gomoku/net/messages.hpp"
#include "gomoku/net/socket.hpp"

namespace gomoku::net {

/// Stays in one room. It connects again whenever it must, and repeats a request until the room shows that it
/// was heard. Nothing here blocks.
class Client : public play::Referee {
  public:
    using Dial = std::function<std::unique_ptr<Socket>()>;
    using Trouble = std::variant<Break, Fault>;

    /// `server` is named in what the player is told.
    Client(Dial dial, request::Enter entry, Address server = {});

    /// Returns whether anything has changed.
    bool update(Milliseconds elapsed);
    /// How soon `update` is due, unless the socket has news before.
    Milliseconds next_update() const;

    /// As last heard.
    const std::optional<RoomState>& room() const { return room_; }
    bool is_connected() const { return is_connected_; }
    /// Why it is not, once an attempt has failed.
    const std::optional<Trouble>& trouble() const { return trouble_; }
    /// Trying again would not help.
    bool has_given_up() const { return has_given_up_; }

    // One request is under way at a time. Others are dropped meanwhile, but for a resignation.
    void submit(const Action& action) override;
    void propose(OfferKind kind) override;
    void answer(bool accepts) override;
    /// Asks for the room to be closed, while the other seat is free.
    void withdraw();

    play::Ruling ruling() const override { return room_.value().ruling(); }
    std::optional<play::Ruling> take_ruling() override;
    std::optional<play::OfferNews> take_news() override { return std::exchange(news_, {}); }
    std::optional<Player> local_player() const override { return you_; }
    play::ConnectionState connection() const override;
    bool clock_runs() const override { return is_connected_ && room_->clock_runs(); }
    std::optional<Proposal> open_offer() const override {
        return is_connected_ && you_ ? room_->offers.open : std::nullopt;
    }
    bool may_propose(OfferKind kind) const override;

  private:
    bool is_sending_slowly() const;
    std::optional<Action> action_under_way() const;
    void connect();
    void hang_up(Trouble trouble);
    bool listen();
    void hear(reply::State state);
    void hear(const reply::Failure& failure);
    void note_news(const RoomState& next);
    bool is_still_wanted(const RoomState& next) const;
    void send(Request request);

    Dial dial_;
    request::Enter entry_;
    Address server_;
    std::unique_ptr<Socket> socket_;
    bool is_connected_ = false;
    std::optional<Trouble> trouble_;
    bool has_given_up_ = false;
    int failures_ = 0;
    /// Since the last message, or since hanging up.
    Milliseconds silence_{};
    bool has_pinged_ = false;

    std::optional<RoomState> room_;
    std::optional<Player> you_;
    bool has_ruling_ = false;
    bool follows_undo_ = false;
    std::optional<play::OfferNews> news_;
    std::optional<Request> pending_;
    Milliseconds pending_for_{};
};

/// A sentence or two for the player.
std::string words_for(Client::Trouble trouble, const Address& server);

}  // namespace gomoku::net
