#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/match/match.h"
#include "core/match/member.h"

// Ways to fill or rearrange a whole line-up. `board` is the set-up's starting position.
namespace layon {

std::string fighterOf(const Setup& setup, Home home);

// A team's pieces that will play and have no fighter, those that most need one first: the King, then by worth, then
// from the middle outwards.
std::vector<Home> unnamedPieces(const Setup& setup, const Board& board, Team team);

// Gives each open place to someone of that role who has none. People stay with their own teams, those of no team
// even up the sides, and where there is a choice it is made by lot. `wishes` has, by name, what people wrote of the
// pieces that they want: the first that is still open is theirs.
using Wishes = std::map<std::string, std::string>;
Setup filledFromRoster(Setup setup, const Board& board, std::vector<Member> roster, std::mt19937& lot,
                       const Wishes& wishes = {});

// With one team lined up as it was in an earlier match from the same position, but for those who have another place.
Setup withLineupFrom(Setup setup, const Board& board, Team team, Setup earlier, Team playedAs);

// The set-up as it would have been had the late arrivals come in time, and every name been right.
Setup withLateArrivals(const Match& match);

// The roster's fighters who have no place, such as those of a third team.
int countUnplacedFighters(const Setup& setup, const std::vector<Member>& roster);

// The two ways of rule 1.4.
Setup withUnnamedAbsent(Setup setup, const GameInfo& game, const Board& board);
Setup withFightersDoubled(Setup setup, const Board& board);

Setup withSidesSwapped(Setup setup, const Board& board);

// Drops the fighters and absences that another game or position has no place for.
Setup fittedToBoard(Setup setup, const GameInfo& game, const Board& before, const Board& board);

}  // namespace layon
