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
    /// One line, around its place or from there on.
    struct Text {
        Place place;
        double size;
        std::string words;
        Rgb ink;
        bool is_centred = true;
    };
    using Shape = std::variant<Disc, Stroke, Text>;

    static constexpr Rgb kWood = 0xF4D9A0;
    static constexpr Rgb kWhite = 0xFFFFFF;
    /// How far a text's baseline lies below its centre, for each unit of size.
    static constexpr double kBaseline = 0.36;

    int width = 0;
    int height = 0;
    Rgb paper = kWood;
    std::string title{};
    std::string description{};
    std::vector<Shape> shapes{};
    /// For what our own font lacks, before the system's are tried. SVG leaves that to its viewer.
    std::vector<std::filesystem::path> fonts{};

    /// Adds the shapes of another, scaled, with its top left at `corner`.
    void insert(const Diagram& other, Place corner, double scale);
};

/// In units of the text's size, by a rule that needs no font: a wide script takes a square for each sign.
double text_width(std::string_view words);

struct DiagramOptions {
    Notation notation = Notation::Tournament;
    Symmetry turn{};
    /// Black on white, with lines and coordinates that can be read at a small size.
    bool is_for_print = false;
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
