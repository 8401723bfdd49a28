#include "app/gui/faces/board_faces.h"

#include <utility>

namespace layon::gui {

void SquareFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

void PieceFace::show(const Look& look) {
    const Look before = std::exchange(m_look, look);
    if (before == look) return;
    emit changed();
    if (before.badges != look.badges) emit badgesChanged();

    const bool stayedOnBoard = before.home == look.home && before.square >= 0 && look.square >= 0;
    if (stayedOnBoard && before.square != look.square)
        emit walked(QList{before.square} + look.way + QList{look.square});
}

void TokenFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

void LegFace::show(const Look& look) {
    if (std::exchange(m_look, look) != look) emit changed();
}

}  // namespace layon::gui

#include "moc_board_faces.cpp"
