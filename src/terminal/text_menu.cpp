#include "gomoku/terminal/text_menu.hpp"

#include <algorithm>

#include <utility>

#include <fmt/format.h>

#include "gomoku/os/files.hpp"
#include "gomoku/play/live_game.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::terminal {

namespace {

namespace fs = std::filesystem;

/// Thrown at any question that can no longer be asked or answered.
struct Hangup : std::exception {};

/// Text from files must not steer the terminal.
std::string printable(std::string text) {
    std::replace_if(text.begin(), text.end(), is_control, '?');
    return text;
}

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
                play(play::Session(alone ? play::against_level(options_.level) : play::Options{}));
            }
        }
    }

  private:
    void say(std::string_view line) { console_.out << line << '\n'; }

    /// Keeps a line for the top of the next screen, so that clearing does not wipe it.
    void notify(std::string line) { notices_.push_back(printable(std::move(line))); }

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

    fs::path find_save(const std::string& name) const {
        for (const fs::path& path : {fs::path(name), options_.saves / name, options_.saves / (name + ".txt"),
                                     options_.saves / (name + ".sgf")}) {
            if (os::is_present(path)) return path;
        }
        return name;
    }

    void load() {
        const std::string name = ask("File name: ");
        if (name.empty()) return notify("Error: no file name was given.");
        std::optional<play::Opened> opened;
        try {
            opened = play::open_game(find_save(name), {options_.level});
        } catch (const Error& error) {
            return notify(fmt::format("Error: {}: {}", name, error.what()));
        }
        for (const std::string& note : opened->notes) notify("Note: " + note);
        play(std::move(opened->session));
    }

    /// Returns whether the game is now saved.
    bool try_to_save(const play::Session& session, const std::string& name) {
        if (name.empty()) throw Error("no file name was given");
        if (os::is_present(name) && !ask_yes(printable(name) + " exists. Replace it?")) return false;
        const auto named = records::format_of(name);
        const bool as_named = named && named != records::Format::Classic && named != records::Format::RenLib;
        const records::Notes notes =
            play::save_game(session, name, as_named ? *named : play::usual_format(session));
        notify(fmt::format("Saved as {}.", name));
        if (const std::string beyond = play::beyond_classic(session); !as_named && !beyond.empty()) {
            notify(fmt::format("It is an SGF file, because a classic save cannot hold {}.", beyond));
        }
        for (const std::string& note : notes) notify(note);
        return true;
    }

    void offer_to_save(const play::Session& session) {
        if (!ask_yes("Save the game?")) return;
        while (true) {
            try {
                if (try_to_save(session, ask("File name: "))) return;
            } catch (const Error& error) {
                say(fmt::format("Not saved: {}. Try another name.", error.what()));
            }
        }
    }

    void play(play::Session start) {
        play::LiveGame live(std::move(start), random_.next());
        play::Session& session = live.session();
        do {
            const bool computer_moves = session.awaits_computer();
            live.wait_for_computer();
            if (const Move last = session.game().last_move(); computer_moves && last)
                notify(fmt::format("The computer played {}.", namer_for(session)(last)));
            if (const std::string remark = play::overline_remark(session.game()); !remark.empty())
                notify(remark);
            begin_screen();
            console_.out << labelled_grid(session.game(), options_.style);
            if (const auto outcome = session.outcome()) return announce(session, *outcome);
        } while (take_turn(live));
        offer_to_save(session);
    }

    static Namer namer_for(const play::Session& session) {
        return {Notation::Classic, session.options().size};
    }

    static std::string title_of(const play::Session& session, Colour colour) {
        const bool black = colour == Colour::Black;
        return fmt::format("{} ({})",
                           !session.options().seats[colour].is_human() ? "The computer"
                           : black                                     ? "Player 1"
                                                                       : "Player 2",
                           black ? 'x' : 'o');
    }

    void announce(const play::Session& session, const Outcome& outcome) {
        const std::string result =
            outcome.winner ? title_of(session, *outcome.winner) + " wins" : "The game is a draw";
        say(fmt::format("{}. {}.", result, play::result_reason(outcome)));
        ask("Press Enter for the menu. ");
    }

    /// Asks until the game changes. Returns false if the player leaves.
    bool take_turn(play::LiveGame& live) {
        play::Session& session = live.session();
        if (session.awaits_choice()) {
            const bool may_add = session.phase() == play::Phase::FirstChoice;
            const int number = ask_number(
                may_add ? "Swap2: 1 take x, 2 take o, 3 add two stones: " : "Swap2: 1 take x, 2 take o: ",
                may_add ? 3 : 2);
            session.choose(static_cast<play::Choice>(number - 1));
            return true;
        }
        while (true) {
            const std::string answer =
                lower_case(ask(title_of(session, session.actor()) +
                               ", your move (such as c12; undo, draw, or x to leave): "));
            if (answer == "x") return false;
            try {
                obey(live, answer);
                return true;
            } catch (const Error& refusal) {
                say(refusal.what());
            }
        }
    }

    /// Throws Error with the reason if the answer changes nothing.
    void obey(play::LiveGame& live, const std::string& answer) {
        play::Session& session = live.session();
        if (answer == "undo") {
            if (!session.can_undo()) throw Error("There is no move to take back.");
            return session.undo();
        }
        if (answer == "draw") {
            if (session.lone_human()) {
                if (!live.offer_draw()) throw Error("The computer declines.");
                return;
            }
            if (!ask_yes(title_of(session, opponent(session.actor())) + ", do you agree?"))
                throw Error("The offer is declined.");
            return session.agree_draw();
        }
        const Namer namer = namer_for(session);
        const Game& game = session.game();
        const auto point = namer.parse(answer);
        if (!point) throw Error("A move is a row letter and a column number, such as c12.");
        if (!game.board().contains(*point))
            throw Error(fmt::format("That is off the board: rows are a to {}, columns 1 to {}.",
                                    namer.row_label(namer.size - 1), namer.size));
        if (!game.board().is_free(*point)) throw Error(fmt::format("{} is taken.", namer(point)));
        if (const auto foul = game.foul(*point))
            throw Error(fmt::format("{} is forbidden: {}.", namer(point), name_of(*foul)));
        session.play(point);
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
