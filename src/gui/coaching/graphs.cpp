#include "gomoku/gui/coaching/graphs.hpp"

#include <cmath>

namespace gomoku::gui {

using coach::Grade;

namespace {

/// Beside the graph, for the marks of the first and the last move.
constexpr double kMarkRoom = 6;

/// How far a pixel lies above the curve through `shares`, which are evenly spaced and from 0 to 1.
double above_curve(const std::vector<double>& shares, Vec pixel, int width, int height) {
    const auto curve = [&](double x) {
        const double place = std::clamp(x / width, 0.0, 1.0) * static_cast<double>(shares.size() - 1);
        const auto index = std::min(static_cast<std::size_t>(place), shares.size() - 2);
        return height * (1 - std::lerp(shares[index], shares[index + 1], place - static_cast<double>(index)));
    };
    return (curve(pixel.x) - pixel.y) / std::hypot(1, curve(pixel.x + 0.5) - curve(pixel.x - 0.5));
}

/// In white: the curve, and a veil below it.
ui::Bitmap paint_curve(const std::vector<double>& shares, int width, int height, double thickness) {
    return ui::Bitmap::paint(width, height, [&](double x, double y) {
        const double above = above_curve(shares, {x, y}, width, height);
        return ui::kWhite.faded(
            std::max(ui::coverage(std::abs(above) - thickness / 2), 0.16 * ui::coverage(above)));
    });
}

/// Black's share lies below the curve, in the colour of its stones.
ui::Bitmap paint_graph(const std::vector<double>& chances, int width, int height) {
    return ui::Bitmap::paint(width, height, [&](double x, double y) {
        const double above = above_curve(chances, {x, y}, width, height);
        const Rgba tint = ui::mix({206, 199, 188}, {12, 11, 10}, ui::coverage(above));
        return mix(tint, {128, 122, 114}, std::abs(y - height / 2.0) <= 0.5 ? 0.7 : 0)
            .faded(ui::coverage(ui::outside_rounded(x, y, width, height, 6)));
    });
}

}  // namespace

Tone tone_of(Grade grade) {
    constexpr std::array kTones{Tone::Good, Tone::Text, Tone::Caution, Tone::Accent, Tone::Bad};
    return kTones.at(static_cast<std::size_t>(grade));
}

std::string sign_of(Grade grade) {
    constexpr std::array<const char*, 5> kSigns{"", "", "?!", "?", "??"};
    return kSigns.at(static_cast<std::size_t>(grade));
}

Node chance_graph(const coach::Review& review, std::size_t current,
                  const std::function<void(std::size_t)>& choose) {
    const coach::ReviewedMove& first = review.moves.front();
    std::vector<double> chances{first.mover == Colour::Black ? first.chance_before : 1 - first.chance_before};
    for (const coach::ReviewedMove& move : review.moves) chances.push_back(move.black_chance_after());
    std::string name = "graph";
    for (double& chance : chances) {
        chance = 0.05 + 0.9 * chance;  // Room for the marks at the edges.
        name += static_cast<char>(chance * 127);
    }
    const auto count = static_cast<double>(review.moves.size());
    const auto draw = [=, &review](Canvas& canvas, Box whole, ui::WidgetState) {
        const Box box = whole.inset(kMarkRoom, 0);
        canvas.picture(name, box, [&](int width, int height) { return paint_graph(chances, width, height); });
        canvas.frame(box, 6, 1, canvas[Tone::Edge]);
        const auto place = [&](std::size_t index) {
            return Vec{box.x + box.width * static_cast<double>(index + 1) / count,
                       box.bottom() - box.height * chances[index + 1]};
        };
        canvas.fill({place(current).x - 1, box.y, 2, box.height}, Rgba{226, 140, 30});
        for (std::size_t index = 0; index < review.moves.size(); ++index) {
            const Grade grade = review.moves[index].grade;
            const double size = 2 * static_cast<int>(grade) + 4;
            if (grade <= Grade::Good) continue;
            canvas.disc(place(index), size + 3, canvas[Tone::Panel]);
            canvas.disc(place(index), size, canvas[tone_of(grade)]);
        }
    };
    const auto drag = [=](const ui::Pointer& pointer, const ui::Placement& place) {
        const Box box = place.box.inset(kMarkRoom, 0);
        choose(static_cast<std::size_t>(
                   std::clamp(std::round((pointer.place.x - box.x) / box.width * count), 1.0, count)) -
               1);
    };
    return {.id = "graph",
            .role = ui::Role::Picture,
            .label = tr("Black's chance of winning"),
            .draw = draw,
            .drag = drag};
}

Node rating_graph(const std::vector<coach::RatingPoint>& history, double height) {
    constexpr int kStep = 50;
    const auto [lowest, highest] = std::minmax_element(
        history.begin(), history.end(), [](const auto& a, const auto& b) { return a.value < b.value; });
    const int bottom = (lowest->value - kStep / 5) / kStep * kStep - (lowest->value < kStep / 5 ? kStep : 0);
    const int top = (highest->value + kStep / 5) / kStep * kStep + kStep;
    std::vector<double> shares;
    std::string name = "rating";
    for (const coach::RatingPoint& point : history) {
        shares.push_back(static_cast<double>(point.value - bottom) / (top - bottom));
        name += ' ' + std::to_string(point.value);
    }
    Node graph = ui::picture({0, height}, [=](Canvas& canvas, Box box, ui::WidgetState) {
        canvas.rounded(box, 6, canvas[Tone::Well]);
        const double thickness = 2.5 * canvas.scale();
        canvas.picture(
            name, box.inset(kMarkRoom, 0),
            [&](int width, int tall) { return paint_curve(shares, width, tall, thickness); },
            canvas[Tone::Accent]);
        canvas.disc({box.right() - kMarkRoom, box.bottom() - box.height * shares.back()}, 8,
                    canvas[Tone::Accent]);
    });
    return with_axes(std::move(graph), {std::to_string(top), std::to_string(bottom)},
                     coach::date_text(history.front().day), coach::date_text(history.back().day));
}

Node with_axes(Node graph, const std::vector<std::string>& levels, std::string first, std::string last) {
    constexpr ui::TextStyle kLabel{ui::kSmallestText, Tone::Muted};
    constexpr double kAxisWidth = 36;
    Node axis = ui::column(0).at_least(kAxisWidth, 0);
    for (const std::string& level : levels) {
        if (!axis.children.empty()) axis.add(ui::spacer());
        axis.add(ui::text(level, kLabel.aligned(Align::End)));
    }
    Node ends = ui::row(4, ui::spacer().grown(0).at_least(kAxisWidth, 0), ui::text(std::move(first), kLabel),
                        ui::spacer(), ui::text(std::move(last), kLabel));
    return ui::column(2, ui::row(4, std::move(axis), std::move(graph).grown()).aligned({}), std::move(ends));
}

}  // namespace gomoku::gui
