#include "app/gui/field/tray_face.h"

#include "app/gui/field/face_words.h"
#include "app/translation/translation.h"

namespace layon::gui {

void TrayRowFace::show(const prompts::TrayRow& row, const Setup& setup) {
    m_topic = shown(row.topic);
    m_title = shown(row.title);
    m_detail = shown(row.detail);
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
    m_team = shown(team);
    m_tincture = shown(colourOf(setup, team));
    m_name = shown(tray.name);
    m_standing = shown(tray.standing);
    m_hasTurn = tray.hasTurn;
    m_rows->show<TrayRowFace>(tray.rows, setup);
    emit changed();
}

}  // namespace layon::gui

#include "moc_tray_face.cpp"
