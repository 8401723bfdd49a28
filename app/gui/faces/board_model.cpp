#include "app/gui/faces/board_model.h"

#include <algorithm>
#include <utility>

#include "app/gui/faces/board_faces.h"
#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/herald/names.h"

namespace layon::gui {

namespace {

using prompts::BoardPicture;
using prompts::SquareMark;
using prompts::SquarePicture;
using Tokens = std::vector<TokenFace::Look>;

constexpr std::array portalDrawings{"portal-red", "portal-green", "portal-blue"};

int indexOf(Square square) { return static_cast<int>(square.index()); }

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

std::vector<SquareFace::Look> squaresOf(const Setup& setup, const BoardPicture& picture,
                                        const prompts::NameTags& tags) {
    ByTeam<QString> names;
    for (const Team team : bothTeams) names[team] = qstring(herald::teamName(setup, team, qtTranslate()));

    std::vector<SquareFace::Look> squares;
    squares.reserve(Square::count);
    for (const SquarePicture& each : picture.squares) {
        squares.push_back({.square = each.square, .isSelected = each.mark == SquareMark::Selected});
        if (!each.piece) continue;
        squares.back().kind = each.piece->kind;
        squares.back().team = names[each.piece->team];
        squares.back().fighter = qstring(tags[each.piece->home.index()].name);
    }
    return squares;
}

}  // namespace

void BoardModel::show(const Setup& setup, const View& view, const prompts::Overlay& overlay, const Events& events) {
    const BoardPicture picture = prompts::pictureOf(view, overlay, qtTranslate());
    m_squares->show<SquareFace>(squaresOf(setup, picture, m_nameTags));
    const int steps = showPieces(setup, view, picture, events);
    showTokens(setup, picture);
    m_routes->show<LegFace>(picture.routes);
    m_arrows->show<LegFace>(picture.arrows);

    const bool blackIsNear = picture.nearTeam == Team::Black;
    if (std::exchange(m_blackIsNear, blackIsNear) != blackIsNear) emit endsChanged();
    if (steps > 0) emit walked(steps);
}

int BoardModel::showPieces(const Setup& setup, const View& view, const BoardPicture& picture, const Events& events) {
    std::vector<PieceFace::Look> pieces;
    pieces.reserve(view.pieces.size());
    for (const PieceView& piece : view.pieces) {
        const auto plate = piece.onBoard() ? picture.squares[piece.square.index()].plate : prompts::Plate::None;
        pieces.push_back({piece.home, lookOf(setup, piece), piece.onBoard() ? indexOf(piece.square) : -1,
                          plate == prompts::Plate::Cleared, plate == prompts::Plate::Barrier, wayOf(piece, events),
                          !m_nameTags[piece.home.index()].name.empty()});
    }
    m_pieces->show<PieceFace>(pieces);

    std::vector<BadgeFace::Look> plates;
    std::vector<BadgeFace::Look> badges;
    std::vector<NameFace::Look> names;
    int steps = 0;
    for (int row = 0; const PieceView& piece : view.pieces) {
        auto* face = static_cast<PieceFace*>(m_pieces->at(row++));
        steps = std::max(steps, face->steps());
        if (!piece.onBoard()) continue;

        if (const auto& [name, hasYetToFight] = m_nameTags[piece.home.index()]; !name.empty())
            names.push_back({face, qstring(name), hasYetToFight});
        const SquarePicture& square = picture.squares[piece.square.index()];
        if (square.plate != prompts::Plate::None) plates.push_back({face, qstring(square.plate)});
        for (const prompts::Badge& badge : square.badges)
            badges.push_back({face, qstring(badge.sign), liveryOf(setup, badge.team), badge});
        if (square.bearing) badges.push_back({face, "heading", liveryOf(setup, Team::White), {}, square.bearing});
    }
    m_names->show<NameFace>(names);
    m_plates->show<BadgeFace>(plates);
    m_badges->show<BadgeFace>(badges);
    return steps;
}

void BoardModel::showTokens(const Setup& setup, const BoardPicture& picture) {
    Tokens marks;
    Tokens targets;
    Tokens portals;
    for (const SquarePicture& each : picture.squares) {
        const bool invites = each.mark == SquareMark::Open || each.mark == SquareMark::Choosable;
        if (each.mark != SquareMark::None)
            (invites ? targets : marks).push_back({indexOf(each.square), qstring(each.mark)});
        if (each.portal)
            portals.push_back({indexOf(each.square), portalDrawings[static_cast<std::size_t>(*each.portal)]});
    }
    m_marks->show<TokenFace>(marks);
    m_targets->show<TokenFace>(targets);
    m_portals->show<TokenFace>(portals);

    Tokens ghosts;
    for (const auto& [piece, square] : picture.ghosts)
        ghosts.push_back({.square = indexOf(square), .piece = lookOf(setup, piece)});
    m_ghosts->show<TokenFace>(ghosts);

    Tokens tags;
    for (const auto& [square, use, text] : picture.tags)
        tags.push_back({indexOf(square), qstring(use), qstring(text), static_cast<TokenFace::Use>(use)});
    m_tags->show<TokenFace>(tags);
}

}  // namespace layon::gui

#include "moc_board_model.cpp"
