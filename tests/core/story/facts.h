#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "core/match/match.h"

namespace layon::test {

// What is true of a match of SCA chess, each as a line such as "beat 7 Edda Bran". It is read from the events alone,
// with none of the story's or the review's code. Everyone goes by a given name.
class MatchFacts {
public:
    explicit MatchFacts(const Match& match) : m_match{match} {
        for (const Team team : bothTeams) {
            add("leads", given(match.setup().teams[team].leader), team);
            add("began", team, match.steps().front().after.game->board().countStanding(team));
            add("left", team, match.now().game->board().countStanding(team));
        }
        for (const Piece& piece : match.steps().front().after.game->board().pieces()) add("was", piece.kind, piece);
        add("victory", match.now().options->word(option::victory));
        for (const Step& step : match.steps()) read(step);
        addTotals();
    }

    bool hold(const std::string& fact) const { return m_facts.contains(fact); }

private:
    using Tally = std::map<std::string, int>;

    static std::string given(const std::string& name) { return name.substr(0, name.find(' ')); }
    static std::string word(const std::string& text) { return text; }
    static std::string word(std::integral auto number) { return std::to_string(number); }
    static std::string word(Square square) { return spell(square); }
    static std::string word(Kind kind) {
        return std::array{"King", "Queen", "Rook", "Bishop", "Knight", "Pawn"}.at(static_cast<std::size_t>(kind));
    }
    std::string word(Team team) const { return m_match.setup().teams[team].name; }
    std::string word(const Piece& piece) const { return given(m_match.setup().fighters.at(piece.home)); }

    void add(std::string fact, const auto&... values) {
        ((fact += ' ' + word(values)), ...);
        m_facts.insert(fact);
    }

    void read(const Step& step) {
        m_mercyDead = -1;
        m_freed = 0;
        for (const Event& event : step.events) std::visit([this](const auto& each) { note(each); }, event);
        if (m_mercyDead > 0) add("dead", m_turn, m_mercyDead);
        add("freed", m_turn, m_freed);

        const Board& board = step.after.game->board();
        for (const Team team : bothTeams) {
            const int lead = board.countStanding(team) - board.countStanding(other(team));
            add("standing", m_turn, team, board.countStanding(team), board.countStanding(other(team)));
            if (step.after.game->turnNumber() != m_turn || step.after.prompt() == Prompt::Over)
                m_deficits[team] = std::max(m_deficits[team], -lead);
        }
        for (const Piece& piece : board.pieces())
            for (const int turn : {m_turn, step.after.game->turnNumber()})
                add("is", turn, piece.team, piece.kind, piece);
        if (step.after.prompt() != Prompt::Over) m_turn = step.after.game->turnNumber();
    }

    void note(const auto&) {}
    void note(const event::Opened& opened) { add("first", opened.first); }
    void note(const event::Moved& moved) { add("moved", m_turn, moved.piece, moved.to); }
    void note(const event::Castled& castled) { add("castled", m_turn, castled.king.team); }
    void note(const event::SquareWon& won) { add("square", m_turn, won.piece, won.square); }
    void note(const event::Promoted& promoted) { add("promoted", m_turn, promoted.pawn, promoted.kind); }
    void note(const event::QueenCaptured& captured) { add("captured", m_turn, captured.by, captured.queen); }
    void note(const event::Spared& spared) { add("spared", m_turn, spared.by, spared.rook); }
    void note(const event::CombatBegan& began) {
        add("met", m_turn, began.fighters[Side::Attacker], began.fighters[Side::Defender]);
    }
    void note(const event::Freed&) { ++m_freed; }
    void note(const event::Imprisoned& held) {
        add("imprisoned", m_turn, held.rook, held.prisoner);
        ++m_tallies["prisoners"][word(held.rook)];
    }
    void note(const event::Crowned& crowned) {
        add("crowned", m_turn, crowned.heir);
        if (crowned.heir.team != crowned.team) add("crossed", m_turn, crowned.heir, crowned.team);
    }
    void note(const event::Killed& killed) {
        ++m_mercyDead;
        if (killed.cause == event::Cause::NoMercy) add("merciless", m_turn, *killed.by, killed.piece);
        if (killed.piece.kind != Kind::King) return;
        ++m_kings;
        if (!killed.by) return;
        add("felled", m_turn, *killed.by, killed.piece);
        ++m_tallies["kings"][word(*killed.by)];
        m_lastFeller = word(*killed.by);
    }
    void note(const event::CombatDecided& combat) {
        const Piece& winner = combat.fighters[combat.winner];
        const Piece& loser = combat.fighters[other(combat.winner)];
        add("beat", m_turn, winner, loser);
        add(combat.winner == Side::Attacker ? "attacked" : "defended", m_turn, winner, loser);
        add(spell(combat.kind), m_turn, winner, loser);
        add("rounds", m_turn, winner, combat.wins[combat.winner], combat.wins[other(combat.winner)]);
        ++m_combats[winner.team];
        ++m_tallies["combats"][word(winner)];
        if (combat.kind == CombatKind::Gambit) return;

        if (!std::exchange(m_hasClashed, true)) add("clash", m_turn, winner, loser);
        m_runs.erase(word(loser));
        auto& [since, wins] = m_runs.try_emplace(word(winner), m_turn, 0).first->second;
        add("run", since, m_turn, winner);
        add("wins", since, winner, ++wins);
    }

    void addTotals() {
        const Outcome outcome = m_match.view().outcome.value();
        const auto minutes = std::chrono::floor<std::chrono::minutes>(m_match.now().at).count();
        add("last", m_turn);
        add("size", m_turn, m_combats[Team::White] + m_combats[Team::Black]);
        add("length", minutes / 60, minutes % 60);
        add("kings", m_kings);
        add("hero", m_lastFeller);
        add("remaining", m_match.now().game->board().countStanding(Team::White) +
                             m_match.now().game->board().countStanding(Team::Black));
        if (outcome.winner) add("winner", *outcome.winner, other(*outcome.winner));
        if (outcome.winner) add("won", *outcome.winner);
        for (const Team team : bothTeams) {
            add("combats", team, m_combats[team]);
            add("deficit", team, m_deficits[team]);
        }
        for (const auto& [deed, tally] : m_tallies) {
            const int most = std::ranges::max_element(tally, {}, &Tally::value_type::second)->second;
            for (const auto& [name, count] : tally)
                if (count == most) add("most", deed, name, count);
        }
    }

    const Match& m_match;
    std::set<std::string> m_facts;
    std::map<std::string, Tally> m_tallies;
    std::map<std::string, std::pair<int, int>> m_runs;
    ByTeam<int> m_combats;
    ByTeam<int> m_deficits;
    std::string m_lastFeller;
    int m_turn = 0;
    int m_kings = 0;
    int m_mercyDead = 0;
    int m_freed = 0;
    bool m_hasClashed = false;
};

}  // namespace layon::test
