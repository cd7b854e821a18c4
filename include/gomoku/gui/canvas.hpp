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

    void fill(Box box, Ink ink);
    void rounded(Box box, double radius, Ink ink) { frame(box, radius, 0, ink); }
    /// The outline alone, unless `thickness` is 0.
    void frame(Box box, double radius, double thickness, Ink ink);
    void shadow(Box box, double blur, Ink ink);
    void disc(Vec centre, double diameter, Ink ink) { ring(centre, diameter, diameter, ink); }
    void ring(Vec centre, double diameter, double thickness, Ink ink);
    void line(Vec from, Vec to, double thickness, Ink ink);
    void stone(Vec centre, double diameter, Colour colour, double opacity = 1);
    void wood(Box box);
    /// `paint` gets the size in pixels, and runs only if `name` has no picture of that size yet.
    void picture(const std::string& name, Box box, const std::function<Bitmap(int, int)>& paint);

    /// One line, centred in the box's height and cut short with an ellipsis if it is too wide.
    void text(std::string_view text, Box box, const Type& type);
    /// As many wrapped lines as fit, from the top.
    void paragraph(std::string_view text, Box box, const Type& type);
    double width_of(std::string_view text, const Type& type);
    double height_of(std::string_view text, double width, const Type& type);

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
    void copy(const Sprite& sprite, const SDL_Rect* from, SDL_Rect to, Ink tint);
    void copy_centred(const Sprite& sprite, Vec centre, Ink tint);
    void stretch_nine(const Sprite& sprite, SDL_Rect to, Ink tint, bool with_middle);
    int fitting_diameter(Vec centre, double diameter) const;
    TTF_Font* font_for(std::string_view text, const Type& type);
    std::size_t fitting_length(std::string_view text, double width, const Type& type);
    std::vector<std::string_view> wrapped(std::string_view text, double width, const Type& type,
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
