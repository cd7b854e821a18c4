#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/records/record.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::study {

/// A position as flat shapes, back to front, from which each kind of picture file is written.
struct Diagram {
    /// 0xRRGGBB.
    using Rgb = std::uint32_t;

    struct Place {
        double x;
        double y;
    };
    struct Disc {
        Place centre;
        double radius;
        Rgb ink;
    };
    struct Stroke {
        Place from;
        Place to;
        double width;
        Rgb ink;
    };
    /// One line, around its centre.
    struct Text {
        Place centre;
        double size;
        std::string words;
        Rgb ink;
    };
    using Shape = std::variant<Disc, Stroke, Text>;

    static constexpr Rgb kPaper = 0xF4D9A0;
    /// How far a text's baseline lies below its centre, for each unit of size.
    static constexpr double kBaseline = 0.36;

    int width = 0;
    int height = 0;
    std::string title{};
    std::string description{};
    std::vector<Shape> shapes{};
    /// For what our own font lacks in a PNG, before the system's are tried.
    std::vector<std::filesystem::path> fonts{};
};

struct DiagramOptions {
    Notation notation = Notation::Tournament;
    Symmetry turn{};
};

/// With the moves' numbers, the node's marks and labels, and the players' names below the board.
Diagram diagram_of(const records::Record& record, records::GameTree::Node node,
                   const DiagramOptions& options = {});

std::string write_svg(const Diagram& diagram);
/// Adds a note if no font has one of its characters. Throws Error.
std::string write_png(const Diagram& diagram, records::Notes& notes);

/// Whether the name ends in .png or .svg, in any letter case.
bool is_diagram_name(const std::filesystem::path& file);
/// As its name says. Throws Error.
records::Notes save_diagram(const Diagram& diagram, const std::filesystem::path& file);

}  // namespace gomoku::study
