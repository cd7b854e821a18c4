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

/// The slowest frame while the study steps through a line with the engine on, as it is drawn.
double slowest_frame(Driver& driver) {
    driver.resize(1365, 918);
    driver.drop(driver.home().write(
        "line.sgf", "(;RU[Standard]C[.];B[hh];W[hg];B[ig];W[gi];B[ih];W[ii];B[jh];W[kh];B[hi];W[jg])"));
    driver.wait_for_node("analyse");
    driver.click("analyse");
    double slowest = 0;
    for (int frame = 0; frame < 600; ++frame) {
        slowest = std::max(slowest, seconds_for([&] {
                               if (frame % 20 == 0) driver.press(frame % 400 < 200 ? SDLK_RIGHT : SDLK_LEFT);
                               driver.scenes().update(kNextFrame);
                               driver.window().show();
                           }));
        std::this_thread::sleep_for(Milliseconds(8));
    }
    return slowest;
}

void measure_store(std::uint64_t count) {
    Driver driver;
    analysis::Store store(driver.context().folders.positions());
    std::vector<std::uint64_t> keys(count);
    std::ranges::generate(keys, [random = Random(1)]() mutable { return random.next(); });
    std::ranges::sort(keys);  // Only to fill it sooner.
    std::vector<analysis::Entry> entries;
    for (const std::uint64_t key : keys) {
        entries.push_back({.key = key, .length = 12, .line = std::vector<Point>(10)});
        if (entries.size() < 100'000 && key != keys.back()) continue;
        store.keep(entries);
        entries.clear();
    }
    Random random(2);
    std::vector<double> look_ups(10'000);
    std::ranges::generate(
        look_ups, [&] { return seconds_for([&] { store.find(keys[random.next() % count]).value(); }); });
    std::ranges::sort(look_ups);
    const double launch = seconds_for([&] { driver.restart(); });
    fmt::print(
        "{} positions in {} MB: half of the look-ups {:.3f} ms, the slowest {:.3f} ms; launch {:.0f} ms; "
        "slowest frame {:.1f} ms\n",
        count, std::filesystem::file_size(driver.context().folders.positions() / "positions.sqlite") >> 20U,
        1000 * look_ups[look_ups.size() / 2], 1000 * look_ups.back(), 1000 * launch,
        1000 * slowest_frame(driver));
}

}  // namespace

}  // namespace gomoku::gui

int main(int argc, char** argv) {
    try {
        // One kind in each run, since the peak of memory is the whole program's.
        if (argc > 1 && std::string_view(argv[1]) == "library") {
            for (const int forks : {5, 6}) gomoku::gui::measure_library(forks);
        } else if (argc > 1 && std::string_view(argv[1]) == "store") {
            for (const std::uint64_t count : {100U, 10'000'000U}) gomoku::gui::measure_store(count);
        } else {
            for (const int games : {16'000, 160'000}) gomoku::gui::measure_database(games);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
