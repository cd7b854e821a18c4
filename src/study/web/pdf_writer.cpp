#include "gomoku/base/error.hpp"
#include "gomoku/study/worksheet.hpp"

namespace gomoku::study {

std::string write_pdf(const std::vector<Diagram>& /*pages*/, records::Notes& /*notes*/) {
    throw Error("a page prints through its browser");
}

}  // namespace gomoku::study
