#include "gomoku/terminal/opening_answers.hpp"

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/rules/symmetry.hpp"
#include "gomoku/terminal/gomocup_board.hpp"

namespace gomoku::terminal {

namespace {

constexpr std::size_t kBeforeTheFifth = 4;

void insist(Match& match, const Action& action) {
    if (match.apply(match.on_turn(), action))
        throw Error("the opening rule does not allow these stones or this number");
}

/// Goes past a question about the colours without settling more than it must.
void keep_colours(Match& match) {
    const Prompt prompt = match.prompt().value();
    if (prompt.task != Task::Choose) return;
    const bool is_black = match.colour_of(prompt.actor) == Colour::Black;
    insist(match, action::Choose{prompt.may_defer() ? Choice::Defer
                                 : is_black         ? Choice::Black
                                                    : Choice::White});
}

void require_stones(std::span<const Point> stones, std::size_t count) {
    if (stones.size() != count)
        throw Error(fmt::format("this step takes {} stones, not {}", count, stones.size()));
}

std::string yixin_text(Point point) {
    return fmt::format("{} {}", point.column, point.row);
}

}  // namespace

OpeningAnswers::OpeningAnswers(Game empty, engine::Engine& engine, const engine::Limits& limits,
                               Random& random, std::stop_token stop)
    : empty_(std::move(empty)),
      engine_(engine),
      effort_{limits.nodes},
      random_(random),
      stop_(std::move(stop)) {
    // A command takes up to three actions, and none of them gains much from a longer look.
    constexpr Milliseconds kLongest{30'000};
    effort_.time = std::min(limits.time.value_or(kLongest), kLongest) / 3;
}

Match OpeningAnswers::replayed(Opening opening, std::span<const Point> stones) const {
    if (empty_.board().size() < opening_rule(opening).least_size)
        throw Error("the board is too small for this opening");
    Match match(empty_, opening);
    for (const Point stone : stones) {
        keep_colours(match);
        if (match.apply(match.on_turn(), action::Place{stone}))
            throw Error("a stone cannot go on " + protocol_text(stone));
    }
    return match;
}

Action OpeningAnswers::decide(Match& match) {
    const std::vector<Action> actions = bots::opening_actions(match, engine_, effort_, random_, stop_);
    for (const Action& action : actions) insist(match, action);
    return actions.front();
}

OpeningAnswers::Swap2Answer OpeningAnswers::swap2(std::span<const Point> stones) {
    if (!stones.empty() && stones.size() != 3 && stones.size() != 5)
        throw Error("SWAP2BOARD takes 0, 3 or 5 stones");
    Match match = replayed(Opening::Swap2, stones);
    const Player brain = match.on_turn();
    Swap2Answer answer;
    while (match.is_in_opening() && match.on_turn() == brain) {
        const Action action = decide(match);
        if (const auto* place = std::get_if<action::Place>(&action)) answer.added.push_back(place->point);
    }
    answer.takes_white = !match.is_in_opening() && match.colour_of(brain) == Colour::White;
    return answer;
}

OpeningAnswers::Lines OpeningAnswers::yixin_swap2(int step, std::span<const Point> stones) {
    if (step == 1) stones = {};
    if (step > 1) require_stones(stones, step == 2 ? 3 : 5);
    const Swap2Answer answer = swap2(stones);
    if (answer.added.empty())
        return {fmt::format("MESSAGE SWAP2 SWAP{} {}", step - 1, answer.takes_white ? "NO" : "YES")};
    Lines lines;
    for (const Point point : answer.added)
        lines.push_back(
            fmt::format("MESSAGE SWAP2 MOVE{} {}", stones.size() + lines.size() + 1, yixin_text(point)));
    return lines;
}

OpeningAnswers::Lines OpeningAnswers::yixin_soosorv(int step, int fifths, std::span<const Point> stones) {
    if (step == 6) return picked_fifth(stones);
    require_stones(stones, step == 1 ? 0 : step <= 3 ? 3 : kBeforeTheFifth);
    Match match = replayed(Opening::Soosorv8, stones);
    if (step >= 4) insist(match, action::Declare{fifths});
    if (step == 2 || step == 4) {
        decide(match);
        return {fmt::format("MESSAGE SOOSORV SWAP{} {}", step / 2,
                            match.holder_of(Colour::Black) == Player::First ? 'N' : 'Y')};
    }
    keep_colours(match);
    Lines lines;
    while (match.prompt().value().task == Task::Place) {
        const Point point = std::get<action::Place>(decide(match)).point;
        lines.push_back(
            fmt::format("MESSAGE SOOSORV MOVE{} {}", match.game().moves().size(), yixin_text(point)));
    }
    if (step == 3) lines.back() += fmt::format(" {}", std::get<action::Declare>(decide(match)).count);
    if (step != 5) return lines;
    lines.emplace_back("MESSAGE SOOSORV MOVE5 REFRESH");
    while (match.prompt().value().task == Task::Offer) decide(match);
    for (const Point offer : match.offers()) lines.push_back("MESSAGE SOOSORV MOVE5 " + yixin_text(offer));
    lines.emplace_back("MESSAGE SOOSORV MOVE5 DONE");
    return lines;
}

OpeningAnswers::Lines OpeningAnswers::picked_fifth(std::span<const Point> stones) {
    if (stones.size() <= kBeforeTheFifth)
        throw Error("this step takes four stones and the fifth moves on offer");
    Match match = replayed(Opening::Soosorv8, stones.first(kBeforeTheFifth));
    // Yixin-Board lets a player offer symmetric moves, and would wait for ever after a refusal.
    const std::vector<Point> offers =
        Twins(match.game().board()).first_of_each({stones.begin() + kBeforeTheFifth, stones.end()});
    insist(match, action::Declare{static_cast<int>(offers.size())});
    keep_colours(match);
    for (const Point offer : offers) insist(match, action::Offer{offer});
    return {"MESSAGE SOOSORV MOVE5C " + yixin_text(std::get<action::Place>(decide(match)).point)};
}

}  // namespace gomoku::terminal
