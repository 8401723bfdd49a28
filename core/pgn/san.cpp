#include "core/pgn/san.h"

#include <algorithm>
#include <vector>

#include "core/board/geometry.h"

namespace layon::pgn {
namespace {

constexpr std::string_view kindLetters = "KQRBNP";  // In the order of Kind.
constexpr std::string_view figurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
constexpr std::size_t figurineBytes = 3;
constexpr std::size_t longestWord = 32;

std::optional<Kind> kindOf(char letter) {
    const bool isLower = letter >= 'a' && letter <= 'z';
    const std::size_t index = kindLetters.find(isLower ? static_cast<char>(letter - 'a' + 'A') : letter);
    if (index == std::string_view::npos) return std::nullopt;
    return static_cast<Kind>(index);
}

char letterOf(Kind kind) { return kindLetters[static_cast<std::size_t>(kind)]; }
bool isFile(char letter) { return letter >= 'a' && letter <= 'h'; }
bool isRank(char letter) { return letter >= '1' && letter <= '8'; }

std::optional<San> readCastling(std::string_view essence, Team team) {
    const auto isRing = [](char letter) { return letter == 'O' || letter == 'o' || letter == '0'; };
    if (essence.size() < 2 || essence.size() > 3 || !std::ranges::all_of(essence, isRing)) return std::nullopt;
    const Square to = castlingSquares(team)[essence.size() - 2];
    return San{Kind::King, 4, to.rank(), to};
}

// The squares of the pieces that could be meant, going by how they travel.
std::vector<Square> originsOf(const San& san, Team team, const Board& board) {
    const Kind kind = san.kind.value_or(Kind::Pawn);
    const bool namesSquare = san.fromFile && san.fromRank;
    const bool isAnyKind = namesSquare && !san.kind;  // g1f3
    std::vector<Square> origins;
    const auto consider = [&](std::optional<Square> from) {
        const Piece* piece = from ? board.at(*from) : nullptr;
        if (!piece || piece->team != team || (piece->kind != kind && !isAnyKind)) return;
        if (san.fromFile.value_or(from->file()) == from->file() && san.fromRank.value_or(from->rank()) == from->rank())
            origins.push_back(*from);
    };

    if (namesSquare) {
        consider(Square{*san.fromFile, *san.fromRank});
    } else if (kind != Kind::Pawn) {
        forEachReached(board, san.to, reachOf(kind), [&](Square from) { consider(from); });
    } else {
        const int files = san.fromFile.value_or(san.to.file()) - san.to.file();
        const std::optional<Square> behind = san.to.step({files, -forward(team)});
        consider(files == 0 && behind && board.isEmpty(*behind) ? behind->step({0, -forward(team)}) : behind);
    }
    return origins;
}

// What tells the mover from the others of its kind that can go there.
std::string distinction(const Game& before, const action::Move& move) {
    const Kind kind = before.board().at(move.from)->kind;
    bool hasRival = false;
    bool sharesFile = false;
    bool sharesRank = false;
    for (const Action& action : before.listedActions()) {
        const auto& rival = std::get<action::Move>(action);
        if (rival.to != move.to || rival.from == move.from || before.board().at(rival.from)->kind != kind) continue;
        hasRival = true;
        sharesFile |= rival.from.file() == move.from.file();
        sharesRank |= rival.from.rank() == move.from.rank();
    }
    if (!hasRival) return {};
    const std::string from = spell(move.from);
    if (!sharesFile) return from.substr(0, 1);
    return from.substr(sharesRank ? 0 : 1);
}

template <typename Wanted>
bool happened(const Events& events) {
    return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<Wanted>(event); });
}

std::string checkSign(const Events& events) {
    const auto* ended = std::get_if<event::Ended>(&events.back());
    if (ended && ended->outcome.ending == Ending::Checkmate) return "#";
    return happened<event::Checked>(events) ? "+" : "";
}

}  // namespace

std::string essenceOf(std::string_view word) {
    std::string essence;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const char sign = word[at];
        if ((sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || (sign >= '0' && sign <= '9')) {
            if (sign != 'x' && sign != 'X') essence += sign;
        } else if (sign == figurines.front()) {
            const std::size_t found = figurines.find(word.substr(at, figurineBytes));
            if (found != std::string_view::npos) essence += kindLetters[found / figurineBytes % kindLetters.size()];
        } else if (at == 0 && (static_cast<unsigned char>(sign) & 0xE0U) == 0xC0U) {
            return {};  // A piece's letter in another alphabet: dropping it would leave a pawn's move.
        }
    }
    if (essence.ends_with("ep")) essence.resize(essence.size() - 2);
    return essence;
}

std::optional<San> readSan(std::string_view word, Team team) {
    if (word.size() > longestWord) return std::nullopt;
    const std::string essence = essenceOf(word);
    if (const auto castling = readCastling(essence, team)) return castling;

    San san;
    std::string_view rest = essence;
    if (!rest.empty() && !isRank(rest.back())) {
        san.promotion = kindOf(rest.back());
        if (!san.promotion) return std::nullopt;
        rest.remove_suffix(1);
    }
    const auto to = rest.size() < 2 ? std::nullopt : parseSquare(rest.substr(rest.size() - 2));
    if (!to) return std::nullopt;
    san.to = *to;
    rest.remove_suffix(2);

    if (!rest.empty() && isRank(rest.back())) {
        san.fromRank = rest.back() - '1';
        rest.remove_suffix(1);
    }
    if (!rest.empty() && isFile(rest.back())) {
        san.fromFile = rest.back() - 'a';
        rest.remove_suffix(1);
    }
    if (rest.empty()) return san;
    san.kind = kindOf(rest.front());
    return san.kind && rest.size() == 1 ? std::optional{san} : std::nullopt;
}

Result<action::Move> moveFor(const San& san, Team team, const Match& match) {
    std::vector<Square> origins = originsOf(san, team, match.now().game->board());
    const auto moveFrom = [&](Square from) { return action::Move{from, san.to, std::nullopt, san.promotion}; };

    if (origins.empty()) return refuse("No such piece can reach %1", Rule{"C.1"}, san.to);
    if (origins.size() == 1) return moveFrom(origins.front());

    const Square first = origins.front();
    std::erase_if(origins, [&](Square from) { return !match.preview(moveFrom(from)); });
    if (origins.size() > 1)
        return refuse("It could be the piece on %1 or the one on %2", noRule, origins[0], origins[1]);
    return moveFrom(origins.empty() ? first : origins.front());
}

std::string writeSan(const Game& before, const action::Move& move, const Events& events) {
    if (happened<event::Castled>(events)) return (move.to.file() == 6 ? "O-O" : "O-O-O") + checkSign(events);

    const Kind kind = before.board().at(move.from)->kind;
    const bool captures = happened<event::Killed>(events);
    std::string san;
    if (kind != Kind::Pawn)
        san = letterOf(kind) + distinction(before, move);
    else if (captures)
        san = spell(move.from).front();
    if (captures) san += 'x';
    san += spell(move.to);
    if (move.promotion) san += {'=', letterOf(*move.promotion)};
    return san + checkSign(events);
}

}  // namespace layon::pgn
