#include "tests/bench/uci_engine.h"

#include "tests/bench/measure.h"

namespace layon::bench {
namespace {

// With UCI_Elo 1700 it settles on its move by depth 6, so more would change nothing.
constexpr auto goCommand = "go depth 8";

QString inUci(const Action& action) {
    const auto& move = std::get<action::Move>(action);
    std::string word = spell(move.from) + spell(move.to);
    if (move.promotion) word += fenLetter({.team = Team::Black, .kind = *move.promotion});
    return QString::fromStdString(word);
}

// Its variant of Where's My Rooks? promotes only to Rooks, so there it starts again after any other promotion.
QString uciPositionOf(const Match& match) {
    QString position = "position startpos moves";
    for (const Step& step : std::span{match.steps()}.subspan(1)) {
        const std::optional<Kind> promotion = std::get<action::Move>(step.entry.action).promotion;
        const Game& game = *step.after.game;
        if (match.game().name == "no-rooks" && promotion.value_or(Kind::Rook) != Kind::Rook)
            position = QString{"position fen %1 %2 - - 0 1 moves"}.arg(writePlacement(game.board()).c_str(),
                                                                       game.decider().team == Team::White ? "w" : "b");
        else
            position += ' ' + inUci(step.entry.action);
    }
    return position;
}

}  // namespace

UciEngine::UciEngine(const QStringList& command, const QStringList& settings) {
    m_process.start(command.first(), command.mid(1));
    ask({"uci"}, "uciok");
    ask(settings + QStringList{"isready"}, "readyok");
}

UciEngine::~UciEngine() {
    m_process.kill();
    m_process.waitForFinished();
}

Action UciEngine::choose(const Match& match) {
    const QStringList fresh = match.actionCount() < 2 ? QStringList{"ucinewgame"} : QStringList{};
    // Its variant would let a pawn that has stepped onto another's starting square take a double step.
    QString go = QString{goCommand} + " searchmoves";
    for (const Action& action : match.listedActions()) go += ' ' + inUci(action);
    const QString word = ask(fresh + QStringList{uciPositionOf(match), go}, "bestmove").section(' ', 1, 1);
    for (const Action& action : match.listedActions())
        if (inUci(action) == word) return action;
    stop("The other program played " + word + ", which is no listed move, after " + uciPositionOf(match));
}

QString UciEngine::ask(const QStringList& lines, const QString& ending) {
    m_process.write((lines.join('\n') + '\n').toUtf8());
    for (;;) {
        if (!m_process.canReadLine() && !m_process.waitForReadyRead()) stop(m_process.program() + " does not answer");
        if (!m_process.canReadLine()) continue;
        if (const QString line = m_process.readLine().trimmed(); line.startsWith(ending)) return line;
    }
}

}  // namespace layon::bench
