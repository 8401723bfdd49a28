#include "app/gui/faces/tray_face.h"

#include <tuple>

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"

namespace layon::gui {

void TrayRowFace::show(const prompts::TrayRow& row, const Setup& setup, Team team) {
    const auto colours = std::pair{colourOf(setup, Team::White), colourOf(setup, Team::Black)};
    const bool looksAlike = std::exchange(m_colours, colours) == colours && m_shown.pieces == row.pieces;
    m_team = team;
    if (std::exchange(m_shown, row) != row) {
        m_title = qstring(row.title);
        m_detail = qstring(row.detail);
        m_used = row.used;
        m_limit = row.limit;
        emit changed();
    }
    if (looksAlike) return;

    m_pieces.clear();
    for (const auto& [piece, number] : row.pieces)
        m_pieces << QVariant::fromValue(HeldPiece{lookOf(setup, piece), number});
    emit piecesChanged();
}

QString TrayRowFace::key() const { return qstring(m_team) + '-' + qstring(topic()); }

void TrayFace::show(const Setup& setup, const View& view, Team team) {
    const prompts::Tray tray = prompts::trayOf(setup, view, team, qtTranslate());
    m_rows->show<TrayRowFace>(tray.rows, setup, team);
    if (renew(std::tie(m_livery), liveryOf(setup, team))) emit liveryChanged();

    if (renew(std::tie(m_name, m_standing, m_hasTurn), qstring(tray.name), qstring(tray.standing), tray.hasTurn))
        emit changed();
}

}  // namespace layon::gui

#include "moc_tray_face.cpp"
