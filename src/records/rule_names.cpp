#include "gomoku/records/rule_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"

namespace gomoku::records {

namespace {

struct Meaning {
    std::optional<Rule> rule{};
    std::optional<Opening> opening{};
};

struct Words {
    Meaning meaning;
    std::string_view words;
};

constexpr std::array<Words, 17> kWords{{
    {{},
     "gomoku rule rules opening international classic classical tournament 国际 國際 规则 規則 五子棋 ルール "
     "룰 гомоку правила правило"},
    {{Rule::Freestyle},
     "free freestyle 自由 フリー フリースタイル 자유 свободное свободные фристайл 无禁 無禁 无禁手 無禁手 "
     "不禁 没有禁手 "
     "沒有禁手 禁手なし 禁じ手なし 禁手無 禁手無し 禁じ手無し 无禁手连珠 無禁手連珠"},
    {{Rule::Standard},
     "standard exact exact-five exactly-five 标准 標準 スタンダード 표준 고모쿠 стандарт стандартное "
     "стандартные"},
    {{Rule::Renju},
     "renju free-renju standard-renju lianzhu tarannikov soosorv-5 soosyrv-5 taraguchi-5 taraguchi-7 连珠 "
     "連珠 聯珠 有禁 有禁手 禁手 れんじゅ 렌주 рэндзю рендзю"},
    {{Rule::Caro}, "caro standard-caro caro-exact-five каро"},
    {{Rule::LongCaro}, "long-caro caro-with-overlines"},
    {{Rule::Omok}, "omok омок オモク 오목룰"},
    {{{}, Opening::Free}, "free-opening"},
    {{{}, Opening::Pro}, "pro"},
    {{{}, Opening::LongPro}, "long-pro"},
    {{{}, Opening::Swap}, "swap"},
    {{{}, Opening::Swap1}, "swap1"},
    {{{}, Opening::Swap2}, "swap2"},
    {{{}, Opening::Rif}, "rif"},
    {{{}, Opening::Yamaguchi}, "yamaguchi 山口 ямагути ямагучи"},
    {{{}, Opening::Soosorv8}, "soosorv soosorv-8 soosyrv soosyrv-8 索索夫 索索夫-8 соосырв соосырв-8"},
    {{{}, Opening::Taraguchi10}, "taraguchi taraguchi-10 тарагучи тарагучи-10 тарагути тарагути-10"},
}};

/// Without case, accents, spaces and punctuation.
std::string bare_name(std::string_view name) {
    std::string bare = folded(name);
    std::erase_if(bare, [](unsigned char mark) { return mark < 0x80 && std::isalnum(mark) == 0; });
    return bare;
}

/// Longest first among those that start alike.
const std::map<std::string, Meaning, std::greater<>>& vocabulary() {
    static const auto known = [] {
        std::map<std::string, Meaning, std::greater<>> all;
        for (const auto& [meaning, words] : kWords) {
            for (const std::string_view word : split(words)) all.emplace(bare_name(word), meaning);
        }
        return all;
    }();
    return known;
}

/// Returns false if the two contradict each other.
template <class Value>
bool join(std::optional<Value>& known, std::optional<Value> more) {
    if (!known) known = more;
    return !more || known == more;
}

/// Nothing at all unless every word is known.
Meaning meaning_of(std::string_view name) {
    constexpr std::size_t kLongestName = 200;
    if (name.size() > kLongestName) return {};
    const std::string bare = bare_name(name);
    Meaning whole;
    for (std::string_view rest = bare; !rest.empty();) {
        const auto word = std::find_if(vocabulary().begin(), vocabulary().end(),
                                       [&](const auto& known) { return rest.starts_with(known.first); });
        if (word == vocabulary().end() || !join(whole.rule, word->second.rule) ||
            !join(whole.opening, word->second.opening))
            return {};
        rest.remove_prefix(word->first.size());
    }
    return whole;
}

}  // namespace

std::optional<Rule> rule_called(std::string_view name) {
    constexpr long long kLastRuleNumber = 9;
    if (const auto number = to_integer(name))
        return *number >= 0 && *number <= kLastRuleNumber ? std::optional(rule_numbered(*number))
                                                          : std::nullopt;
    const auto [rule, opening] = meaning_of(name);
    if (rule || !opening) return rule;
    if (opening_rule(*opening).is_renjus) return Rule::Renju;
    return opening == Opening::Swap2 ? std::optional(Rule::Standard) : std::nullopt;
}

std::optional<Opening> opening_called(std::string_view name) {
    return meaning_of(name).opening;
}

void settle_rule(Record& record, std::string_view stated, Notes& notes) {
    if (const auto rule = rule_called(stated)) {
        record.rule = *rule;
        return;
    }
    infer_rule(record);
    if (const auto number = to_integer(stated)) record.rule = rule_numbered(*number);
    // As in "Renju (club night)".
    record.rule = rule_called(stated.substr(0, stated.find_first_of(",;:("))).value_or(record.rule);
    if (!stated.empty()) {
        notes.push_back(unknown_rule_note(stated, record.rule));
    } else if (record.rule != Rule::Freestyle) {
        notes.push_back(
            tr("The file names no rule. The {rule} rule is assumed, since play goes on past a row that would "
               "otherwise win.",
               {{"rule", label_of(record.rule)}}));
    }
}

std::string unknown_rule_note(std::string_view stated, Rule used) {
    return tr("The rule {text} is not known here, so the game is read under the {rule} rule.",
              {{"text", excerpt(stated)}, {"rule", label_of(used)}});
}

}  // namespace gomoku::records
