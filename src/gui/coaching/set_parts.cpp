#include "gomoku/gui/coaching/set_parts.hpp"

namespace gomoku::gui {

void edit_own_set(Context& context, std::uint32_t key,
                  const std::function<void(coach::ProblemSet&)>& change) {
    try {
        change_classwork(context, [&](coach::Classwork& classwork) {
            coach::ProblemSet set = classwork.own_set(key);
            change(set);
            classwork.keep({key, std::move(set)});
        });
    } catch (const Error& error) {
        context.problems.push_back(tr("Nothing was added: {cause}.", {{"cause", error.what()}}));
    }
}

BoardPicture picture_of(const Context& context, const coach::ProblemSet& set, std::size_t problem) {
    return BoardPicture::of(problem < set.problems.size() ? set.problems[problem].game : Game(),
                            context.settings->notation);
}

Node grading_icon(coach::Grading grading) {
    constexpr std::array<std::pair<Icon, Tone>, 4> kLooks{{{Icon::Minus, Tone::Muted},
                                                           {Icon::Close, Tone::Bad},
                                                           {Icon::Bulb, Tone::Caution},
                                                           {Icon::Check, Tone::Good}}};
    const auto [icon, tone] = kLooks.at(static_cast<std::size_t>(grading));
    Node node = ui::icon(icon, tone, 18);
    node.label = label_of(grading);
    return node;
}

Dialog deletion_question(std::string title, std::string text, Callback remove) {
    return {
        std::move(title),
        std::move(text),
        {{"keep", tr("Cancel"), {}, {}, Emphasis::Primary}, {"confirm", tr("Delete"), std::move(remove)}}};
}

}  // namespace gomoku::gui
