#include "core/marshal/correction.h"

#include <algorithm>
#include <utility>

namespace layon::marshal {
namespace {

using namespace action;

// Two changes set the same thing if these are equal.
std::string targetOf(const Change& change) {
    return std::visit(Overloaded{[](const SetKind& set) { return "kind " + spell(set.piece); },
                                 [](const SetTeam& set) { return "team " + spell(set.piece); },
                                 [](const SetSuccessor& set) { return "successor " + spell(set.team); },
                                 [](const SetGambit& set) { return "gambit " + spell(set.team); },
                                 [](const SetTurn&) { return std::string{"turn"}; },
                                 [](const SetSubstitutions& set) { return "substitutions " + spell(set.team); },
                                 [](const SetRansoms& set) { return "ransoms " + spell(set.team); },
                                 [](const auto& set) { return "place " + spell(set.piece); }},
                      change);
}

bool isSoAlready(const Change& change, const View& view) {
    return std::visit(
        Overloaded{
            [&](const SetSquare& set) { return view[set.piece].onBoard() && view[set.piece].square == set.square; },
            [&](const SetStatus& set) { return view[set.piece].status == set.status; },
            [&](const SetCaptor& set) { return view[set.piece].heldBy == set.rook; },
            [&](const SetKind& set) { return view[set.piece].kind == set.kind; },
            [&](const SetTeam& set) { return view[set.piece].team == set.team; },
            [&](const SetSuccessor& set) { return view.teams[set.team].successor == set.heir; },
            [&](const SetGambit& set) {
                return view.prompt != Prompt::Gambit && view.teams[set.team].gambit == set.pawn;
            },
            [&](const SetTurn& set) { return view.turn == set.team; },
            [&](const SetSubstitutions& set) { return view.teams[set.team].substitutions->used == set.used; },
            [&](const SetRansoms& set) { return view.teams[set.team].ransoms->used == set.used; }},
        change);
}

struct Sketch {
    View& view;

    void setStatus(Home home, Status status) const {
        PieceView& piece = view[home];
        if (piece.heldBy) std::erase(view[*piece.heldBy].prisoners, home);
        piece.heldBy.reset();
        piece.status = status;
    }

    void operator()(const SetSquare& set) const {
        setStatus(set.piece, Status::Board);
        view[set.piece].square = set.square;
    }

    void operator()(const SetCaptor& set) const {
        setStatus(set.piece, Status::Imprisoned);
        view[set.piece].heldBy = set.rook;
        view[set.rook].prisoners.push_back(set.piece);
    }

    void operator()(const SetSuccessor& set) const {
        view.teams[set.team].successor = set.heir;
        for (PieceView& piece : view.pieces) piece.successorOf[set.team] = piece.home == set.heir;
    }

    void operator()(const SetGambit& set) const {
        if (const std::optional<Home> before = std::exchange(view.teams[set.team].gambit, set.pawn))
            view[*before].gambit = false;
        if (set.pawn) view[*set.pawn].gambit = true;
    }

    void operator()(const SetStatus& set) const { setStatus(set.piece, set.status); }
    void operator()(const SetKind& set) const { view[set.piece].kind = set.kind; }
    void operator()(const SetTeam& set) const { view[set.piece].team = set.team; }
    void operator()(const SetTurn& set) const { view.turn = set.team; }
    void operator()(const SetSubstitutions& set) const { view.teams[set.team].substitutions->used = set.used; }
    void operator()(const SetRansoms& set) const { view.teams[set.team].ransoms->used = set.used; }
};

}  // namespace

Correction Correction::fromPaper(const View& view) {
    Correction paper;
    paper.m_isFromPaper = true;
    for (const Team team : bothTeams)
        if (view.prompt == Prompt::Gambit) paper.m_changes.emplace_back(SetGambit{team, view.teams[team].gambit});
    return paper;
}

Correction Correction::with(const Change& change) const {
    Correction more = *this;
    std::erase_if(more.m_changes, [&](const Change& earlier) { return targetOf(earlier) == targetOf(change); });
    more.m_changes.push_back(change);
    return more;
}

std::vector<Change> Correction::changesTo(const View& view) const {
    std::vector<Change> changes = m_changes;
    std::erase_if(changes, [&](const Change& change) { return isSoAlready(change, view); });
    return changes;
}

View Correction::appliedTo(View view) const {
    for (const Change& change : changesTo(view)) std::visit(Sketch{view}, change);
    view.lastMove.reset();
    return view;
}

}  // namespace layon::marshal
