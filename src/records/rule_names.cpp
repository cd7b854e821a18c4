#include "gomoku/records/rule_names.hpp"

#include <array>
#include <string>

#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::records {

namespace {

struct RuleWords {
    std::optional<Rule> rule;
    std::string_view words;
};

/// The first row with a match decides, so "Caro, exact five" is Caro, and "free Renju" is Renju.
constexpr std::array<RuleWords, 6> kRuleWords{{
    {std::nullopt, "non-renju omok pente ninuki connect6 오목룰 六子棋"},
    {Rule::Caro, "caro каро"},
    {Rule::Freestyle, "无禁 無禁 不禁 没有禁 沒有禁 禁手なし 禁じ手なし 禁手無 禁じ手無 禁手无"},
    {Rule::Renju,
     "renju lianzhu rif yamaguchi soosyrv soosorv taraguchi tarannikov 连珠 連珠 聯珠 有禁 禁手 山口 索索夫 "
     "れんじゅ 렌주 рэндзю рендзю ямагу соосырв тарагу"},
    {Rule::Freestyle, "free 自由 フリー 자유 свободн фристайл"},
    {Rule::Standard, "standard exact swap2 标准 標準 スタンダード 표준 고모쿠 стандарт"},
}};

/// A Latin word must start where a word of the text does, or "verified" would hold "rif".
bool mentions(std::string_view text, std::string_view word) {
    const auto is_latin = [](char mark) { return mark >= 'a' && mark <= 'z'; };
    for (auto place = text.find(word); place != std::string_view::npos; place = text.find(word, place + 1)) {
        if (place == 0 || !is_latin(word[0]) || !is_latin(text[place - 1])) return true;
    }
    return false;
}

/// "GomokuStandard" as "Gomoku Standard".
std::string with_words_apart(std::string_view text) {
    std::string apart;
    for (const char mark : text) {
        if (mark >= 'A' && mark <= 'Z' && !apart.empty() && apart.back() >= 'a' && apart.back() <= 'z')
            apart += ' ';
        apart += mark;
    }
    return apart;
}

}  // namespace

std::optional<Rule> rule_called(std::string_view text) {
    constexpr long long kLastRuleNumber = 9;
    if (const auto number = to_integer(text))
        return *number >= 0 && *number <= kLastRuleNumber ? std::optional(rule_numbered(*number))
                                                          : std::nullopt;
    for (const Rule rule : kRules) {
        if (lower_case(text) == lower_case(name_of(rule)) || rule_named(text) == rule) return rule;
    }
    const std::string plain = folded(with_words_apart(text));
    for (const auto& [rule, words] : kRuleWords) {
        for (const std::string_view word : split(words)) {
            if (mentions(plain, folded(word))) return rule;
        }
    }
    return std::nullopt;
}

std::string unknown_rule_note(std::string_view stated, Rule used) {
    return tr("The rule {text} is not known here, so the game is read under the {rule} rule.",
              {{"text", excerpt(stated)}, {"rule", label_of(used)}});
}

}  // namespace gomoku::records
