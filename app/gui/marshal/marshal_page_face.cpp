#include "app/gui/marshal/marshal_page_face.h"

#include "app/gui/faces/face_words.h"
#include "app/gui/shell/app.h"
#include "app/translation/translation.h"
#include "core/marshal/log.h"

namespace layon::gui {
namespace {

template <typename Map>
QVariantMap shownMap(const Map& map) {
    QVariantMap shownValues;
    for (const auto& [key, value] : map) shownValues.insert(qstring(key), qstring(value));
    return shownValues;
}

QVariant logRowOf(const Match& match, std::size_t step) {
    const marshal::LogLine line = marshal::logLine(match, step, qtTranslate());
    return QVariant::fromValue(LogRow{static_cast<int>(step), qstring(line.time), qstring(line.turn),
                                      sentence(line.label), sentence(line.account)});
}

}  // namespace

void MarshalPageFace::show(const marshal::Page& page, const App& app, const MarshalContext& context) {
    const Setup& setup = context.setup;
    m_subject->show(page.subject, context);
    m_primary->show(page.primary.value_or(marshal::Tile{}), context);
    m_sections->show<MarshalSectionFace>(page.sections, context);
    if (renew(std::tie(m_steps), page.steps))
        m_log->replace(m_steps.size(),
                       [&app, steps = m_steps](std::size_t index) { return logRowOf(*app.match(), steps[index]); });
    if (page.board) {
        m_board->setNames(prompts::nameTagsAt(*app.match(), app.match()->actionCount()));
        m_board->show(setup, *page.board, page.overlay);
    }

    m_part = static_cast<Part>(page.part);
    m_title = sentence(page.title);
    m_hint = sentence(page.hint);
    m_rule = qstring(page.rule);
    m_verdict = sentence(page.verdict);
    m_hasBoard = page.board.has_value();
    m_takesSquares = !page.squares.empty();
    m_takesSteps = page.withStep != nullptr;
    m_team = qstring(page.team);
    m_placed = shownMap(page.placed);
    m_options = shownMap(page.options);
    m_game = qstring(setup.game);
    m_occasionId = setup.occasion ? qstring(setup.occasion->id) : QString{};
    m_isPractice = setup.practice;
    emit changed();
}

}  // namespace layon::gui

#include "moc_marshal_page_face.cpp"
