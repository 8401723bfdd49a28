#include "app/phones/field_state.h"

#include "app/phones/json.h"
#include "core/herald/names.h"
#include "core/prompts/picture.h"
#include "core/prompts/trays.h"

namespace layon::phones {
namespace {

QJsonArray badgesOf(const prompts::SquarePicture& square) {
    QJsonArray badges;
    for (const prompts::Badge& badge : square.badges) {
        // The square itself shows these.
        if (badge.sign == prompts::Sign::Cleared || badge.sign == prompts::Sign::Check) continue;
        const bool isBelowAnother = badge.corner == prompts::Corner::TopLeft && badge.place > 0;
        badges << QJsonObject{{"drawing", string(spell(badge.sign))},
                              {"corner", isBelowAnother ? "left" : string(spell(badge.corner))},
                              {"number", badge.number}};
    }
    return badges;
}

QJsonObject squareOf(const FieldState& field, const prompts::SquarePicture& square, int turn) {
    QJsonObject json{{"name", string(spell(square.square))}, {"mark", string(spell(square.news))}};
    if (square.portal) json["portal"] = static_cast<int>(*square.portal);
    if (square.promotes) json["promotes"] = string(spell(*square.promotes));
    if (square.bearing) json["bearing"] = *square.bearing + turn;
    if (square.piece) {
        QJsonObject piece = field.piece(*square.piece);
        piece["cleared"] = square.plate == prompts::Plate::Cleared;
        piece["badges"] = badgesOf(square);
        json["piece"] = piece;
    }
    return json;
}

}  // namespace

QString drawingOf(const Piece& piece) { return string(spell(piece.team) + '-' + spell(piece.kind)); }

QJsonArray spansOf(const herald::Text& text) {
    return arrayOf(text, [](const herald::Span& span) {
        QJsonObject json{{"text", string(span.text)}};
        if (span.isName()) json["name"] = span.team ? string(spell(*span.team)) : "neutral";
        if (!span.pronunciation.empty()) json["pronunciation"] = string(span.pronunciation);
        return json;
    });
}

FieldState::FieldState(const Match& match, std::size_t step, const View& view, const Translate& translate)
    : m_match{match},
      m_lineup{*match.steps()[step].after.lineup},
      m_view{view},
      m_translate{translate},
      m_tags{prompts::nameTagsAt(match, step, prompts::wholeWords)} {}

QJsonArray FieldState::squares() const {
    const prompts::BoardPicture picture = prompts::pictureOf(m_view);
    const bool isTurned = picture.nearTeam == Team::Black;
    QJsonArray squares;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            const Square square = isTurned ? Square{7 - column, row} : Square{column, 7 - row};
            squares << squareOf(*this, picture.squares[square.index()], isTurned ? 180 : 0);
        }
    }
    return squares;
}

QJsonObject FieldState::team(Team team) const {
    const prompts::Tray tray = prompts::trayOf(m_match.setup(), m_view, team, m_translate);
    const auto rowOf = [&](const prompts::TrayRow& row) {
        return QJsonObject{
            {"title", string(row.title)},
            {"detail", string(row.detail)},
            {"pieces", arrayOf(row.pieces, [&](const prompts::TrayPiece& each) { return piece(each.piece); })}};
    };
    return {{"team", string(spell(team))},
            {"name", string(tray.name)},
            {"tincture", string(spell(colourOf(m_match.setup(), team)))},
            {"standing", string(tray.standing)},
            {"tray", arrayOf(tray.rows, rowOf)}};
}

QJsonObject FieldState::piece(const Piece& piece) const {
    const Phrase role{"%1 · %2",
                      {herald::capitalised(herald::kindName(piece.kind, m_translate)),
                       herald::teamName(m_match.setup(), piece.team, m_translate)}};
    return {{"drawing", drawingOf(piece)},
            {"team", string(spell(piece.team))},
            {"name", string(herald::fighterName(m_match, m_lineup, piece, herald::NameForm::Untitled, m_translate))},
            {"tag", string(m_tags[piece.home.index()].name)},
            {"role", string(say(role, m_translate))},
            {"home", string(spell(piece.home))},
            {"fighter", fighterId(piece.home)}};
}

QString FieldState::fighterId(Home home) const {
    const std::string& name = m_lineup.fighter(home);
    return string(name.empty() ? "piece " + spell(home) : "person " + name);
}

}  // namespace layon::phones
