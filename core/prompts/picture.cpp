#include "core/prompts/picture.h"

#include <algorithm>

#include "core/text/refusal.h"

namespace layon::prompts {
namespace {

std::vector<Badge> badgesOf(const PieceView& piece) {
    using enum Corner;
    std::vector<Badge> badges;
    const auto add = [&](Corner corner, Sign sign, int number = 0, Team team = Team::White) {
        badges.push_back(
            {sign, corner, static_cast<int>(std::ranges::count(badges, corner, &Badge::corner)), number, team});
    };

    if (piece.gambit) add(TopLeft, Sign::Gambit);
    if (piece.successorOf[Team::White]) add(TopLeft, Sign::WhiteSuccessor);
    if (piece.successorOf[Team::Black]) add(TopLeft, Sign::BlackSuccessor, 0, Team::Black);
    if (piece.bound) add(TopLeft, Sign::Bound);
    if (piece.guarded) add(TopLeft, Sign::Guarded);
    if (!piece.prisoners.empty()) add(TopRight, Sign::Prisoners, static_cast<int>(piece.prisoners.size()));
    if (piece.health) add(TopRight, Sign::Health, piece.health->left);
    if (piece.rogue)
        add(BottomRight, Sign::Rogue);
    else if (piece.mark == Mark::Cleared)
        add(BottomRight, Sign::Cleared);
    else if (piece.mark != Mark::Staying)
        add(BottomRight, piece.mark == Mark::Survived ? Sign::Survived : Sign::Interferer);
    if (piece.frozen) add(BottomRight, Sign::Frozen);
    if (piece.inCheck) add(BottomRight, Sign::Check);
    if (piece.convertTurns > 0) add(BottomLeft, Sign::Convert, piece.convertTurns);
    if (piece.leaps) add(BottomLeft, Sign::Leaps);
    return badges;
}

void standOn(SquarePicture& square, const PieceView& piece, const View& view) {
    square.piece = &piece;
    square.plate = piece.mark == Mark::Cleared ? Plate::Cleared : piece.barrier ? Plate::Barrier : Plate::None;
    square.badges = badgesOf(piece);
    const Direction step = view.teams[piece.team].pawnDirection;
    if (piece.kind == Kind::Pawn && step.files != 0) square.bearing = step.ranks > 0 ? -45 : 135;
}

News newsOf(const SquarePicture& square, const View& view) {
    const bool isUndecided = view.combat && !view.combat->winner;
    if (square.piece && isUndecided && std::ranges::count(view.combat->fighters.values, square.piece->home) > 0)
        return News::Fighting;
    if (square.piece && square.piece->inCheck) return News::Check;
    return square.isLatest ? News::LastMove : News::None;
}

SquareMark markOf(const SquarePicture& square, const View& view) {
    if (square.piece && square.piece->inCheck) return SquareMark::Check;
    if (square.isLatest && view.prompt == Prompt::Move) return SquareMark::LastMove;
    if (!square.promotes) return SquareMark::None;
    return square.promotes == Team::White ? SquareMark::PromotesWhite : SquareMark::PromotesBlack;
}

Phrase tallyOf(const Portals& portals) {
    const std::string count = spell(std::ssize(portals.tally));
    switch (portals.pair) {
    case PortalPair::Red: return Phrase{"R %1/4", {count}};
    case PortalPair::Green: return Phrase{"G %1/4", {count}};
    case PortalPair::Blue: break;
    }
    return Phrase{"B %1/4", {count}};
}

void drawArrow(BoardPicture& picture, const Arrow& arrow) {
    const bool passesOver = arrow.squares.size() == 2 && arrow.stroke != Arrow::Stroke::Faint;
    for (std::size_t to = 1; to < arrow.squares.size(); ++to)
        (passesOver ? picture.arrows : picture.routes)
            .push_back(
                {arrow.squares[to - 1], arrow.squares[to], arrow.stroke, to == 1, to + 1 == arrow.squares.size()});
    if (arrow.letter.empty()) return;
    const bool isTaken = picture.squares[arrow.squares[1].index()].piece != nullptr;
    picture.tags.push_back({arrow.squares[isTaken ? 2 : 1], Tag::Use::Letter, arrow.letter});
}

}  // namespace

BoardPicture pictureOf(const View& view, const Overlay& overlay, const Translate& translate) {
    BoardPicture picture{.ghosts = overlay.ghosts, .nearTeam = overlay.nearTeam.value_or(view.nearTeam)};
    for (const PieceView& piece : view.pieces)
        if (piece.onBoard()) standOn(picture.squares[piece.square.index()], piece, view);
    for (const Team team : {Team::Black, Team::White})
        for (const Square square : view.teams[team].promotionSquares) picture.squares[square.index()].promotes = team;
    for (const Portals& portals : view.portals) {
        for (const Square square : portals.squares) {
            picture.squares[square.index()].portal = portals.pair;
            picture.tags.push_back({square, Tag::Use::Tally, say(tallyOf(portals), translate)});
        }
    }

    for (std::size_t index = 0; index < Square::count; ++index) {
        SquarePicture& each = picture.squares[index];
        each.square = Square::atIndex(index);
        each.isDark = (each.square.file() + each.square.rank()) % 2 == 0;
        each.isLatest = view.lastMove && (view.lastMove->from == each.square || view.lastMove->to == each.square);
        each.news = newsOf(each, view);
        each.mark = overlay.marks[index] == SquareMark::None ? markOf(each, view) : overlay.marks[index];
        if (overlay.damage[index] > 0)
            picture.tags.push_back({each.square, Tag::Use::Damage, "−" + spell(overlay.damage[index])});
    }
    for (const Arrow& arrow : overlay.arrows) drawArrow(picture, arrow);
    return picture;
}

}  // namespace layon::prompts
