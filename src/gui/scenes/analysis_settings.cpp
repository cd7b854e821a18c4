#include "gomoku/gui/scenes/analysis_settings.hpp"

#include <set>

#include "gomoku/bots/levels.hpp"

namespace gomoku::gui {

using storage::AnalysisSettings;

namespace {

Node number_list(Context& context, const char* id, int AnalysisSettings::*value, std::set<int> offered,
                 const std::function<std::string(int)>& label_for, double row_height) {
    const int now = context.settings->analysis.*value;
    offered.insert(now);
    const std::vector<int> numbers(offered.begin(), offered.end());
    std::vector<ui::Option> options;
    options.reserve(numbers.size());
    for (const int number : numbers) options.push_back({std::to_string(number), label_for(number)});
    const auto set = [&context, value, numbers](std::size_t index) {
        context.settings.change(
            [&](storage::Settings& settings) { settings.analysis.*value = numbers[index]; });
    };
    return ui::drop_down(id, std::move(options),
                         static_cast<std::size_t>(std::distance(offered.begin(), offered.find(now))), set,
                         row_height);
}

Node thread_list(Context& context, double row_height) {
    std::set<int> offered{0, bots::all_threads()};
    for (int threads = 1; threads < bots::all_threads(); threads *= 2) offered.insert(threads);
    const auto label_for = [](int threads) {
        return threads == 0 ? tr("Threads: all but one") : tr("Threads: {number}", {{"number", threads}});
    };
    return number_list(context, "analysis-threads", &AnalysisSettings::threads, offered, label_for,
                       row_height);
}

Node stored_results(Scene& scene) {
    analysis::BackgroundStore& store = scene.context().analysis.store();
    const std::int64_t count = store.size().value_or(0);
    const auto confirm = [&scene, &store] {
        scene.ask({tr("Forget all stored analysis?"),
                   tr("Every estimate and proof is lost. Games and studies stay."),
                   {{"keep", tr("Keep them"), {}, {}, Emphasis::Primary},
                    {"forget", tr("Forget"), [&store] { store.clear(); }}}});
    };
    return ui::row(ui::kGap,
                   ui::text(tr("Stored results: {number}", {{"number", count}}), ui::kSmall)
                       .named("stored-results")
                       .grown(),
                   ui::button({"forget-analysis", tr("Forget"), confirm, Icon::Bin}));
}

}  // namespace

Node analysis_choices(Scene& scene, double row_height) {
    Context& context = scene.context();
    std::set<int> megabytes{16, 64, 256, 1'024};
    if (sizeof(void*) == 8) megabytes.insert({4'096, 16'384});
    return ui::column(6,
                      number_list(
                          context, "analysis-lines", &AnalysisSettings::lines, {1, 2, 3, 4, 5, 6, 8, 10, 20},
                          [](int lines) {
                              return tr("Lines: {number}", {{"number", lines}});
                          },
                          row_height),
                      bots::all_threads() > 1 ? thread_list(context, row_height) : Node(),
                      number_list(
                          context, "analysis-memory", &AnalysisSettings::megabytes, megabytes,
                          [](int size) {
                              return tr("Memory: {megabytes} MB", {{"megabytes", size}});
                          },
                          row_height),
                      stored_results(scene));
}

}  // namespace gomoku::gui
