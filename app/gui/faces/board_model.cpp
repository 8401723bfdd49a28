#include "app/gui/faces/board_model.h"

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

QString markOn(const View& view, const Overlay& overlay, Square square) {
    if (overlay.markAt(square) != SquareMark::None) return qstring(overlay.markAt(square));
    if (const PieceView* piece = view.at(square); piece && piece->inCheck) return "check";
    const bool isLastMove = view.lastMove && (view.lastMove->from == square || view.lastMove->to == square);
    return isLastMove && view.prompt == Prompt::Move ? "last-move" : "none";
}

std::vector<SquareFace::Look> squaresOf(const Setup& setup, const View& view, const Overlay& overlay) {
    const Translate translate = qtTranslate();
    std::vector<SquareFace::Look> squares;
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Square square = Square::atIndex(index);
        const QString name = qstring(spell(square));
        squares.push_back({name, name, markOn(view, overlay, square)});
        if (const Piece* piece = view.at(square))
            squares.back().description = BoardModel::tr("%1, %2’s %3")
                                             .arg(name, qstring(herald::teamName(setup, piece->team, translate)),
                                                  qstring(herald::kindName(piece->kind, translate)));
    }
    for (const Team team : bothTeams)
        for (const Square square : view.teams[team].promotionSquares) squares[square.index()].promotes = qstring(team);
    return squares;
}

QStringList badgesOf(const Setup& setup, const View& view, const PieceView& piece) {
    QStringList badges;
    const auto add = [&](const QString& corner, const prompts::Badge& badge) {
        badges << QStringList{corner, QString::number(badge.place), qstring(badge.drawing),
                              qstring(colourOf(setup, badge.team)), QString::number(badge.number)}
                      .join(' ');
    };
    for (const prompts::Badge& badge : prompts::badgesOf(piece)) add(qstring(badge.corner), badge);

    // K.2 A pawn that does not walk up its file shows which way it does.
    const Direction step = view.teams[piece.team].pawnDirection;
    if (piece.kind == Kind::Pawn && step.files != 0)
        add("heading", {.drawing = "heading", .number = step.ranks > 0 ? -45 : 135});
    return badges;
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
        pieces.push_back({qstring(spell(piece.home)), figureOf(setup, piece),
                          piece.onBoard() ? indexOf(piece.square) : -1, piece.mark == Mark::Cleared, piece.barrier,
                          badgesOf(setup, view, piece), wayOf(piece, events)});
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

}  // namespace

void BoardModel::show(const Setup& setup, const View& view, const Overlay& overlay, const Events& events) {
    m_squares->show<SquareFace>(squaresOf(setup, view, overlay));
    m_pieces->show<PieceFace>(piecesOf(setup, view, events));
    m_ghosts->show<TokenFace>(ghostsOf(setup, overlay));
    m_portals->show<TokenFace>(portalsOf(view));
    m_tags->show<TokenFace>(tagsOf(view, overlay));
    m_legs->show<LegFace>(legsOf(overlay));

    const bool blackIsNear = overlay.nearTeam.value_or(view.nearTeam) == Team::Black;
    if (std::exchange(m_blackIsNear, blackIsNear) != blackIsNear) emit endsChanged();
}

}  // namespace layon::gui

#include "moc_board_model.cpp"
