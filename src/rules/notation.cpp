#include "gomoku/rules/notation.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku {

namespace {

std::string letter(int index) {
    return {static_cast<char>('a' + index)};
}

}  // namespace

std::string Namer::row_label(int row) const {
    return notation == Notation::Classic ? letter(row) : std::to_string(size - row);
}

std::string Namer::column_label(int column) const {
    return notation == Notation::Classic ? std::to_string(column + 1) : letter(column);
}

std::string Namer::operator()(Move move) const {
    if (!move) return "pass";
    const std::string row = row_label(move->row);
    const std::string column = column_label(move->column);
    return notation == Notation::Classic ? row + column : column + row;
}

std::string Namer::label(Move move) const {
    return move ? (*this)(move) : tr_in("move", "pass");
}

std::string Namer::operator()(std::span<const Point> points) const {
    std::string names;
    for (const Point point : points) {
        if (!names.empty()) names += ' ';
        names += (*this)(point);
    }
    return names;
}

std::optional<Point> Namer::parse(std::string_view text) const {
    const std::string name = lower_case(trimmed(text));
    if (name.empty() || name[0] < 'a' || name[0] > 'z') return std::nullopt;
    const auto digits = to_integer(std::string_view(name).substr(1));
    if (!digits || *digits < 0 || *digits > 999) return std::nullopt;
    const int number = static_cast<int>(*digits);
    const int index = name[0] - 'a';
    return notation == Notation::Classic ? Point{index, number - 1} : Point{size - number, index};
}

std::string_view key_of(Notation notation) {
    return notation == Notation::Classic ? "classic" : "tournament";
}

std::optional<Notation> notation_named(std::string_view key) {
    for (const Notation notation : {Notation::Classic, Notation::Tournament}) {
        if (key == key_of(notation)) return notation;
    }
    return std::nullopt;
}

}  // namespace gomoku
