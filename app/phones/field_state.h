#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "core/herald/text.h"
#include "core/match/match.h"
#include "core/prompts/name_tags.h"

namespace layon::phones {

QString drawingOf(const Piece& piece);
QJsonArray spansOf(const herald::Text& text);

// The board and the trays after one step, as draw.js takes them.
class FieldState {
public:
    FieldState(const Match& match, std::size_t step, const View& view, const Translate& translate);

    QJsonArray squares() const;  // As read from the near end: the far rank first.
    QJsonObject team(Team team) const;
    QJsonObject piece(const Piece& piece) const;
    // It stays with a person from piece to piece. An unnamed fighter goes by the piece (11.1).
    QString fighterId(Home home) const;
    bool hasYetToFight(Home home) const { return m_tags[home.index()].hasYetToFight; }

private:
    const Match& m_match;
    const Lineup& m_lineup;
    const View& m_view;
    const Translate& m_translate;
    prompts::NameTags m_tags;
};

}  // namespace layon::phones
