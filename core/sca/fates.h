#pragma once

#include "core/sca/state.h"

// What can happen to a piece, whichever section brings it about.
namespace layon::sca {

// Also does what follows from any death: 5.5, 6.3, 9.2 and a King's succession.
void kill(State& state, Home piece, event::Cause cause, std::optional<Who> by, Events& events, std::string reason = {});

void imprison(State& state, Home piece, Home rook, Events& events);
void capture(State& state, Home queen, Home by, Events& events);
void freePrisoner(State& state, Home piece, Events& events);
void freePrisoners(State& state, Home rook, Events& events);

// Stands a piece on an empty square, ending whatever kept it off the board.
void standOn(State& state, Home piece, Square square);

// 4.6 The winning attacker takes the square that it fought for.
void takeSquare(State& state, Events& events);

// 9.2
void dropAsSuccessor(State& state, Home piece);

}  // namespace layon::sca
