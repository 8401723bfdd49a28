#include "app/gui/faces/board_model.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "app/gui/faces/board_faces.h"
#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"
#include "core/herald/names.h"
#include "core/prompts/badges.h"
#include "core/prompts/overlay.h"

namespace layon::gui {
namespace {

using prompts::Arrow;
using prompts::Overlay;
using prompts::SquareMark;

int indexOf(Square square) { return static_cast<int>(square.index()); }

// Empty for none.
QString markOn(const View& view, const Overlay& overlay, Square square, const PieceView* piece) {
    if (overlay.markAt(square) != SquareMark::None) return qstring(overlay.markAt(square));
    if (piece && piece->inCheck) return "check";
    const bool isLastMove = view.lastMove && (view.lastMove->from == square || view.lastMove->to == square);
    if (isLastMove && view.prompt == Prompt::Move) return "last-move";
    for (const Team team : bothTeams)  // K.4
        if (std::ranges::count(view.teams[team].promotionSquares, square) > 0) return "promotes-" + qstring(team);
    return {};
}

std::vector<TokenFace::Look> marksOf(const View& view, const Overlay& overlay) {
    std::vector<TokenFace::Look> marks;
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Square square = Square::atIndex(index);
        if (const QString mark = markOn(view, overlay, square, view.at(square)); !mark.isEmpty())
            marks.push_back({indexOf(square), mark});
    }
    return marks;
}

std::vector<SquareFace::Look> squaresOf(const Setup& setup, const View& view, const Overlay& overlay) {
    ByTeam<QString> names;
    for (const Team team : bothTeams) names[team] = qstring(herald::teamName(setup, team, qtTranslate()));
    std::vector<SquareFace::Look> squares(Square::count);
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Square square = Square::atIndex(index);
        squares[index] = {.square = square, .isSelected = overlay.markAt(square) == SquareMark::Selected};
        if (const Piece* piece = view.at(square)) {
            squares[index].kind = piece->kind;
            squares[index].team = names[piece->team];
        }
    }
    return squares;
}

struct Trappings {
    std::vector<BadgeFace::Look> plates;
    std::vector<BadgeFace::Look> badges;
};

void addTrappings(const Setup& setup, const View& view, const PieceView& piece, PieceFace* face, Trappings& all) {
    if (piece.mark == Mark::Cleared || piece.barrier)
        all.plates.push_back({face, piece.mark == Mark::Cleared ? "cleared" : "barrier"});
    for (const prompts::Badge& badge : prompts::badgesOf(piece))
        all.badges.push_back({face, qstring(badge.drawing), qstring(badge.corner), badge.place,
                              qstring(colourOf(setup, badge.team)), badge.number});

    // K.2 A pawn that does not walk up its file shows which way it does.
    const Direction step = view.teams[piece.team].pawnDirection;
    if (piece.kind == Kind::Pawn && step.files != 0)
        all.badges.push_back(
            {face, "heading", "heading", 0, qstring(colourOf(setup, Team::White)), step.ranks > 0 ? -45 : 135});
}

QList<int> wayOf(const Piece& piece, const Events& events) {
    QList<int> way;
    for (const Event& event : events) {
        const auto* moved = std::get_if<event::Moved>(&event);
        if (!moved || moved->piece.home != piece.home) continue;
        for (const Square square : moved->path) way << indexOf(square);
        if (moved->to != piece.square) way << indexOf(moved->to);
    }
    return way;
}

std::vector<PieceFace::Look> piecesOf(const Setup& setup, const View& view, const Events& events) {
    std::vector<PieceFace::Look> pieces;
    pieces.reserve(view.pieces.size());
    for (const PieceView& piece : view.pieces)
        pieces.push_back({piece.home, piece.team, piece.kind, colourOf(setup, piece.team),
                          piece.onBoard() ? indexOf(piece.square) : -1, piece.mark == Mark::Cleared, piece.barrier,
                          wayOf(piece, events)});
    return pieces;
}

std::vector<TokenFace::Look> ghostsOf(const Setup& setup, const Overlay& overlay) {
    std::vector<TokenFace::Look> ghosts;
    ghosts.reserve(overlay.ghosts.size());
    for (const prompts::Ghost& ghost : overlay.ghosts)
        ghosts.push_back({indexOf(ghost.square), figureOf(setup, ghost.piece)});
    return ghosts;
}

TokenFace::Look portalOn(Square square, const Portals& portals) {
    const auto tally = portals.tally.size();
    switch (portals.pair) {
    case PortalPair::Red: return {indexOf(square), "red", BoardModel::tr("R %1/4").arg(tally)};
    case PortalPair::Green: return {indexOf(square), "green", BoardModel::tr("G %1/4").arg(tally)};
    case PortalPair::Blue: break;
    }
    return {indexOf(square), "blue", BoardModel::tr("B %1/4").arg(tally)};
}

std::vector<TokenFace::Look> portalsOf(const View& view) {
    std::vector<TokenFace::Look> tokens;
    for (const Portals& portals : view.portals)
        for (const Square square : portals.squares) tokens.push_back(portalOn(square, portals));
    return tokens;
}

std::vector<TokenFace::Look> tagsOf(const View& view, const Overlay& overlay) {
    std::vector<TokenFace::Look> tags;
    for (const TokenFace::Look& portal : portalsOf(view)) tags.push_back({portal.square, "tally", portal.text});
    for (std::size_t index = 0; index < Square::count; ++index)
        if (overlay.damage[index] > 0)
            tags.push_back({static_cast<int>(index), "damage", QStringLiteral("−%1").arg(overlay.damage[index])});
    for (const Arrow& arrow : overlay.arrows) {
        if (arrow.letter.empty()) continue;
        const Square square = view.at(arrow.squares[1]) ? arrow.squares[2] : arrow.squares[1];
        tags.push_back({indexOf(square), "letter", qstring(arrow.letter)});
    }
    return tags;
}

std::vector<LegFace::Look> legsOf(const Overlay& overlay) {
    std::vector<LegFace::Look> legs;
    for (const Arrow& arrow : overlay.arrows)
        for (std::size_t to = 1; to < arrow.squares.size(); ++to)
            legs.push_back({indexOf(arrow.squares[to - 1]), indexOf(arrow.squares[to]),
                            arrow.stroke == Arrow::Stroke::Dashed, arrow.stroke == Arrow::Stroke::Faint, to == 1,
                            to + 1 == arrow.squares.size()});
    return legs;
}

template <typename Face, typename IsAbove>
void showSplit(std::vector<typename Face::Look> looks, FaceList& below, FaceList& above, const IsAbove& isAbove) {
    const auto upper = std::ranges::stable_partition(looks, std::not_fn(isAbove));
    below.show<Face>(std::span{looks.begin(), upper.begin()});
    above.show<Face>(upper);
}

}  // namespace

void BoardModel::show(const Setup& setup, const View& view, const Overlay& overlay, const Events& events) {
    m_squares->show<SquareFace>(squaresOf(setup, view, overlay));
    m_pieces->show<PieceFace>(piecesOf(setup, view, events));
    Trappings trappings;
    int steps = 0;
    for (int row = 0; const PieceView& piece : view.pieces) {
        auto* face = static_cast<PieceFace*>(m_pieces->at(row++));
        if (piece.onBoard()) addTrappings(setup, view, piece, face, trappings);
        steps = std::max(steps, face->steps());
    }
    m_plates->show<BadgeFace>(trappings.plates);
    m_badges->show<BadgeFace>(trappings.badges);
    showSplit<TokenFace>(marksOf(view, overlay), *m_marks, *m_targets, [](const TokenFace::Look& mark) {
        return mark.drawing == u"open" || mark.drawing == u"choosable";
    });
    m_ghosts->show<TokenFace>(ghostsOf(setup, overlay));
    m_portals->show<TokenFace>(portalsOf(view));
    m_tags->show<TokenFace>(tagsOf(view, overlay));
    showSplit<LegFace>(legsOf(overlay), *m_routes, *m_arrows,
                       [](const LegFace::Look& leg) { return leg.isFirst && leg.isLast && !leg.isFaint; });

    const bool blackIsNear = overlay.nearTeam.value_or(view.nearTeam) == Team::Black;
    if (std::exchange(m_blackIsNear, blackIsNear) != blackIsNear) emit endsChanged();
    if (steps > 0) emit walked(steps);
}

}  // namespace layon::gui

#include "moc_board_model.cpp"
