#include "gomoku/gui/study/explorer_pane.hpp"

#include <cmath>

#include "gomoku/gui/scenes/filter_scene.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/gui/study/game_row.hpp"
#include "gomoku/gui/study/place_row.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/rules/position_key.hpp"

namespace gomoku::gui {

namespace {

/// Black's wins, the draws and White's wins, as shares of the games that have a result.
Node results_bar(std::array<double, 3> counts) {
    const double sum = counts[0] + counts[1] + counts[2];
    return ui::picture({60, 18}, [counts, sum](Canvas& canvas, Box box, ui::WidgetState) {
        const std::array grounds{ui::kBlack, Rgba{112, 106, 98}, ui::kWhite};
        Box part{box.x, box.y, 0, box.height};
        for (std::size_t index = 0; index < counts.size() && sum > 0; ++index) {
            part = {part.right(), box.y, box.width * counts[index] / sum, box.height};
            canvas.fill(part, grounds[index]);
            if (part.width >= 34)
                canvas.text(std::to_string(std::lround(100 * counts[index] / sum)) + '%', part,
                            {ui::kSmallestText, {}, true, Align::Centre},
                            index == 2 ? ui::kBlack : ui::kWhite);
        }
        canvas.frame(box, 2, 1, canvas[Tone::Edge]);
    });
}

std::string results_of(const study::Tally& tally) {
    return tr(
        "Black won {black} · Drawn {drawn} · White won {white}",
        {{"black", tally.wins[Colour::Black]}, {"drawn", tally.draws}, {"white", tally.wins[Colour::White]}});
}

}  // namespace

ExplorerPane::ExplorerPane(Scene& scene, StudyView& view) : scene_(scene), view_(view) {
    use(view.context.collection ? Source::File : Source::Book);
}

void ExplorerPane::use(Source source) {
    filter_.reset();
    source_ = source == Source::File && !view_.context.collection ? Source::Book : source;
    games_ = source_ == Source::File ? view_.context.collection : nullptr;
    if (source_ != Source::OwnGames && put_aside_) view_.context.game_filter = *std::exchange(put_aside_, {});
    if (source_ != Source::OwnGames) return;
    file_.clear();
    reading_.start([folders = view_.context.folders](const records::OnProgress& progress) {
        return study::Collection::of_player(folders, progress);
    });
}

void ExplorerPane::read(const std::filesystem::path& file, const std::string& encoding) {
    file_ = file;
    reading_.start(
        [databases = view_.context.databases(), file, encoding](const records::OnProgress& progress) {
            return databases.open_with_games(file, encoding, progress);
        });
}

void ExplorerPane::ask_for_database() {
    scene_.ask_for_game_file([this](Scene& dialog, const std::filesystem::path& file) {
        read(file, {});
        dialog.pop();
    });
}

Wake ExplorerPane::update(Milliseconds /*elapsed*/) {
    try {
        if (auto games = reading_.poll()) {
            games_ = std::make_shared<study::Collection>(std::move(*games));
            source_ = file_.empty() ? Source::OwnGames : Source::File;
            if (source_ == Source::File) {
                view_.context.collection = games_;
                view_.context.game_filter = {};
                put_aside_.reset();
            } else if (!put_aside_) {
                put_aside_ = std::exchange(view_.context.game_filter, {});
            }
            remembered_ = view_.context.databases().list();
            filter_.reset();
        }
    } catch (const Error& error) {
        scene_.report(file_.empty() ? view_.context.folders.data : file_, Error(error.what()));
    }
    if (!games_ && !reading_.is_active()) source_ = Source::Book;
    if (filter_ != view_.context.game_filter) {
        filter_ = view_.context.game_filter;
        selection_ = games_ ? games_->select(*filter_) : study::Selection();
        position_.reset();
    }
    const Game game = view_.editor().game();
    if (!position_ || position_->board() != game.board() || position_->to_move() != game.to_move() ||
        position_->rule() != game.rule())
        look_up(game);
    return reading_.is_active() ? kSoon : kNever;
}

void ExplorerPane::look_up(const Game& game) {
    position_ = game;
    hovered_.reset();
    found_ = games_ ? games_->explore(game, selection_) : study::Exploration();
    habits_ = games_ ? study::habits_of(*games_, found_.games, selection_.player, game) : study::Habits();
    moves_.clear();
    for (const auto& [point, tally] : found_.moves) moves_.push_back({.point = point, .tally = tally});
    if (source_ == Source::Book) {
        for (const auto& [point, chance] : study::book_moves(game)) moves_.push_back({point, chance});
    }
    // A mirror image of a move that the tree has would only double it.
    const PositionKey key(game);
    const records::GameTree& tree = view_.editor().tree();
    for (const records::GameTree::Node reply : tree.replies(view_.editor().node())) {
        for (Entry& entry : moves_) {
            if (key.are_alike(entry.point, tree.move(reply))) entry.point = tree.move(reply).value();
        }
    }
}

void ExplorerPane::mark(BoardPicture& picture, Move pointed) const {
    // A row that was scrolled away under the mouse is never told that the mouse has left.
    const Move hovered = pointed ? Move() : hovered_;
    constexpr std::size_t kMostMarked = 13;
    for (std::size_t index = 0; index < std::min(moves_.size(), kMostMarked); ++index) {
        const Entry& entry = moves_[index];
        if (entry.point == hovered) continue;
        const std::string figure = entry.tally
                                       ? std::to_string(100 * entry.tally->games / found_.total.games) + '%'
                                   : entry.chance ? std::to_string(*entry.chance) + '%'
                                                  : "·";
        picture.add_sign(entry.point, {Sign::Kind::Statistic, figure});
    }
    if (hovered)
        picture.show_line({&hovered, 1}, position_.value().to_move(), position_.value().moves().size() + 1);
}

void ExplorerPane::open_game(std::size_t number) {
    study::OpenedStudy opened = study::study_document(
        games_->document(number), title_of_game(*games_, number), view_.context.folders.drafts());
    const study::Meeting meeting = study::meeting_of(opened.study->editor().record(), position_.value());
    opened.study->cursor().look_at(meeting.node);
    scene_.push<StudyScene>(std::move(opened), StudyScene::Start{.turn = meeting.turn.then(view_.turn)});
}

/// What the one player of the filter decided here.
std::string ExplorerPane::habits() const {
    std::string words;
    if (habits_.swapped + habits_.kept > 0)
        words += '\n' + tr("Swapped: {swapped} · Kept the colour: {kept}",
                           {{"swapped", habits_.swapped}, {"kept", habits_.kept}});
    if (habits_.deferred > 0)
        words += '\n' + tr("Left the choice for later: {number}", {{"number", habits_.deferred}});
    const auto commonest_first = [](const auto& counts, const auto& name_of) {
        std::multimap<std::size_t, std::string, std::greater<>> names;
        for (const auto& [value, count] : counts) names.emplace(count, name_of(value));
        std::string list;
        for (const auto& [count, name] : names)
            list += (list.empty() ? "" : ", ") + name + " (" + std::to_string(count) + "×)";
        return list;
    };
    if (!habits_.declared.empty())
        words += '\n' + tr("Fifth moves: {count}",
                           {{"count", commonest_first(habits_.declared,
                                                      [](int number) { return std::to_string(number); })}});
    if (!habits_.offered.empty())
        words +=
            '\n' + tr("Offered: {points}", {{"points", commonest_first(habits_.offered, view_.namer())}});
    return words;
}

std::string ExplorerPane::summary() const {
    if (source_ == Source::Book)
        return moves_.empty()
                   ? tr("The book ends here. It has only a few lines of each Renju opening, up to "
                        "the sixth move.")
                   : tr("Our engine's estimates under Renju. A number on the board is Black's chance.");
    if (found_.total.games > 0)
        return tr_n("{count} game", "{count} games", found_.total.games) + '\n' + results_of(found_.total) +
               habits();
    if (selection_.games.empty() && games_ && games_->size() > 0) return tr("No game matches the filter.");
    if (found_.under_other_rules == 0) return tr("No game reached this position.");
    return tr_n("{count} game reached this position, but not under the {rule} rule.",
                "{count} games reached this position, but not under the {rule} rule.",
                found_.under_other_rules, {{"rule", label_of(view_.editor().record().rule)}});
}

Node ExplorerPane::move_row(const Entry& entry, double height) {
    const Game& game = position_.value();
    const std::string name = view_.namer()(entry.point);
    const bool makes_opening = game.board().stone_count() == 2 && !game.outcome();
    const auto opening = makes_opening ? named_opening(game.after(entry.point)) : std::nullopt;
    Node row = ui::row(ui::kGap, ui::text(name, ui::kStrong).at_least(30, 0));
    if (opening) row.add(ui::text(label_of(*opening), ui::kSmall).at_least(100, 0));
    if (const auto& tally = entry.tally) {
        const auto real = [](std::size_t count) { return static_cast<double>(count); };
        row.add(ui::text(std::to_string(tally->games), {13, Tone::Text, false, Align::End}).at_least(46, 0));
        row.add(results_bar(
                    {real(tally->wins[Colour::Black]), real(tally->draws), real(tally->wins[Colour::White])})
                    .grown());
        row.tooltip = results_of(*tally);
    }
    if (entry.chance) row.add(results_bar({1.0 * *entry.chance, 0, 100.0 - *entry.chance}).grown());
    row.role = ui::Role::Button;
    row.label = name;
    row.press = [this, point = entry.point] { view_.play(point); };
    row.hover = [this, point = entry.point](std::optional<Vec> mouse, const ui::Placement&) {
        const Move before = hovered_;
        if (mouse) hovered_ = point;
        if (!mouse && hovered_ == point) hovered_.reset();
        return hovered_ != before;
    };
    return std::move(row).named("next." + name).padded(10, 0).at_least(0, height).filled(Tone::Well);
}

/// The summary, the next moves, and then the games.
Node ExplorerPane::entries(double row_height) {
    const auto make = [this, row_height](int row) {
        if (row == 0)
            return ui::column(0,
                              users_text(games_ ? view_.context.game_filter.label() : "",
                                         ui::kSmall.in(Tone::Accent)),
                              ui::text(summary(), ui::kSmall).named("summary"))
                .padded(4, 0);
        const auto index = static_cast<std::size_t>(row - 1);
        if (index < moves_.size()) return move_row(moves_[index], row_height);
        const std::size_t number = found_.games[index - moves_.size()];
        return game_row(*games_, number, [this, number] { open_game(number); });
    };
    return ui::list("entries." + std::to_string(view_.editor().node()),
                    {static_cast<int>(1 + moves_.size() + found_.games.size()), make}, 3);
}

Node ExplorerPane::sources(double row_height) {
    std::vector<ui::Option> options{{"book", tr("Opening book")}, {"own", tr("My games")}};
    const auto& file = source_ == Source::File ? games_ : view_.context.collection;
    if (file) options.push_back({"file", file->name()});
    const std::size_t sources = options.size();
    std::vector<study::Databases::Known> others = remembered_;
    std::erase_if(others,
                  [&](const study::Databases::Known& known) { return file && known.file == file->file(); });
    for (const study::Databases::Known& known : others)
        options.push_back(
            {known.file.string(), title_among(remembered_, &study::Databases::Known::file, known.file)});
    options.push_back({"open", tr("Open a database…")});
    const auto choose = [this, sources, others](std::size_t index) {
        if (index < sources) return use(static_cast<Source>(index));
        if (index - sources < others.size())
            return read(others[index - sources].file, others[index - sources].encoding);
        ask_for_database();
    };
    return ui::row(
        4,
        ui::drop_down("source", std::move(options), static_cast<std::size_t>(source_), choose, row_height)
            .grown(),
        games_ ? ui::icon_button(filter_command(scene_, games_)) : Node());
}

Node ExplorerPane::build(const Viewport& viewport, const Stage& stage, double /*width*/) {
    if (reading_.is_active())
        return reading_progress(reading_.share(),
                                ui::only_if(!reading_.is_cancelled(), [this] { reading_.cancel(); }));
    return ui::column(stage.gap() / 2, sources(viewport.row_height()), entries(viewport.row_height()))
        .grown();
}

}  // namespace gomoku::gui
