#include "gomoku/ui/icons.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>
#include <vector>

#include "gomoku/ui/geometry.hpp"

namespace gomoku::ui {

namespace {

// An icon is a few strokes of a round pen on a square of 24.
using PenStroke = std::vector<Vec>;
constexpr double kIconGrid = 24;
constexpr double kPenWidth = 2;

/// In degrees, clockwise from three o'clock.
Vec on_circle(Vec centre, double radius, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return centre + Vec{std::cos(angle), std::sin(angle)} * radius;
}

PenStroke arc(Vec centre, double radius, double from = 0, double to = 360) {
    constexpr int kSteps = 24;
    PenStroke points;
    for (int step = 0; step <= kSteps; ++step)
        points.push_back(on_circle(centre, radius, from + (to - from) * step / kSteps));
    return points;
}

PenStroke dot(Vec centre) {
    return arc(centre, 0.7);
}

PenStroke rectangle(double left, double top, double right, double bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}, {left, top}};
}

PenStroke cog() {
    PenStroke points;
    for (int tooth = 0; tooth < 360; tooth += 60) {
        for (const Vec corner : {Vec{6.6, 11}, Vec{9.4, 19}, Vec{9.4, 41}, Vec{6.6, 49}})
            points.push_back(on_circle({12, 12}, corner.x, tooth + corner.y));
    }
    points.push_back(points.front());
    return points;
}

PenStroke star() {
    PenStroke points;
    for (int corner = 0; corner <= 10; ++corner)
        points.push_back(on_circle({12, 12.8}, corner % 2 == 0 ? 9.6 : 4.6, 36 * corner - 90));
    return points;
}

// NOLINTNEXTLINE(readability-function-size): it is a table.
std::vector<PenStroke> strokes_of(Icon icon) {
    // clang-format off
    switch (icon) {
        case Icon::Left: return {{{15, 5}, {8, 12}, {15, 19}}};
        case Icon::Right: return {{{9, 5}, {16, 12}, {9, 19}}};
        case Icon::Up: return {{{6, 11}, {12, 5}, {18, 11}}, {{12, 5}, {12, 20}}};
        case Icon::Down: return {{{6, 9.5}, {12, 15.5}, {18, 9.5}}};
        case Icon::First: return {{{18, 5}, {11, 12}, {18, 19}}, {{6, 5}, {6, 19}}};
        case Icon::Last: return {{{6, 5}, {13, 12}, {6, 19}}, {{18, 5}, {18, 19}}};
        case Icon::Back: return {{{10.5, 5.5}, {4, 12}, {10.5, 18.5}}, {{4, 12}, {20, 12}}};
        case Icon::Check: return {{{4.5, 13}, {9.5, 18}, {19.5, 6.5}}};
        case Icon::Close: return {{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}};
        case Icon::Plus: return {{{12, 5}, {12, 19}}, {{5, 12}, {19, 12}}};
        case Icon::Minus: return {{{5, 12}, {19, 12}}};
        case Icon::Dots: return {dot({5, 12}), dot({12, 12}), dot({19, 12})};
        case Icon::Undo: return {{{8.5, 4.5}, {4, 9}, {8.5, 13.5}}, {{4, 9}, {15, 9}}, arc({15, 14}, 5, -90, 90), {{15, 19}, {9, 19}}};
        case Icon::Redo: return {{{15.5, 4.5}, {20, 9}, {15.5, 13.5}}, {{20, 9}, {9, 9}}, arc({9, 14}, 5, 90, 270), {{9, 19}, {15, 19}}};
        case Icon::Again: return {arc({12, 12.5}, 7.5, 20, 325), {{19, 3.5}, {19, 9}, {13.5, 9}}};
        case Icon::Play: return {{{7.5, 4.5}, {19.5, 12}, {7.5, 19.5}, {7.5, 4.5}}};
        case Icon::Bulb: return {arc({12, 9}, 6.2, 125, 415), {{8.5, 14.1}, {9.5, 17}, {14.5, 17}, {15.5, 14.1}}, {{10.5, 21}, {13.5, 21}}};
        case Icon::Chart: return {{{4, 4}, {4, 20}, {21, 20}}, {{8, 15}, {12, 9.5}, {15.5, 13}, {20.5, 6}}};
        case Icon::Disk: return {{{4, 4}, {16.5, 4}, {20, 7.5}, {20, 20}, {4, 20}, {4, 4}}, {{8, 4}, {8, 8.5}, {14, 8.5}}, arc({12, 14.5}, 2.2)};
        case Icon::House: return {{{4, 10.5}, {12, 3.5}, {20, 10.5}, {20, 20}, {14.5, 20}, {14.5, 14}, {9.5, 14}, {9.5, 20}, {4, 20}, {4, 10.5}}};
        case Icon::Flag: return {{{5.5, 21}, {5.5, 4}, {19.5, 4}, {16, 9}, {19.5, 14}, {5.5, 14}}};
        case Icon::Equals: return {{{5, 8.5}, {19, 8.5}}, {{5, 15.5}, {19, 15.5}}};
        case Icon::Sliders: return {{{3, 7.5}, {6, 7.5}}, arc({9, 7.5}, 2.7), {{12, 7.5}, {21, 7.5}}, {{3, 16.5}, {12, 16.5}}, arc({15, 16.5}, 2.7), {{18, 16.5}, {21, 16.5}}};
        case Icon::Gear: return {cog(), arc({12, 12}, 2.6)};
        case Icon::Folder: return {{{3, 5}, {9, 5}, {11.5, 8}, {21, 8}, {21, 19}, {3, 19}, {3, 5}}};
        case Icon::File: return {{{5.5, 3}, {13.5, 3}, {18.5, 8}, {18.5, 21}, {5.5, 21}, {5.5, 3}}, {{13, 3.5}, {13, 8.5}, {18, 8.5}}};
        case Icon::Lens: return {arc({10.5, 10.5}, 6.3), {{15.3, 15.3}, {20.5, 20.5}}};
        case Icon::Bin: return {{{4, 7}, {20, 7}}, {{9, 7}, {9.5, 3.5}, {14.5, 3.5}, {15, 7}}, {{6, 7}, {7, 20.5}, {17, 20.5}, {18, 7}}};
        case Icon::Pencil: return {{{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}, {{13, 7}, {17, 11}}};
        case Icon::Cup: return {{{7, 9.5}, {7, 4}, {17, 4}, {17, 9.5}}, arc({12, 9.5}, 5, 0, 180), arc({6, 8.5}, 3, 80, 280), arc({18, 8.5}, 3, -100, 100), {{12, 14.5}, {12, 20}}, {{8, 20}, {16, 20}}};
        case Icon::Target: return {arc({12, 12}, 9), arc({12, 12}, 4.8), dot({12, 12})};
        case Icon::Book: return {{{12, 7}, {9, 5}, {3, 5}, {3, 18}, {9, 18}, {12, 20}, {15, 18}, {21, 18}, {21, 5}, {15, 5}, {12, 7}, {12, 20}}};
        case Icon::Person: return {arc({12, 7.5}, 3.8), arc({12, 22}, 7.2, 192, 348)};
        case Icon::People: return {arc({9, 8}, 3.4), arc({9, 21.5}, 6.4, 192, 348), arc({15.5, 8}, 3.4, -70, 70), arc({15.5, 21.5}, 6.4, 292, 348)};
        case Icon::Power: return {arc({12, 13}, 7.8, -50, 230), {{12, 3}, {12, 12}}};
        case Icon::Keyboard: return {rectangle(2.5, 6, 21.5, 18), {{8, 14.3}, {16, 14.3}}, {{7, 10}, {7.2, 10}}, {{11.9, 10}, {12.1, 10}}, {{16.8, 10}, {17, 10}}};
        case Icon::Copy: return {rectangle(9, 9, 20, 20), {{5, 15}, {4, 15}, {4, 4}, {15, 4}, {15, 5}}};
        case Icon::Paste: return {rectangle(9, 3, 15, 7), {{9, 5}, {5, 5}, {5, 21}, {19, 21}, {19, 5}, {15, 5}}};
        case Icon::Grid: return {{{8.5, 4}, {8.5, 20}}, {{15.5, 4}, {15.5, 20}}, {{4, 8.5}, {20, 8.5}}, {{4, 15.5}, {20, 15.5}}};
        case Icon::Warning: return {{{12, 3.5}, {21.5, 20}, {2.5, 20}, {12, 3.5}}, {{12, 10}, {12, 13.5}}, {{12, 16.7}, {12, 16.9}}};
        case Icon::PreviousAlert: return {{{11, 5}, {4, 12}, {11, 19}}, {{18, 5}, {18, 13.5}}, dot({18, 18.3})};
        case Icon::NextAlert: return {{{13, 5}, {20, 12}, {13, 19}}, {{6, 5}, {6, 13.5}}, dot({6, 18.3})};
        case Icon::Branches: return {arc({5, 6}, 2.4), {{7.5, 6}, {16.5, 6}}, arc({19, 6}, 2.4), {{11.5, 6}, {11.5, 18}, {16.5, 18}}, arc({19, 18}, 2.4)};
        case Icon::Sink: return {{{6, 13}, {12, 19}, {18, 13}}, {{12, 19}, {12, 4}}};
        case Icon::Triangle: return {{{12, 4.5}, {20.5, 19}, {3.5, 19}, {12, 4.5}}};
        case Icon::Square: return {rectangle(5, 5, 19, 19)};
        case Icon::Circle: return {arc({12, 12}, 7.7)};
        case Icon::Letter: return {{{5.5, 19.5}, {12, 4.5}, {18.5, 19.5}}, {{8, 14.5}, {16, 14.5}}};
        case Icon::Mirror: return {{{9, 6}, {3, 18}, {9, 18}, {9, 6}}, {{15, 6}, {21, 18}, {15, 18}, {15, 6}}};
        case Icon::Picture: return {rectangle(3.5, 4.5, 20.5, 19.5), {{4, 17}, {10, 11}, {17, 19}}, dot({15.5, 9.5})};
        case Icon::Globe: return {arc({12, 12}, 9), {{3, 12}, {21, 12}}, arc({3.9, 12}, 12.1, -48, 48), arc({20.1, 12}, 12.1, 132, 228)};
        case Icon::Shield: return {{{12, 3}, {19.5, 5.5}, {19.5, 12}, {17, 17.5}, {12, 21}, {7, 17.5}, {4.5, 12}, {4.5, 5.5}, {12, 3}}};
        case Icon::Sprout: return {{{12, 21}, {12, 11}}, {{7, 21}, {17, 21}}, arc({20, 12}, 8, 180, 270), arc({12, 4}, 8, 0, 90), arc({4.5, 15.5}, 7.5, 270, 360), arc({12, 8}, 7.5, 90, 180)};
        case Icon::Leaf: return {arc({20, 18}, 14, 180, 270), arc({6, 4}, 14, 0, 90), {{3.5, 20.5}, {13.5, 10.5}}};
        case Icon::Kite: return {{{20.5, 3.5}, {19.5, 13}, {7.5, 16.5}, {11, 4.5}, {20.5, 3.5}, {7.5, 16.5}, {7.5, 19.5}, {3.5, 20.5}}, {{11, 4.5}, {19.5, 13}}};
        case Icon::Boat: return {{{3, 16}, {21, 16}, {18, 20.5}, {6, 20.5}, {3, 16}}, {{11, 16}, {11, 3}, {19, 12}, {11, 12}}};
        case Icon::Fish: return {arc({13.5, 15.5}, 9, 203, 337), arc({13.5, 8.5}, 9, 23, 157), {{5.2, 12}, {2.5, 7}}, {{5.2, 12}, {2.5, 17}}, {{16.4, 11}, {16.6, 11}}};
        case Icon::Lantern: return {{{8.5, 6}, {15.5, 6}}, {{8.5, 18}, {15.5, 18}}, arc({10.5, 12}, 6.3, 108, 252), arc({13.5, 12}, 6.3, -72, 72), {{12, 2.5}, {12, 21.5}}};
        case Icon::Key: return {arc({7.5, 16.5}, 4.3), {{10.6, 13.4}, {20, 4}}, {{17.5, 6.5}, {20.5, 9.5}}, {{14.3, 9.7}, {16.5, 11.9}}};
        case Icon::Tower: return {{{6.5, 21}, {7.5, 11}, {5, 8.5}, {5, 3.5}, {9.3, 3.5}, {9.3, 6.5}, {14.7, 6.5}, {14.7, 3.5}, {19, 3.5}, {19, 8.5}, {16.5, 11}, {17.5, 21}, {6.5, 21}}, {{12, 21}, {12, 16}}};
        case Icon::Mountain: return {{{2.5, 20}, {9.5, 4.5}, {14, 13}, {16.5, 9.5}, {21.5, 20}, {2.5, 20}}};
        case Icon::Lightning: return {{{14, 2.5}, {4.5, 14}, {11, 14}, {10, 21.5}, {19.5, 10}, {13, 10}, {14, 2.5}}};
        case Icon::Star: return {star()};
        case Icon::Gem: return {{{3, 9.5}, {7, 4}, {17, 4}, {21, 9.5}, {12, 20.5}, {3, 9.5}, {21, 9.5}}, {{9, 9.5}, {12, 20.5}, {15, 9.5}}};
        case Icon::Crown: return {{{5, 19}, {3, 7}, {8.3, 11.5}, {12, 4.5}, {15.7, 11.5}, {21, 7}, {19, 19}, {5, 19}}};
        case Icon::Bubble: return {{{4, 5}, {20, 5}, {20, 16}, {11, 16}, {7, 20}, {7, 16}, {4, 16}, {4, 5}}};
    }
    // clang-format on
    throw std::logic_error("no such icon");
}

double squared_distance(Vec point, Vec from, Vec to) {
    const Vec along = to - from;
    const Vec apart = point - from;
    const double share = (apart.x * along.x + apart.y * along.y) / (along.x * along.x + along.y * along.y);
    const Vec miss = apart - along * std::clamp(share, 0.0, 1.0);
    return miss.x * miss.x + miss.y * miss.y;
}

}  // namespace

Bitmap paint_icon(Icon icon, int side) {
    const std::vector<PenStroke> strokes = strokes_of(icon);
    const double scale = side / kIconGrid;
    return Bitmap::paint(side, side, [&](double x, double y) {
        double nearest = kIconGrid * kIconGrid;
        for (const PenStroke& stroke : strokes) {
            for (std::size_t index = 1; index < stroke.size(); ++index)
                nearest = std::min(
                    nearest, squared_distance({x / scale, y / scale}, stroke[index - 1], stroke[index]));
        }
        return kWhite.faded(coverage((std::sqrt(nearest) - kPenWidth / 2) * scale));
    });
}

}  // namespace gomoku::ui
