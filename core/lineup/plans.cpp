#include "core/lineup/plans.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/match/match.h"
#include "core/text/text.h"

namespace layon {
namespace {

std::vector<Piece> byImportance(const Board& board, Team team) {
    std::vector<Piece> pieces;
    std::ranges::copy_if(board.pieces(), std::back_inserter(pieces),
                         [&](const Piece& piece) { return piece.team == team; });
    std::ranges::stable_sort(
        pieces, {}, [](const Piece& piece) { return std::pair{piece.kind, std::abs(2 * piece.square.file() - 7)}; });
    return pieces;
}

std::set<std::string> keysOfPlaced(const Setup& setup) {
    std::set<std::string> keys;
    for (const auto& [home, name] : setup.fighters) keys.insert(nameKey(name));
    for (const TeamSetup& team : setup.teams.values)
        keys.insert({nameKey(team.leader), nameKey(team.herald), nameKey(team.bard)});
    return keys;
}

// Seats people one at a time.
class Usher {
public:
    Usher(Setup& setup, const Board& board, const std::vector<Member>& roster) : m_setup{setup}, m_board{board} {
        for (const Team team : bothTeams)
            m_isOnRoster[team] =
                std::ranges::any_of(roster, [&](const Member& member) { return belongs(member, team); });
    }

    bool belongs(const Member& member, Team team) const {
        return !member.team.empty() && nameKey(member.team) == nameKey(m_setup.teams[team].name);
    }

    void seat(const Member& member) {
        const Team shorter = named(Team::Black) < named(Team::White) ? Team::Black : Team::White;
        for (const Team team : {shorter, other(shorter)}) {
            if (mayJoin(member, team) && seatIn(member, team)) return;
        }
    }

private:
    // A third team's people sit this match out, unless a side is none of the roster's teams.
    bool mayJoin(const Member& member, Team team) const {
        if (member.team.empty() || belongs(member, team)) return true;
        return !m_isOnRoster[team] && !belongs(member, other(team));
    }

    std::ptrdiff_t named(Team team) const {
        return std::ranges::count_if(m_setup.fighters,
                                     [&](const auto& entry) { return m_board[entry.first].team == team; });
    }

    bool seatIn(const Member& member, Team team) {
        std::string* place = placeFor(member.role, team);
        if (!place || !place->empty()) return false;
        *place = member.person.name;
        return true;
    }

    std::string* placeFor(Role role, Team team) {
        switch (role) {
        case Role::Leader: return &m_setup.teams[team].leader;
        case Role::Herald: return &m_setup.teams[team].herald;
        case Role::Bard: return &m_setup.teams[team].bard;
        case Role::Marshal:
        case Role::Other: return nullptr;
        case Role::Fighter: break;
        }
        const std::vector<Home> open = unnamedPieces(m_setup, m_board, team);
        return open.empty() ? nullptr : &m_setup.fighters[open.front()];
    }

    Setup& m_setup;
    const Board& m_board;
    ByTeam<bool> m_isOnRoster;
};

// Each piece's like in the other team: straight across the board, or else corner to corner.
std::map<Home, Home> counterparts(const Board& board) {
    std::map<Home, Home> best;
    for (const bool turned : {false, true}) {
        std::map<Home, Home> pairs;
        for (const Piece& piece : board.pieces()) {
            const int file = turned ? 7 - piece.square.file() : piece.square.file();
            const Piece* like = board.at({file, 7 - piece.square.rank()});
            if (like && like->team != piece.team && like->kind == piece.kind) pairs[piece.home] = like->home;
        }
        if (pairs.size() > best.size()) best = pairs;
    }
    return best;
}

}  // namespace

std::string fighterOf(const Setup& setup, Home home) {
    const auto found = setup.fighters.find(home);
    return found == setup.fighters.end() ? std::string{} : found->second;
}

std::vector<Home> unnamedPieces(const Setup& setup, const Board& board, Team team) {
    std::vector<Home> homes;
    for (const Piece& piece : byImportance(board, team)) {
        if (!setup.fighters.contains(piece.home) && !setup.absent.contains(piece.home)) homes.push_back(piece.home);
    }
    return homes;
}

Setup filledFromRoster(Setup setup, const Board& board, std::vector<Member> roster, std::mt19937& lot) {
    Usher usher{setup, board, roster};
    const std::set<std::string> placed = keysOfPlaced(setup);
    std::erase_if(roster, [&](const Member& member) { return placed.contains(nameKey(member.person.name)); });
    std::ranges::shuffle(roster, lot);
    std::stable_partition(roster.begin(), roster.end(), [&](const Member& member) {
        return usher.belongs(member, Team::White) || usher.belongs(member, Team::Black);
    });
    for (const Member& member : roster) usher.seat(member);
    return setup;
}

int countUnplacedFighters(const Setup& setup, const std::vector<Member>& roster) {
    const std::set<std::string> placed = keysOfPlaced(setup);
    return static_cast<int>(std::ranges::count_if(roster, [&](const Member& member) {
        return member.role == Role::Fighter && !placed.contains(nameKey(member.person.name));
    }));
}

Setup withUnnamedAbsent(Setup setup, const GameInfo& game, const Board& board) {
    for (const Team team : bothTeams) {
        for (const Home home : unnamedPieces(setup, board, team)) {
            if (mayBeAbsent(game, board, home)) setup.absent.insert(home);
        }
    }
    return setup;
}

// Those on the lesser pieces double up first, so that the King's fighter is the last to be needed twice.
Setup withFightersDoubled(Setup setup, const Board& board) {
    for (const Team team : bothTeams) {
        std::vector<std::string> fighters;
        for (const Piece& piece : byImportance(board, team)) {
            const std::string name = fighterOf(setup, piece.home);
            const bool isNew = std::ranges::find(fighters, name) == fighters.end();
            if (!name.empty() && isNew && !setup.absent.contains(piece.home)) fighters.insert(fighters.begin(), name);
        }
        if (fighters.empty()) continue;
        std::size_t next = 0;
        for (const Home home : unnamedPieces(setup, board, team))
            setup.fighters[home] = fighters[next++ % fighters.size()];
    }
    return setup;
}

Setup withSidesSwapped(Setup setup, const Board& board) {
    const Setup before = setup;
    setup.fighters.clear();
    setup.absent.clear();
    for (const Team team : bothTeams) {
        setup.teams[other(team)] = before.teams[team];
        setup.teams[other(team)].colour = colourOf(before, team);
    }
    for (const auto& [from, to] : counterparts(board)) {
        if (before.fighters.contains(from)) setup.fighters[to] = before.fighters.at(from);
        if (before.absent.contains(from)) setup.absent.insert(to);
    }
    return setup;
}

Setup fittedToBoard(Setup setup, const GameInfo& game, const Board& before, const Board& board) {
    const auto isGone = [&](Home home) {
        return !before.find(home) || !board.find(home) || board[home].team != before[home].team;
    };
    std::erase_if(setup.fighters, [&](const auto& entry) { return isGone(entry.first); });
    std::erase_if(setup.absent, [&](Home home) { return isGone(home) || !mayBeAbsent(game, board, home); });
    return setup;
}

}  // namespace layon
