#include "gomoku/gui/study/topic.hpp"

#include <algorithm>

#include "gomoku/bots/balance.hpp"

namespace gomoku::gui {

ui::Option option_for(const Topic& topic) {
    switch (topic.kind) {
        case Topic::Kind::BlackWin: return {"black-win", tr("Find a forced win for Black")};
        case Topic::Kind::WhiteWin: return {"white-win", tr("Find a forced win for White")};
        case Topic::Kind::MoveMap: return {"map", tr("Moves that do not lose")};
        case Topic::Kind::Proof: return {"proof", tr("Prove this")};
        case Topic::Kind::Even: return {"even", tr("Even moves")};
        case Topic::Kind::Fifths: return {"fifths", tr("Fifth moves")};
        case Topic::Kind::Chosen: return {"chosen", tr("Only the moves I pick")};
        case Topic::Kind::Excluded: return {"excluded", tr("All but the moves I pick")};
        case Topic::Kind::Outside:
            return {topic.program, std::filesystem::path(topic.program).filename().string()};
        case Topic::Kind::Best: break;
    }
    return {"best", tr("Best moves")};
}

std::vector<Topic> topics_for(const Game& game, const storage::Settings& settings) {
    using enum Topic::Kind;
    std::vector<Topic> topics{{Best},  {BlackWin}, {WhiteWin}, {MoveMap},
                              {Proof}, {Chosen},   {Excluded}, {Even}};
    if (analysis::has_fifth_moves(game)) topics.push_back({Fifths});
    for (const std::string& program : settings.engines) topics.push_back({Outside, program});
    return topics;
}

std::optional<analysis::Question> question_on(const Topic& topic, const Game& game,
                                              const std::vector<Point>& picked,
                                              const storage::Settings& settings) {
    using Asked = analysis::Question::Kind;
    analysis::Question question = analysis::question_for(Asked::BestMoves, settings);
    switch (topic.kind) {
        case Topic::Kind::Best: break;
        case Topic::Kind::BlackWin: question.kind = Asked::BlackWin; break;
        case Topic::Kind::WhiteWin: question.kind = Asked::WhiteWin; break;
        case Topic::Kind::MoveMap: question.kind = Asked::MoveMap; break;
        case Topic::Kind::Proof: question.kind = Asked::Proof; break;
        case Topic::Kind::Even: question.kind = Asked::EvenMoves; break;
        case Topic::Kind::Fifths:
            question.lines = analysis::kMostFifths;
            question.among = bots::different_moves(game);
            break;
        case Topic::Kind::Chosen:
            question.lines = static_cast<int>(picked.size());
            question.among = picked;
            break;
        case Topic::Kind::Excluded: question.among = analysis::moves_besides(game, picked); break;
        case Topic::Kind::Outside:
            return analysis::Question{
                .kind = Asked::Outside, .time = settings.engine_time, .program = topic.program};
    }
    return topic.picks_points() && question.among.empty() ? std::nullopt : std::optional(question);
}

}  // namespace gomoku::gui
