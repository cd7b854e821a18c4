#pragma once

#include "gomoku/coach/answer_key.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::study {

struct Paper {
    /// In flags, and as CSS names it.
    std::string_view key;
    /// In points.
    int width;
    int height;
};

inline constexpr Paper kA4{"a4", 595, 842};
inline constexpr Paper kLetter{"letter", 612, 792};

/// Black on white, in the language in use: six numbered problems a page, and then the answers from a new page
/// on.
std::vector<Diagram> worksheet_of(const std::string& title, const std::vector<coach::AnswerKey>& keys,
                                  Paper paper, Notation notation);

/// A unit is a point. Adds a note if no font has one of its characters. Throws Error, and always in a
/// browser, which prints the pages itself.
std::string write_pdf(const std::vector<Diagram>& pages, records::Notes& notes);

/// Whether the name ends in .pdf, in any letter case.
bool is_pdf_name(const std::filesystem::path& file);

}  // namespace gomoku::study
