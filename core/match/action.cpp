#include "core/match/action.h"

#include "core/text/quote.h"

namespace layon {
namespace {

using namespace action;

template <typename... Words>
std::string line(std::string first, const Words&... words) {
    ((first += ' ' + spell(words)), ...);
    return first;
}

std::string at(Home home) { return '@' + spell(home); }

std::string named(const PieceName& piece) {
    return std::visit(Overloaded{[](Square square) { return spell(square); }, [](Home home) { return at(home); }},
                      piece);
}

std::string withRemark(const std::string& words, const std::string& remark) {
    return remark.empty() ? words : line(words, quote(remark));
}

// clang-format off
std::string write(const SetSquare& set) { return line(at(set.piece), "on", set.square); }
std::string write(const SetStatus& set) { return line(at(set.piece), set.status); }
std::string write(const SetCaptor& set) { return line(at(set.piece), "held-by", at(set.rook)); }
std::string write(const SetKind& set) { return line(at(set.piece), "kind", set.kind); }
std::string write(const SetTeam& set) { return line(at(set.piece), "team", set.team); }
std::string write(const SetSuccessor& set) { return line("successor", set.team, set.heir ? at(*set.heir) : "none"); }
std::string write(const SetGambit& set) { return line("gambit", set.team, set.pawn ? at(*set.pawn) : "none"); }
std::string write(const SetTurn& set) { return line("turn", set.team); }
std::string write(const SetSubstitutions& set) { return line("substitutions", set.team, set.used); }
std::string write(const SetRansoms& set) { return line("ransoms", set.team, set.used); }

std::string write(const Gambit& a) { return line("gambit", a.pawn); }
std::string write(const Opening& a) { return line("opening", a.first, a.end); }
std::string write(const Pass&) { return "pass"; }
std::string write(const Promote& a) { return line("promote", a.kind); }
std::string write(const Cleared& a) { return line("cleared", a.bystander); }
std::string write(const ClearedAll&) { return "cleared all"; }
std::string write(const Stays& a) { return line("stays", a.bystander); }
std::string write(const LayOn&) { return "layon"; }
std::string write(const Round& a) { return line("round", a.winner ? spell(*a.winner) : "double"); }
std::string write(const Forfeit& a) { return line("forfeit", a.side); }
std::string write(const Resume&) { return "resume"; }
std::string write(const Release& a) { return line("release", at(a.prisoner)); }
std::string write(const Spare&) { return "spare"; }
std::string write(const Kill&) { return "kill"; }
std::string write(const PickSquare& a) { return line("square", a.square); }
std::string write(const Interfere& a) { return line("interfere", a.bystander); }
std::string write(const Crossed& a) { return line("crossed", a.interferer); }
std::string write(const Strike& a) { return line("strike", a.by, a.interferer, a.killed ? "killed" : "survived"); }
std::string write(const Rogue& a) { return line("rogue", a.survivor); }
std::string write(const Hunt& a) { return line("hunt", a.quarry); }
std::string write(const Stand&) { return "stand"; }
std::string write(const Passage& a) { return withRemark(line("passage", a.answer), a.remark); }
std::string write(const Ransom& a) { return withRemark(line("ransom", a.team, a.step), a.remark); }
std::string write(const Challenge& a) { return withRemark(line("challenge", a.team, a.won ? "won" : "lost"), a.remark); }
std::string write(const Successor& a) { return line("successor", a.team, a.heir); }
std::string write(const Proclaim& a) { return line("proclaim", a.heir); }
std::string write(const Throne&) { return "throne"; }
std::string write(const Stay&) { return "stay"; }
std::string write(const Portal& a) { return line("portal", a.square); }
std::string write(const Through& a) { return line("through", a.portal); }
std::string write(const Call& a) { return line("call", a.from, a.to); }
std::string write(const Convert& a) { return line("convert", a.bishop, a.target); }
std::string write(const Swap& a) { return line("swap", a.bishop, a.kind); }
std::string write(const Shield& a) { return line("shield", a.pawn); }
std::string write(const Take&) { return "take"; }
std::string write(const Substitute& a) { return line("substitute", a.piece, a.enlisted ? at(*a.enlisted) : quote(a.name)); }
std::string write(const Remove& a) { return line("remove", a.piece, quote(a.reason)); }
std::string write(const Place& a) { return line("place", named(a.piece), a.to, quote(a.reason)); }
std::string write(const Assign& a) { return line("assign", named(a.piece), quote(a.name)); }
std::string write(const Played& a) { return line("played", at(a.piece), quote(a.name), "after", a.after); }
std::string write(const Hold&) { return "hold"; }
std::string write(const Continue&) { return "continue"; }
std::string write(const Note& a) {
    const auto note = a.isPrivate ? "note private" : "note";
    switch (a.kind) {
    case NoteKind::Remark: return line(note, quote(a.text));
    case NoteKind::Annotation: return line(note, quote(a.text), "after", a.number);
    case NoteKind::Star: return line("mark star after", a.number);
    case NoteKind::NoStar: return line("unmark star after", a.number);
    case NoteKind::Diagram: return line("mark diagram after", a.number);
    case NoteKind::NoDiagram: return line("unmark diagram after", a.number);
    case NoteKind::Story: break;
    }
    return line("story", a.number, quote(a.text));
}
std::string write(const End& a) {
    return line("end", a.winner ? spell(*a.winner) : "draw", quote(a.reason)) + (a.bothForfeit ? " forfeited" : "");
}
std::string write(const Undo& a) { return a.amended == 0 ? "undo" : line("amend", a.amended); }
std::string write(const House& a) { return line("house", a.option, a.value); }
std::string write(const ClockAdd& a) { return line("clock add", a.time.count()); }
std::string write(const ClockRestart&) { return "clock restart"; }
std::string write(const ClockStop& a) { return a.stops ? "clock stop" : "clock start"; }
std::string write(const FinalCombat& a) { return line(a.clearsField ? "clear-for-final" : "final-combat", quote(a.reason)); }
std::string write(const Adjourn& a) { return line("adjourn", quote(a.reason)); }
// clang-format on

std::string write(const Move& move) {
    std::string words = line("move", move.from, move.to);
    if (move.via) words = line(words, "via", *move.via);
    if (move.promotion) words = line(words, *move.promotion);
    return words;
}

std::string write(const PlayStands& correction) {
    std::string words = line("play-stands", quote(correction.reason));
    for (const Change& change : correction.changes) {
        words += &change == &correction.changes.front() ? " " : " and ";
        words += std::visit([](const auto& set) { return write(set); }, change);
    }
    return words;
}

}  // namespace

PieceName nameOf(const Piece& piece) { return piece.onBoard() ? PieceName{piece.square} : PieceName{piece.home}; }

Result<Piece> pieceNamed(const Board& board, const PieceName& name, Rule rule) {
    if (const auto* square = std::get_if<Square>(&name)) {
        if (board.isEmpty(*square)) return refuse("Nobody stands on %1", rule, *square);
        return *board.at(*square);
    }
    const Home home = std::get<Home>(name);
    const Piece* piece = board.find(home);
    if (!piece) return refuse("No piece started on %1", rule, home);
    if (piece->onBoard()) return refuse("The piece from %1 is on the board, on %2", rule, home, piece->square);
    return *piece;
}

bool alwaysStands(const Action& action) {
    return std::holds_alternative<Note>(action) || std::holds_alternative<Hold>(action) ||
           std::holds_alternative<Continue>(action);
}

std::string spell(const Action& action) {
    std::string line = std::visit([](const auto& each) { return write(each); }, action);
    if (action.byComputer) line += " by computer";
    return line;
}

}  // namespace layon
