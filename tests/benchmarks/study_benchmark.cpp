// Prints the figures for large files in docs/quality.md. It needs an otherwise idle machine.

#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <sys/resource.h>

#include "gomoku/study/collection.hpp"
#include "gomoku/study/sources.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {

namespace {

template <class Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

long peak_megabytes() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/// Games of 20 to 80 moves, which share their openings as real ones do.
std::string database_of(int games) {
    Random random(1);
    std::string text = "<database><players>";
    for (int id = 0; id < 5'000; ++id)
        text += fmt::format(R"(<player id="{0}" name="Name{0}" surname="Surname{0}"/>)", id);
    text += "</players><games>";
    for (int id = 0; id < games; ++id) {
        text += fmt::format(
            R"(<game id="{}" publisher="1" tournament="1" round="1" rule="1" black="{}" white="{}" bresult="{}"><move>)",
            id, random.between(0, 4'999), random.between(0, 4'999), random.between(0, 1));
        Board board;
        for (const int length = random.between(20, 80); board.stone_count() < length;) {
            const int reach = std::min((board.stone_count() + 3) / 4, 7);
            const Point point =
                board.centre() + Point{random.between(-reach, reach), random.between(-reach, reach)};
            if (!board.is_free(point)) continue;
            board.set(point, Colour::Black);
            text += Namer()(point) + ' ';
        }
        text += "</move></game>\n";
    }
    return text + "</games></database>";
}

void measure_database(int count) {
    const TempFolder folder;
    const auto file = folder.write("games.rif", database_of(count));
    std::optional<study::Collection> games;
    const double reading = seconds_for([&] { games = study::Collection::of_file(file); });
    double slowest = 0;
    for (std::size_t number = 0; number < 200; ++number) {
        const Game game = games->game(number).document().record.game().up_to(number % 10);
        slowest = std::max(slowest, seconds_for([&] { games->explore(game); }));
    }
    fmt::print(
        "{} games in {} MB: read and indexed in {:.2f} s, peak {} MB, slowest of 200 look-ups {:.1f} ms\n",
        count, std::filesystem::file_size(file) >> 20U, reading, peak_megabytes(), 1000 * slowest);
}

/// Ten replies to each of the first moves, and then lines of 17 moves. No point comes twice in a line.
void write_branches(std::string& bytes, int depth, int forks) {
    const int replies = depth < forks ? 10 : 1;
    const bool is_end = depth == forks + 15;
    for (int reply = 0; reply < replies; ++reply) {
        const int cell = depth < forks ? 10 * depth + reply : 70 + 7 * (depth - forks);
        bytes += static_cast<char>(16 * (cell / kClassicSize) + cell % kClassicSize + 1);
        bytes += static_cast<char>((reply + 1 < replies ? 0x80 : 0) | (is_end ? 0x40 : 0));
        if (!is_end) write_branches(bytes, depth + 1, forks);
    }
}

/// In the real scene, from the event until the page is laid out again.
void measure_library(int forks) {
    Driver driver;
    std::string bytes = "\xFFRenLib\xFF\x03" + std::string(1, '\0') + std::string(10, '\xFF');
    write_branches(bytes, 0, forks);
    const auto file = driver.home().write("large.lib", bytes);
    const double reading = seconds_for([&] {
        driver.drop(file);
        while (!driver.has("notes")) {
            std::this_thread::sleep_for(kSoon);
            driver.scenes().update(kSoon);
        }
    });
    Random random(1);
    double step = 0;
    double edit = 0;
    for (int round = 0; round < 200; ++round) {
        for (const SDL_Keycode key : {SDLK_HOME, SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_UP, SDLK_RIGHT})
            step = std::max(step, seconds_for([&] { driver.press(key); }));
        const Vec free = driver.place_of({14, random.between(0, 14)});
        edit = std::max({edit, seconds_for([&] { driver.click_at(free); }),
                         seconds_for([&] { driver.press(SDLK_m, KMOD_CTRL); }), seconds_for([&] {
                             driver.press(SDLK_LEFT);
                             driver.press(SDLK_DELETE);
                         }),
                         seconds_for([&] { driver.press(SDLK_z, KMOD_CTRL); })});
    }
    const long peak = peak_megabytes();
    const double saving = seconds_for([&] {
        driver.press(SDLK_s, KMOD_CTRL);
        while (driver.shows("Saving…") || driver.has("notice")) {
            std::this_thread::sleep_for(kSoon);
            driver.scenes().update(std::chrono::seconds(1));
        }
    });
    fmt::print(
        "{} nodes: open in {:.2f} s, peak {} MB, slowest step {:.1f} ms, slowest edit {:.1f} ms; saved in "
        "{:.1f} s, peak {} MB\n",
        bytes.size() / 2 - 10, reading, peak, 1000 * step, 1000 * edit, saving, peak_megabytes());
}

}  // namespace

}  // namespace gomoku::gui

int main(int argc, char** argv) {
    try {
        // One kind in each run, since the peak of memory is the whole program's.
        if (argc > 1 && std::string_view(argv[1]) == "library") {
            for (const int forks : {5, 6}) gomoku::gui::measure_library(forks);
        } else {
            for (const int games : {16'000, 160'000}) gomoku::gui::measure_database(games);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
