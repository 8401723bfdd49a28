#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/match/event.h"
#include "core/match/setup.h"

namespace layon {

// Who plays each piece, and who has been a piece of which team (11.1, 11.3).
class Lineup {
public:
    Lineup(const Board& board, const Setup& setup);

    // Empty if the fighter is unnamed, or the piece vacant.
    const std::string& fighter(Home piece) const;
    bool isVacant(Home piece) const { return !m_fighters[piece.index()]; }

    void assign(const Piece& piece, const std::string& name);
    Checked substitute(const Piece& piece, const std::string& name);
    Checked enlist(const Piece& piece, const Piece& from);

    // This line-up, with whoever has `piece` in `was` replaced by whoever has it in `is`, wherever they now play.
    // None if they have no piece here.
    std::optional<Lineup> recast(const Board& board, Home piece, const Lineup& was, const Lineup& is) const;

    // A crown can bring a piece, and so its fighter, to the other team.
    void noteTeamOf(const Piece& piece);

private:
    struct Fighter {
        std::string name;
        std::string key;
    };
    // A list that every later line-up shares, so a long match does not copy it at each change.
    struct Service;

    void seat(const Piece& piece, std::shared_ptr<const Fighter> fighter);
    bool hasPlayedFor(std::string_view key, Team team) const;

    std::array<std::shared_ptr<const Fighter>, Square::count> m_fighters;
    std::shared_ptr<Service> m_service;
};

}  // namespace layon
