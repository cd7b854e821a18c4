#include "gomoku/gui/study/claims.hpp"

#include "gomoku/gui/prospects.hpp"
#include "gomoku/records/claim.hpp"

namespace gomoku::gui {

void mark_claims(BoardPicture& picture, const StudyView& view) {
    const records::GameTree& tree = view.editor().tree();
    const Colour mover = view.editor().record().to_move_at(view.editor().node());
    for (const records::GameTree::Node reply : tree.replies(view.editor().node())) {
        const auto claim = records::claim_at(tree, reply);
        if (!claim) continue;
        const Point point = tree.move(reply).value();
        if (auto proof = view.known_at(reply).proof) {
            proof->moves += proof->winner == mover ? 1 : 0;
            picture.add_sign(point, sign_for({{point}, proof}, mover));
        } else if (claim->says('w') || claim->says('l') || claim->says('d')) {
            std::string text = claim->says('w') ? "+" : claim->says('l') ? "−" : "=";
            if (const auto moves = claim->moves())
                text += std::to_string(*moves + (claim->says('w') ? 1 : 0));
            picture.add_sign(point, {Sign::Kind::Statistic, text + '?'});
        }
    }
}

std::string verdict_in_words(const StudyView& view) {
    const records::GameTree::Node node = view.editor().node();
    const auto claim = records::claim_at(view.editor().tree(), node);
    if (!claim) {
        const auto is_claimed = [&](auto reply) {
            return records::claim_at(view.editor().tree(), reply).has_value();
        };
        return std::ranges::any_of(view.editor().tree().replies(node), is_claimed)
                   ? tr("Squares with a question mark are the file's claims.")
                   : "";
    }
    if (const auto proof = view.known_at(node).proof) return proof_in_words(*proof);
    const bool is_blacks_turn = view.editor().record().to_move_at(node) == Colour::Black;
    if (claim->says(is_blacks_turn ? 'l' : 'w'))
        return tr("The file claims that Black wins. Not proved here.");
    if (claim->says(is_blacks_turn ? 'w' : 'l'))
        return tr("The file claims that White wins. Not proved here.");
    if (claim->says('d')) return tr("The file claims a draw. Not proved here.");
    if (claim->depth() <= 0) return {};
    const int score = is_blacks_turn ? claim->score : -claim->score;
    return tr("The file's score for Black: {score}, at depth {depth}.",
              {{"score", (score > 0 ? "+" : "") + std::to_string(score)}, {"depth", claim->depth()}});
}

}  // namespace gomoku::gui
