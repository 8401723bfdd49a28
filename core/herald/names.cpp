#include "core/herald/names.h"

#include <utf8proc.h>

#include <algorithm>

#include "core/herald/phrases/names.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

constexpr std::array usualBackRank{Kind::Rook, Kind::Knight, Kind::Bishop, Kind::Queen,
                                   Kind::King, Kind::Bishop, Kind::Knight, Kind::Rook};

// What tells a piece from its team-mates, if anything short does: "Queen's Bishop", "e-pawn", "Rook".
std::optional<std::string> distinction(const Board& start, const Piece& piece, const Translate& translate) {
    if (piece.kind == Kind::King) return kindName(piece.kind, translate);
    const Piece* const original = start.find(piece.home);
    if (!original || original->kind != piece.kind || original->team != piece.team) return std::nullopt;

    const auto isAlike = [&](const Piece& each) { return each.team == piece.team && each.kind == piece.kind; };
    const Square home = piece.home.square;
    if (piece.kind == Kind::Pawn) {
        const auto sharesFile = [&](const Piece& each) {
            return isAlike(each) && each.home.square.file() == home.file();
        };
        if (std::ranges::count_if(start.pieces(), sharesFile) > 1) return std::nullopt;
        return say({phrase::pawnOfFile, {spell(home).substr(0, 1)}}, translate);
    }
    if (std::ranges::count_if(start.pieces(), isAlike) == 1) return kindName(piece.kind, translate);

    const auto file = static_cast<std::size_t>(home.file());
    const bool isUsual = home.rank() == (piece.team == Team::White ? 0 : 7) && usualBackRank[file] == piece.kind;
    if (!isUsual) return std::nullopt;
    return say({phrase::backRank[file], {}}, translate);
}

std::string ofTeam(const Setup& setup, Team team, const std::string& piece, const Translate& translate) {
    const std::string name = teamName(setup, team, translate);
    const bool isOneWord = name.find(' ') == std::string::npos;
    return say({isOneWord ? phrase::teamsPiece : phrase::pieceOfTeam, {name, piece}}, translate);
}

std::string_view firstWord(std::string_view name) { return name.substr(0, name.find(' ')); }

std::string shortName(const Board& board, const Lineup& lineup, const std::string& name) {
    const std::string_view given = firstWord(name);
    const bool isShared = std::ranges::any_of(board.pieces(), [&](const Piece& piece) {
        const std::string& other = lineup.fighter(piece.home);
        return other != name && firstWord(other) == given;
    });
    return isShared || isPrefix(given) ? name : std::string{given};
}

const Board& startingBoard(const Match& match) { return match.steps().front().after.game->board(); }

}  // namespace

bool isPrefix(std::string_view word) {
    static constexpr std::array prefixes{"the",      "lord",     "lady",        "sir",   "dame",     "master",
                                         "mistress", "baron",    "baroness",    "count", "countess", "duke",
                                         "duchess",  "viscount", "viscountess", "thl",   "don",      "doña"};
    return countCharacters(word) < 3 || word.ends_with('.') || std::ranges::count(prefixes, nameKey(word)) > 0;
}

std::string kindName(Kind kind, const Translate& translate) {
    return say({phrase::kinds[static_cast<std::size_t>(kind)], {}}, translate);
}

std::string teamName(const Setup& setup, Team team, const Translate& translate) {
    const std::string& name = setup.teams[team].name;
    return isBlank(name) ? say({phrase::teams[static_cast<std::size_t>(team)], {}}, translate) : name;
}

std::string pieceName(const Match& match, const Piece& piece, const Translate& translate) {
    if (const auto which = distinction(startingBoard(match), piece, translate))
        return ofTeam(match.setup(), piece.team, *which, translate);
    const std::string kind = ofTeam(match.setup(), piece.team, kindName(piece.kind, translate), translate);
    return say({phrase::pieceFromHome, {kind, spell(piece.home)}}, translate);
}

std::string fighterName(const Match& match, const Lineup& lineup, const Piece& piece, NameForm form,
                        const Translate& translate) {
    const std::string& name = lineup.fighter(piece.home);
    if (name.empty()) return pieceName(match, piece, translate);
    switch (form) {
    case NameForm::Titled: return titledName(match.setup(), name, translate);
    case NameForm::Short: return shortName(startingBoard(match), lineup, name);
    case NameForm::Untitled: break;
    }
    return name;
}

std::string titleOf(const Setup& setup, const std::string& name) {
    const Person* const person = personNamed(setup, name);
    if (!person || isBlank(person->title) || nameKey(name).starts_with(nameKey(person->title) + ' ')) return {};
    return person->title;
}

std::string titledName(const Setup& setup, const std::string& name, const Translate& translate) {
    const std::string title = titleOf(setup, name);
    return title.empty() ? name : say({phrase::titled, {title, name}}, translate);
}

std::string capitalised(const std::string& text) {
    utf8proc_int32_t first = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &first);
    if (length <= 0) return text;
    std::array<utf8proc_uint8_t, 4> capital{};
    const auto capitalLength = utf8proc_encode_char(utf8proc_totitle(first), capital.data());
    return std::string{capital.begin(), capital.begin() + capitalLength} +
           text.substr(static_cast<std::size_t>(length));
}

}  // namespace layon::herald
