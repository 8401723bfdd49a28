#include "core/sca/choices.h"

#include "core/sca/actions.h"
#include "core/sca/moving.h"

namespace layon::sca {
namespace {

// Everyone fights alike, so a piece is worth little more than a pawn. A Bishop must be beaten twice (4.4).
int worthOf(const Piece& piece) {
    constexpr std::array worths{300, 160, 140, 190, 115, 100, 0};
    return worths[static_cast<std::size_t>(piece.kind)];
}

int promiseOf(const State& state, const action::Move& move) {
    const Piece& piece = *state.board.at(move.from);
    const Piece* quarry = state.board.standing(other(piece.team), Kind::King);
    const int risk = piece.kind == Kind::King ? 300 : 0;
    if (const Piece* victim = state.board.at(move.to)) return Choice::strike + 300 + worthOf(*victim) - risk;
    const int nearer = distanceBetween(move.from, quarry->square) - distanceBetween(move.to, quarry->square);
    return 10 * nearer - risk;
}

// A team-mate lets a Knight by. An enemy mostly does too, one way or another.
Choices passagesOf(const State& state) {
    using enum PassageAnswer;
    if (state.board[*state.subject].team == state.board[state.route->knight].team)
        return {{action::Passage{Granted}, 1}};
    return {{action::Passage{Granted}, 6}, {action::Passage{Fight}, 3}, {action::Passage{Barred}, 1}};
}

// How many enemies could attack this King at once, and how near the others are.
int dangerTo(const State& state, const Piece& king) {
    int attackers = 0;
    const auto lookAs = [&](Kind kind) {
        forEachReached(state.board, king.square, reachOf(kind), [&](Square square) {
            const Piece* piece = state.board.at(square);
            if (piece && piece->team != king.team &&
                (piece->kind == kind || (piece->kind == Kind::Queen && kind != Kind::Knight)))
                ++attackers;
        });
    };
    for (const Kind kind : {Kind::Rook, Kind::Bishop, Kind::Knight}) lookAs(kind);

    const int threat = state.rules.victory != Victory::FirstKing ? 10 : state.turn == king.team ? 120 : 500;
    int danger = attackers == 0 ? 0 : threat + attackers * threat / 4;
    for (const Piece& piece : state.board.pieces())
        if (piece.onBoard() && piece.team != king.team && piece.kind != Kind::King)
            danger += 3 * (7 - distanceBetween(piece.square, king.square));
    return danger;
}

}  // namespace

Decider deciderOf(const State& state) {
    switch (*state.prompt) {
    case Prompt::Gambit: return {.team = state.camps[Team::White].gambit ? Team::Black : Team::White};
    case Prompt::Opening: return {.team = *state.gambitWinner};
    case Prompt::Move: return {.team = state.turn};
    case Prompt::Passage: return {Decider::Is::Chance};
    case Prompt::Fight: return {.is = Decider::Is::Chance, .fighters = state.combat->fighters};
    case Prompt::Clear:
    case Prompt::Return: return {Decider::Is::Marshal};
    default: return {.team = state.board[*state.subject].team};
    }
}

Choices choicesOf(const State& state) {
    switch (*state.prompt) {
    case Prompt::Passage: return passagesOf(state);
    case Prompt::Clear: return {{action::LayOn{}}};
    case Prompt::Fight: return {{action::Round{Side::Attacker}, 1}, {action::Round{Side::Defender}, 1}};
    case Prompt::Return: return {{action::Resume{}}};
    default: break;
    }

    Actions actions;
    if (state.prompt == Prompt::Move) {
        actions.reserve(48);
        listMoves(state, actions);
        if (actions.empty()) actions.emplace_back(action::Pass{});
    } else {
        actions = listedActions(state);
    }
    const Team team = deciderOf(state).team;
    Choices choices;
    choices.reserve(actions.size());
    for (Action& action : actions) {
        const auto* gambit = std::get_if<action::Gambit>(&action);
        if (gambit && state.board.at(gambit->pawn)->team != team) continue;
        const auto* move = std::get_if<action::Move>(&action);
        const int promise = move ? promiseOf(state, *move) : 0;
        choices.push_back({std::move(action), promise});
    }
    return choices;
}

int evaluationOf(const State& state) {
    int lead = 0;
    for (const Piece& piece : state.board.pieces()) {
        int worth = 0;
        if (piece.kind == Kind::King)
            worth = piece.onBoard() ? -dangerTo(state, piece) : 0;
        else if (piece.onBoard() || piece.status == Status::Returning)
            worth = worthOf(piece);
        else if (piece.status == Status::Imprisoned || piece.status == Status::Captured)
            worth = worthOf(piece) / 3;
        lead += forward(piece.team) * worth;
    }
    return lead;
}

// While crowns pass to the last piece, nearly every match comes to the final combat, whoever leads (9.4, 9.7).
int clearLeadOf(const State& state) {
    switch (state.rules.victory) {
    case Victory::FirstKing: return 1400;
    case Victory::LoneKing: return 1000;
    case Victory::LastKing: break;
    }
    return 12'000;
}

}  // namespace layon::sca
