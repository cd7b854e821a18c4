#include "gomoku/gui/chance_graph.hpp"

#include <cmath>

#include "gomoku/gui/materials.hpp"

namespace gomoku::gui {

using coach::Grade;

namespace {

/// Black's share lies below the curve, in the colour of its stones.
Bitmap paint_graph(const std::vector<double>& chances, int width, int height) {
    const auto curve = [&](double x) {
        const double place = std::clamp(x / width, 0.0, 1.0) * static_cast<double>(chances.size() - 1);
        const auto index = std::min(static_cast<std::size_t>(place), chances.size() - 2);
        return height *
               (1 - std::lerp(chances[index], chances[index + 1], place - static_cast<double>(index)));
    };
    return Bitmap::paint(width, height, [&](double x, double y) {
        const double above = (curve(x) - y) / std::hypot(1, curve(x + 0.5) - curve(x - 0.5));
        const Rgba tint = mix({206, 199, 188}, {12, 11, 10}, coverage(above));
        return mix(tint, {128, 122, 114}, std::abs(y - height / 2.0) <= 0.5 ? 0.7 : 0)
            .faded(coverage(outside_rounded(x, y, width, height, height / 18.0)));
    });
}

}  // namespace

Rgba tint_of(Grade grade) {
    constexpr std::array<Rgba, 5> kInks{palette::kGood, palette::kMuted, Rgba{226, 200, 92},
                                        Rgba{240, 152, 66}, Rgba{240, 96, 82}};
    return kInks.at(static_cast<std::size_t>(grade));
}

std::string sign_of(Grade grade) {
    constexpr std::array<const char*, 5> kSigns{"", "", "?!", "?", "??"};
    return kSigns.at(static_cast<std::size_t>(grade));
}

void add_chance_graph(Page& page, Box box, const coach::Review& review, std::size_t current,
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
    const auto draw = [=, &review](Canvas& canvas, WidgetState) {
        canvas.picture(name, box, [&](int width, int height) { return paint_graph(chances, width, height); });
        const auto place = [&](std::size_t index) {
            return Vec{box.x + box.width * static_cast<double>(index + 1) / count,
                       box.bottom() - box.height * chances[index + 1]};
        };
        canvas.fill({place(current).x - 1, box.y, 2, box.height}, palette::kAccent);
        for (std::size_t index = 0; index < review.moves.size(); ++index) {
            const Grade grade = review.moves[index].grade;
            const double size = 2.5 * static_cast<int>(grade) + 2;
            if (grade <= Grade::Good) continue;
            canvas.disc(place(index), size + 3, palette::kPanel);
            canvas.disc(place(index), size, tint_of(grade));
        }
    };
    page.add({.box = box.inset(-6, 0), .name = "Graph", .draw = draw, .drag = [=](Vec pointer, bool) {
                  choose(static_cast<std::size_t>(
                             std::clamp(std::round((pointer.x - box.x) / box.width * count), 1.0, count)) -
                         1);
              }});
}

}  // namespace gomoku::gui
