#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/board/board.h"
#include "core/match/terms.h"
#include "core/match/wide_variant.h"
#include "core/text/refusal.h"

// An action is what the marshal said. Each is named as in the record (docs/record-format.md).
namespace layon {

// A piece on the board is named by its square, any other by its home.
using PieceName = std::variant<Square, Home>;
PieceName nameOf(const Piece& piece);
Result<Piece> pieceNamed(const Board& board, const PieceName& name, Rule rule = noRule);

namespace action {

// clang-format off
// Sections 2 and 3
struct Gambit { Square pawn; };
struct Opening { Team first; FieldEnd end; };
// One that `stood` was accepted by an earlier version (core/match/stored.h).
struct Move { Square from, to; std::optional<Square> via; std::optional<Kind> promotion; bool stood = false; };
struct Pass {};
struct Promote { Kind kind; };

// Sections 4 and 5
struct Cleared { Square bystander; };
struct ClearedAll {};
struct Stays { Square bystander; };
struct LayOn {};
struct Round { std::optional<Side> winner; };  // None: a double kill.
struct Forfeit { Side side; };
struct Resume {};
struct Release { Home prisoner; };
struct Spare {};
struct Kill {};
struct PickSquare { Square square; };

// Sections 6 and 7
struct Interfere { Square bystander; };
struct Crossed { Square interferer; };
struct Strike { Side by; Square interferer; bool killed; };
struct Rogue { Square survivor; };
struct Hunt { Square quarry; };
struct Stand {};
struct Passage { PassageAnswer answer; std::string remark; };

// Sections 8 and 9. The team is the Queen's, or the King's.
struct Ransom { Team team; RansomStep step; std::string remark; };
struct Challenge { Team team; bool won; std::string remark; };
struct Successor { Team team; Square heir; };
struct Proclaim { Square heir; };
struct Throne {};
struct Stay {};

// The table games
struct Portal { Square square; };
struct Through { Square portal; };
struct Call { Square from, to; };
struct Convert { Square bishop, target; };
struct Swap { Square bishop; Kind kind; };
struct Shield { Square pawn; };
struct Take {};

// Section 11: the open actions
struct Substitute { Square piece; std::string name; std::optional<Home> enlisted; };  // One of the last two.
struct Remove { Square piece; std::string reason; };
struct Place { PieceName piece; Square to; std::string reason; };
struct Assign { PieceName piece; std::string name; };
struct Played { Home piece; std::string name; int after = 0; };  // So many actions, notes aside.
struct Hold {};
struct Continue {};
// All but a remark are the chronicler's, and are not cried (annotations.h).
enum class NoteKind : std::uint8_t { Remark, Annotation, Star, NoStar, Diagram, NoDiagram, Story };
// `number` is a story's revision, or else how many actions came before the moment, notes aside.
struct Note { std::string text; bool isPrivate; NoteKind kind = NoteKind::Remark; int number = 0; };
struct End { std::optional<Team> winner; std::string reason; bool bothForfeit = false; };
struct Undo { int amended = 0; };  // With a count it is `amend`, which can itself be undone (12.7).

// Section 12: corrections. A change names its piece by its home, wherever it is.
struct SetSquare { Home piece; Square square; };
struct SetStatus { Home piece; Status status; };  // Killed, captured or absent.
struct SetCaptor { Home piece; Home rook; };
struct SetKind { Home piece; Kind kind; };
struct SetTeam { Home piece; Team team; };
struct SetSuccessor { Team team; std::optional<Home> heir; };
struct SetGambit { Team team; std::optional<Home> pawn; };
struct SetTurn { Team team; };
struct SetSubstitutions { Team team; int used; };
struct SetRansoms { Team team; int used; };
using Change = std::variant<SetSquare, SetStatus, SetCaptor, SetKind, SetTeam, SetSuccessor, SetTurn,
                            SetSubstitutions, SetRansoms, SetGambit>;

struct PlayStands { std::vector<Change> changes; std::string reason; };
struct House { std::string option, value; };
struct ClockAdd { std::chrono::seconds time; };
struct ClockRestart {};
struct ClockStop { bool stops = true; };
struct FinalCombat { std::string reason; bool clearsField = false; };
struct Adjourn { std::string reason; };
// clang-format on

}  // namespace action

using AnyAction =
    std::variant<action::Gambit, action::Opening, action::Move, action::Pass, action::Promote, action::Cleared,
                 action::ClearedAll, action::Stays, action::LayOn, action::Round, action::Forfeit, action::Resume,
                 action::Release, action::Spare, action::Kill, action::PickSquare, action::Interfere, action::Crossed,
                 action::Strike, action::Rogue, action::Hunt, action::Stand, action::Passage, action::Ransom,
                 action::Challenge, action::Successor, action::Proclaim, action::Throne, action::Stay, action::Portal,
                 action::Through, action::Call, action::Convert, action::Swap, action::Shield, action::Take,
                 action::Substitute, action::Remove, action::Place, action::Assign, action::Hold, action::Continue,
                 action::Note, action::End, action::Undo, action::PlayStands, action::House, action::ClockAdd,
                 action::ClockRestart, action::FinalCombat, action::Adjourn, action::ClockStop, action::Played>;

struct Action : WideVariant<AnyAction> {
    using WideVariant::WideVariant;

    bool byComputer = false;  // It chose this for a team.
};

using Actions = std::vector<Action>;

// A line of the journal.
struct Entry {
    Action action;
    Millis at{};          // Since the match started.
    bool joined = false;  // Recorded by the same tap as the entry before.
};

// 11.4 `note`, `hold` and `continue` are never undone.
bool alwaysStands(const Action& action);

// The record's line for an action, with no time: "move g1 f3 via g2".
std::string spell(const Action& action);

}  // namespace layon
