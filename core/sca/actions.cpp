#include "core/sca/actions.h"

#include "core/sca/bystanders.h"
#include "core/sca/combat.h"
#include "core/sca/gambit.h"
#include "core/sca/homecoming.h"
#include "core/sca/marshal.h"
#include "core/sca/moving.h"
#include "core/sca/order.h"
#include "core/sca/passage.h"
#include "core/sca/play_stands.h"
#include "core/sca/prisoners.h"
#include "core/sca/queens.h"
#include "core/sca/rogues.h"
#include "core/sca/succession.h"
#include "core/sca/victory.h"

namespace layon::sca {
namespace {

using namespace action;

// Keeps, of the actions that a prompt might list, those that the rules allow.
struct Lister {
    const State& state;
    Actions listed;

    template <typename... Candidates>
    void offer(const Candidates&... candidates) {
        ((check(state, candidates) ? static_cast<void>(listed.emplace_back(candidates)) : void()), ...);
    }

    // One candidate for each piece on the board.
    template <typename Make>
    void offerEach(Make make) {
        for (const Piece& piece : state.board.pieces())
            if (piece.onBoard()) offer(make(piece.square));
    }

    template <typename OnSquare>
    void offerEach() {
        offerEach([](Square square) { return OnSquare{square}; });
    }

    void offerMove() {
        listMoves(state, listed);
        offer(Pass{});
        for (const Team team : bothTeams)
            offer(Ransom{team, RansomStep::Offered}, Ransom{team, RansomStep::Withdrawn},
                  Ransom{team, RansomStep::Paid}, Challenge{team, true}, Challenge{team, false});
    }

    // What is open from the start of a combat until it is decided.
    void offerCombat() {
        offer(Forfeit{Side::Attacker}, Forfeit{Side::Defender}, ClearedAll{});
        offerEach<Cleared>();
        offerEach<Stays>();
        for (const Team team : bothTeams) offerEach([team](Square square) { return Successor{team, square}; });
    }

    void offerInterference() {
        offerEach<Interfere>();
        for (const Piece& piece : state.board.pieces()) {
            if (!piece.onBoard() || state.markOf(piece) == Mark::Staying) continue;
            offer(Crossed{piece.square}, Rogue{piece.square});
            for (const Side side : bothSides)
                offer(Strike{side, piece.square, true}, Strike{side, piece.square, false});
        }
    }

    void offerAll() {
        switch (*state.prompt) {
        case Prompt::Gambit: return offerEach<Gambit>();
        case Prompt::Opening:
            for (const Team team : bothTeams) offer(Opening{team, FieldEnd::Near}, Opening{team, FieldEnd::Far});
            return;
        case Prompt::Move: return offerMove();
        case Prompt::Passage:
            return offer(Passage{PassageAnswer::Granted}, Passage{PassageAnswer::Challenge},
                         Passage{PassageAnswer::Ruse}, Passage{PassageAnswer::Fight}, Passage{PassageAnswer::Barred});
        case Prompt::Clear: offer(LayOn{}); return offerCombat();
        case Prompt::Fight:
            offer(Round{Side::Attacker}, Round{Side::Defender}, Round{});
            offerCombat();
            return offerInterference();
        case Prompt::Release:
            for (const Prisoner& prisoner : state.prisoners) offer(Release{prisoner.piece});
            return;
        case Prompt::Mercy: return offer(Spare{}, Kill{});
        case Prompt::Promote: return offer(Promote{Kind::Rook}, Promote{Kind::Knight}, Promote{Kind::Bishop});
        case Prompt::Rogue: offerEach<Hunt>(); return offer(Stand{});
        case Prompt::Return: offer(Resume{}); return offerEach<Rogue>();
        case Prompt::Proclaim: return offerEach<Proclaim>();
        case Prompt::Throne: return offer(Throne{}, Stay{});
        case Prompt::Square:
            for (const Piece& piece : state.board.pieces()) offer(PickSquare{piece.home.square});
            return;
        case Prompt::Portal:
        case Prompt::Shield:
        case Prompt::Over: return;
        }
    }
};

template <typename Which, typename... Others>
constexpr bool isAmong = (std::is_same_v<Which, Others> || ...);

// Those of the table games, and those that the match plays for every game.
template <typename Which>
constexpr bool isNoScaAction =
    isAmong<Which, action::Portal, action::Through, action::Call, action::Convert, action::Swap, action::Shield,
            action::Take, action::Assign, action::Hold, action::Continue, action::Note, action::End, action::Undo,
            action::House, action::ClockAdd, action::ClockRestart, action::Adjourn, action::ClockStop, action::Played>;

}  // namespace

Checked play(State& state, const Action& action, Events& events) {
    return std::visit(
        [&](const auto& each) -> Checked {
            if constexpr (requires { check(state, each); }) {
                if (Checked allowed = check(state, each); !allowed) return allowed;
                sca::apply(state, each, events);
                advance(state, events);
                return {};
            } else {
                static_assert(isNoScaAction<std::decay_t<decltype(each)>>, "Give it a check() and an apply()");
                return refuse("SCA live chess has no such action");
            }
        },
        action);
}

Actions listedActions(const State& state) {
    Lister lister{state};
    lister.offerAll();
    return std::move(lister.listed);
}

}  // namespace layon::sca
