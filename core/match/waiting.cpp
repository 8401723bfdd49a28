#include "core/match/waiting.h"

namespace layon {

Refused notNow(Prompt prompt, Rule rule) {
    switch (prompt) {
    case Prompt::Gambit: return refuse("Not now: each team must first name its Gambit", rule);
    case Prompt::Opening: return refuse("Not now: the Gambit's winners must first choose who opens", rule);
    case Prompt::Move: return refuse("Not now: the match is waiting for a move", rule);
    case Prompt::Passage: return refuse("Not now: the Knight is asking for passage", rule);
    case Prompt::Clear: return refuse("Not now: the field is being cleared, until the marshal calls Lay on", rule);
    case Prompt::Fight: return refuse("Not now: a round is being fought", rule);
    case Prompt::Release: return refuse("Not now: the beaten Rook must first free a prisoner", rule);
    case Prompt::Mercy: return refuse("Not now: the winner must first spare or kill the Rook", rule);
    case Prompt::Promote: return refuse("Not now: the pawn must first be promoted", rule);
    case Prompt::Rogue: return refuse("Not now: the Rogue must first hunt or stand down", rule);
    case Prompt::Return: return refuse("Not now: the bystanders are returning, until the marshal resumes", rule);
    case Prompt::Proclaim: return refuse("Not now: the herald must first proclaim a King", rule);
    case Prompt::Throne: return refuse("Not now: the new King must first stay or take the throne", rule);
    case Prompt::Square: return refuse("Not now: the returning piece must first pick a square", rule);
    case Prompt::Portal: return refuse("Not now: the portals must first be laid", rule);
    case Prompt::Shield: return refuse("Not now: the defenders must first shield or take the blow", rule);
    case Prompt::Over: break;
    }
    return refuse("The match is over", rule);
}

}  // namespace layon
