#include "core/sca/state.h"

#include <algorithm>

#include "core/match/waiting.h"

namespace layon::sca {

void State::ask(Prompt question, std::optional<Home> about) {
    prompt = question;
    subject = about;
}

void State::answered() {
    prompt.reset();
    subject.reset();
}

void State::finish(Team winner, Ending ending, Events& events) {
    outcome = Outcome{winner, ending};
    ask(Prompt::Over);
    events.emplace_back(event::Ended{*outcome});
}

bool State::isCombatant(const Piece& piece) const {
    return combat && (combat->fighters[Side::Attacker] == piece.home || combat->fighters[Side::Defender] == piece.home);
}

bool State::isRogue(const Piece& piece) const { return std::ranges::find(rogues, piece.home) != rogues.end(); }

std::vector<Home> State::prisonersOf(Home rook) const {
    std::vector<Home> held;
    for (const Prisoner& prisoner : prisoners)
        if (prisoner.rook == rook) held.push_back(prisoner.piece);
    return held;
}

Checked onlyAt(const State& state, std::initializer_list<Prompt> prompts, Rule rule) {
    if (std::ranges::find(prompts, *state.prompt) == prompts.end()) return notNow(*state.prompt, rule);
    return {};
}

Result<Piece> pieceAt(const State& state, std::initializer_list<Prompt> prompts, Square square, Rule rule) {
    return onlyAt(state, prompts, rule).and_then([&] { return pieceNamed(state.board, square, rule); });
}

}  // namespace layon::sca
