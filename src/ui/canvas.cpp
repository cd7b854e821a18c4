#include "gomoku/ui/canvas.hpp"

#include <cmath>

#include <fmt/format.h>

namespace gomoku::ui {

namespace {

constexpr std::uint64_t kFramesKept = 200;

Rgba white(double alpha) {
    return kWhite.faded(alpha);
}

/// Text keeps its size up to a full HD screen, so that the room goes to content. Beyond that it grows, since
/// X11 does not say how dense a screen is. The steps keep a resize from making everything anew at each pixel.
double magnification(double width, double height) {
    // Only a phone's browser gives less room than this, and then everything shrinks to fit.
    const double fit = std::min(std::min(width, height) / 360, std::max(width, height) / 600);
    if (fit < 1) return std::max(fit, 0.5);
    const double roominess = std::min(std::min(width, height) / 1080, std::max(width, height) / 1600);
    return std::clamp(std::round(8 * std::pow(roominess, 0.8)) / 8, 1.0, 1.75);
}

}  // namespace

Canvas::Canvas(SDL_Renderer* renderer, std::vector<FontFamily> fonts)
    : renderer_(renderer), fonts_(std::move(fonts)), typesetter_(fonts_) {
    measure();
}

void Canvas::use(const std::vector<FontFamily>& fonts) {
    if (fonts == fonts_) return;
    fonts_ = fonts;
    reopen_fonts();
}

void Canvas::reopen_fonts() {
    typesetter_ = Typesetter(fonts_);
    typesetter_.set_scale(scale_);
    forget();
}

void Canvas::measure() {
    int width = 0;
    int height = 0;
    int window_width = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    SDL_GetWindowSize(SDL_RenderGetWindow(renderer_), &window_width, nullptr);
    density_ = static_cast<double>(std::max(width, 1)) / std::max(window_width, 1);
    const double scale = density_ * magnification(width / density_, height / density_);
    const Vec size{width / scale, height / scale};
    // Pictures that follow the window's size would pile up while it is dragged.
    if (scale != scale_ || size != size_)
        std::erase_if(sprites_, [&](const auto& entry) {
            return scale != scale_ || entry.first.starts_with("picture");
        });
    scale_ = scale;
    size_ = size;
    typesetter_.set_scale(scale);
}

SDL_Rect Canvas::to_window(Box box) const {
    return rect_of({box.x / density_, box.y / density_, box.width / density_, box.height / density_});
}

Vec Canvas::from_window(int x, int y) const {
    return Vec{x + 0.5, y + 0.5} * (density_ / scale_);
}

void Canvas::begin_frame() {
    if (++frame_ % 50 == 0)
        std::erase_if(sprites_,
                      [this](const auto& entry) { return entry.second.last_used + kFramesKept < frame_; });
    const Rgba table = theme()[Tone::Table];
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_SetRenderDrawColor(renderer_, table.red, table.green, table.blue, 255);
    SDL_RenderClear(renderer_);
}

int Canvas::pixels(double units) const {
    return static_cast<int>(std::floor(units * scale_ + 0.501));
}

SDL_Rect Canvas::rect_of(Box box) const {
    return {pixels(box.x), pixels(box.y), pixels(box.right()) - pixels(box.x),
            pixels(box.bottom()) - pixels(box.y)};
}

void Canvas::clip(Box box) {
    clip_ = box;
    SDL_Rect rect = rect_of(box);
    if (rect.w <= 0 || rect.h <= 0) rect = {-1, -1, 1, 1};  // SDL takes an empty one for none.
    SDL_RenderSetClipRect(renderer_, &rect);
}

const Canvas::Sprite& Canvas::sprite(const std::string& key, const std::function<Bitmap()>& paint) {
    Sprite& sprite = sprites_[key];
    sprite.last_used = frame_;
    if (sprite.texture) return sprite;
    const Bitmap bitmap = paint();
    // The renderers are fastest with the screen's own layout.
    const Uint32 format = bitmap.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    sprite = {
        own(SDL_CreateTexture(renderer_, format, SDL_TEXTUREACCESS_STREAMING, bitmap.width, bitmap.height),
            "make a texture"),
        bitmap.width, bitmap.height, frame_};
    void* pixels = nullptr;
    int pitch = 0;
    require(SDL_LockTexture(sprite.texture.get(), nullptr, &pixels, &pitch) == 0, "fill a texture");
    SDL_ConvertPixels(bitmap.width, bitmap.height, SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(),
                      bitmap.width * 4, format, pixels, pitch);
    SDL_UnlockTexture(sprite.texture.get());
    SDL_SetTextureBlendMode(sprite.texture.get(), bitmap.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return sprite;
}

void Canvas::copy(const Sprite& sprite, const SDL_Rect* from, SDL_Rect to, Rgba tint) {
    if (to.w <= 0 || to.h <= 0) return;
    SDL_SetTextureColorMod(sprite.texture.get(), tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(sprite.texture.get(), tint.alpha);
    SDL_RenderCopy(renderer_, sprite.texture.get(), from, &to);
}

void Canvas::copy_centred(const Sprite& sprite, Vec centre, Rgba tint) {
    copy(sprite, nullptr,
         {pixels(centre.x - sprite.width / scale_ / 2), pixels(centre.y - sprite.height / scale_ / 2),
          sprite.width, sprite.height},
         tint);
}

/// Keeps the sprite's corners, and stretches its middle row and column between them.
void Canvas::stretch_nine(const Sprite& sprite, SDL_Rect to, Rgba tint, bool with_middle) {
    const int corner = sprite.width / 2;
    const std::array<int, 4> cuts{0, corner, corner + 1, sprite.width};
    const std::array<int, 4> columns{to.x, to.x + corner, to.x + to.w - corner, to.x + to.w};
    const std::array<int, 4> rows{to.y, to.y + corner, to.y + to.h - corner, to.y + to.h};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const SDL_Rect from{cuts[column], cuts[row], cuts[column + 1] - cuts[column],
                                cuts[row + 1] - cuts[row]};
            const SDL_Rect part{columns[column], rows[row], columns[column + 1] - columns[column],
                                rows[row + 1] - rows[row]};
            if (row != 1 || column != 1) {
                copy(sprite, &from, part, tint);
            } else if (with_middle) {
                fill({part.x / scale_, part.y / scale_, part.w / scale_, part.h / scale_}, tint);
            }
        }
    }
}

void Canvas::fill(Box box, Rgba tint) {
    const SDL_Rect rect = rect_of(box);
    if (rect.w <= 0 || rect.h <= 0) return;
    SDL_SetRenderDrawBlendMode(renderer_, tint.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, tint.red, tint.green, tint.blue, tint.alpha);
    SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::frame(Box box, double radius, double thickness, Rgba tint) {
    const SDL_Rect rect = rect_of(box);
    const int corner = std::max(std::min({pixels(radius), rect.w / 2, rect.h / 2}), 0);
    const int border = thickness > 0 ? std::max(pixels(thickness), 1) : 0;
    const Sprite& shape = sprite(fmt::format("frame {} {}", corner, border), [&] {
        const int side = 2 * corner + 1;
        return Bitmap::paint(side, side, [&](double x, double y) {
            const double outside = outside_rounded(x, y, side, side, corner);
            return white(coverage(outside) - (border > 0 ? coverage(outside + border) : 0));
        });
    });
    stretch_nine(shape, rect, tint, border == 0);
}

void Canvas::shadow(Box box, double blur, Rgba tint) {
    const int reach = 2 * std::max(pixels(blur), 1);
    const Sprite& shape = sprite(fmt::format("shadow {}", reach), [&] {
        return Bitmap::paint(2 * reach + 1, 2 * reach + 1, [&](double x, double y) {
            const double depth = std::max(1 - std::hypot(x - reach - 0.5, y - reach - 0.5) / reach, 0.0);
            return white(depth * depth * (3 - 2 * depth));
        });
    });
    stretch_nine(shape, rect_of(box.inset(-blur)), tint, false);
}

/// Odd if the centre is that of a pixel, so that round things sit exactly on thin lines.
int Canvas::fitting_diameter(Vec centre, double diameter) const {
    const int wanted = std::max(pixels(diameter), 2);
    return wanted - ((wanted + pixels(2 * centre.x)) & 1);
}

void Canvas::ring(Vec centre, double diameter, double thickness, Rgba tint) {
    const int side = fitting_diameter(centre, diameter) + 2;
    const double border = thickness * scale_;
    copy_centred(sprite(fmt::format("ring {} {:.1f}", side, border),
                        [&] {
                            return Bitmap::paint(side, side, [&](double x, double y) {
                                const double outside =
                                    std::hypot(x - side / 2.0, y - side / 2.0) - side / 2.0 + 1;
                                return white(coverage(outside) - coverage(outside + border));
                            });
                        }),
                 centre, tint);
}

void Canvas::line(Vec from, Vec to, double thickness, Rgba tint) {
    const int across = pixels(to.x - from.x);
    const int down = pixels(to.y - from.y);
    const double radius = thickness * scale_ / 2;
    const int margin = fitting_diameter(from, thickness) + 4;
    copy_centred(
        sprite(fmt::format("line {} {} {} {:.1f}", across, down, margin, radius),
               [&] {
                   const int width = std::abs(across) + margin;
                   const int height = std::abs(down) + margin;
                   return Bitmap::paint(width, height, [&](double x, double y) {
                       x -= width / 2.0;
                       y -= height / 2.0;
                       const double along = std::clamp(
                           (x * across + y * down) / std::max(across * across + down * down, 1), -0.5, 0.5);
                       return white(coverage(std::hypot(x - along * across, y - along * down) - radius));
                   });
               }),
        (from + to) * 0.5, tint);
}

void Canvas::icon(Icon icon, Box box, Rgba tint) {
    const int side = pixels(box.width);
    copy_centred(sprite(fmt::format("icon {} {}", static_cast<int>(icon), side),
                        [&] { return paint_icon(icon, side); }),
                 box.centre(), tint);
}

void Canvas::text(std::string_view line, Box box, const TextStyle& style, Rgba tint) {
    if (line.empty()) return;
    const Sprite& words = sprite(fmt::format("text {} {} {}", typesetter_.pixels_of(style), style.bold, line),
                                 [&] { return typesetter_.paint(line, style); });
    const double slack = box.width - words.width / scale_;
    const double x = box.x + slack * static_cast<int>(style.align) / 2;
    copy(words, nullptr, {pixels(x), pixels(box.centre().y) - words.height / 2, words.width, words.height},
         tint);
}

void Canvas::picture(const std::string& name, Box box, const std::function<Bitmap(int, int)>& paint,
                     Rgba tint) {
    const SDL_Rect rect = rect_of(box);
    const Sprite& picture =
        sprite(fmt::format("picture {} {} {}", rect.w, rect.h, name), [&] { return paint(rect.w, rect.h); });
    copy(picture, nullptr, {rect.x, rect.y, picture.width, picture.height}, tint);
}

void Canvas::round_picture(const std::string& name, Vec centre, double diameter,
                           const std::function<Bitmap(int)>& paint, Rgba tint) {
    const int side = fitting_diameter(centre, diameter);
    copy_centred(sprite(fmt::format("picture {} {}", side, name), [&] { return paint(side); }), centre, tint);
}

}  // namespace gomoku::ui
