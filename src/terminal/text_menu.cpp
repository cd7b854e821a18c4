#include "gomoku/terminal/text_menu.hpp"

#include <utility>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::terminal {

namespace {

std::string in_words(play::BeyondClassic beyond, const Options& options) {
    using play::BeyondClassic;
    switch (beyond) {
        case BeyondClassic::Size: return fmt::format("a {0}x{0} board", options.size);
        case BeyondClassic::Rule: return fmt::format("the {} rule", name_of(options.rule));
        case BeyondClassic::ComputerAsBlack: return "the computer playing Black";
        case BeyondClassic::OutsideEngine: return "an outside engine";
        case BeyondClassic::Opening: return fmt::format("the {} opening", name_of(options.opening));
        case BeyondClassic::Clocks: return "clocks";
        case BeyondClassic::Result: return "this result";
        case BeyondClassic::Variations: return "variations";
        case BeyondClassic::NamesOrComments: break;
    }
    return "names or comments";
}

namespace fs = std::filesystem;

/// Thrown at any question that can no longer be asked or answered.
struct Hangup : std::exception {};

class TextMenu {
  public:
    TextMenu(const Console& console, TextOptions options)
        : console_(console), options_(std::move(options)), random_(options_.seed) {}

    void run() {
        while (true) {
            begin_screen();
            say("GOMOKU\n  1  New game\n  2  Load a game\n  3  Exit");
            const int choice = ask_number("Choose 1, 2 or 3: ", 3);
            if (choice == 3) return;
            if (choice == 2) {
                load();
            } else {
                const bool alone = ask_number("One player or two? Type 1 or 2: ", 2) == 1;
                play({play::GameState(alone ? against_level(options_.level) : Options{})});
            }
        }
    }

  private:
    void say(std::string_view line) { console_.out << line << '\n'; }

    /// Keeps a line for the top of the next screen, so that clearing does not wipe it.
    void notify(std::string_view line) { notices_.push_back(printable(line)); }

    void begin_screen() {
        console_.out << (options_.style.is_terminal ? "\x1b[H\x1b[2J" : "\n");
        for (const std::string& notice : std::exchange(notices_, {})) say(notice);
    }

    std::string ask(std::string_view question) {
        while (console_.out << question << std::flush) {
            const auto answer = read_line(console_.in);
            if (!answer || !options_.style.is_terminal) console_.out << '\n';
            if (!answer) break;
            if (answer->size() <= kLongestInputLine) return *answer;
            say("That line is too long.");
        }
        throw Hangup();
    }

    int ask_number(std::string_view question, int most) {
        while (true) {
            const long long number = to_integer(ask(question)).value_or(0);
            if (number >= 1 && number <= most) return static_cast<int>(number);
            say("That is not one of the choices.");
        }
    }

    bool ask_yes(std::string_view question) {
        while (true) {
            const std::string answer = lower_case(ask(fmt::format("{} (y/n): ", question)));
            if (answer == "y" || answer == "yes") return true;
            if (answer == "n" || answer == "no") return false;
        }
    }

    /// A bare name among the saves stands for the newer of its two forms.
    fs::path find_save(const std::string& name) const {
        const fs::path classic = options_.saves / (name + ".txt");
        const fs::path sgf = options_.saves / (name + ".sgf");
        for (const fs::path& path : {fs::path(name), options_.saves / name,
                                     os::time_of(sgf) > os::time_of(classic) ? sgf : classic}) {
            if (os::is_present(path)) return path;
        }
        return name;
    }

    void load() {
        const std::string name = ask("File name: ");
        if (name.empty()) return notify("Error: no file name was given.");
        std::optional<play::Opened> opened;
        try {
            opened =
                play::open_game(find_save(name), {.level = options_.level, .encoding = options_.encoding});
        } catch (const Error& error) {
            return notify(fmt::format("Error: {}: {}", name, error.what()));
        }
        if (const fs::path file = opened->source.file.filename(); file != fs::path(name).filename())
            notify(fmt::format("Loaded {}.", file.string()));
        if (opened->source.encoding)
            opened->notes.emplace_back("To choose another encoding, start with --encoding.");
        for (const std::string& note : opened->notes) notify("Note: " + note);
        play(std::move(*opened));
    }

    /// A loss of games or their notes takes another answer than a plain replacement does, so that no habit or
    /// script agrees to it.
    bool may_replace(const std::string& name, const records::Verdict& verdict) {
        if (!os::is_present(name)) return true;
        if (verdict.place) say(printable(records::subject_of(verdict, name)));
        for (const records::Notes& notes : {verdict.lost, verdict.replaced}) {
            for (const std::string& note : notes) say(printable(fmt::format("{}: {}", name, note)));
        }
        if (verdict.lost.empty() || verdict.is_no_game)
            return ask_yes(printable(name) +
                           (verdict.place ? " exists. Save into it?" : " exists. Replace it?"));
        say(fmt::format("  1  Choose another name, such as {}\n  2  Replace it all the same",
                        printable(os::free_name(name).string())));
        return ask_number("Choose 1 or 2: ", 2) == 2;
    }

    /// Returns whether the game is now saved.
    bool try_to_save(const play::GameState& state, const records::Source& source, const std::string& name) {
        auto named = records::format_of(name);
        // A game goes back into its SGF file, whatever that is called.
        if (source.format == records::Format::Sgf && os::is_same_file(name, source.file))
            named = source.format;
        const bool as_named =
            named && named != records::Format::Classic && !records::is_for_libraries(*named);
        const auto companion = play::companion_for(state, source, name, options_.saves);
        const auto [verdict, written, advice] = play::save_game(
            state, source, {name, as_named ? *named : play::usual_format(state, companion), companion},
            [&](const records::Verdict& cost) { return may_replace(name, cost); });
        if (!written) return false;
        notify(fmt::format("Saved as {}.", name));
        if (const auto beyond = play::beyond_classic(state, companion); !as_named && beyond) {
            notify(fmt::format("It is an SGF file, because a classic save cannot hold {}.",
                               in_words(*beyond, state.options())));
        } else if (!as_named && companion == play::Companion::Without && !state.game().moves().empty()) {
            notify("It holds the position alone. A name that ends in .sgf keeps the moves too.");
        }
        for (const records::Notes& notes : {as_named ? verdict.left_out : records::Notes(), advice}) {
            for (const std::string& note : notes) notify(note);
        }
        return true;
    }

    /// Offers to save. Returns false if the player would rather go back to the game.
    bool leave(const play::GameState& state, const records::Source& source) {
        if (!ask_yes("Save the game?")) return true;
        say("An empty name goes back to the game.");
        while (true) {
            const std::string name = ask("File name: ");
            if (name.empty()) return false;
            try {
                if (try_to_save(state, source, name)) return true;
            } catch (const Error& error) {
                say(fmt::format("Not saved: {}. Try another name.", printable(error.what())));
            }
        }
    }

    void play(play::Opened opened) {
        const records::Source source = opened.source;
        play::GameSession game(std::move(opened), {.seed = random_.next()});
        const play::GameState& state = game.state();
        options_.lap();
        while (true) {
            game.wait_for_computer(options_.lap);
            tell_events(game);
            begin_screen();
            console_.out << labelled_grid(state.game(), options_.style);
            if (const auto outcome = state.outcome()) return announce(state, *outcome);
            if (state.is_timed()) say(clocks_of(state));
            if (take_turn(game)) continue;
            if (leave(state, source)) return;
            options_.lap();  // As in the window, the clocks stand while the game is being saved.
        }
    }

    void tell_events(play::GameSession& game) {
        const play::GameState& state = game.state();
        const std::vector<Event> events = game.take_events();
        if (!events.empty() && !state.seat_of(events.back().player).is_human()) {
            if (const auto* place = std::get_if<action::Place>(&events.back().action))
                notify(fmt::format("The computer played {}.", namer_for(state)(place->point)));
        }
        if (const std::string remark = play::no_win_remark(state.game()); !remark.empty()) notify(remark);
    }

    static Namer namer_for(const play::GameState& state) { return {Notation::Classic, state.options().size}; }

    static std::string title_of(const play::GameState& state, Colour colour) {
        const bool black = colour == Colour::Black;
        const bool first = state.match().holder_of(colour) == Player::First;
        return fmt::format("{} ({})",
                           !state.seat_of(colour).is_human() ? "The computer"
                           : first                           ? "Player 1"
                                                             : "Player 2",
                           black ? 'x' : 'o');
    }

    static std::string clocks_of(const play::GameState& state) {
        const auto left = [&](Colour colour) {
            return play::clock_text(state.time_left(state.match().holder_of(colour)));
        };
        return fmt::format("Time left: x {}, o {}.", left(Colour::Black), left(Colour::White));
    }

    /// Charges the time that an answer took. Returns whether it came too late.
    bool is_late(play::GameSession& game) {
        game.update(options_.lap());
        return game.state().outcome().has_value();
    }

    static std::string title_of_actor(const play::GameState& state) {
        return title_of(state, state.match().colour_of(state.match().prompt().value().actor));
    }

    void announce(const play::GameState& state, const Outcome& outcome) {
        const std::string result =
            outcome.winner ? title_of(state, *outcome.winner) + " wins" : "The game is a draw";
        say(fmt::format("{}. {}.", result, play::result_reason(outcome)));
        ask("Press Enter for the menu. ");
    }

    /// Asks until the game changes. Returns false if the player wants to leave.
    bool take_turn(play::GameSession& game) {
        const Match& match = game.state().match();
        const Prompt prompt = match.prompt().value();
        if (prompt.task == Task::Declare) {
            const int count =
                ask_number(fmt::format("How many fifth moves (1 to {})? ", prompt.count), prompt.count);
            if (!is_late(game)) game.act(action::Declare{count});
            return true;
        }
        if (prompt.zone != Zone() || match.fifths_due() > 0) say(play::instruction_for(match));
        if (!match.offers().empty()) say("On offer: " + namer_for(game.state())(match.offers()));
        if (prompt.task == Task::Choose) {
            const std::string third = prompt.may_defer() ? ", 3 " + lower_case(prompt.deferral) : "";
            const int number = ask_number(
                fmt::format("{}: 1 take x, 2 take o{}: ", name_of(game.state().options().opening), third),
                prompt.may_defer() ? 3 : 2);
            if (!is_late(game)) game.act(action::Choose{kChoices.at(static_cast<std::size_t>(number - 1))});
            return true;
        }
        while (true) {
            const std::string answer = lower_case(
                ask(title_of_actor(game.state()) + ", your move (such as c12; undo, draw, or x to leave): "));
            if (is_late(game)) return true;
            if (answer == "x") return false;
            const std::string objection = answer == "undo"   ? undo(game)
                                          : answer == "draw" ? offer_draw(game)
                                          : answer == "pass" ? pass(game)
                                                             : place(game, answer);
            if (objection.empty()) return true;
            say(objection);
        }
    }

    // These four return why nothing has changed, or else nothing.

    static std::string undo(play::GameSession& game) {
        if (!game.may_offer(OfferKind::Undo)) return "There is no move to take back.";
        game.offer(OfferKind::Undo);
        return {};
    }

    static std::string pass(play::GameSession& game) {
        return game.act(action::Pass{}) ? "A pass is allowed only in Renju, once six stones stand." : "";
    }

    std::string offer_draw(play::GameSession& game) {
        const play::GameState& state = game.state();
        if (!game.may_offer(OfferKind::Draw)) return "A draw cannot be offered in the opening.";
        game.offer(OfferKind::Draw);
        game.wait_for_computer(options_.lap);
        if (game.open_offer())
            game.answer(ask_yes(title_of(state, opponent(state.game().to_move())) + ", do you agree?"));
        if (state.outcome()) return {};
        return state.lone_human() ? "The computer declines." : "The offer is declined.";
    }

    static std::string place(play::GameSession& game, const std::string& answer) {
        const Namer namer = namer_for(game.state());
        const auto point = namer.parse(answer);
        if (!point) return "A move is a row letter and a column number, such as c12.";
        const auto refusal = game.act(game.state().match().action_at(*point));
        if (!refusal) return {};
        if (refusal == Refusal::OffBoard)
            return fmt::format("That is off the board: rows are a to {}, columns 1 to {}.",
                               namer.row_label(namer.size - 1), namer.size);
        if (refusal == Refusal::Foul)
            return fmt::format("{} is forbidden: {}.", namer(point),
                               name_of(game.state().game().foul(*point).value()));
        const std::string objection = play::objection_to(*point, *refusal, game.state().match(), namer);
        return objection.empty() ? fmt::format("{} is taken.", namer(point)) : objection;
    }

    Console console_;
    TextOptions options_;
    Random random_;
    std::vector<std::string> notices_;
};

}  // namespace

void run_text_menu(const Console& console, const TextOptions& options) {
    try {
        TextMenu(console, options).run();
    } catch (const Hangup&) {  // The end of input is a way to exit.
    }
}

}  // namespace gomoku::terminal
