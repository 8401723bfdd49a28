#include "core/lineup/plans.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <set>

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

// In the order written.
std::vector<Kind> kindsIn(const std::string& wish) {
    const std::string words = ' ' + asciiLower(wish);
    std::map<std::size_t, Kind> found;
    for (const Kind kind : {Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn}) {
        const std::size_t at = words.find(spell(kind));
        if (at != std::string::npos && std::isalpha(static_cast<unsigned char>(words[at - 1])) == 0) found[at] = kind;
    }
    std::vector<Kind> kinds;
    kinds.reserve(found.size());
    for (const auto& [at, kind] : found)
        if (std::min(words.find(" not "), words.find(" but ")) > at) kinds.push_back(kind);
    return kinds;
}

// Shares out again the pieces that were open, among those who have just been given one.
void grantWishes(Setup& setup, const Board& board, std::vector<Home> open, const Wishes& wishes) {
    std::vector<std::string> seated;
    for (const Home home : open)
        if (auto seat = setup.fighters.extract(home)) seated.push_back(std::move(seat.mapped()));
    for (std::size_t choice = 0; choice < 3; ++choice) {
        std::erase_if(seated, [&](const std::string& name) {
            const std::vector<Kind> kinds = wishes.contains(name) ? kindsIn(wishes.at(name)) : std::vector<Kind>{};
            const auto wanted = std::ranges::find_if(
                open, [&](Home home) { return choice < kinds.size() && board[home].kind == kinds[choice]; });
            if (wanted == open.end()) return false;
            setup.fighters[*wanted] = name;
            open.erase(wanted);
            return true;
        });
    }
    for (std::size_t next = 0; next < seated.size(); ++next) setup.fighters[open[next]] = seated[next];
}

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

Setup filledFromRoster(Setup setup, const Board& board, std::vector<Member> roster, std::mt19937& lot,
                       const Wishes& wishes) {
    const ByTeam<std::vector<Home>> open{
        {unnamedPieces(setup, board, Team::White), unnamedPieces(setup, board, Team::Black)}};
    Usher usher{setup, board, roster};
    const std::set<std::string> placed = keysOfPlaced(setup);
    std::erase_if(roster, [&](const Member& member) { return placed.contains(nameKey(member.person.name)); });
    std::ranges::shuffle(roster, lot);
    std::stable_partition(roster.begin(), roster.end(), [&](const Member& member) {
        return usher.belongs(member, Team::White) || usher.belongs(member, Team::Black);
    });
    for (const Member& member : roster) usher.seat(member);
    for (const Team team : bothTeams) grantWishes(setup, board, open[team], wishes);
    return setup;
}

Setup withLineupFrom(Setup setup, const Board& board, Team team, Setup earlier, Team playedAs) {
    if (playedAs != team) earlier = withSidesSwapped(earlier, board);
    const std::set<std::string> placed = keysOfPlaced(setup);
    for (const auto office : {&TeamSetup::leader, &TeamSetup::herald, &TeamSetup::bard})
        if (const std::string& name = earlier.teams[team].*office; !placed.contains(nameKey(name)))
            setup.teams[team].*office = name;
    for (const auto& [home, name] : earlier.fighters)
        if (board[home].team == team && !placed.contains(nameKey(name))) setup.fighters[home] = name;
    for (const Home home : earlier.absent)
        if (board[home].team == team) setup.absent.insert(home);
    return setup;
}

Setup withLateArrivals(const Match& match) {
    Setup setup = match.setup();
    const Moment& start = match.steps().front().after;
    const Board& board = start.game->board();
    for (const Piece& piece : board.pieces())
        if (const std::string& name = start.lineup->fighter(piece.home); !name.empty())
            setup.fighters[piece.home] = name;
    for (const Step& step : match.steps()) {
        if (!step.stands()) continue;
        for (const Event& event : step.events) {
            const auto* assigned = std::get_if<event::Assigned>(&event);
            if (assigned && assigned->piece.team == board[assigned->piece.home].team)
                setup.fighters.try_emplace(assigned->piece.home, step.after.lineup->fighter(assigned->piece.home));
            if (const auto* placed = std::get_if<event::Placed>(&event)) setup.absent.erase(placed->piece.home);
        }
    }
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
