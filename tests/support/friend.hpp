#pragma once

#include "gomoku/rules/action_names.hpp"
#include "gomoku/server/server.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {

/// Lets the window host, with loopback for its local network.
inline void allow_hosting(Driver& driver) {
    driver.hooks.start_host = [](const net::Address& address, const std::filesystem::path& data) {
        return server::start_host({address.host, address.port, data});
    };
    // Tests run side by side, and each needs its port again after a restart.
    driver.hooks.own_address = [own = 0x7F000100U + std::random_device()() % 0xFE00U] { return own; };
    driver.context().online.hooks = driver.hooks;
}

/// Somebody at another machine, who has no window. Waiting keeps both sides going, in real time.
class Friend {
  public:
    explicit Friend(Driver& driver) : driver_(driver) {
        online.friends.change([](net::Friends& friends) { friends.name = "Jonas"; });
    }

    template <class Done>
    void wait_until(Done done) {
        for (int round = 0; !done(); ++round) {
            if (round == 30'000) throw Error("waited in vain");
            std::this_thread::sleep_for(Milliseconds(1));
            online.update(Milliseconds(2));
            driver_.scenes().update(Milliseconds(2));
        }
        driver_.window().show();
    }

    void wait_for(std::string_view text) {
        wait_until([&] { return driver_.shows(text); });
    }
    void wait_for_node(std::string_view id) {
        wait_until([&] { return driver_.has(id); });
    }

    /// Until nothing is under way, and both see the same step.
    void catch_up() {
        wait_until([this] {
            const net::Client& other = *driver_.context().online.client();
            return client().is_connected() && other.is_connected() && !client().connection().is_sending &&
                   !other.connection().is_sending && client().room()->step == other.room()->step;
        });
    }

    net::Client& client() const { return *online.client(); }

    /// The window's room.
    void join() {
        wait_for_node("room-link");
        online.join(net::Invitation::from(driver_.node("room-link").label, {}, {}));
        wait_for_node("prompt");
    }

    void act(std::string_view name) {
        catch_up();
        client().submit(action_named(name, kClassicSize).value());
        catch_up();
    }

    void propose(OfferKind kind) {
        catch_up();
        client().propose(kind);
        catch_up();
    }

    void answer(bool accepts) {
        catch_up();
        client().answer(accepts);
        catch_up();
    }

    TempFolder home;
    storage::Problems problems;
    net::Online online{{home.path(), home.path()}, problems};

  private:
    Driver& driver_;
};

}  // namespace gomoku::gui
