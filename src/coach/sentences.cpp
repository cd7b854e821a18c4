#include "gomoku/coach/sentences.hpp"

#include <algorithm>
#include <tuple>

#include <cmath>
#include "gomoku/base/translation.hpp"

namespace gomoku::coach {

namespace {

/// "d4-f6": the end with the earlier letter first, in either notation.
Argument span_of(const std::vector<Point>& stones, const Namer& namer) {
    std::array ends{namer(stones.front()), namer(stones.back())};
    const auto order = [](const std::string& name) { return std::tuple(name[0], name.size(), name); };
    if (order(ends[1]) < order(ends[0])) std::swap(ends[0], ends[1]);
    return {"span", ends[0] + '-' + ends[1]};
}

Shape shape_played(const Reason& reason) {
    return reason.played ? reason.played->effect.makes.shape : Shape::None;
}

std::string missed_win(const Reason& reason, const Argument& start) {
    const auto moves = static_cast<std::size_t>(reason.moves());
    switch (reason.combination) {
        case Motif::Five: return tr("A stone at {point} would have made five.", {start});
        case Motif::OpenFour: return tr("An open four at {point} would have won.", {start});
        case Motif::DoubleFour: return tr("A double four at {point} would have won.", {start});
        case Motif::FourThree: return tr("A four-three at {point} would have won.", {start});
        case Motif::DoubleThree: return tr("A double three at {point} would have won.", {start});
        case Motif::FoulTrap:
            return tr("A foul trap, starting at {point}, would have won: the block would be forbidden.",
                      {start});
        case Motif::Fours:
            return tr_n("There was a win by fours in {count} move, starting at {point}.",
                        "There was a win by fours in {count} moves, starting at {point}.", moves, {start});
        default: return tr("There was a win by threats, starting at {point}.", {start});
    }
}

std::string allowed_win(const Reason& reason, const Argument& start) {
    const auto moves = static_cast<std::size_t>(reason.moves());
    switch (reason.combination) {
        case Motif::Five: return tr("The opponent can make five at {point}.", {start});
        case Motif::OpenFour: return tr("The opponent can then win with an open four at {point}.", {start});
        case Motif::DoubleFour:
            return tr("The opponent can then win with a double four at {point}.", {start});
        case Motif::FourThree: return tr("The opponent can then win with a four-three at {point}.", {start});
        case Motif::DoubleThree:
            return tr("The opponent can then win with a double three at {point}.", {start});
        case Motif::FoulTrap:
            return tr(
                "The opponent can then win with a foul trap, starting at {point}: the block would be "
                "forbidden.",
                {start});
        case Motif::Fours:
            return tr_n("The opponent then has a win by fours in {count} move, starting at {point}.",
                        "The opponent then has a win by fours in {count} moves, starting at {point}.", moves,
                        {start});
        default: return tr("The opponent then has a win by threats, starting at {point}.", {start});
    }
}

std::string wrong_end(const Reason& reason, const Namer& namer) {
    const Point played = reason.played.value().point;
    const Argument span = span_of(reason.stones, namer);
    const auto is_inside = [&](Point point) {
        return reason.stones.front() < point && point < reason.stones.back();
    };
    const bool is_in_gap = is_inside(played) || is_inside(reason.better.value().point);
    return is_in_gap ? tr("This blocks the open three {span} in the wrong place.", {span})
                     : tr("This blocks the open three {span} at the wrong end.", {span});
}

std::string cause_of_loss(const Reason& reason, const Namer& namer) {
    if (reason.motif == Motif::UnblockedFour)
        return tr("This leaves the four {span} unblocked.", {span_of(reason.stones, namer)});
    if (reason.motif == Motif::UnblockedThree)
        return tr("This leaves the open three {span} unblocked.", {span_of(reason.stones, namer)});
    if (reason.motif == Motif::WrongEnd) return wrong_end(reason, namer);
    const bool is_by_fours = reason.combination != Motif::Threats && reason.combination != Motif::DoubleThree;
    if (is_by_fours && shape_played(reason) >= Shape::OpenThree)
        return tr("A three is too slow here, because fours come first.");
    return tr("This move loses by force.");
}

std::string loss(const Reason& reason, const Namer& namer) {
    const Argument start{"point", namer(reason.line.front())};
    if (reason.motif == Motif::WastedFour)
        return tr(
            "This four gains nothing: it is blocked at {point}, and then the opponent has a forced win.",
            {start});
    if (reason.motif == Motif::CounterFour && has_four(shape_played(reason)))
        return tr("The opponent blocks this four at {point} with a counter-four, and goes on to win.",
                  {start});
    return in_sequence({cause_of_loss(reason, namer), allowed_win(reason, start)});
}

std::string parry(const Reason& reason, const Namer& namer) {
    if (reason.motif == Motif::Five) return tr("This does not make five in a row.");
    if (reason.line.empty())
        return tr("This makes neither a four nor an open three, so it gives the opponent time to defend.");
    const Argument answer{"point", namer(reason.line.front())};
    const Shape shape = shape_played(reason);
    if (has_four(shape))
        return tr("This four is blocked at {point}, and the coach finds no win after that.", {answer});
    if (shape >= Shape::OpenThree)
        return tr("The opponent answers this three at {point}, and the coach finds no win after that.",
                  {answer});
    return tr(
        "This makes neither a four nor an open three. The opponent plays {point}, and the coach finds no win "
        "after that.",
        {answer});
}

std::string what_it_builds(Shape shape) {
    switch (shape) {
        case Shape::None: return {};
        case Shape::OpenTwo: return tr("A stone there makes a two with room to become an open three.");
        case Shape::ClosedThree: return tr("A stone there makes a three that can become a four.");
        case Shape::TwoLines: return tr("A stone there builds on two lines at once.");
        case Shape::OpenThree: return tr("A stone there makes an open three.");
        case Shape::DoubleThree: return tr("A stone there makes a double three.");
        case Shape::FourThree: return tr("A stone there makes a four-three.");
        default: return {};  // A four alone is no reason.
    }
}

std::string what_it_stops(const Effect& effect, const Namer& namer) {
    if (const auto& threat = effect.blocks) {
        return threat->kind == Threat::Kind::Four
                   ? tr("A stone there blocks the four {span}.", {span_of(threat->stones, namer)})
                   : tr("A stone there blocks the open three {span}.", {span_of(threat->stones, namer)});
    }
    switch (effect.denies.shape) {
        case Shape::None: return {};
        case Shape::OpenTwo:
        case Shape::ClosedThree: return tr("A stone there gets in the way of one of the opponent's lines.");
        case Shape::TwoLines:
            return tr("A stone there takes the point where two of the opponent's lines meet.");
        case Shape::OpenThree:
            return tr("A stone there takes a point where the opponent could make an open three.");
        case Shape::DoubleThree:
            return tr("A stone there takes the point where the opponent could make a double three.");
        case Shape::FourThree:
            return tr("A stone there takes the point where the opponent could make a four-three.");
        default: return tr("A stone there takes a point where the opponent could make a four.");
    }
}

std::string principle(const Reason& reason) {
    if (reason.principle == Reason::Principle::Centre)
        return tr("Begin near the centre, where lines have the most room.");
    if (reason.principle == Reason::Principle::Contact)
        return tr("Early on, play right beside the other stones, to block and to build at once.");
    return {};
}

std::string weakness(const Reason& reason, const Namer& namer) {
    if (reason.principle != Reason::Principle::None) return principle(reason);
    if (!reason.answer) return {};
    const Argument point{"point", namer(reason.answer->point)};
    return reason.answer->effect.makes.shape == Shape::OpenThree
               ? tr("The opponent can now take the lead with an open three at {point}.", {point})
               : tr("The opponent can now build on two lines at once at {point}.", {point});
}

std::string decision_at_fault(const OpeningError& error) {
    switch (error.task) {
        case Task::Choose: return tr("This was the wrong choice when the colours were on offer.");
        case Task::Declare:
            return tr("This number of fifth moves left one colour clearly better, for the opponent to take.");
        case Task::Offer: return tr("One of the fifth moves on offer was too weak, and White could keep it.");
        case Task::Pick: return tr("Another of the fifth moves on offer was worse for Black.");
        case Task::Place: break;
    }
    return error.was_for_balance
               ? tr("The opening was left uneven, and the opponent could take the better colour.")
               : tr("This stone leaves Black too many good fifth moves.");
}

std::string attack(const Step& step) {
    switch (step.effect.makes.shape) {
        case Shape::Five: return tr("Five in a row.");
        case Shape::OpenFour: return tr("An open four: only one of its two ends can be blocked.");
        case Shape::DoubleFour: return tr("A double four: only one of the two can be blocked.");
        case Shape::FourThree: return tr("A four-three: the four must be blocked, and the open three stays.");
        case Shape::Four: return tr("A four: it threatens five, and must be blocked.");
        case Shape::DoubleThree: return tr("A double three: it threatens an open four on either line.");
        case Shape::OpenThree: return tr("An open three: it threatens an open four.");
        default: break;
    }
    if (step.effect.blocks && step.effect.blocks->kind == Threat::Kind::Four)
        return tr("This blocks the four, and the threat still stands.");
    if (step.prepares == Shape::FourThree) return tr("A quiet move that threatens a four-three.");
    if (step.prepares == Shape::DoubleFour) return tr("A quiet move that threatens a double four.");
    if (step.prepares == Shape::DoubleThree) return tr("A quiet move that threatens a double three.");
    return tr("A quiet move that keeps up the threat of a forced win.");
}

}  // namespace

std::string in_sequence(std::initializer_list<std::string> sentences) {
    std::string text;
    for (const std::string& next : sentences) {
        if (next.empty()) continue;
        text = text.empty() ? next
                            : tr_in("two sentences", "{first} {second}", {{"first", text}, {"second", next}});
    }
    return text;
}

std::string fault(const Reason& reason, const Namer& namer) {
    switch (reason.kind) {
        case Reason::Kind::None: return {};
        case Reason::Kind::Foul:
            return reason.motif == Motif::ForbiddenBlock
                       ? tr("This block is on a forbidden point, so it loses at once.")
                       : tr("This point is forbidden, so the move loses at once.");
        case Reason::Kind::Missed: return missed_win(reason, {"point", namer(reason.line.front())});
        case Reason::Kind::Allows: return in_sequence({loss(reason, namer), principle(reason)});
        case Reason::Kind::Parried: return parry(reason, namer);
        case Reason::Kind::Worse: break;
    }
    if (reason.motif == Motif::WrongEnd) return wrong_end(reason, namer);
    if (reason.motif == Motif::WastedFour)
        return tr("This four is spent for nothing: it is blocked, and cannot be used later.");
    return weakness(reason, namer);
}

std::string remedy(const Reason& reason, const Namer& namer) {
    if (!reason.better || reason.is_missed_win()) return {};
    const Effect& effect = reason.better->effect;
    const Argument point{"point", namer(reason.better->point)};
    const bool blocks_it = reason.motif == Motif::WrongEnd || reason.motif == Motif::UnblockedFour ||
                           reason.motif == Motif::UnblockedThree;
    if (blocks_it && effect.blocks && effect.blocks->stones == reason.stones)
        return tr("Better was to block it at {point}.", {point});
    if (!reason.line.empty() && reason.line.front() == reason.better->point)
        return tr("Better was to take that point first.");
    if (reason.motif == Motif::CounterFour && has_four(effect.makes.shape))
        return tr("Better was a counter-four at {point}, which the opponent must answer first.", {point});
    const bool is_defence = reason.kind == Reason::Kind::Allows;
    const bool builds = effect.makes.shape >= (is_defence ? Shape::OpenThree : Shape::OpenTwo) &&
                        effect.makes.shape != Shape::Four;
    const bool stops = effect.blocks || !builds || effect.denies.shape > effect.makes.shape;
    const std::string deed = stops ? what_it_stops(effect, namer) : what_it_builds(effect.makes.shape);
    if (deed.empty() && fault(reason, namer).empty()) return {};
    return in_sequence({tr("Better was {point}.", {point}), deed});
}

std::string explanation(const Reason& reason, const Namer& namer) {
    return in_sequence({fault(reason, namer), remedy(reason, namer)});
}

std::string explanation(const OpeningError& error) {
    return in_sequence(
        {decision_at_fault(error),
         tr("The engine estimates that the chance of whoever decided this fell from {before}% to {after}%.",
            {{"before", std::lround(100 * error.chance_before)},
             {"after", std::lround(100 * error.chance_after)}})});
}

std::string praise(const Highlight& best) {
    if (best.kind == Highlight::Kind::Threat) return tr("This made an open three, which has to be answered.");
    if (best.kind == Highlight::Kind::Building)
        return tr("This added to a line that had room to grow, and gave nothing away.");
    const bool is_win = best.kind == Highlight::Kind::Win;
    switch (best.motif.value()) {
        case Motif::Five: return is_win ? tr("This made five.") : tr("This blocked a four in time.");
        case Motif::OpenFour:
            return is_win ? tr("This open four could not be stopped.")
                          : tr("This stopped an open three in time.");
        case Motif::DoubleFour:
            return is_win ? tr("This double four could not be stopped.")
                          : tr("This stopped a double four before it was made.");
        case Motif::FourThree:
            return is_win ? tr("This four-three could not be stopped.")
                          : tr("This stopped a four-three before it was made.");
        case Motif::DoubleThree:
            return is_win ? tr("This double three could not be stopped.")
                          : tr("This stopped a double three before it was made.");
        case Motif::FoulTrap:
            return is_win ? tr("This began a winning foul trap.") : tr("This escaped a foul trap.");
        case Motif::Fours:
            return is_win ? tr("This began a win by fours.") : tr("This stopped a win by fours.");
        default: return is_win ? tr("This began a win by threats.") : tr("This stopped a win by threats.");
    }
}

std::string narration(const Step& step, const Namer& namer) {
    if (step.is_attackers) return attack(step);
    const auto& blocked = step.effect.blocks;
    if (step.forbidden_block)
        return tr("There is no block at {point}, because that point is forbidden.",
                  {{"point", namer(step.forbidden_block)}});
    if (step.is_too_late) return tr("This stops one five, but not the other.");
    if (has_four(step.effect.makes.shape))
        return tr("A counter-four. It must be answered, but it only gains time.");
    if (step.leaves_a_three && blocked && blocked->kind == Threat::Kind::OpenThree)
        return tr("This blocks one open three, but the other remains.");
    if (!blocked) return tr("One try at a defence. The others lose too.");
    return blocked->kind == Threat::Kind::Four ? tr("Forced: this blocks the four.")
                                               : tr("This blocks the open three. Other defences lose too.");
}

}  // namespace gomoku::coach
