#include "gomoku/gui/scenes/friend_scene.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/custom_game_scene.hpp"
#include "gomoku/gui/scenes/room_scene.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

using Standing = net::Ticket::Standing;

std::string standing_in_words(Standing standing, bool is_own_turn) {
    switch (standing) {
        case Standing::Invited: return tr("Waiting for your friend…");
        case Standing::Playing: return is_own_turn ? tr("Your move") : tr("Your friend's move");
        case Standing::Over: return tr("Finished");
        case Standing::Unknown: break;
    }
    return tr("Back to game");
}

/// A page that a server has sent is likely to be played on there.
std::string usual_server(const Context& context) {
    const std::string& last = context.online.friends->server;
    return last.empty() ? context.platform.site : last;
}

Node captioned_field(ui::TextField& field, const char* id, const std::string& caption, bool is_default) {
    Node node = field.node(id, "", is_default);
    node.label = caption;
    return captioned(caption, std::move(node));
}

}  // namespace

FriendScene::FriendScene(Context& context, const std::string& link)
    : Scene(context),
      came_by_link_(!link.empty()),
      came_to_watch_(link.ends_with(net::kToWatch)),
      name_(context.online.friends->name),
      server_(usual_server(context)),
      code_(link.substr(0, link.size() - (came_to_watch_ ? net::kToWatch.size() : 0))) {}

void FriendScene::on_show() {
    context().online.leave();
    context().online.friends.refresh();
    on_turn_.clear();
    if (!context().online.friends->tickets.empty()) {
        for (const auto& game : play::unfinished_games(context().folders.recent(), SIZE_MAX, {}))
            on_turn_.try_emplace(game.id, game.on_turn);
    }
    if (!std::exchange(looks_for_seat_, false)) return;
    try {
        if (context().online.friends->ticket_to(invitation()) != nullptr) {
            context().online.join(invitation());
        } else if (came_to_watch_) {
            context().online.watch(invitation());
        } else {
            return preview();
        }
        push<RoomScene>();
    } catch (const Error& error) {
        refusal_ = error.what();
    }
}

void FriendScene::preview() {
    previewed_ = code_.text();
    terms_.clear();
    try {
        preview_ = context().online.look_into(invitation());
    } catch (const Error&) {  // Joining says what is wrong with it.
    }
}

Wake FriendScene::update(Milliseconds elapsed) {
    // A link is looked into once the typing has stopped.
    constexpr Milliseconds kPause{700};
    unchanged_for_ = code_.text() == typed_ ? unchanged_for_ + elapsed : Milliseconds(0);
    typed_ = code_.text();
    if (typed_ != previewed_ && typed_.find("#join=") != std::string::npos) {
        if (unchanged_for_ < kPause) return kPause - unchanged_for_;
        preview();
    }
    if (!preview_) return kNever;
    preview_->update(elapsed);
    if (const auto& room = preview_->room()) {
        terms_ = play::rules_in_force(room->terms);
        for (const auto& seat : room->seats.values) {
            if (seat && !seat->name.empty()) terms_.append(" · ").append(seat->name);
        }
    }
    // Joining says what the trouble is.
    if (preview_->room() || preview_->trouble()) preview_.reset();
    return kSoon;
}

net::Invitation FriendScene::invitation() const {
    return net::Invitation::from(code_.text(), server_.text(), context().online.hooks.own_address());
}

Callback FriendScene::entering(const Callback& way_in) {
    return [this, way_in] {
        try {
            const std::string name = net::checked_name(name_.text());
            context().online.friends.change([&](net::Friends& friends) {
                friends.name = name;
                friends.server = trimmed(server_.text());
            });
            way_in();
            refusal_.clear();
            push<RoomScene>();
        } catch (const Error& error) {
            refusal_ = error.what();
        }
    };
}

Node FriendScene::server_field() {
    return captioned_field(server_, "server", tr("The server's address"), false);
}

Node FriendScene::inviting() {
    auto& friends = context().online.friends;
    const auto set_first = [&friends](std::size_t index) {
        friends.change([index](net::Friends& changed) { changed.begins = index == 0; });
    };
    const auto set_place = [&friends](std::size_t index) {
        friends.change([index](net::Friends& changed) { changed.uses_server = index == 1; });
    };
    const auto choose_terms = [this] { push<CustomGameScene>(CustomGameScene::Purpose::Terms); };
    Node place = ui::choice("place", {{"here", tr("On this network")}, {"server", tr("On a server")}},
                            uses_server() ? 1 : 0, set_place);
    return ui::column(
        10,
        ui::button({"terms", play::rules_in_force(friends->terms), choose_terms, Icon::Sliders},
                   {14, Tone::Text, true}),
        ui::choice("first", {{"me", tr("I begin")}, {"friend", tr("My friend begins")}},
                   friends->begins ? 0 : 1, set_first),
        context().platform.can_host ? std::move(place) : Node(),
        uses_server()
            ? server_field()
            : ui::text(tr("This computer will accept players from your network until you close the game."),
                       ui::kSmall));
}

Node FriendScene::joining() {
    return ui::column(
        10, captioned_field(code_, "code", tr("The code or the link"), !came_by_link_),
        net::Invitation::needs_server(code_.text()) ? server_field() : Node(),
        code_.text() == previewed_ && !terms_.empty() ? users_text(terms_).named("room-terms") : Node());
}

Node FriendScene::rooms() {
    std::vector<net::Ticket> tickets = context().online.friends->tickets;
    if (tickets.empty() || came_by_link_) return {};
    Node list = ui::column(6, ui::text(tr("Your games with friends, as you last saw them"), ui::kSmall));
    // A game is in Recent only from its first stone.
    const auto is_own_turn = [this](const net::Ticket& ticket) {
        return ticket.standing == Standing::Playing &&
               on_turn_.try_emplace(ticket.game, Player::First).first->second == ticket.seat;
    };
    const auto rank = [&](const net::Ticket& ticket) {
        return is_own_turn(ticket) ? 0 : ticket.standing == Standing::Over ? 2 : 1;
    };
    std::stable_sort(tickets.begin(), tickets.end(), [&](const net::Ticket& one, const net::Ticket& other) {
        return rank(one) < rank(other);
    });
    for (const net::Ticket& ticket : tickets) {
        const std::string id = "room." + std::to_string(list.children.size());
        const auto go_back = entering([this, room = ticket.room] { context().online.join(room); });
        Node code =
            ui::text(ticket.is_hosted ? ticket.room.local_code() : ticket.room.short_code(), ui::kSmall);
        list.add(
            ui::large_button({id, standing_in_words(ticket.standing, is_own_turn(ticket)), go_back,
                              Icon::People, is_own_turn(ticket) ? Emphasis::Selected : Emphasis::Plain},
                             {ticket.friend_name.empty() ? std::move(code).named("room-code" + id.substr(4))
                                                         : users_text(ticket.friend_name)}));
    }
    return list;
}

Node FriendScene::foot() {
    net::Online& online = context().online;
    const auto invite = [this, &online] {
        uses_server() ? online.invite_at(net::Address::from(server_.text())) : online.invite_here();
    };
    if (!is_joining_)
        return ui::button({"invite", tr("Invite"), entering(invite), Icon::Globe, Emphasis::Primary});
    return ui::buttons({{"watch", tr("Watch"), entering([this, &online] { online.watch(invitation()); })},
                        {"join", tr("Join"), entering([this, &online] { online.join(invitation()); }),
                         Icon::Play, Emphasis::Primary}});
}

Node FriendScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 560, .may_crop = true});
    const auto switch_to = [this](std::size_t index) {
        is_joining_ = index == 1;
        refusal_.clear();
    };
    Node form = ui::column(
        10,
        ui::choice("way", {{"invite", tr("Invite")}, {"join", tr("Join")}}, is_joining_ ? 1 : 0, switch_to),
        is_joining_ ? joining() : Node(),
        captioned_field(name_, "name", tr("Your name"), !is_joining_ || came_by_link_),
        is_joining_ ? Node() : inviting(), rooms());
    Node refusal = ui::text(refusal_, {14, Tone::Bad, true}).announcing(refusal_);
    return stage.assemble(
        BoardView::still(context(), BoardPicture{showpiece().board(), context().settings->notation}),
        stage.form(going_back(), tr("Play a friend"), ui::scrolling("form", std::move(form)),
                   ui::column(stage.gap(), std::move(refusal), foot())));
}

}  // namespace gomoku::gui
