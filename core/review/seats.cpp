#include "core/review/seats.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/herald/names.h"
#include "core/match/stand_in.h"
#include "core/text/text.h"

namespace layon::review {
namespace {

// To assign a name to a stand-in's piece is to say who they were all along.
std::map<std::string, std::string> namesOfStandIns(const Match& match) {
    std::map<std::string, std::string> names;
    for (const Step& step : match.steps()) {
        if (!step.stands()) continue;
        for (const Event& event : step.events)
            if (const auto* assigned = std::get_if<event::Assigned>(&event); assigned && isStandIn(assigned->before))
                names.emplace(assigned->before, assigned->name);
    }
    return names;
}

}  // namespace

Seats::Seats(const Match& match, const Translate& translate)
    : m_match{match}, m_translate{translate}, m_standIns{namesOfStandIns(match)} {
    const Moment& start = match.steps().front().after;
    for (const Piece& piece : start.game->board().pieces()) {
        const std::string& name = start.lineup->fighter(piece.home);
        seat(piece, name.empty() ? someoneUnnamed(piece) : personNamed(name));
    }
    m_lineup = start.lineup.get();
}

void Seats::follow(const event::Substituted& substituted) {
    if (!substituted.enlistedFrom) return;
    const std::optional<std::size_t> enlisted = std::exchange(m_seats[substituted.enlistedFrom->home.index()], {});
    seat(substituted.piece, enlisted ? *enlisted : someoneUnnamed(substituted.piece));
}

void Seats::follow(const Moment& moment) {
    const Lineup* before = std::exchange(m_lineup, moment.lineup.get());
    for (const Piece& piece : moment.game->board().pieces()) {
        const std::string& name = m_lineup->fighter(piece.home);
        if (before != m_lineup && !name.empty() && name != before->fighter(piece.home))
            seat(piece, personNamed(name));
        else if (const std::optional<std::size_t> person = m_seats[piece.home.index()])
            seat(piece, *person);
    }
}

Fighter& Seats::holderOf(const Piece& piece) {
    const std::optional<std::size_t> seated = m_seats[piece.home.index()];
    const std::size_t person = seated ? *seated : someoneUnnamed(piece);
    if (!seated) seat(piece, person);
    return m_people[person];
}

void Seats::addTime(const Board& board, Millis time) {
    std::set<std::size_t> standing;
    for (const Piece& piece : board.pieces())
        if (const std::optional<std::size_t> person = m_seats[piece.home.index()]; person && piece.onBoard())
            standing.insert(*person);
    for (const std::size_t person : standing) m_people[person].tally[Figure::TimeOnBoard] += time.count();
}

void Seats::clearTallies() {
    for (Fighter& person : m_people) person.tally = {};
}

std::vector<Fighter> Seats::fighters(const Board& board) const {
    std::set<std::size_t> present;
    for (const Piece& piece : board.pieces())
        if (const std::optional<std::size_t> person = m_seats[piece.home.index()])
            if (piece.status != Status::Absent) present.insert(*person);

    std::vector<Fighter> kept;
    for (std::size_t person = 0; person < m_people.size(); ++person) {
        const Fighter& fighter = m_people[person];
        const bool didSomething =
            !fighter.neverFought() || fighter.tally.combatsWon() + fighter.tally.combatsLost() > 0;
        if (fighter.isNamed || isStandIn(fighter.name) || didSomething || present.contains(person))
            kept.push_back(fighter);
    }
    return kept;
}

std::size_t Seats::personNamed(const std::string& recorded) {
    const auto given = m_standIns.find(recorded);
    const std::string& name = given == m_standIns.end() ? recorded : given->second;
    const auto [known, isNew] = m_byKey.try_emplace(nameKey(name), m_people.size());
    if (isNew) m_people.push_back({.name = name, .isNamed = !isStandIn(name)});
    return known->second;
}

std::size_t Seats::someoneUnnamed(const Piece& piece) {
    m_people.push_back({.name = herald::capitalised(herald::pieceName(m_match, piece, m_translate))});
    return m_people.size() - 1;
}

void Seats::seat(const Piece& piece, std::size_t person) {
    m_seats[piece.home.index()] = person;
    std::vector<Piece>& played = m_people[person].pieces;
    const auto isSame = [&](const Piece& each) { return each.team == piece.team && each.kind == piece.kind; };
    if (std::ranges::none_of(played, isSame)) played.push_back(piece);
}

}  // namespace layon::review
