#include "app/cli/state_json.h"

#include <QJsonArray>

namespace layon::cli {
namespace {

template <typename T>
QJsonValue spelled(const T& value) {
    return QString::fromStdString(spell(value));
}

template <typename T>
QJsonValue spelled(const std::optional<T>& value) {
    return value ? spelled(*value) : QJsonValue{};
}

QJsonObject pieceOf(const PieceView& piece, const Lineup& lineup) {
    QJsonObject object{{"fighter", textOrNull(lineup.fighter(piece.home))},
                       {"held_by", spelled(piece.heldBy)},
                       {"home", spelled(piece.home)},
                       {"kind", spelled(piece.kind)},
                       {"rogue", piece.rogue},
                       {"square", piece.onBoard() ? spelled(piece.square) : QJsonValue{}},
                       {"status", spelled(piece.status)},
                       {"team", spelled(piece.team)}};
    if (piece.health && piece.onBoard()) object.insert("health", piece.health->left);
    return object;
}

QJsonArray attackerFirst(const BySide<int>& counts) { return {counts[Side::Attacker], counts[Side::Defender]}; }

// The view keeps a combat for longer, to show how it ended.
QJsonValue combatOf(const View& view) {
    if (!view.combat || (view.prompt != Prompt::Clear && view.prompt != Prompt::Fight)) return {};
    const Combat& combat = *view.combat;
    return QJsonObject{{"kind", spelled(combat.kind)},
                       {"attacker", spelled(combat.fighters[Side::Attacker])},
                       {"defender", spelled(combat.fighters[Side::Defender])},
                       {"wins", attackerFirst(combat.wins)},
                       {"needs", attackerFirst(combat.needs)}};
}

QJsonValue clockOf(const Moment& moment) {
    const std::optional<ClockReading> clock = moment.clock();
    if (!clock) return {};
    return QJsonObject{{"remaining_ms", qint64{clock->remaining.count()}}, {"held", clock->held}};
}

}  // namespace

QJsonObject stateOf(const Match& match) {
    const View view = match.view();
    QJsonArray actions;
    for (const Action& action : match.listedActions()) actions.append(spelled(action));
    QJsonArray pieces;
    for (const PieceView& piece : view.pieces) pieces.append(pieceOf(piece, *match.now().lineup));
    QJsonObject successors;
    for (const Team team : bothTeams) successors.insert(spelled(team).toString(), spelled(view.teams[team].successor));

    return {{"game", spelled(match.game().name)},
            {"prompt", spelled(view.prompt)},
            {"turn", spelled(view.turn)},
            {"result", spelled(view.outcome)},
            {"actions", actions},
            {"pieces", pieces},
            {"combat", combatOf(view)},
            {"successors", successors},
            {"clock", clockOf(match.now())}};
}

QJsonValue textOrNull(const std::string& text) { return text.empty() ? QJsonValue{} : QString::fromStdString(text); }

}  // namespace layon::cli
