#pragma once

#include "core/prompts/scene.h"

// One function a prompt, and the parts that several of them share.
namespace layon::prompts {

// opening.cpp
Question askGambit(const Scene& scene);
Question askOpening(const Scene& scene);

// moving.cpp
Question askMove(const Scene& scene);
Question askPromote(const Scene& scene);

// routes.cpp
void offerRoutes(const Scene& scene, Question& question, const std::vector<action::Move>& moves);
Question askPassage(const Scene& scene);

// abilities.cpp
void offerAbilities(const Scene& scene, Question& question, const PieceView& piece);
std::vector<Line> traitsOf(const Scene& scene, const PieceView& piece);
std::vector<Line> abilityCards(const Scene& scene);
Phrase hintWithNoMove(const Scene& scene, const PieceView& piece);

// Newest first.
std::vector<Line> latestTurns(const Scene& scene);
// Whom a move takes, attacks or challenges for the square.
std::optional<Piece> victimIn(const Events& events);
Question askShield(const Scene& scene);

// portals.cpp
std::vector<Line> portalTallies(const Scene& scene);
Question askPortal(const Scene& scene);

// combat.cpp
Question askClear(const Scene& scene);
Question askFight(const Scene& scene);

// stakes.cpp
Markup stakesOf(const Scene& scene, Side loser);

// bystanders.cpp
bool isBystander(const Scene& scene, const Piece& piece);
Answer rogueAnswer(const Scene& scene, const PieceView& piece);
void offerClearing(const Scene& scene, Question& question);
void offerBystanderCards(const Scene& scene, Question& question);
Question askRogue(const Scene& scene);

// prisoners.cpp
Question askRelease(const Scene& scene);
Question askMercy(const Scene& scene);
Question askSquare(const Scene& scene);

// aftermath.cpp
Question askReturn(const Scene& scene);

// succession.cpp
std::vector<Notice> successorNotices(const Scene& scene);
void offerSuccessors(const Scene& scene, Question& question);
Question askProclaim(const Scene& scene);
Question askThrone(const Scene& scene);

// notices.cpp
void noteVacancy(const Scene& scene, Question& question);
void noteStoppedClock(const Scene& scene, Question& question);
void noteDrawGrounds(const Scene& scene, Question& question);
Answer drawAnswer(const Scene& scene);

// hold.cpp
void stopInviting(const Scene& scene, Question& question);

// result.cpp
Question askOver(const Scene& scene);

}  // namespace layon::prompts
