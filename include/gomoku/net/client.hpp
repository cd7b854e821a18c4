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
    enum class News : std::uint8_t { Declined, TakenBack };

    Client(Dial dial, request::Enter entry);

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
    std::optional<News> take_news() { return std::exchange(news_, {}); }

    // One request is under way at a time. Others are dropped meanwhile, but for a resignation.
    bool is_sending() const { return pending_.has_value(); }
    bool is_sending_slowly() const;
    std::optional<Action> action_under_way() const;
    bool may_propose(OfferKind kind) const;
    void propose(OfferKind kind);
    /// A "no" to one's own proposal withdraws it.
    void answer(bool accepts);
    /// Asks for the room to be closed, while the other seat is free.
    void withdraw();

    std::optional<play::Ruling> take_ruling() override;
    std::optional<Player> local_player() const override { return you_; }
    bool clock_runs() const override { return is_connected_ && room_->clock_runs(); }
    void submit(const Action& action) override;

  private:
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
    std::optional<News> news_;
    std::optional<Request> pending_;
    Milliseconds pending_for_{};
};

/// A sentence or two for the player.
std::string words_for(Client::Trouble trouble, const Address& server);

}  // namespace gomoku::net
