#include "core/match/lineup.h"

#include <utility>

#include "core/text/text.h"

namespace layon {

struct Lineup::Service {
    std::string key;
    Team team;
    std::shared_ptr<Service> earlier;

    Service(std::string fighterKey, Team servedTeam, std::shared_ptr<Service> rest)
        : key(std::move(fighterKey)), team(servedTeam), earlier(std::move(rest)) {}

    // One link at a time: left to itself, a long list would overflow the stack.
    ~Service() {
        while (earlier && earlier.use_count() == 1) earlier = std::exchange(earlier->earlier, nullptr);
    }
};

Lineup::Lineup(const Board& board, const Setup& setup) {
    for (const Piece& piece : board.pieces()) {
        const auto named = setup.fighters.find(piece.home);
        if (named != setup.fighters.end() && !named->second.empty())
            assign(piece, named->second);
        else  // 11.1 A different person for each piece. No name's key starts with a space.
            seat(piece, std::make_shared<const Fighter>(Fighter{"", ' ' + spell(piece.home)}));
    }
}

const std::string& Lineup::fighter(Home piece) const {
    static const std::string nobody;
    return isVacant(piece) ? nobody : m_fighters[piece.index()]->name;
}

void Lineup::assign(const Piece& piece, const std::string& name) {
    seat(piece, std::make_shared<const Fighter>(Fighter{name, nameKey(name)}));
}

Checked Lineup::substitute(const Piece& piece, const std::string& name) {
    const std::string key = nameKey(name);
    if (hasPlayedFor(key, piece.team)) return refuse("%1 has already been a piece of this team", Rule{"11.1"}, name);
    if (hasPlayedFor(key, other(piece.team)))
        return refuse(
            "%1 is not new to the match, and can only be enlisted from a killed, captured or imprisoned piece",
            Rule{"11.1"}, name);
    assign(piece, name);
    return {};
}

Checked Lineup::enlist(const Piece& piece, const Piece& from) {
    if (from.team == piece.team) return refuse("A fighter can only be enlisted from the other team", Rule{"11.1"});
    if (from.status != Status::Killed && from.status != Status::Captured && from.status != Status::Imprisoned)
        return refuse("A fighter can only be enlisted from a killed, captured or imprisoned piece", Rule{"11.1"});
    if (isVacant(from.home)) return refuse("That piece is vacant: its fighter has already been enlisted", Rule{"11.1"});
    if (hasPlayedFor(m_fighters[from.home.index()]->key, piece.team))
        return refuse("That fighter has already been a piece of this team", Rule{"11.1"});
    seat(piece, std::exchange(m_fighters[from.home.index()], nullptr));
    return {};
}

std::optional<Lineup> Lineup::recast(const Board& board, Home piece, const Lineup& was, const Lineup& is) const {
    const std::shared_ptr<const Fighter>& recorded = was.m_fighters[piece.index()];
    for (const Piece& each : board.pieces()) {
        if (m_fighters[each.home.index()] != recorded || (!recorded && each.home != piece)) continue;
        Lineup changed = *this;
        changed.seat(each, is.m_fighters[piece.index()]);
        return changed;
    }
    return std::nullopt;
}

void Lineup::noteTeamOf(const Piece& piece) {
    if (!isVacant(piece.home))
        m_service = std::make_shared<Service>(m_fighters[piece.home.index()]->key, piece.team, m_service);
}

void Lineup::seat(const Piece& piece, std::shared_ptr<const Fighter> fighter) {
    m_fighters[piece.home.index()] = std::move(fighter);
    noteTeamOf(piece);
}

bool Lineup::hasPlayedFor(std::string_view key, Team team) const {
    for (const Service* service = m_service.get(); service; service = service->earlier.get())
        if (service->team == team && service->key == key) return true;
    return false;
}

}  // namespace layon
