#include "app/gui/faces/tray_face.h"

#include <tuple>

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"

namespace layon::gui {

void TrayRowFace::show(const prompts::TrayRow& row, const Setup& setup) {
    const auto colours = std::pair{colourOf(setup, Team::White), colourOf(setup, Team::Black)};
    if (m_shown == row && m_colours == colours) return;
    m_shown = row;
    m_colours = colours;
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
    m_rows->show<TrayRowFace>(tray.rows, setup);
    const std::tuple head{qstring(team), qstring(colourOf(setup, team)), qstring(tray.name), qstring(tray.standing),
                          tray.hasTurn};
    auto shown = std::tie(m_team, m_tincture, m_name, m_standing, m_hasTurn);
    if (shown == head) return;
    shown = head;
    emit changed();
}

}  // namespace layon::gui

#include "moc_tray_face.cpp"
