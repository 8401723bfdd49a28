#include "core/tournament/seats.h"

#include "core/catalog/catalog.h"
#include "core/lineup/plans.h"
#include "core/match/pairing_tag.h"
#include "core/tournament/words.h"

namespace layon::tournament {
namespace {

constexpr std::array offices{std::pair{"leader", &TeamSetup::leader}, std::pair{"herald", &TeamSetup::herald},
                             std::pair{"bard", &TeamSetup::bard}};

Board boardOf(const Setup& setup) { return startingPosition(**gameNamed(setup.game), setup)->board; }

// Seats may have come in a file, so a place that the game does not have is passed over.
Setup asWhite(const Seats& seats, const std::string& game, const Board& board) {
    Setup setup{.game = game};
    for (const auto& [place, name] : seats) {
        for (const auto& [office, member] : offices)
            if (place == office) setup.teams[Team::White].*member = name;
        const std::optional<Square> square = parseSquare(place);
        if (!square || !board.find(Home{*square}) || board[Home{*square}].team != Team::White) continue;
        if (!name.empty())
            setup.fighters[Home{*square}] = name;
        else if (mayBeAbsent(**gameNamed(game), board, Home{*square}))
            setup.absent.insert(Home{*square});
    }
    return setup;
}

}  // namespace

Seats seatsOf(const Setup& setup, Team side) {
    const Board board = boardOf(setup);
    const Setup white = side == Team::White ? setup : withSidesSwapped(setup, board);
    Seats seats;
    for (const auto& [office, member] : offices)
        if (const std::string& name = white.teams[Team::White].*member; !name.empty()) seats[office] = name;
    for (const auto& [home, name] : white.fighters)
        if (board[home].team == Team::White && !name.empty()) seats[spell(home)] = name;
    for (const Home home : white.absent)
        if (board[home].team == Team::White) seats[spell(home)] = "";
    return seats;
}

Setup setupOf(const Plan& plan, const State& state, std::size_t pairing, const std::map<Seed, Seats>& seats) {
    Setup setup{.game = plan.terms.game, .options = plan.terms.options};
    const Board board = boardOf(setup);
    PairingTag tag{plan.id, pairing};
    for (const Team side : bothTeams) {
        const std::optional<Seed> seed = state.pairings.at(pairing).side(side);
        if (!seed) continue;
        const Entrant& entrant = plan.entrants[*seed];
        tag.seeds[side] = *seed;
        setup.teams[side] = {entrant.name, entrant.colour, plan.terms.isOfPeople ? entrant.name : ""};
        if (const auto kept = seats.find(*seed); kept != seats.end() && !plan.terms.isOfPeople) {
            const Setup linedUp =
                withLineupFrom(setup, board, side, asWhite(kept->second, setup.game, board), Team::White);
            if (startMatch(linedUp)) setup = linedUp;  // Not if a leader and a fighter have turned out to be one (1.3).
        }
    }
    if (colourOf(setup, Team::White) == colourOf(setup, Team::Black))
        setup.teams[Team::Black].colour =
            colourOf(setup, Team::White) == Tincture::Gules ? Tincture::Azure : Tincture::Gules;
    setPairing(setup, tag);
    return setup;
}

Result<Setup> retagged(Setup setup, const Plan& plan, const State& state) {
    PairingTag tag = pairingOf(setup).value();
    if (tag.pairing >= state.pairings.size() || !state.pairings[tag.pairing].isKnown())
        return refuse("It is not yet known who plays match %1", noRule, numberOf(tag.pairing));
    const Pairing& pairing = state.pairings[tag.pairing];
    const std::optional<Seed> white = seedNamed(plan, setup.teams[Team::White].name);
    const std::optional<Seed> black = seedNamed(plan, setup.teams[Team::Black].name);
    if (!white || !black || white == black || !pairing.has(*white) || !pairing.has(*black))
        return refuse("Match %1 of the tournament is between %2 and %3", noRule, numberOf(tag.pairing),
                      plan.entrants[*pairing.side(Team::White)].name, plan.entrants[*pairing.side(Team::Black)].name);
    if (setup.game != plan.terms.game) return refuse("The tournament is of another game");
    tag.seeds = {{*white, *black}};
    setPairing(setup, tag);
    return setup;
}

}  // namespace layon::tournament
