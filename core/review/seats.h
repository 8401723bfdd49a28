#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/review/figures.h"

namespace layon::review {

// Who holds each piece as the steps go by. Unlike a Lineup, it tells unnamed fighters apart (11.1).
class Seats {
public:
    Seats(const Match& match, const Translate& translate);

    void follow(const event::Substituted& substituted);

    // Names come from the line-up, which `played` may have put right (12.8). After a crown, a promotion or a
    // correction, a fighter is also another kind or on another team.
    void follow(const Moment& moment);

    // A vacant piece is played by someone unnamed until the marshal says who (11.3).
    Fighter& holderOf(const Piece& piece);

    // Someone who plays several pieces is still on the board only once.
    void addTime(const Board& board, Millis time);

    void clearTallies();

    // An unnamed fighter who did nothing, and is absent or was replaced, is left out.
    std::vector<Fighter> fighters(const Board& board) const;

private:
    std::size_t personNamed(const std::string& recorded);
    std::size_t someoneUnnamed(const Piece& piece);
    void seat(const Piece& piece, std::size_t person);

    const Match& m_match;
    const Translate& m_translate;
    std::map<std::string, std::string> m_standIns;  // Who each turned out to be.
    std::vector<Fighter> m_people;
    std::map<std::string, std::size_t> m_byKey;
    std::array<std::optional<std::size_t>, Square::count> m_seats;
    const Lineup* m_lineup = nullptr;  // The last that was followed.
};

}  // namespace layon::review
