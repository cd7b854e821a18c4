// Prints the figures for large files in docs/quality.md. It needs an otherwise idle machine.

#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <sys/resource.h>

#include <bitset>
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/study/databases.hpp"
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
    const study::Databases databases(folder / "databases", Platform().largest_index);
    const double reading = seconds_for([&] { games = databases.open(file); });
    games.reset();
    const double reopening = seconds_for([&] { games = databases.open(file); });
    double filtering = 0;
    for (const study::GameFilter& filter :
         {study::GameFilter{.words = "name1 surname"}, study::GameFilter{.player = "n"},
          study::GameFilter{.player = "Name77 Surname77", .colour = Colour::White, .first_year = 2000}})
        filtering = std::max(filtering, seconds_for([&] { games->explore(Game(), games->select(filter)); }));
    double slowest = 0;
    for (std::size_t number = 0; number < 200; ++number) {
        const Game game = games->game(number).document().record.game().up_to(number % 10);
        slowest = std::max(slowest, seconds_for([&] { games->explore(game); }));
    }
    fmt::print(
        "{} games in {} MB: read and indexed in {:.2f} s, peak {} MB, slowest of 200 look-ups {:.1f} ms; "
        "opened again in {:.2f} s, slowest filter {:.1f} ms\n",
        count, std::filesystem::file_size(file) >> 20U, reading, peak_megabytes(), 1000 * slowest, reopening,
        1000 * filtering);
}

/// Ten replies to each of the first moves, and then lines of 17 moves. No point comes twice in a line, and
/// each side's forks are among the same points, so that most positions have several orders of moves. The
/// last forks have comments, if they are the first of their ten.
void write_branches(std::string& bytes, int depth, int forks, std::bitset<40> taken = {}) {
    const int replies = depth < forks ? 10 : 1;
    const bool is_end = depth == forks + 15;
    int cell = depth < forks ? 20 * (depth % 2) : 70 + 7 * (depth - forks);
    for (int reply = 0; reply < replies; ++reply, ++cell) {
        std::bitset<40> after = taken;
        if (depth < forks) {
            while (taken[static_cast<std::size_t>(cell)]) ++cell;
            after.set(static_cast<std::size_t>(cell));
        }
        const bool has_comment = depth == forks - 1 && reply == 0;
        bytes += static_cast<char>(16 * (cell / kClassicSize) + cell % kClassicSize + 1);
        bytes += static_cast<char>((reply + 1 < replies ? 0x80 : 0) | (is_end ? 0x40 : 0) |
                                   (has_comment ? 0x08 : 0));
        if (has_comment) bytes += fmt::format("Comment {:09}", bytes.size()) + '\0';
        if (!is_end) write_branches(bytes, depth + 1, forks, after);
    }
}

/// Random lines of 20 moves near the centre, so that two such trees share their openings.
records::Record tree_of(std::size_t nodes, std::uint64_t seed) {
    Random random(seed);
    records::Record record;
    record.tree.set_most_moves(records::kLibraryLimits.moves);
    while (record.tree.size() < nodes) {
        Board board;
        records::GameTree::Node node = records::GameTree::kRoot;
        while (board.stone_count() < 20) {
            const int reach = (board.stone_count() + 4) / 5;
            const Point point =
                board.centre() + Point{random.between(-reach, reach), random.between(-reach, reach)};
            if (!board.is_free(point)) continue;
            board.set(point, Colour::Black);
            node = record.tree.add(node, point);
        }
        record.tree.set_comment(node, std::to_string(node));
    }
    return record;
}

void measure_merge(std::size_t nodes) {
    study::Editor editor(tree_of(nodes, 1));
    const std::string other = records::write_sgf(tree_of(nodes, 2));
    std::optional<study::edit::Merge> merge;
    const double reading = seconds_for([&] {
        merge = study::edit::Merge::of(records::read_sgf(other, {.limits = records::kLibraryLimits}).record);
    });
    const double merging = seconds_for([&] { editor.apply(*merge); });
    fmt::print("two trees of {} nodes: read in {:.2f} s, merged into {} in {:.2f} s, undone in {:.2f} s\n",
               nodes, reading, editor.tree().size(), merging, seconds_for([&] { editor.undo(); }));
}

void measure_repertoire(Driver& driver) {
    driver.press(SDLK_HOME);
    double frame = 0;
    const double checking = seconds_for([&] {
        frame = seconds_for([&] { driver.pick("more", "check"); });
        while (!driver.has("findings")) {
            std::this_thread::sleep_for(Milliseconds(1));
            frame = std::max(frame, seconds_for([&] { driver.scenes().update(kSoon); }));
        }
    });
    driver.click("back");
    fmt::print("its repertoire checked in {:.2f} s, slowest frame {:.0f} ms; a drill begun in {:.0f} ms\n",
               checking, 1000 * frame, 1000 * seconds_for([&] { driver.pick("more", "drill"); }));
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
    const std::size_t nodes =
        dynamic_cast<StudyScene&>(driver.scenes().top()).study()->editor().tree().size();
    const double searching = seconds_for([&] {
        driver.press(SDLK_f, KMOD_CTRL);
        driver.type(bytes.substr(bytes.rfind("Comment") + 8, 9));  // The very last.
        while (!driver.has("match.1")) driver.scenes().update(kNextFrame);
    });
    driver.click("back");
    Random random(1);
    double step = 0;
    double edit = 0;
    for (int round = 0; round < 200; ++round) {
        for (const SDL_Keycode key : {SDLK_HOME, SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_UP, SDLK_RIGHT,
                                      SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_END})
            step = std::max(step, seconds_for([&] { driver.press(key); }));
        for (const SDL_Keycode key : {SDLK_HOME, SDLK_RIGHT, SDLK_DOWN, SDLK_RIGHT, SDLK_RIGHT})
            driver.press(key);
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
        "{:.1f} s, peak {} MB; the last comment found in {:.2f} s\n",
        nodes, reading, peak, 1000 * step, 1000 * edit, saving, peak_megabytes(), searching);
    measure_repertoire(driver);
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
        } else if (argc > 1 && std::string_view(argv[1]) == "merge") {
            for (const std::size_t nodes : {100'000U, 1'000'000U}) gomoku::gui::measure_merge(nodes);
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
