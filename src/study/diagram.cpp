#include "gomoku/study/diagram.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku::study {

using records::Symbol;

namespace {

using Rgb = Diagram::Rgb;
using Place = Diagram::Place;

constexpr int kCell = 40;
constexpr int kMargin = 52;
constexpr double kLeastSize = 9;
constexpr Rgb kBrownInk = 0x42280C;
constexpr Rgb kSoftBlack = 0x141414;
constexpr Rgb kMarkInk = 0xB01810;

class DiagramBuilder {
  public:
    DiagramBuilder(Board board, const DiagramOptions& options)
        : board_(std::move(board)),
          options_(options),
          line_ink_(options.is_for_print ? 0 : kBrownInk),
          black_(options.is_for_print ? 0 : kSoftBlack) {
        if (options.is_for_print) diagram_.paper = Diagram::kWhite;
        diagram_.width = diagram_.height = 2 * kMargin + kCell * (board_.size() - 1);
    }

    void draw_grid() {
        const int last = board_.size() - 1;
        const Namer namer{options_.notation, board_.size()};
        const double size = options_.is_for_print ? 19 : 14;
        for (int line = 0; line <= last; ++line) {
            const double width = line == 0 || line == last ? 2 : 1;
            add(Diagram::Stroke{place({line, 0}), place({line, last}), width, line_ink_});
            add(Diagram::Stroke{place({0, line}), place({last, line}), width, line_ink_});
            for (const int beyond : {-1, last + 1}) {
                write(place({line, beyond}, 5), namer.row_label(line), size, kCell, line_ink_);
                write(place({beyond, line}, 5), namer.column_label(line), size, kCell, line_ink_);
            }
        }
        for (const Point star : star_points(board_.size())) add(Diagram::Disc{place(star), 3.5, line_ink_});
    }

    void draw_stones() {
        for (const Colour colour : kColours) {
            for (const Point stone : board_.points_with(colour)) {
                add(Diagram::Disc{place(stone), 18.5, black_});
                if (colour == Colour::White)
                    add(Diagram::Disc{place(stone), options_.is_for_print ? 16.2 : 17.2, Diagram::kWhite});
            }
        }
    }

    void draw_symbol(Point point, Symbol symbol) {
        clear(point);
        const Place centre = place(point);
        if (symbol == Symbol::Circle) {
            add(Diagram::Disc{centre, 11.5, ink_at(point)});
            add(Diagram::Disc{centre, 9, ground_at(point)});
        }
        for (const auto& [from, to] : records::strokes_of(symbol)) {
            const auto at = [&](records::Offset offset) {
                return Place{centre.x + kCell * offset.x, centre.y + kCell * offset.y};
            };
            add(Diagram::Stroke{at(from), at(to), 2.5, ink_at(point)});
        }
    }

    void draw_label(Point point, const std::string& label) {
        clear(point, kLeastSize * text_width(label));
        write(place(point), label, 19, board_.at(point) ? 31 : kCell, ink_at(point));
    }

    Diagram finish(const std::string& title, const std::string& description) {
        diagram_.title = title;
        diagram_.description = description;
        if (!title.empty()) {
            write({diagram_.width / 2.0, diagram_.height + 10.0}, title, 18, diagram_.width - kCell,
                  line_ink_);
            diagram_.height += 36;
        }
        return std::move(diagram_);
    }

  private:
    void add(Diagram::Shape shape) { diagram_.shapes.push_back(std::move(shape)); }

    /// A point beyond the grid is drawn `nearer` to it.
    Place place(Point point, double nearer = 0) const {
        const Point turned = options_.turn(point, board_.size());
        const auto along = [&](int line) {
            return kMargin + kCell * line + (line < 0 ? nearer : line >= board_.size() ? -nearer : 0);
        };
        return {along(turned.column), along(turned.row)};
    }

    Rgb ground_at(Point point) const {
        return !board_.at(point)                   ? diagram_.paper
               : board_.at(point) == Colour::Black ? black_
                                                   : Diagram::kWhite;
    }

    Rgb ink_at(Point point) const {
        return !board_.at(point) ? kMarkInk : board_.at(point) == Colour::Black ? Diagram::kWhite : black_;
    }

    /// Takes the lines from under a mark.
    void clear(Point point, double width = 0) {
        constexpr double kHeight = 28;
        const auto [x, y] = place(point);
        const double reach = std::max(width - kHeight, 0.0) / 2;
        if (!board_.at(point)) add(Diagram::Stroke{{x - reach, y}, {x + reach, y}, kHeight, diagram_.paper});
    }

    void write(Place centre, const std::string& words, double size, double room, Rgb ink) {
        const std::string line = printable(words, " ");
        add(Diagram::Text{centre, std::clamp(room / text_width(line), kLeastSize, size), line, ink});
    }

    Board board_;
    DiagramOptions options_;
    Rgb line_ink_;
    Rgb black_;
    Diagram diagram_;
};

bool is_png_name(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == ".png";
}

}  // namespace

double text_width(std::string_view words) {
    double width = 0;
    for (std::size_t at = 0; at < words.size(); at = next_character(words, at))
        width += character_at(words, at) >= 0x1100 ? 1 : 0.64;
    return width;
}

void Diagram::insert(const Diagram& other, Place corner, double scale) {
    const auto moved = [&](Place place) {
        return Place{corner.x + scale * place.x, corner.y + scale * place.y};
    };
    for (const Shape& shape : other.shapes) {
        if (const auto* disc = std::get_if<Disc>(&shape))
            shapes.emplace_back(Disc{moved(disc->centre), scale * disc->radius, disc->ink});
        if (const auto* line = std::get_if<Stroke>(&shape))
            shapes.emplace_back(Stroke{moved(line->from), moved(line->to), scale * line->width, line->ink});
        if (const auto* text = std::get_if<Text>(&shape))
            shapes.emplace_back(
                Text{moved(text->place), scale * text->size, text->words, text->ink, text->is_centred});
    }
}

Diagram diagram_of(const records::Record& record, records::GameTree::Node node,
                   const DiagramOptions& options) {
    const records::Line line = record.line_to(node);
    records::Markup markup = records::markup_in(record.tree.properties(node), record.start);
    for (std::size_t index = 0; index < line.moves.size(); ++index) {
        if (const Move move = line.moves[index]; move && !markup.symbols.contains(*move))
            markup.labels.try_emplace(*move, std::to_string(index + 1));
    }
    DiagramBuilder builder(line.final_board(), options);
    builder.draw_grid();
    builder.draw_stones();
    for (const auto& [point, symbol] : markup.symbols) builder.draw_symbol(point, symbol);
    for (const auto& [point, label] : markup.labels) builder.draw_label(point, label);
    return builder.finish(records::players_label(record.names), record.tree.comment(node));
}

bool is_diagram_name(const std::filesystem::path& file) {
    return is_png_name(file) || lower_case(file.extension().string()) == ".svg";
}

records::Notes save_diagram(const Diagram& diagram, const std::filesystem::path& file) {
    records::Notes notes;
    os::write_file(file, is_png_name(file) ? write_png(diagram, notes) : write_svg(diagram));
    return notes;
}

}  // namespace gomoku::study
