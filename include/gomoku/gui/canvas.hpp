#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gomoku/gui/fonts.hpp"
#include "gomoku/gui/geometry.hpp"
#include "gomoku/rules/point.hpp"

namespace gomoku::gui {

/// Draws smooth shapes and text. Everything is made at its exact pixel size, and kept while it is in use.
class Canvas {
  public:
    Canvas(SDL_Renderer* renderer, Assets assets);

    /// Reads the renderer's size, from which the scale follows.
    void measure();
    /// The window in units: at least kLeast each way.
    Vec size() const { return size_; }
    /// Pixels to a unit.
    double scale() const { return scale_; }
    Vec from_window(int x, int y) const;
    static constexpr Vec kLeast{1120, 780};

    void begin_frame();
    /// After the renderer has lost its textures.
    void forget() { sprites_.clear(); }

    void fill(Box box, Rgba tint);
    void rounded(Box box, double radius, Rgba tint) { frame(box, radius, 0, tint); }
    /// The outline alone, unless `thickness` is 0.
    void frame(Box box, double radius, double thickness, Rgba tint);
    void shadow(Box box, double blur, Rgba tint);
    void disc(Vec centre, double diameter, Rgba tint) { ring(centre, diameter, diameter, tint); }
    void ring(Vec centre, double diameter, double thickness, Rgba tint);
    void line(Vec from, Vec to, double thickness, Rgba tint);
    void stone(Vec centre, double diameter, Colour colour, double opacity = 1);
    void wood(Box box);
    /// `paint` gets the size in pixels, and runs only if `name` has no picture of that size yet.
    void picture(const std::string& name, Box box, const std::function<Bitmap(int, int)>& paint);

    /// One line, centred in the box's height and cut short with an ellipsis if it is too wide.
    void text(std::string_view text, Box box, const TextStyle& text_style);
    /// As many wrapped lines as fit, from the top.
    void paragraph(std::string_view text, Box box, const TextStyle& text_style);
    double width_of(std::string_view text, const TextStyle& text_style);
    double height_of(std::string_view text, double width, const TextStyle& text_style);

    /// Confines drawing to a box; without one, lifts that.
    void clip(const Box* box);

  private:
    struct Sprite {
        Owned<SDL_Texture> texture;
        int width = 0;
        int height = 0;
        std::uint64_t last_used = 0;
    };

    int pixels(double units) const;
    SDL_Rect rect_of(Box box) const;
    const Sprite& sprite(const std::string& key, const std::function<Bitmap()>& paint);
    void copy(const Sprite& sprite, const SDL_Rect* from, SDL_Rect to, Rgba tint);
    void copy_centred(const Sprite& sprite, Vec centre, Rgba tint);
    void stretch_nine(const Sprite& sprite, SDL_Rect to, Rgba tint, bool with_middle);
    int fitting_diameter(Vec centre, double diameter) const;
    TTF_Font* font_for(std::string_view text, const TextStyle& text_style);
    std::size_t fitting_length(std::string_view text, double width, const TextStyle& text_style);
    std::vector<std::string_view> wrapped(std::string_view text, double width, const TextStyle& text_style,
                                          std::size_t most_lines);

    SDL_Renderer* renderer_;
    Assets assets_;
    Fonts fonts_;
    Vec size_;
    double scale_ = 0;
    double density_ = 1;
    std::uint64_t frame_ = 0;
    std::unordered_map<std::string, Sprite> sprites_;
    std::unordered_map<std::string, int> widths_;
};

}  // namespace gomoku::gui
