#include <gtest/gtest.h>

#include <set>
#include <typeindex>

#include "gomoku/gui/scenes/load_scene.hpp"
#include "gomoku/gui/scenes/menu_scene.hpp"
#include "gomoku/os/environment.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

void act_at_random(Driver& driver, Random& random) {
    constexpr std::array<SDL_Keycode, 22> kKeys{
        SDLK_TAB,  SDLK_TAB,  SDLK_RETURN, SDLK_SPACE,  SDLK_ESCAPE,    SDLK_LEFT,     SDLK_RIGHT, SDLK_UP,
        SDLK_DOWN, SDLK_HOME, SDLK_END,    SDLK_DELETE, SDLK_BACKSPACE, SDLK_PAGEDOWN, SDLK_s,     SDLK_z,
        SDLK_y,    SDLK_c,    SDLK_v,      SDLK_a,      SDLK_h,         SDLK_n};
    std::vector<Box> targets{driver.scenes().page().bounds()};
    for (const Node* node : driver.page().active()) {
        if (node->takes_pointer()) targets.insert(targets.end(), node->id == "board" ? 20 : 1, node->box);
    }
    const Box box = random.pick(targets);
    const Vec place{box.x + box.width * random.fraction(), box.y + box.height * random.fraction()};
    const int roll = random.between(0, 999);
    if (roll < 600) {
        driver.click_at(place);
    } else if (roll < 850) {
        driver.press(random.pick(kKeys), random.pick(std::array<Uint16, 5>{KMOD_NONE, KMOD_NONE, KMOD_NONE,
                                                                           KMOD_CTRL, KMOD_SHIFT}));
    } else if (roll < 900) {
        driver.type(random.pick(std::array{"q", "é", "五", "/", " ", ".sgf", "\xF0\x9F"}));
    } else if (roll < 930) {
        driver.wheel(random.between(-3, 3));
    } else if (roll < 998) {
        driver.pointer(
            random.pick(std::array<Uint32, 3>{SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}),
            place);
    } else {
        const int height = random.between(600, 900);
        driver.resize(random.between(360, 1300), height);
    }
    // The witness reads English.
    if (!driver.context().settings->language.empty()) driver.speak("");
    // Outside its home, the file dialog would let it write real files and run real programs.
    while (driver.has("folder") && !driver.node("folder").label.starts_with(driver.home().path().string()))
        driver.press(SDLK_ESCAPE);
}

/// Remembers each game that it has seen, to tell whether any of it gets lost.
class Witness {
  public:
    void look(Driver& driver) {
        const auto& nodes = driver.page().active();
        EXPECT_TRUE(std::any_of(nodes.begin(), nodes.end(), [](const Node* node) { return node->press; }))
            << "a dead end";
        EXPECT_FALSE(driver.shows("damaged") || driver.shows("not being kept"));
        // Elsewhere it may have picked a file that is no game.
        const Scene* top = &driver.scenes().top();
        if (dynamic_cast<const LoadScene*>(top) != nullptr ||
            dynamic_cast<const MenuScene*>(top) != nullptr) {
            EXPECT_FALSE(driver.shows("cannot be opened"));
        }
        if (!driver.context().game) return;
        const play::GameState& state = driver.state();
        if (const auto* scene = dynamic_cast<const PlayScene*>(top)) {
            const play::Cursor& cursor = scene->cursor();
            EXPECT_TRUE(state.tree().contains(cursor.node()));
            EXPECT_EQ(cursor.game().moves(), state.tree().moves_to(cursor.node()));
            EXPECT_EQ(cursor.is_off_tip(), cursor.node() != state.tip());
        }
        if (state.resumption().id == last_id_ && state.revision() == last_revision_) return;
        last_id_ = state.resumption().id;
        last_revision_ = state.revision();
        play::expect_legal(state);
        if (state.outcome() && driver.context().game->is_in_recent())
            finished_.insert(play::course_of(state));
    }

    /// Every file must open with no note, and every finished game be among them.
    void look_at_files(Driver& driver) {
        if (driver.context().game) driver.context().game->flush();
        std::set<std::string> kept;
        for (const play::GameState& game : play::games_in(driver.context().folders.recent())) {
            if (game.outcome()) kept.insert(play::course_of(game));
        }
        EXPECT_THAT(kept, testing::IsSupersetOf(finished_));
        play::games_in(driver.context().folders.saves());
    }

    /// The player may delete any game.
    void forget_games() { finished_.clear(); }

  private:
    std::string last_id_;
    std::uint64_t last_revision_ = 0;
    std::set<std::string> finished_;
};

// `make long-test` sets GOMOKU_MONKEY_STEPS to 100,000.
TEST(Monkey, RandomInputBreaksNothingInAnyScene) {
    const long long steps = to_integer(os::variable("GOMOKU_MONKEY_STEPS").value_or("")).value_or(5'000);
    Driver driver;
    Witness witness;
    Random random(12);
    std::set<std::type_index> visited;
    for (long long step = 0; step < steps && !HasFailure(); ++step) {
        SCOPED_TRACE(step);
        act_at_random(driver, random);
        if (!driver.scenes().is_running()) driver.restart();
        if (step == steps * 3 / 4) driver.use_finger();
        witness.look(driver);
        driver.scenes().update(Milliseconds(random.between(0, 400)));
        witness.look(driver);
        if (step % 40 == 0) driver.window().show();
        if (driver.shows("Delete this game?")) {
            witness.look_at_files(driver);
            witness.forget_games();
        }
        const Scene& scene = driver.scenes().top();
        visited.insert(typeid(scene));
    }
    witness.look_at_files(driver);
    EXPECT_GE(visited.size(), steps >= 100'000 ? 10U : 6U);
}

}  // namespace
}  // namespace gomoku::gui
