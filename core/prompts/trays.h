#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/setup.h"
#include "core/match/view.h"

// What stands beside the board for each team. A game keeps only the rows that its view fills.
namespace layon::prompts {

enum class TrayTopic : std::uint8_t { Prisoners, Queen, Fallen, Substitutions, Converts, Home, Leaving };
constexpr auto spellings(TrayTopic) {
    return std::array{"prisoners", "queen", "fallen", "substitutions", "converts", "home", "leaving"};
}

struct TrayPiece {
    Piece piece;
    int number = 0;  // A prisoner's place in its Rook's order.
    friend bool operator==(const TrayPiece&, const TrayPiece&) = default;
};

struct TrayRow {
    TrayTopic topic = TrayTopic::Fallen;
    std::string title;
    std::string detail;
    std::vector<TrayPiece> pieces;
    int used = 0;
    int limit = 0;
    friend bool operator==(const TrayRow&, const TrayRow&) = default;
};

struct Tray {
    Team team = Team::White;
    std::string name;
    std::string standing;
    bool hasTurn = false;
    std::vector<TrayRow> rows;
};

Tray trayOf(const Setup& setup, const View& view, Team team, const Translate& translate = {});

}  // namespace layon::prompts
