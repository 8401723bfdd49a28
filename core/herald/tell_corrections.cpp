#include "core/herald/phrases/directions.h"
#include "core/herald/phrases/marshal.h"
#include "core/herald/tell.h"

namespace layon::herald {
namespace {

// More than this would be a recital; the stage directions still give each one.
constexpr std::size_t mostPiecesCried = 3;

void tellWhereabouts(Telling& telling, const Piece& piece) {
    const Text name = telling.who(piece);
    switch (piece.status) {
    case Status::Board: telling.add(Weight::News, phrase::standsOn, {name, square(piece.square)}); break;
    case Status::Imprisoned: telling.add(Weight::News, phrase::isImprisoned, {name}); break;
    case Status::Captured: telling.add(Weight::News, phrase::isCaptured, {name}); break;
    case Status::Returning: telling.add(Weight::News, phrase::isReturning, {name}); break;
    case Status::Killed: telling.add(Weight::News, phrase::isSlain, {name}); break;
    case Status::Absent: telling.add(Weight::News, phrase::isAbsent, {name}); break;
    }
}

void directToPlace(Telling& telling, const View& view, Home home) {
    const PieceView& piece = view[home];
    const Text name = telling.who(piece);
    if (piece.onBoard())
        telling.direct(phrase::standOn, {name, square(piece.square)});
    else if (piece.heldBy)
        telling.direct(phrase::goToPrison, {name, telling.who(view[*piece.heldBy])});
    else if (piece.status == Status::Captured)
        telling.direct(phrase::goToCaptors, {name, telling.team(other(piece.team))});
    else
        telling.direct(piece.status == Status::Returning ? phrase::waitToBeCalled : phrase::leaveField, {name});
}

void tellChange(Telling& telling, const View& view, const action::Change& change) {
    const auto place = [&](Home piece) {
        tellWhereabouts(telling, view[piece]);
        directToPlace(telling, view, piece);
    };
    const Overloaded cases{
        [&](const action::SetSquare& set) { place(set.piece); },
        [&](const action::SetStatus& set) { place(set.piece); },
        [&](const action::SetCaptor& set) {
            telling.add(Weight::News, phrase::isHeldBy, {telling.who(view[set.piece]), telling.who(view[set.rook])});
            directToPlace(telling, view, set.piece);
        },
        [&](const action::SetKind& set) {
            telling.add(Weight::News, phrase::isKind, {telling.who(view[set.piece]), telling.kind(set.kind)});
        },
        [&](const action::SetTeam& set) {
            telling.add(Weight::News, phrase::isOfTeam, {telling.who(view[set.piece]), telling.team(set.team)});
        },
        [&](const action::SetSuccessor& set) {
            if (set.heir)
                telling.add(Weight::News, phrase::isSuccessor, {telling.who(view[*set.heir]), telling.team(set.team)});
            else
                telling.add(Weight::News, phrase::noSuccessor, {telling.team(set.team)});
        },
        [&](const action::SetGambit& set) {
            if (set.pawn)
                telling.add(Weight::News, phrase::isGambit, {telling.who(view[*set.pawn]), telling.team(set.team)});
            else
                telling.add(Weight::Detail, phrase::noGambit, {telling.team(set.team)});
        },
        [&](const action::SetTurn& set) { telling.add(Weight::News, phrase::isTurnOf, {telling.team(set.team)}); },
        [&](const action::SetSubstitutions& set) {
            telling.add(Weight::Detail, phrase::substitutionsUsed, {telling.team(set.team), number(set.used)});
        },
        [&](const action::SetRansoms& set) {
            telling.add(Weight::Detail, phrase::ransomsUsed, {telling.team(set.team), number(set.used)});
        }};
    std::visit(cases, change);
}

bool isElsewhere(const Piece& piece, const Piece& was) {
    return piece.status != was.status || (piece.onBoard() && piece.square != was.square);
}

// Says what is so again, for one piece.
void tellRestored(Telling& telling, const Piece& piece, const Moment& before) {
    const Piece& was = before.game->board()[piece.home];
    const std::string& fighter = telling.moment().lineup->fighter(piece.home);
    if (isElsewhere(piece, was)) tellWhereabouts(telling, piece);
    if (piece.kind != was.kind)
        telling.add(Weight::News, phrase::isKind, {telling.who(piece), telling.kind(piece.kind)});
    if (piece.team != was.team)
        telling.add(Weight::News, phrase::isOfTeam, {telling.who(piece), telling.team(piece.team)});
    if (!fighter.empty() && fighter != before.lineup->fighter(piece.home))
        telling.add(Weight::News, phrase::plays, {telling.who(piece), telling.piece(piece)});
}

}  // namespace

void tellUndoing(Telling& telling, const Moment& before) {
    telling.add(Weight::Headline, phrase::correction);
    const std::size_t told = telling.lines.size();
    const View view = telling.moment().view();
    for (const Piece& piece : telling.board().pieces()) {
        tellRestored(telling, piece, before);
        if (isElsewhere(piece, before.game->board()[piece.home])) directToPlace(telling, view, piece.home);
    }
    if (telling.lines.size() == told) {
        telling.add(Weight::Detail, phrase::withdrawn);
    } else if (telling.lines.size() > told + mostPiecesCried) {
        telling.lines.resize(told);
        telling.add(Weight::News, phrase::boardRestored);
    }
}

void tell(Telling& telling, const event::Undone& /*event*/) {
    tellUndoing(telling, telling.match().steps()[telling.step() - 1].after);
}

void tell(Telling& telling, const event::Corrected& event) {
    telling.add(Weight::Headline, phrase::correction);
    const View view = telling.moment().view();
    for (const action::Change& change : event.changes) tellChange(telling, view, change);
    telling.giveReason(event.reason);
}

}  // namespace layon::herald
