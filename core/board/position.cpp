#include "core/board/position.h"

#include <algorithm>
#include <vector>

#include "core/text/text.h"

namespace layon {
namespace {

constexpr std::string_view whiteLetters = "KQRBNPP";  // In the order of Kind.
constexpr std::string_view blackLetters = "kqrbnpp";

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0) parts.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

Checked readRank(std::string_view letters, int rank, Board& board) {
    int file = 0;
    for (const char letter : letters) {
        if (letter >= '1' && letter <= '8') {
            file += letter - '0';
            continue;
        }
        const bool isWhite = whiteLetters.find(letter) != std::string_view::npos;
        const std::size_t kind = (isWhite ? whiteLetters : blackLetters).find(letter);
        if (kind == std::string_view::npos)
            return refuse("Rank %1 of the position has a sign that is neither a piece's letter nor a count", noRule,
                          rank + 1);
        if (file < 8) board.add(Square{file, rank}, isWhite ? Team::White : Team::Black, static_cast<Kind>(kind));
        ++file;
    }
    if (file != 8) return refuse("Rank %1 of the position has %2 squares, not 8", noRule, rank + 1, file);
    return {};
}

Result<Board> readPlacement(std::string_view placement) {
    const std::vector<std::string_view> ranks = split(placement, '/');
    if (ranks.size() != 8 || std::ranges::count(placement, '/') != 7)
        return refuse("A position needs 8 ranks with / between them");
    Board board;
    for (int rank = 0; rank < 8; ++rank)
        if (const Checked read = readRank(ranks[static_cast<std::size_t>(7 - rank)], rank, board); !read)
            return refusalOf(read);
    return board;
}

void markMoved(Board& board, const Board& array) {
    for (const Piece& piece : board.pieces()) {
        const Piece* like = array.at(piece.square);
        board.setMoved(piece.home, !like || like->team != piece.team || like->kind != piece.kind);
    }
}

Checked readCastling(std::string_view field, Board& board) {
    if (field != "-" && field.find_first_not_of("KQkq") != std::string_view::npos)
        return refuse("The position's castling field must be - or some of KQkq");
    const auto has = [&](char letter) { return field.find(letter) != std::string_view::npos; };
    for (const Piece& piece : board.pieces()) {
        const bool kingside = has(piece.team == Team::White ? 'K' : 'k');
        const bool queenside = has(piece.team == Team::White ? 'Q' : 'q');
        if (piece.kind == Kind::King && !kingside && !queenside) board.setMoved(piece.home);
        if (piece.kind == Kind::Rook && !(piece.square.file() == 7 ? kingside : queenside)) board.setMoved(piece.home);
    }
    return {};
}

Checked readField(std::size_t number, std::string_view field, Position& position) {
    const std::string lower = asciiLower(field);
    switch (number) {
    case 1:
        if (lower != "w" && lower != "b") return refuse("The position's side to move must be w or b");
        position.turn = lower == "w" ? Team::White : Team::Black;
        return {};
    case 2: return readCastling(field, position.board);
    case 3:
        position.skipped = parseSquare(lower);
        if (!position.skipped && field != "-") return refuse("The position's en passant field must be - or a square");
        return {};
    case 4:
    case 5: {
        const auto count = parseCount(field);
        if (!count || *count > 1'000'000) return refuse("The position's last two fields must be counts of moves");
        (number == 4 ? position.quietPlies : position.moveNumber) = *count;
        return {};
    }
    default: return refuse("A position has at most 6 fields");
    }
}

}  // namespace

Result<Position> readFen(std::string_view fen, std::string_view array) {
    if (fen.size() > 200) return refuse("A position is at most 200 characters long");
    const std::vector<std::string_view> fields = split(fen, ' ');
    const Result<Board> board = readPlacement(fields.empty() ? "" : fields.front());
    if (!board) return refusalOf(board);

    Position position{*board};
    markMoved(position.board, *readPlacement(array));
    for (std::size_t number = 1; number < fields.size(); ++number)
        if (const Checked read = readField(number, fields[number], position); !read) return refusalOf(read);
    return position;
}

char fenLetter(const Piece& piece) {
    return (piece.team == Team::White ? whiteLetters : blackLetters)[static_cast<std::size_t>(piece.kind)];
}

std::string writePlacement(const Board& board) {
    std::string placement;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            if (const Piece* piece = board.at(Square{file, rank}))
                placement += fenLetter(*piece);
            else if (file > 0 && board.isEmpty(Square{file - 1, rank}))
                ++placement.back();
            else
                placement += '1';
        }
        if (rank > 0) placement += '/';
    }
    return placement;
}

}  // namespace layon
