#include "core/prompts/trays.h"

#include "core/herald/names.h"

namespace layon::prompts {
namespace {

template <typename Test>
std::vector<TrayPiece> piecesThat(const View& view, Test test) {
    std::vector<TrayPiece> pieces;
    for (const PieceView& piece : view.pieces)
        if (test(piece)) pieces.push_back({piece});
    return pieces;
}

TrayRow prisonersRow(const View& view, Team team, const Translate& translate) {
    TrayRow row{TrayTopic::Prisoners, say(Phrase{"Prisoners"}, translate), say(Phrase{"none held"}, translate)};
    for (const PieceView& rook : view.pieces) {
        if (rook.team != team || rook.prisoners.empty()) continue;
        const std::string square = spell(rook.square);
        row.detail =
            say(row.pieces.empty() ? Phrase{"Rook %1", {square}} : Phrase{"%1, %2", {row.detail, square}}, translate);
        int number = 0;
        for (const Home prisoner : rook.prisoners) row.pieces.push_back({view[prisoner], ++number});
    }
    return row;
}

TrayRow queenRow(const View& view, Team team, const Translate& translate) {
    const TeamView& hers = view.teams[other(team)];
    const auto held =
        piecesThat(view, [&](const Piece& piece) { return piece.team != team && piece.status == Status::Captured; });
    const std::vector count{spell(hers.ransoms->used), spell(hers.ransoms->limit)};

    Phrase detail{"ransoms used %1/%2", count};
    if (hers.ransomOffered) detail = Phrase{"offer made · %1/%2", count};
    if (held.empty()) detail = hers.ransoms->used == 0 ? Phrase{"none held"} : Phrase{"none held · used %1/%2", count};
    return {TrayTopic::Queen, say(Phrase{"Captured Queen"}, translate), say(detail, translate), held};
}

TrayRow fallenRow(const View& view, Team team, const Translate& translate) {
    const auto fallen =
        piecesThat(view, [&](const Piece& piece) { return piece.team == team && piece.status == Status::Killed; });
    const Phrase detail = fallen.empty() ? Phrase{"none"} : Phrase{"%1 killed", {spell(std::ssize(fallen))}};
    return {TrayTopic::Fallen, say(Phrase{"Fallen"}, translate), say(detail, translate), fallen};
}

TrayRow countRow(TrayTopic topic, const Phrase& title, Phrase detail, Count count, const Translate& translate) {
    detail.values = {spell(count.used), spell(count.limit)};
    return {topic, say(title, translate), say(detail, translate), {}, count.used, count.limit};
}

}  // namespace

Tray trayOf(const Setup& setup, const View& view, Team team, const Translate& translate) {
    const TeamView& own = view.teams[team];
    const bool isUnderWay = view.turnNumber > 0 && view.prompt != Prompt::Over;
    Tray tray{team, herald::teamName(setup, team, translate),
              say(Phrase{"%1 standing", {spell(own.standing)}}, translate), isUnderWay && view.turn == team};

    if (view.teams[other(team)].ransoms)
        tray.rows = {prisonersRow(view, team, translate), queenRow(view, team, translate)};
    if (own.piecesHome)
        tray.rows.push_back(countRow(TrayTopic::Home, Phrase{"Home"}, Phrase{"%1 of %2"}, *own.piecesHome, translate));
    else
        tray.rows.push_back(fallenRow(view, team, translate));
    if (own.turnsToLeave)
        tray.rows.push_back(
            countRow(TrayTopic::Leaving, Phrase{"Turns to leave"}, Phrase{"used %1/%2"}, *own.turnsToLeave, translate));
    if (own.substitutions)
        tray.rows.push_back(countRow(TrayTopic::Substitutions, Phrase{"Substitutions"}, Phrase{"used %1/%2"},
                                     *own.substitutions, translate));

    for (const PieceView& piece : view.pieces) {
        if (piece.team != team || !piece.onBoard() || piece.convertTurns == 0) continue;
        tray.rows.push_back({TrayTopic::Converts,
                             say(Phrase{"Convert on %1", {spell(piece.square)}}, translate),
                             say(Phrase{"turns left: %1", {spell(piece.convertTurns)}}, translate),
                             {{piece}}});
    }
    return tray;
}

}  // namespace layon::prompts
