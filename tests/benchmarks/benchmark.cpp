// Prints the figures of docs/quality.md. It needs a display, and an otherwise idle machine.

#include <algorithm>
#include <ctime>
#include <thread>

#include <fmt/format.h>
#include <sys/resource.h>

#include <numeric>
#include "gomoku/bots/levels.hpp"
#include "gomoku/coach/lessons.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/gui/window.hpp"
#include "gomoku/os/process.hpp"
#include "support/boards.hpp"
#include "support/fallible_games.hpp"
#include "support/files.hpp"
#include "support/hand.hpp"
#include "support/knowledge.hpp"

namespace gomoku::gui {

namespace {

using SteadyClock = std::chrono::steady_clock;

template <class Work>
double milliseconds_for(Work work) {
    const auto start = SteadyClock::now();
    work();
    return std::chrono::duration<double, std::milli>(SteadyClock::now() - start).count();
}

/// A window on the real display.
class Subject : public Hand {
  public:
    explicit Subject(const TempFolder& home)
        : window_(Assets::load(Assets::usual_folder()), {home.path(), home.path()}, 1) {}
    Window& window() override { return window_; }

  private:
    Window window_;
};

void measure_launch(const char* self) {
    std::vector<double> times;
    for (int launch = 0; launch < 9; ++launch) {
        std::optional<os::Process> child;
        times.push_back(milliseconds_for([&] {
            child.emplace(self, std::vector<std::string>{"--first-frame"})
                .hear(SteadyClock::now() + std::chrono::seconds(10));
        }));
    }
    std::sort(times.begin(), times.end());
    fmt::print("launch to first frame: {:.0f} ms (median of 9)\n", times[4]);
}

void measure_frames(Subject& subject) {
    Window& window = subject.window();
    const Seat top = Seat::at_level(kTopLevel);
    window.context().settings.change([&](storage::Settings& settings) {
        settings.custom.seats = {{top, top}};
    });
    subject.click("custom");
    subject.click("start");
    window.show();
    std::vector<double> times;
    while (times.size() < 300) {
        std::this_thread::sleep_for(kSoon);
        const double time = milliseconds_for([&] {
            window.scenes().update(kSoon);
            window.show();
        });
        times.push_back(time);
    }
    std::sort(times.begin(), times.end());
    fmt::print("frames while the top level thinks: median {:.1f} ms, 99% under {:.1f} ms\n", times[150],
               times[296]);
    subject.click("menu");
}

void measure_load_list(Subject& subject, const TempFolder& home) {
    const auto first = home.write("saves/0.pos", "h8i9j8");
    for (int number = 1; number < 5'000; ++number)
        std::filesystem::copy_file(first, home / fmt::format("saves/{}.pos", number));
    fmt::print("load list with 5,000 saves: {:.0f} ms\n", milliseconds_for([&] {
                   subject.click("load");
                   subject.window().show();
               }));
}

void measure_idle(Window& window) {
    const std::jthread closer([] {
        std::this_thread::sleep_for(std::chrono::seconds(5));
        SDL_Event quit{SDL_QUIT};
        SDL_PushEvent(&quit);
    });
    const std::clock_t before = std::clock();
    window.run();
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    fmt::print("idle CPU: {:.2f}%\npeak memory: {} MB\n",
               100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 5,
               usage.ru_maxrss / 1024);
}

void measure_review() {
    Game game;
    for (std::uint64_t seed = 0; game.moves().size() < 40; ++seed) {
        bots::LevelBot player(bots::level(4), seed);
        for (game = Game(); !game.outcome() && game.moves().size() < 40;)
            game.play(player.choose(game, {}, {}));
    }
    const double lessons =
        milliseconds_for([&] { coach::lessons_from(game, 0, {.rating = 1500}, nothing_known()); });
    const double analysis = milliseconds_for([&] { coach::review(game, 0, nothing_known()); });
    fmt::print("review of 40 moves: lessons after {:.0f} ms, all after {:.0f} ms\n", lessons,
               lessons + analysis);
    std::vector<double> times;
    for (std::uint64_t seed = 1'000; seed < 1'100; ++seed) {
        const coach::FallibleGame played = coach::fallible_game(seed);
        times.push_back(
            milliseconds_for([&] { coach::lessons_from(played.game, 0, played.pupil, nothing_known()); }));
    }
    std::ranges::sort(times);
    fmt::print("lessons of 100 games: {:.0f} ms in all, half within {:.0f} ms, the slowest {:.0f} ms\n",
               std::accumulate(times.begin(), times.end(), 0.0), times[times.size() / 2], times.back());
}

void measure_reading() {
    Random random(1);
    for (const int lines : {2'000, 20'000}) {
        records::Record record;
        for (int line = 0; line < lines; ++line) {
            records::GameTree::Node node = records::GameTree::kRoot;
            const Game game = crowded_game(random, Rule::Freestyle, kClassicSize, 20);
            for (const Move& move : game.moves()) node = record.tree.add(node, move);
        }
        records::Notes notes;
        const std::string text = records::write_game(record, records::Format::Sgf, notes);
        fmt::print("opening an SGF of {} variations ({} KB): {:.0f} ms\n", lines, text.size() / 1024,
                   milliseconds_for([&] { play::open_document(records::read_game(text), {}); }));
    }
}

void run(const char* self, bool first_frame_only) {
    if (!first_frame_only) measure_launch(self);
    const TempFolder home;
    const ui::SdlLibrary library;
    start_video();
    Subject subject(home);
    Window& window = subject.window();
    window.show();
    if (first_frame_only) {
        fmt::print("shown\n");
        std::fflush(stdout);
        return;
    }
    const Vec size = window.scenes().page().canvas().size() * window.scenes().page().canvas().scale();
    fmt::print("window: {:.0f}x{:.0f}\n", size.x, size.y);
    measure_frames(subject);
    measure_load_list(subject, home);
    measure_idle(window);
    measure_reading();
}

}  // namespace

}  // namespace gomoku::gui

int main(int argc, char** argv) {
    try {
        if (argc > 1 && std::string_view(argv[1]) == "review") {
            gomoku::gui::measure_review();
        } else {
            gomoku::gui::run(argv[0], argc > 1);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
