#include "app/gui/faces/tray_face.h"

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"

namespace layon::gui {

void TrayRowFace::show(const prompts::TrayRow& row, const Setup& setup) {
    m_topic = qstring(row.topic);
    m_title = qstring(row.title);
    m_detail = qstring(row.detail);
    m_used = row.used;
    m_limit = row.limit;
    emit changed();

    QStringList figures;
    QList<int> numbers;
    for (const prompts::TrayPiece& held : row.pieces) {
        figures << figureOf(setup, held.piece);
        numbers << held.number;
    }
    if (figures == m_figures && numbers == m_numbers) return;
    m_figures = figures;
    m_numbers = numbers;
    emit piecesChanged();
}

void TrayFace::show(const Setup& setup, const View& view, Team team) {
    const prompts::Tray tray = prompts::trayOf(setup, view, team, qtTranslate());
    m_team = qstring(team);
    m_tincture = qstring(colourOf(setup, team));
    m_name = qstring(tray.name);
    m_standing = qstring(tray.standing);
    m_hasTurn = tray.hasTurn;
    m_rows->show<TrayRowFace>(tray.rows, setup);
    emit changed();
}

}  // namespace layon::gui

#include "moc_tray_face.cpp"
