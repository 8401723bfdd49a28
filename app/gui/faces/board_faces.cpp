#include "app/gui/faces/board_faces.h"

#include <utility>

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"
#include "core/herald/names.h"

namespace layon::gui {

void SquareFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

QString SquareFace::name() const { return qstring(spell(m_look.square)); }

QString SquareFace::description() const {
    if (!m_look.kind) return name();
    const QString piece =
        tr("%1, %2’s %3").arg(name(), m_look.team, qstring(herald::kindName(*m_look.kind, qtTranslate())));
    return m_look.fighter.isEmpty() ? piece : tr("%1, %2").arg(piece, m_look.fighter);
}

void PieceFace::show(const Look& look) {
    const Look before = std::exchange(m_look, look);
    if (before == look) return arrive();
    const bool stayedOnBoard = before.home == look.home && before.square >= 0 && look.square >= 0;
    m_trail.clear();
    if (stayedOnBoard && before.square != look.square) m_trail << before.square << look.way << look.square;
    emit changed();
}

void PieceFace::arrive() {
    if (!std::exchange(m_trail, {}).isEmpty()) emit changed();
}

QString PieceFace::home() const { return qstring(spell(m_look.home)); }

void BadgeFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

bool BadgeFace::isAtLeft() const {
    return m_look.badge.corner == prompts::Corner::TopLeft || m_look.badge.corner == prompts::Corner::BottomLeft;
}

bool BadgeFace::isAtTop() const {
    return m_look.badge.corner == prompts::Corner::TopLeft || m_look.badge.corner == prompts::Corner::TopRight;
}

void NameFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

void TokenFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

void LegFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

}  // namespace layon::gui

#include "moc_board_faces.cpp"
