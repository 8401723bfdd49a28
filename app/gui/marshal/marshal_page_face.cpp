#include "app/gui/marshal/marshal_page_face.h"

#include "app/gui/faces/face_words.h"

namespace layon::gui {
namespace {

template <typename Map>
QVariantMap shownMap(const Map& map) {
    QVariantMap shownValues;
    for (const auto& [key, value] : map) shownValues.insert(qstring(key), qstring(value));
    return shownValues;
}

}  // namespace

void MarshalPageFace::show(const marshal::Page& page, const MarshalContext& context) {
    const Setup& setup = context.setup;
    m_subject->show(page.subject, context);
    m_primary->show(page.primary.value_or(marshal::Tile{}), context);
    m_sections->show<MarshalSectionFace>(page.sections, context);
    m_log->show(page.steps);
    if (page.board) m_board->show(setup, *page.board, page.overlay);

    m_shape = qstring(page.shape);
    m_title = qstring(page.title);
    m_hint = qstring(page.hint);
    m_rule = qstring(page.rule);
    m_verdict = qstring(page.verdict);
    m_hasBoard = page.board.has_value();
    m_takesSquares = !page.squares.empty();
    m_takesSteps = page.withStep != nullptr;
    m_team = qstring(page.team);
    m_placed = shownMap(page.placed);
    m_options = shownMap(page.options);
    m_game = qstring(setup.game);
    m_eventId = setup.occasion ? qstring(setup.occasion->id) : QString{};
    m_isPractice = setup.practice;
    emit changed();
}

}  // namespace layon::gui

#include "moc_marshal_page_face.cpp"
