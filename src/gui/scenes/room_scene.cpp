#include "gomoku/gui/scenes/room_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/qr_code.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

void RoomScene::on_show() {
    if (for_rematch_) context().online.offer_rematch(*for_rematch_);
    for_rematch_.reset();
}

Wake RoomScene::update(Milliseconds /*elapsed*/) {
    net::Online& online = context().online;
    if (is_withdrawn_ && online.client()->trouble() == net::Client::Trouble(net::Fault::NoRoom)) {
        online.forget_room();
        pop();
        return kNever;
    }
    const auto& room = online.client()->room();
    if (context().game || !room || !room->is_full() || std::exchange(has_begun_, true)) return kNever;
    start_game(online.game());
    return kNever;
}

std::string RoomScene::link() const {
    return context().online.ticket().room.link(context().platform.site);
}

std::string RoomScene::status() const {
    const net::Client& client = *context().online.client();
    // A server that cannot close a room does not know the request.
    if (is_withdrawn_ && client.has_given_up())
        return net::words_for(net::Fault::Version, context().online.ticket().room.server);
    if (client.trouble()) return net::words_for(*client.trouble(), context().online.ticket().room.server);
    if (!client.room()) return tr("Connecting…");
    if (client.room()->is_full()) return tr("Whoever joins now will watch.");
    return client.local_player() ? tr("Waiting for your friend…") : tr("Waiting for the players…");
}

Node RoomScene::ways_in() {
    const net::Ticket& ticket = context().online.ticket();
    const auto copy = [this] {
        copy_text(link());
        has_copied_ = true;
    };
    Node code = ui::text(ticket.is_hosted ? ticket.room.local_code() : ticket.room.short_code(),
                         {30, Tone::Accent, true, Align::Centre});
    Node address = ui::text(link(), ui::kSmall.centred());
    const bool lacks_site = ticket.is_hosted && !os::is_present(Assets::site_in(context().assets.folder));
    return ui::column(
        ui::kGap,
        ui::column(2, std::move(code).named("room-code"), std::move(address).named("room-link"))
            .padded(8, 8)
            .filled(Tone::Well),
        ui::button({"copy-link", has_copied_ ? tr("The link is copied.") : tr("Copy a link"), copy,
                    has_copied_ ? Icon::Check : Icon::Copy, Emphasis::Primary}),
        ui::text(
            lacks_site
                ? tr("Your friend needs the game: they choose Play a friend, then Join.")
                : tr("Your friend opens the link, scans the picture, or types the code under Play a friend."),
            ui::kSmall),
        ui::text(play::rules_in_force(context().online.client()->room().value().terms), ui::kSmall));
}

Node RoomScene::way_out() {
    net::Online& online = context().online;
    net::Client& client = *online.client();
    if (context().game || online.ticket().token.empty()) return {};
    const auto forget = [this, &online] {
        online.forget_room();
        pop();
    };
    const auto ask = [this, forget] {
        this->ask(
            {tr("Take it off my list"),
             tr("You give up your seat in this room for good."),
             {{"stay", tr("Cancel"), {}, {}, Emphasis::Primary}, {"confirm-forget", tr("OK"), forget}}});
    };
    if (client.trouble()) return ui::button({"forget", tr("Take it off my list"), ask});
    const auto withdraw = [this, &client] {
        client.withdraw();
        is_withdrawn_ = true;
    };
    if (!client.local_player()) return {};
    return ui::button({"withdraw", tr("Withdraw the invitation"), ui::only_if(!is_withdrawn_, withdraw)});
}

Node RoomScene::build(const Viewport& viewport) {
    const net::Client& client = *context().online.client();
    const bool is_open = client.room() && !client.has_given_up();
    const Stage stage(viewport, {.height = 340, .may_crop = !is_open});
    Node status = ui::text(this->status(), {16, client.trouble() ? Tone::Bad : Tone::Text, true})
                      .named("status")
                      .announcing(this->status());
    Node retrying =
        ui::text(client.trouble() && !client.has_given_up() ? tr("Trying again…") : "", ui::kSmall);
    Node picture = is_open ? qr_code(link())
                           : BoardView::still(
                                 context(), BoardPicture{showpiece().board(), context().settings->notation});
    return stage.assemble(
        std::move(picture),
        stage.form(going_back(), tr("Play a friend"),
                   ui::scrolling("form", ui::column(ui::kGap, std::move(status), std::move(retrying),
                                                    is_open ? ways_in() : Node(), way_out())),
                   {}));
}

}  // namespace gomoku::gui
