#include "gomoku/gui/scenes/play_scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/gui/scenes/open_game.hpp"
#include "gomoku/gui/scenes/review_scene.hpp"
#include "gomoku/gui/scenes/save_scene.hpp"
#include "gomoku/gui/scenes/set_up_scene.hpp"
#include "gomoku/gui/scenes/settings_scene.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/records/pos.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::gui {

namespace {

constexpr Milliseconds kShortestReply{450};
constexpr Milliseconds kClockSavePeriod{5'000};

}  // namespace

PlayScene::PlayScene(Context& context, play::Session start, const std::filesystem::path& autosave)
    : Scene(context),
      live_(std::move(start), context.random.next(), kShortestReply),
      session_(live_.session()),
      autosave_(context.folders.recent(), session_, autosave),
      view_(context),
      moves_(session_),
      seen_stamp_(session_.turn_stamp()),
      was_over_(session_.outcome().has_value()) {}

Wake PlayScene::update(Milliseconds elapsed) {
    age_ += elapsed;
    live_.update(elapsed);
    follow_changes();
    const bool clock_runs = session_.options().time.is_on() && !session_.outcome();
    since_kept_ += elapsed;
    const bool clocks_due = clock_runs && since_kept_ >= kClockSavePeriod;
    if (clocks_due) since_kept_ = {};
    autosave_.keep(session_, context().problems, clocks_due);

    Wake wake = std::min(view_.update(elapsed), analysis_.update(session_.shown()));
    if (live_.is_thinking()) wake = std::min(wake, kSoon);
    if (clock_runs)
        wake = std::min(wake, session_.standing().time_left[session_.actor()] % 1000 + Milliseconds(1));
    return wake;
}

void PlayScene::follow_changes() {
    const play::Settings& settings = *context().settings;
    if (!session_.outcome() && (settings.show_threats || settings.warn_of_losses)) session_.mark_unrated();
    if (const auto& failure = live_.failure();
        std::exchange(failure_reported_, failure.has_value()) != failure.has_value() && failure)
        report_failure(*failure);
    if (session_.is_browsing()) warning_.reset();
    if (std::exchange(seen_stamp_, session_.turn_stamp()) == session_.turn_stamp()) return;
    warning_.reset();
    rating_news_.clear();
    if (const std::string remark = play::overline_remark(session_.game()); !remark.empty())
        context().toast = remark;
    if (!std::exchange(was_over_, session_.outcome().has_value()) && coach::is_rated_result(session_)) {
        const double before = context().progress->game_rating.value;
        context().progress.change([this](coach::Progress& progress) { progress.record_game(session_); });
        const double after = context().progress->game_rating.value;
        rating_news_ = fmt::format("Your rating is now {:.0f} ({:+.0f}).", after, after - before);
    }
}

void PlayScene::report_failure(const std::string& failure) {
    const auto take_over = [this, colour = session_.actor()] {
        session_.replace_seat(colour, play::Seat::at_level(context().settings->level));
    };
    ask({"The engine stopped",
         failure + ". Your game is kept.",
         {{"Close", {}},
          {"Use a level", take_over},
          {"Try again", [this] { live_.retry(); }, Emphasis::Primary}}});
}

void PlayScene::on_hide() {
    live_.pause();
    analysis_.pause();
    autosave_.keep(session_, context().problems, session_.options().time.is_on() && !session_.outcome());
}

void PlayScene::click(Point point) {
    const Game& shown = session_.shown();
    if (!shown.board().is_free(point) || shown.outcome()) return;
    if (const auto foul = shown.foul(point)) {
        throw Error(fmt::format("{} is forbidden to Black: it makes {} {}.",
                                context().namer(shown.board())(point), foul == Foul::Overline ? "an" : "a",
                                name_of(*foul)));
    }
    if (session_.is_browsing()) return session_.try_move(point);
    if (!session_.awaits_human()) return;
    if (session_.awaits_choice()) throw Error("Choose a colour first.");
    warn_or_play(point);
}

void PlayScene::warn_or_play(Point point) {
    const bool insists = warning_ && warning_->first == point;
    if (context().settings->warn_of_losses && session_.phase() == play::Phase::Play && !insists) {
        if (auto reason = coach::warning_for(session_.game(), point)) {
            warning_ = {point, std::move(*reason)};
            return;
        }
    }
    session_.play(point);
}

bool PlayScene::shortcut(Key key) {
    switch (key.code) {
        case SDLK_s: push<SaveScene>(session_); break;
        case SDLK_z: key.shift ? session_.redo() : session_.undo(); break;
        case SDLK_y: session_.redo(); break;
        case SDLK_n: start_again(); break;
        case SDLK_c: copy_moves(); break;
        case SDLK_v: paste_game(); break;
        default: return false;
    }
    return true;
}

bool PlayScene::on_key(Key key) {
    if (key.control) return shortcut(key);
    if (key.code == SDLK_h) {
        hint();
    } else if (key.code == SDLK_a) {
        toggle_analysis();
    } else if (key.code == SDLK_n) {
        context().settings.change(
            [](play::Settings& settings) { settings.move_numbers = !settings.move_numbers; });
    } else {
        return moves_.press(key);
    }
    return true;
}

void PlayScene::hint() {
    if (!session_.outcome()) session_.mark_unrated();
    analysis_.ask_for_hint(session_.shown());
}

void PlayScene::toggle_analysis() {
    if (!session_.outcome()) session_.mark_unrated();
    analysis_.toggle_live();
}

void PlayScene::confirm_resignation() {
    const Colour loser = session_.lone_human().value_or(session_.actor());
    ask({"Resign?",
         fmt::format("{} will win the game.", name_of(opponent(loser))),
         {{"Play on", {}, Emphasis::Primary}, {"Resign", [this, loser] { session_.resign(loser); }}}});
}

void PlayScene::offer_draw() {
    if (session_.lone_human()) {
        if (!live_.offer_draw()) context().toast = "The computer declines: it thinks it stands better.";
        return;
    }
    const Colour offerer = session_.actor();
    ask({fmt::format("{} offers a draw", name_of(offerer)),
         fmt::format("{}, do you agree?", name_of(opponent(offerer))),
         {{"Play on", {}, Emphasis::Primary}, {"Agree", [this] { session_.agree_draw(); }}}});
}

void PlayScene::show_more() {
    const auto set_up = [this] {
        push<SetUpScene>(session_.options(), session_.shown().board(), session_.shown().to_move());
    };
    ask({"More",
         "",
         {{"Review this game", [this] { review(); }},
          {"Set up from this position", set_up},
          {"Copy the moves", [this] { copy_moves(); }},
          {"Paste a game", [this] { paste_game(); }},
          {"Settings", [this] { push<SettingsScene>(); }},
          {"Close", {}, Emphasis::Primary}}});
}

void PlayScene::review() {
    if (session_.game().moves().empty())
        throw Error("There are no moves to review. A classic save holds only the position.");
    if (!session_.outcome()) session_.mark_unrated();
    push<ReviewScene>(session_.game(), session_.options().seats, session_.lone_human());
}

void PlayScene::copy_moves() {
    const records::Record& whole = session_.record();
    records::Record line{.start = whole.start, .first = whole.first};
    for (const Move& move : session_.shown().moves()) line.tree.add(line.tree.main_end(), move);
    records::Notes notes;
    const std::string text = records::write_game(line, records::Format::Pos, notes);
    require(SDL_SetClipboardText(std::string(trimmed(text)).c_str()) == 0, "use the clipboard");
    context().toast = fmt::format("The moves are copied. {}", fmt::join(notes, " "));
}

void PlayScene::paste_game() {
    const Owned<char> text(SDL_GetClipboardText());
    if (!text || trimmed(text.get()).empty()) throw Error("The clipboard holds no text.");
    try {
        // A move string names no size or rule, so it takes this game's.
        const play::Options& options = session_.options();
        records::Reading reading = records::read_game(
            text.get(), {options.size == kClassicSize ? std::nullopt : std::optional(options.size),
                         records::Format::Pos});
        if (records::looks_pos(text.get())) reading.record.rule = options.rule;
        replace(play_scene_for(context(), play::open_reading(std::move(reading), context().open_options())));
    } catch (const Error& error) {
        throw Error(fmt::format("The clipboard holds no game: {}.", error.what()));
    }
}

void PlayScene::start_again() {
    if (!session_.outcome() && !session_.game().moves().empty() && !autosave_.has_failed())
        context().toast = "The unfinished game is kept under Load, Recent.";
    replace(new_game(context(), session_.options()));
}

}  // namespace gomoku::gui
