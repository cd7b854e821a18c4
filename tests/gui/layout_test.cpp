#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "support/made_up_language.hpp"
#include "support/tour.hpp"

namespace gomoku::gui {
namespace {

using ui::Role;

/// Collects what is wrong with a page that has been laid out.
class Inspector {
  public:
    Inspector(Driver& driver, bool is_translated) : driver_(driver), is_translated_(is_translated) {}

    std::set<std::string> faults() {
        faults_.clear();
        for (const Node* layer : driver_.page().layers()) {
            if (!holds(driver_.page().bounds(), layer->box)) blame(*layer, "leaves the window");
            if (layer != driver_.page().layers().front() && overlap(layer->box, board()))
                blame(*layer, "covers the board");
            ids_.clear();
            inspect(*layer, Tone::Table);
        }
        inspect_use_of_room(*driver_.page().layers().front());
        return faults_;
    }

  private:
    static constexpr double kSlack = 0.51;

    static bool holds(Box outer, Box inner) {
        outer = outer.inset(-kSlack);
        return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
               inner.bottom() <= outer.bottom();
    }

    static bool overlap(Box one, Box other) {
        const Box shared = one.within(other);
        return shared.width > kSlack && shared.height > kSlack;
    }

    Box board() const {
        const auto nodes = ui::flatten(*driver_.page().layers().front());
        return (*std::find_if(nodes.begin(), nodes.end(),
                              [](const Node* node) { return node->id == "board"; }))
            ->box;
    }

    double pixels(double units) const { return units * driver_.page().canvas().scale(); }

    void blame(const Node& node, const std::string& fault) {
        std::string name;
        for (const Node* part : ui::flatten(node)) {
            if (name.empty()) name = part->id.empty() ? part->label : part->id;
        }
        faults_.insert('"' + name + "\" " + fault);
    }

    /// Without the player's own words and folders.
    std::string ours(const std::string& text) const {
        static const std::regex theirs("\\b(" + replaced(tour::kPlayersWords, " ", "|") + ")\\b");
        const net::Ticket& ticket = driver_.context().online.ticket();
        if (ticket.is_hosted && (text == ticket.room.link() || text == ticket.room.local_code())) return {};
        return std::regex_replace(replaced(text, driver_.home().path().string(), " "), theirs, " ");
    }

    void inspect_text(const Node& node) {
        ui::Typesetter& typesetter = driver_.page().canvas().typesetter();
        const Box inside = node.box.inset(node.padding.x - kSlack, node.padding.y - kSlack);
        if (typesetter.pixels_of(node.style) < 12) blame(node, "is under 12 px");
        if (static_cast<double>(node.lines.size()) * node.style.line_height() > inside.height)
            blame(node, "is cut off below");
        for (const std::string& line : node.lines) {
            if (typesetter.width_of(line, node.style) > inside.width) blame(node, "is cut off at its side");
        }
        if (node.elides && node.lines.front() != node.label) blame(node, "is elided");
        if (typesetter.least_width(ours(node.label), node.style) > inside.width)
            blame(node, "has a broken word");
    }

    void inspect_target(const Node& node) {
        const double least = driver_.is_finger() ? 44 : 24;
        if (pixels(std::min(node.box.width, node.box.height)) < least - kSlack)
            blame(node, "is too small to hit");
        if (node.id.empty() || !ids_.insert(node.id).second) blame(node, "has no id of its own");
        if (node.label.empty()) blame(node, "has no label");
    }

    void inspect_children(const Node& node) {
        for (auto child = node.children.begin(); child != node.children.end(); ++child) {
            if (child->role == Role::ScrollBar) continue;
            // A list's rows may be scrolled out of view, but not stick out at its sides.
            const Box box =
                node.role == Role::List ? Box{child->box.x, node.box.y, child->box.width, 0} : child->box;
            if (!holds(node.box, box)) blame(*child, "sticks out of its parent");
            for (auto earlier = node.children.begin(); earlier != child; ++earlier) {
                if (overlap(earlier->box, child->box)) blame(*child, "overlaps a neighbour");
            }
        }
        const bool scrolls = !node.children.empty() && node.children.back().role == Role::ScrollBar;
        if (scrolls && pixels(node.box.height) < 44) blame(node, "shows too little to be read");
    }

    void inspect(const Node& node, Tone surface) {
        surface = node.fill.value_or(surface);
        if (node.role == Role::Text) inspect_text(node);
        // The themes' own test holds every other pair to WCAG AA.
        if (node.role == Role::Text && (surface == Tone::Primary) != (node.style.tone == Tone::OnPrimary))
            blame(node, "has the wrong ink for its surface");
        if (node.takes_pointer() && node.role != Role::ScrollBar) inspect_target(node);
        const bool names_a_language =
            std::any_of(kLanguages.begin(), kLanguages.end(),
                        [&](const KnownLanguage& language) { return language.name == node.label; });
        for (const std::string& words : {names_a_language ? "" : node.label, node.tooltip}) {
            const std::string english = is_translated_ ? MadeUpLanguage::english_in(ours(words)) : "";
            if (!english.empty()) blame(node, "bypasses translation with " + english);
        }
        inspect_children(node);
        for (const Node& child : node.children) inspect(child, surface);
    }

    /// The largest rectangle of the window that nothing is drawn in, as a share of the window.
    double largest_void(const std::vector<const Node*>& nodes) const {
        constexpr std::size_t kCells = 48;
        const Box window = driver_.page().bounds();
        const Vec cell{window.width / kCells, window.height / kCells};
        std::vector<Box> inked;
        for (const Node* node : nodes) {
            // A scoresheet's blank lines count as empty.
            const bool is_blank =
                node->role == Role::Picture && node->list == "moves" && node->least == Vec();
            const bool is_ink =
                node->role == Role::Text || node->role == Role::Picture || node->takes_pointer();
            if (is_ink && !is_blank) inked.push_back(node->box.within(node->clip));
        }
        std::array<std::size_t, kCells> free_above{};
        std::size_t largest = 0;
        for (std::size_t row = 0; row < kCells; ++row) {
            for (std::size_t column = 0; column < kCells; ++column) {
                const Box place{static_cast<double>(column) * cell.x, static_cast<double>(row) * cell.y,
                                cell.x, cell.y};
                const bool is_free =
                    std::ranges::none_of(inked, [&](Box box) { return overlap(box, place); });
                free_above[column] = is_free ? free_above[column] + 1 : 0;
                for (std::size_t width = 1, height = kCells; width <= column + 1; ++width) {
                    height = std::min(height, free_above[column + 1 - width]);
                    largest = std::max(largest, width * height);
                }
            }
        }
        return static_cast<double>(largest) / (kCells * kCells);
    }

    void inspect_use_of_room(const Node& page) {
        constexpr double kLargeVoid = 0.1;
        const std::vector<const Node*> nodes = ui::flatten(page);
        const auto withheld = std::ranges::find_if(nodes, [](const Node* node) {
            // These stand in for the tree, for another pane, and for a review's list of moves.
            const bool is_stand_in = node->id == "show-tree" || node->id == "notes" || node->id == "move";
            return is_stand_in || node->role == Role::ScrollBar;
        });
        if (withheld != nodes.end() && largest_void(nodes) > kLargeVoid)
            blame(**withheld, "holds content back, while much of the window is empty");
        const auto menu = std::ranges::find(nodes, "menu", &Node::id);
        if (menu == nodes.end() || (*menu)->press) return;
        for (const Node* entry : ui::flatten(**menu)) {
            if (!holds(entry->clip, entry->box)) blame(*entry, "is cut off in the menu");
        }
    }

    Driver& driver_;
    bool is_translated_;
    std::set<std::string> ids_;
    std::set<std::string> faults_;
};

void inspect_at_every_size(Driver& driver, std::size_t walk, bool is_made_up) {
    constexpr std::array<SDL_Point, 12> kSizes{{{360, 600},
                                                {360, 640},
                                                {390, 840},
                                                {660, 360},
                                                {932, 430},
                                                {768, 1024},
                                                {3840, 2160},
                                                {1920, 1080},
                                                {1280, 720},
                                                {1088, 731},
                                                {800, 600},
                                                {1366, 768}}};
    Inspector inspector(driver, is_made_up);
    tour::kWalks.at(walk)(driver, [&](const std::string& name) {
        for (const auto [width, height] : kSizes) {
            SDL_SetWindowMinimumSize(driver.window().handle(), 1, 1);  // As in a browser.
            driver.resize(width, height);
            for (const std::string& fault : inspector.faults())
                ADD_FAILURE() << name << " at " << width << 'x' << height << ": " << fault;
        }
    });
}

/// A walk of the tour, whether it is in the made-up language, and whether a finger is used.
struct Layouts : testing::TestWithParam<std::tuple<std::size_t, bool, bool>> {};

TEST_P(Layouts, FitAtEverySize) {
    const auto [walk, is_made_up, is_finger] = GetParam();
    std::optional<MadeUpLanguage> language;
    if (is_made_up) language.emplace();
    Driver driver;
    if (is_finger) driver.use_finger();
    inspect_at_every_size(driver, walk, is_made_up);
}

INSTANTIATE_TEST_SUITE_P(Tour, Layouts,
                         testing::Combine(testing::Range<std::size_t>(0, tour::kWalks.size()),
                                          testing::Bool(), testing::Bool()));

/// A place in kLanguages. A finger is used, since it needs the most room.
struct TranslatedLayouts : testing::TestWithParam<std::size_t> {};

TEST_P(TranslatedLayouts, FitAtEverySize) {
    for (std::size_t walk = 0; walk < tour::kWalks.size(); ++walk) {
        Driver driver;
        driver.speak(kLanguages.at(GetParam()).code);
        driver.use_finger();
        inspect_at_every_size(driver, walk, false);
    }
}

INSTANTIATE_TEST_SUITE_P(Tour, TranslatedLayouts, testing::Range<std::size_t>(1, kLanguages.size()),
                         [](const auto& test) { return std::string(kLanguages.at(test.param).code); });

}  // namespace
}  // namespace gomoku::gui
