#include "gomoku/coach/classwork.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::coach {

namespace {

bool is_same_set(const HandIn& one, const HandIn& other) {
    return one.set == other.set && one.gradings.size() == other.gradings.size();
}

void keep_the_better(HandIn& ours, const HandIn& theirs) {
    std::ranges::transform(ours.gradings, theirs.gradings, ours.gradings.begin(),
                           [](Grading one, Grading other) { return std::max(one, other); });
}

HandIn stored_hand_in(const nlohmann::json& line) {
    const PastedLines lines = hand_ins_in(line.get<std::string>());
    if (lines.read.empty()) throw Error(tr("it was cut short or changed"));
    return lines.read.back();
}

std::string csv_text(std::string_view words) {
    const std::string plain(trimmed(plain_form(words)));
    const auto first = static_cast<unsigned char>(plain.empty() ? 'a' : plain.front());
    const bool could_be_computed = first < 0x80 && std::isalpha(first) == 0;
    return fmt::format("\"{}{}\"", could_be_computed ? "'" : "", replaced(words, "\"", "\"\""));
}

}  // namespace

bool Assignment::grade(std::size_t problem, bool is_solved, bool is_flawless) {
    Grading& grading = work.gradings.at(problem);
    if (grading >= Grading::Helped || (is_flawless && !is_solved)) return false;
    const Grading now = !is_solved                                   ? Grading::Unsolved
                        : is_flawless && grading == Grading::Untried ? Grading::Solved
                                                                     : Grading::Helped;
    return std::exchange(grading, now) != now;
}

std::optional<std::size_t> Assignment::next_open(std::size_t problem) const {
    for (; problem < work.gradings.size(); ++problem) {
        if (work.gradings[problem] < Grading::Helped) return problem;
    }
    return std::nullopt;
}

std::size_t ClassResults::solvers_of(std::size_t problem) const {
    return static_cast<std::size_t>(std::ranges::count(
        pupils, Grading::Solved, [problem](const HandIn& work) { return work.gradings.at(problem); }));
}

std::string ClassResults::label() const {
    return title.empty() ? fmt::format("{} {:04X}", ProblemSet().label(), set % 0x10000) : title;
}

ProblemSet Classwork::own_set(std::uint32_t key) const {
    const auto found = std::ranges::find(own_sets, key, &OwnSet::key);
    return found == own_sets.end() ? ProblemSet() : found->set;
}

void Classwork::keep(OwnSet own) {
    std::erase_if(own_sets, [&](const OwnSet& other) { return other.key == own.key; });
    if (!own.set.problems.empty()) own_sets.insert(own_sets.begin(), std::move(own));
}

const Assignment* Classwork::assignment(std::uint32_t id) const {
    const auto found = std::ranges::find(assignments, id, [](const Assignment& one) { return one.work.set; });
    return found == assignments.end() ? nullptr : &*found;
}

Assignment* Classwork::assignment(std::uint32_t id) {
    return const_cast<Assignment*>(std::as_const(*this).assignment(id));
}

void Classwork::take_on(const ProblemSet& set, std::uint32_t serial) {
    if (!set.is_ready()) throw Error(tr("not every problem in it has a task"));
    const std::uint32_t id = id_of(set);
    if (assignment(id) != nullptr) return;
    const std::string pupil = assignments.empty() ? "" : assignments.front().work.pupil;
    assignments.insert(assignments.begin(),
                       {set, {id, serial, pupil, std::vector<Grading>(set.problems.size())}});
}

std::size_t Classwork::collect(const std::vector<HandIn>& lines) {
    std::size_t fresh = 0;
    for (const HandIn& work : lines) {
        const auto earlier = std::ranges::find_if(hand_ins, [&](const HandIn& other) {
            return is_same_set(other, work) && other.serial == work.serial && other.pupil == work.pupil;
        });
        if (earlier == hand_ins.end()) {
            hand_ins.insert(hand_ins.begin(), work);
            ++fresh;
            continue;
        }
        if (!std::ranges::equal(earlier->gradings, work.gradings, std::greater_equal())) ++fresh;
        keep_the_better(*earlier, work);
    }
    return fresh;
}

std::vector<ClassResults> Classwork::results() const {
    std::vector<ClassResults> tables;
    for (const HandIn& work : hand_ins) {
        const auto table = std::ranges::find_if(
            tables, [&](const ClassResults& results) { return is_same_set(results.pupils.front(), work); });
        if (table == tables.end()) {
            tables.push_back({work.set, {}, {work}});
        } else {
            table->pupils.push_back(work);
        }
    }
    for (ClassResults& table : tables) {
        std::ranges::stable_sort(table.pupils, {}, [](const HandIn& work) { return folded(work.pupil); });
        if (titles.contains(table.set)) table.title = titles.at(table.set);
    }
    return tables;
}

void Classwork::merge(const Classwork& other) {
    for (const OwnSet& theirs : other.own_sets) {
        const std::uint32_t id = id_of(theirs.set);
        if (std::ranges::any_of(own_sets, [id](const OwnSet& ours) { return id_of(ours.set) == id; }))
            continue;
        // A set that was changed in both places is kept twice.
        std::uint32_t key = theirs.key;
        while (!own_set(key).problems.empty()) ++key;
        own_sets.push_back({key, theirs.set});
    }
    for (const auto& [set, work] : other.assignments) {
        Assignment* ours = assignment(work.set);
        if (ours == nullptr) {
            assignments.push_back({set, work});
        } else if (ours->work.serial == work.serial || ours->work.pupil == work.pupil) {
            keep_the_better(ours->work, work);
            if (ours->work.pupil.empty()) ours->work.pupil = work.pupil;
        } else if (!ours->work.has_begun() && ours->work.pupil.empty()) {
            ours->work = work;
        } else if (work.has_begun()) {
            collect({work});  // Another pupil's, which is neither lost nor credited to this one.
        }
    }
    collect({other.hand_ins.rbegin(), other.hand_ins.rend()});
    titles.insert(other.titles.begin(), other.titles.end());
    if (site.empty()) site = other.site;
}

void to_json(nlohmann::json& out, const Classwork& classwork) {
    out = nlohmann::json::object();
    for (const auto& [key, set] : classwork.own_sets)
        out["own"].push_back({{"key", key}, {"set", code_of(set)}});
    for (const auto& [set, work] : classwork.assignments)
        out["given"].push_back({{"set", code_of(set)}, {"work", line_of(work)}});
    for (const HandIn& work : classwork.hand_ins) out["hand_ins"].push_back(line_of(work));
    if (!classwork.titles.empty()) out["titles"] = classwork.titles;
    if (!classwork.site.empty()) out["site"] = classwork.site;
}

void from_json(const nlohmann::json& in, Classwork& classwork) {
    const auto list = [&](const char* key) { return in.value(key, nlohmann::json::array()); };
    const auto set_of = [](const nlohmann::json& entry) {
        return set_in(entry.at("set").get<std::string>());
    };
    for (const nlohmann::json& own : list("own"))
        classwork.own_sets.push_back({own.at("key").get<std::uint32_t>(), set_of(own)});
    for (const nlohmann::json& given : list("given")) {
        const auto& [set, work] =
            classwork.assignments.emplace_back(Assignment{set_of(given), stored_hand_in(given.at("work"))});
        if (!set.is_ready() || work.set != id_of(set) || work.gradings.size() != set.problems.size())
            throw Error(tr("it was cut short or changed"));
    }
    for (const nlohmann::json& line : list("hand_ins")) classwork.hand_ins.push_back(stored_hand_in(line));
    list("titles").get_to(classwork.titles);
    classwork.site = in.value("site", "");
}

std::string label_of(Grading grading) {
    switch (grading) {
        case Grading::Solved: return tr_in("verdict", "Solved");
        case Grading::Helped: return tr("Solved with help");
        case Grading::Unsolved: return tr("Not solved");
        case Grading::Untried: break;
    }
    return tr("Not tried");
}

std::string csv_of(const ClassResults& results) {
    // Excel reads UTF-8 only after this mark.
    std::string csv = fmt::format("\uFEFF{},{},{}", csv_text(tr("Pupil")),
                                  csv_text(label_of(Grading::Solved)), csv_text(label_of(Grading::Helped)));
    for (std::size_t number = 1; number <= results.problems(); ++number) csv += fmt::format(",{}", number);
    for (const HandIn& work : results.pupils) {
        csv += fmt::format("\r\n{},{},{}", csv_text(work.pupil), work.count(Grading::Solved),
                           work.count(Grading::Helped));
        for (const Grading grading : work.gradings) csv += ',' + csv_text(label_of(grading));
    }
    return csv + "\r\n";
}

}  // namespace gomoku::coach
