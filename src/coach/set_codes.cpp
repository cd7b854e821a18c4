#include "gomoku/coach/set_codes.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "gomoku/base/base32.hpp"
#include "gomoku/base/bytes.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/document.hpp"

namespace gomoku::coach {

namespace {

constexpr std::uint8_t kCodeVersion = 1;
/// No code holds it, since base 32 has no U.
constexpr std::string_view kLineMark = "GMKU";

std::uint32_t checksum_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(records::digest_of(bytes) >> 32U);  // Its CRC-32.
}

void require_whole(bool is_whole) {
    if (!is_whole) throw Error(tr("it was cut short or changed"));
}

/// After the version, its length tells where the code ends among other words.
std::string sealed(std::string_view content) {
    std::string bytes;
    append_number(bytes, static_cast<std::uint32_t>(kCodeVersion + 256 * content.size()));
    bytes += content;
    append_number(bytes, checksum_of(bytes));
    return bytes_in_base32(bytes);
}

std::string unsealed(std::string_view letters) {
    constexpr std::size_t kHead = 4;
    const auto first_bytes = [&](std::size_t count) {
        const std::string digits = digits_meant(letters.substr(0, (8 * count + 4) / 5)).value_or("");
        std::string bytes = bytes_from_base32(digits);
        require_whole(bytes.size() == count);
        return bytes;
    };
    const std::string head = first_bytes(kHead);
    std::string_view rest = head;
    const std::size_t length = kHead + take_number<std::uint32_t>(rest) / 256;
    const std::string bytes = first_bytes(length + sizeof(std::uint32_t));
    rest = bytes;
    const std::string_view checked = take_bytes(rest, length);
    require_whole(take_number<std::uint32_t>(rest) == checksum_of(checked));
    if (head.front() != kCodeVersion) throw Error(tr("it is from a newer version of Gomoku"));
    return std::string(checked.substr(kHead));
}

/// Whatever a chat puts into a line is gone: breaks, hyphens, quoting signs and invisible marks.
std::string letters_of(std::string_view text, std::string_view kept_signs = {}) {
    std::string letters;
    for (const char each : plain_form(printable(text, " "))) {
        const auto code = static_cast<unsigned char>(each);
        if (code < 0x80 && (std::isalnum(code) != 0 || kept_signs.find(each) != std::string_view::npos))
            letters += static_cast<char>(std::toupper(code));
    }
    return letters;
}

void append_small(std::string& bytes, std::size_t number) {
    append_number(bytes, static_cast<std::uint8_t>(number));
}

std::size_t take_small(std::string_view& bytes) {
    require_whole(!bytes.empty());
    return take_number<std::uint8_t>(bytes);
}

void append_name(std::string& bytes, const std::string& name) {
    append_small(bytes, name.size());
    bytes += name;
}

std::string take_name(std::string_view& bytes) {
    const std::size_t length = take_small(bytes);
    return tidy_name(take_bytes(bytes, length));
}

/// A count of points, or a point's index.
void append_on(const Board& board, std::string& bytes, int number) {
    append_small(bytes, static_cast<std::size_t>(number % 256));
    if (board.size() > kClassicSize) append_small(bytes, static_cast<std::size_t>(number / 256));
}

int take_on(const Board& board, std::string_view& bytes) {
    const std::size_t low = take_small(bytes);
    return static_cast<int>(low + (board.size() > kClassicSize ? 256 * take_small(bytes) : 0));
}

std::string bytes_of(const ProblemSet& set) {
    std::string bytes;
    append_name(bytes, set.title);
    for (const Puzzle& problem : set.problems) {
        const Board& board = problem.game.board();
        append_small(bytes, 4 * static_cast<std::size_t>(problem.game.rule()) +
                                (problem.goal == Puzzle::Goal::Defend ? 2 : 0) +
                                (problem.game.to_move() == Colour::White ? 1 : 0));
        append_small(bytes, static_cast<std::size_t>(problem.length));
        append_small(bytes, static_cast<std::size_t>(board.size()));
        for (const Colour colour : kColours) {
            const std::vector<Point> stones = board.points_with(colour);
            append_on(board, bytes, static_cast<int>(stones.size()));
            for (const Point stone : stones) append_on(board, bytes, stone.row * board.size() + stone.column);
        }
    }
    return bytes;
}

Puzzle take_problem(std::string_view& bytes) {
    const std::size_t kind = take_small(bytes);
    if (kind / 4 >= kRules.size()) throw Error(tr("it is from a newer version of Gomoku"));
    const auto length = static_cast<int>(take_small(bytes));
    Board board(static_cast<int>(take_small(bytes)));
    for (const Colour colour : kColours) {
        for (int left = take_on(board, bytes); left > 0; --left) {
            const int index = take_on(board, bytes);
            const Point stone{index / board.size(), index % board.size()};
            require_whole(board.is_free(stone));
            board.set(stone, colour);
        }
    }
    return {kind % 4 >= 2 ? Puzzle::Goal::Defend : Puzzle::Goal::Win, length, 0,
            Game(kRules.at(kind / 4), board, kind % 2 == 1 ? Colour::White : Colour::Black)};
}

HandIn hand_in_from(std::string_view bytes) {
    HandIn work;
    work.set = take_number<std::uint32_t>(bytes);
    work.serial = take_number<std::uint32_t>(bytes);
    work.pupil = take_name(bytes);
    work.gradings.resize(take_small(bytes));
    require_whole(!work.gradings.empty());
    check_problem_count(work.gradings.size());
    for (std::size_t index = 0, four = 0; index < work.gradings.size(); ++index, four /= 4) {
        if (index % 4 == 0) four = take_small(bytes);
        work.gradings[index] = static_cast<Grading>(four % 4);
    }
    return work;
}

}  // namespace

std::string code_of(const ProblemSet& set) {
    return sealed(bytes_of(set));
}

ProblemSet set_in(std::string_view text) {
    const std::string link = lower_case(letters_of(text, "#="));
    const std::size_t mark = link.find(kSetInLink);
    const std::string content =
        unsealed(letters_of(link.substr(mark == std::string::npos ? 0 : mark + kSetInLink.size())));
    std::string_view bytes = content;
    ProblemSet set{take_name(bytes)};
    while (!bytes.empty()) {
        check_problem_count(set.problems.size() + 1);
        set.problems.push_back(take_problem(bytes));
    }
    return set;
}

std::uint32_t id_of(const ProblemSet& set) {
    return checksum_of(bytes_of(set));
}

std::size_t HandIn::count(Grading grading) const {
    return static_cast<std::size_t>(std::ranges::count(gradings, grading));
}

std::string score_of(const HandIn& work) {
    const std::size_t helped = work.count(Grading::Helped);
    return tr("Solved: {number} of {all}",
              {{"number", work.count(Grading::Solved)}, {"all", work.gradings.size()}}) +
           (helped == 0 ? "" : " · " + tr("With help: {number}", {{"number", helped}}));
}

std::string line_of(const HandIn& work) {
    std::string bytes;
    append_number(bytes, work.set);
    append_number(bytes, work.serial);
    append_name(bytes, work.pupil);
    append_small(bytes, work.gradings.size());
    for (std::size_t first = 0; first < work.gradings.size(); first += 4) {
        std::size_t four = 0;
        for (std::size_t index = std::min(first + 4, work.gradings.size()); index-- > first;)
            four = 4 * four + static_cast<std::size_t>(work.gradings[index]);
        append_small(bytes, four);
    }
    return fmt::format("{} {}/{} {}-{}", work.pupil, work.count(Grading::Solved), work.gradings.size(),
                       kLineMark, sealed(bytes));
}

PastedLines hand_ins_in(std::string_view text) {
    const std::string letters = letters_of(text);
    PastedLines lines;
    for (std::size_t mark = letters.find(kLineMark); mark != std::string::npos;) {
        const std::size_t start = mark + kLineMark.size();
        mark = letters.find(kLineMark, start);
        try {
            lines.read.push_back(
                hand_in_from(unsealed(std::string_view(letters).substr(start, mark - start))));
        } catch (const Error&) {
            ++lines.unreadable;
        }
    }
    return lines;
}

}  // namespace gomoku::coach
