#include "app/gui/marshal/marshal_page_face.h"

#include "app/gui/field/face_words.h"

namespace layon::gui {
namespace {

template <typename Map>
QVariantMap shownMap(const Map& map) {
    QVariantMap shownValues;
    for (const auto& [key, value] : map) shownValues.insert(shown(key), shown(value));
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

    m_shape = shown(page.shape);
    m_title = shown(page.title);
    m_hint = shown(page.hint);
    m_rule = shown(page.rule);
    m_verdict = shown(page.verdict);
    m_hasBoard = page.board.has_value();
    m_takesSquares = !page.squares.empty();
    m_takesSteps = page.withStep != nullptr;
    m_team = shown(page.team);
    m_placed = shownMap(page.placed);
    m_options = shownMap(page.options);
    m_game = shown(setup.game);
    m_eventId = setup.occasion ? shown(setup.occasion->id) : QString{};
    m_isPractice = setup.practice;
    emit changed();
}

}  // namespace layon::gui

#include "moc_marshal_page_face.cpp"
