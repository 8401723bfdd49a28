#include "tests/bench/inputs.h"

#include <QDate>
#include <array>

#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "core/pgn/pgn.h"
#include "core/prompts/question.h"
#include "db/merge.h"
#include "tests/bench/measure.h"
#include "tests/support/random_player.h"

namespace layon::bench {
namespace {

using test::RandomPlayer;

// A different one for each number below 8,000.
std::string personName(std::size_t number) {
    constexpr std::array heads{"Æthel", "Bald", "Cyne", "Dun", "Ead", "Frith", "God",  "Here", "Ing", "Leof",
                               "Mild",  "Os",   "Ragn", "Sig", "Þor", "Ulf",   "Walt", "Wig",  "Wyn", "Éormen"};
    constexpr std::array tails{"bert", "burh", "frid", "gar",  "gyth",  "helm",   "hild", "laf",  "mær",  "mund",
                               "noth", "red",  "ric",  "stan", "swith", "thryth", "wald", "ward", "wine", "wulf"};
    constexpr std::array homes{"Ash",  "Bram", "Cold", "Dray", "Elm", "Fen",    "Gar",  "Hol",   "Ick", "Kirk",
                               "Lang", "Mar",  "Nor",  "Oak",  "Pen", "Ravens", "Stan", "Thorn", "Up",  "Whit"};
    return std::string{heads[number % 20]} + tails[number / 20 % 20] + " of " + homes[(number + number / 400) % 20] +
           "by";
}

Setup setupAmong(std::size_t people, RandomPlayer& player) {
    Setup setup{.options = {{"gambit", "off"}}, .title = "Harvest Tourney"};
    setup.teams[Team::White].name = "Heronmere";
    setup.teams[Team::Black].name = "Ravensgard";
    std::size_t person = player.below(people);
    for (const Position position = *startingPosition(startMatch({})->game(), setup);
         const Piece& piece : position.board.pieces())
        setup.fighters[piece.home] = personName(person++ % people);
    return setup;
}

void play(Match& match, const Entry& entry) {
    if (const Checked played = match.play(entry); !played) stop(QString::fromStdString(explain(played.error())));
}

// Kings stay out of combat, so that the match goes on.
action::Move moveIn(const Match& match, bool shouldAttack, RandomPlayer& player) {
    const Board& board = match.now().game->board();
    const auto isKing = [&](Square square) { return board.at(square) && board.at(square)->kind == Kind::King; };
    std::vector<action::Move> quiet;
    std::vector<action::Move> attacks;
    for (const Action& action : match.listedActions()) {
        const auto* move = std::get_if<action::Move>(&action);
        if (!move || isKing(move->to) || (move->via && !board.isEmpty(*move->via))) continue;
        if (board.isEmpty(move->to))
            quiet.push_back(*move);
        else if (!isKing(move->from))
            attacks.push_back(*move);
    }
    return player.anyOf(quiet.empty() || (shouldAttack && !attacks.empty()) ? attacks : quiet);
}

// The large button if there is one, else any choice, else any square.
std::pair<std::string, prompts::Response> answerTo(const prompts::Question& question, RandomPlayer& player) {
    if (question.primary && !question.primary->isClosed()) return {question.primary->id, question.primary->response};
    std::vector<std::pair<std::string, prompts::Response>> open;
    for (const prompts::Answer& choice : question.choices)
        if (!choice.isClosed()) open.emplace_back(choice.id, choice.response);
    if (open.empty())
        for (const auto& [square, response] : question.squares) open.emplace_back("square-" + spell(square), response);
    return player.anyOf(open);
}

// Plays one turn by the questions that the screen asks.
std::vector<Tap> playTurn(Match& match, bool shouldAttack, RandomPlayer& player) {
    std::vector<Tap> taps;
    prompts::Question question = prompts::ask(match, {});
    const auto tap = [&](const std::string& name, const prompts::Response& response) {
        const auto* recording = std::get_if<prompts::Recording>(&response);
        const Millis at = player.laterTime(match);
        if (recording)
            for (const Action& action : recording->actions)
                play(match, {action, at, &action != &recording->actions.front()});
        taps.push_back({QString::fromStdString(name), recording != nullptr});
        question = prompts::ask(match, recording ? recording->then : std::get<prompts::Draft>(response));
    };

    const action::Move move = moveIn(match, shouldAttack, player);
    for (const Square square : {move.from, move.to})
        tap("square-" + spell(square), prompts::tapSquare(match, question, square));
    while (!taps.back().records || match.prompt() != Prompt::Move) std::apply(tap, answerTo(question, player));
    return taps;
}

Match playedTo(Setup setup, std::size_t actions, std::size_t combats, RandomPlayer& player) {
    Match match = startMatch(std::move(setup)).value();
    for (std::size_t fought = 0; match.actionCount() < actions;) {
        const std::size_t before = match.actionCount();
        playTurn(match, fought * actions < combats * before, player);
        if (match.actionCount() > before + 2) ++fought;
    }
    return match;
}

}  // namespace

Match matchOf(std::size_t actions) {
    RandomPlayer player{1};
    Setup setup = setupAmong(8000, player);
    setup.id = "match-of-" + std::to_string(actions);
    return playedTo(std::move(setup), actions, 12, player);
}

void leaveOnField(const QString& archivePath, const Match& match) {
    const auto archive = must(db::Archive::open(archivePath));
    must(must(db::mergeMatches(*archive, {&match, 1})).front());
    must(Recorder{*archive, platform::deviceTime()}.open(match.setup().id));
}

std::vector<Tap> tapsThrough(Match& match, int turns) {
    RandomPlayer player{2};
    std::vector<Tap> taps;
    for (int turn = 0; turn < turns; ++turn)
        for (const Tap& tap : playTurn(match, turn % 2 == 0, player)) taps.push_back(tap);
    return taps;
}

void fillArchive(db::Archive& archive, std::size_t matches) {
    RandomPlayer player{3};
    const Match played = playedTo(setupAmong(32, player), 40, 4, player);
    std::vector<Match> batch;
    for (std::size_t number = 0; number < matches; ++number) {
        const std::string event = std::to_string(number / 10);
        Setup setup = setupAmong(32 + matches / 2, player);
        setup.id = "match-" + std::to_string(number);
        setup.started =
            QDate{2006, 1, 7}.addDays(7 * static_cast<qint64>(number / 10)).toString(Qt::ISODate).toStdString();
        setup.occasion = {.name = "Revel " + event, .id = "event-" + event, .date = setup.started};
        if (number % (matches / 50) == 0) setup.fighters.begin()->second = veteran;

        Match& match = batch.emplace_back(startMatch(std::move(setup)).value());
        for (const Step& step : std::span{played.steps()}.subspan(1)) play(match, step.entry);
        play(match, {action::End{Team::White, "Time"}, match.now().at});
        if (batch.size() < 500 && number + 1 < matches) continue;
        for (const auto& merged : must(db::mergeMatches(archive, batch))) must(merged);
        batch.clear();
    }
}

std::string pgnOf(int games) {
    RandomPlayer player{4};
    std::string text;
    for (int game = 0; game < games; ++game) {
        Match match = startMatch({.game = "chess", .title = "Game " + std::to_string(game)}).value();
        while (match.prompt() != Prompt::Over && match.actionCount() < 80)
            play(match, {player.anyOf(match.listedActions())});
        text += pgn::write(match, record::Audience::Public).value();
    }
    return text;
}

}  // namespace layon::bench
