#include "gomoku/gui/scenes/load_scene.hpp"

#include <fmt/format.h>

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::gui {

namespace {

constexpr int kRowsInView = 5;
constexpr double kRowHeight = 104;

std::string details_of(const play::GameState& state) {
    const char* mode = state.lone_human()                        ? "1 player"
                       : state.seat_of(Player::First).is_human() ? "2 players"
                                                                 : "Computer against computer";
    const auto outcome = state.outcome();
    return fmt::format("{} · {} · {} · {}", mode, play::rules_in_force(state.options()),
                       counted(state.game().moves().size(), "move"),
                       outcome ? play::result_title(*outcome)
                       : state.match().is_in_opening()
                           ? "In the opening"
                           : fmt::format("{} to move", name_of(state.game().to_move())));
}

}  // namespace

void LoadScene::list(bool recent) {
    if (recent_ != recent) scroller_ = {};
    recent_ = recent;
    files_.clear();
    failure_.clear();
    try {
        files_ = play::list_saves(folder());
    } catch (const Error& error) {
        failure_ = error.what();
    }
    summaries_.clear();
    selected_ = std::min(selected_, static_cast<int>(files_.size()) - 1);
}

LoadScene::Summary LoadScene::summarise(const std::filesystem::path& file, bool recent,
                                        const play::OpenOptions& options) {
    Summary summary{printable(file.filename().string())};
    try {
        const play::GameState state = play::open_game(file, options).state;
        if (recent) summary.title = play::players_of(state);
        summary.details = details_of(state);
        summary.board = state.game().board();
    } catch (const Error& error) {
        summary.details = fmt::format("Cannot be opened: {}", error.what());
    }
    return summary;
}

LoadScene::Summary LoadScene::summary(int index) {
    constexpr std::uintmax_t kQuickToRead = 16'384;
    const std::filesystem::path& path = file(index).path;
    if (const auto known = summaries_.find(path); known != summaries_.end()) return known->second;
    std::error_code error;
    if (std::filesystem::file_size(path, error) <= kQuickToRead || error)
        return summaries_[path] = summarise(path, recent_, context().open_options());
    if (!reading_.is_active()) {
        reading_.start([path, recent = recent_, options = context().open_options()](const std::stop_token&) {
            return std::pair{path, summarise(path, recent, options)};
        });
    }
    return {printable(path.filename().string()), "Reading…", Board()};
}

Wake LoadScene::update(Milliseconds /*elapsed*/) {
    const Wake wake = reading_.is_active() ? kSoon : kNever;
    if (auto read = reading_.poll()) summaries_.insert(std::move(*read));
    return wake;
}

void LoadScene::load(int index) {
    open_file(file(index).path);
}

void LoadScene::confirm_delete(int index) {
    const auto remove = [this, path = file(index).path] {
        try {
            play::delete_game(path);
        } catch (const Error& error) {
            context().problems.push_back(fmt::format("It could not be deleted: {}.", error.what()));
        }
        list(recent_);
    };
    ask({"Delete this game?",
         summary(index).title + " will be gone for good.",
         {{"Keep it", {}, Emphasis::Primary}, {"Delete it", remove}}});
}

bool LoadScene::on_key(Key key) {
    const int count = static_cast<int>(files_.size());
    const std::map<SDL_Keycode, int> steps{
        {SDLK_UP, -1},       {SDLK_DOWN, 1},   {SDLK_PAGEUP, -kRowsInView}, {SDLK_PAGEDOWN, kRowsInView},
        {SDLK_HOME, -count}, {SDLK_END, count}};
    if (key.code == SDLK_LEFT || key.code == SDLK_RIGHT) {
        list(key.code == SDLK_RIGHT);
    } else if (steps.contains(key.code) && count > 0) {
        selected_ = std::clamp(selected_ + steps.at(key.code), 0, count - 1);
        scroller_.reveal(selected_);
    } else if (key.is_enter() && count > 0) {
        load(std::max(selected_, 0));
    } else if (key.code == SDLK_DELETE && selected_ >= 0) {
        confirm_delete(selected_);
    } else {
        return false;
    }
    return true;
}

void LoadScene::add_row(Page& page, Box box, int index) {
    const Summary about = summary(index);
    const auto draw = [box, about, selected = index == selected_,
                       date = os::local_time(file(index).time, "%e %B %Y, %H:%M")](Canvas& canvas,
                                                                                   WidgetState state) {
        canvas.rounded(box, kRadius,
                       state.hovered ? mix(palette::kRaised, palette::kWell, state.pressed ? 0.6 : 0.2)
                                     : palette::kWell);
        if (selected) canvas.frame(box, kRadius, 2, palette::kText);
        Box inside = box.inset(8);
        const Box picture = inside.cut_left(inside.height, 18);
        if (about.board) {
            draw_thumbnail(canvas, picture, *about.board);
        } else {
            canvas.rounded(picture, 4, palette::kPanel);
            canvas.text("!", picture, {34, palette::kBad, true, Align::Centre});
        }
        inside = inside.inset(0, 8);
        inside.cut_right(96);
        canvas.text(about.title, inside.cut_top(26, 2), {18, palette::kText, true});
        canvas.text(about.details, inside.cut_top(21, 1),
                    {15, about.board ? palette::kText.faded(0.8) : palette::kBad});
        canvas.text(trimmed(date), inside.cut_top(21), style::kSmall);
    };
    page.add({box, about.title, draw, [this, index] { load(index); }});
    add_button(page, Box::around({box.right() - 58, box.centre().y}, 84, 38),
               {"Delete", [this, index] { confirm_delete(index); }, Emphasis::Quiet});
}

void LoadScene::add_empty_list(Page& page, Box box) const {
    const bool failed = !failure_.empty();
    add_card(page, box, palette::kWell);
    add_label(page, Box::around(box.centre() - Vec{0, 16}, box.width, 30),
              failed    ? "This folder cannot be read"
              : recent_ ? "No games yet"
                        : "No saves yet",
              style::kHeading.centred());
    add_label(page, Box::around(box.centre() + Vec{0, 16}, box.width, 30),
              failed ? fmt::format("{}: {}", folder().string(), failure_)
                     : "Save a game with Ctrl+S, or drop a game file on this window.",
              style::kBody.in(failed ? palette::kBad : palette::kMuted).centred());
}

void LoadScene::build(Page& page) {
    Box sheet = add_sheet(page, "Load a game", 880, 740);
    add_choice(page, {sheet.right() - 300, sheet.y - 58, 300, kButtonHeight}, {"Saved", "Recent"},
               static_cast<int>(recent_), [this](int index) { list(index == 1); });
    Box foot = sheet.cut_bottom(kButtonHeight, 14);
    const Box back = foot.cut_right(140, 20);
    add_label(page, foot, recent_ ? "Every game is kept here as you play it." : folder().string(),
              style::kSmall);

    scroller_.resize(static_cast<int>(files_.size()), kRowsInView);
    scroller_.add_bar(page, {sheet.right() + 6, sheet.y, 20, sheet.height});
    if (files_.empty()) add_empty_list(page, sheet);
    for (int index = scroller_.first(); index < scroller_.end(); ++index)
        add_row(page, sheet.cut_top(kRowHeight, 13), index);
    add_button(page, back, back_button());
}

}  // namespace gomoku::gui
