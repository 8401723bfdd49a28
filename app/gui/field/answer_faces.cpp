#include "app/gui/field/answer_faces.h"

#include "app/gui/faces/face_words.h"

namespace layon::gui {
namespace {

QString figureOf(const FaceContext& context, const std::optional<Piece>& piece) {
    return piece ? gui::figureOf(context.setup, *piece) : QString{};
}

}  // namespace

void LineFace::show(const prompts::Line& line, const FaceContext& context) {
    m_lead = qstring(line.lead);
    m_figures.clear();
    for (const Piece& piece : line.figures) m_figures << figureOf(context, piece);
    m_markup = qstring(line.text.html);
    m_note = qstring(line.note);
    emit changed();
}

void CardFace::show(const prompts::Card& card, const FaceContext& context) {
    m_figure = figureOf(context, card.figure);
    m_caption = qstring(card.caption);
    m_capitals = inCapitals(card.caption);
    m_name = qstring(card.name);
    m_markup = qstring(card.text.html);
    m_winsNeeded = card.winsNeeded;
    m_lines->show<LineFace>(card.lines, context);
    emit changed();
}

void AnswerFace::show(const prompts::Answer& answer, const FaceContext& context) {
    m_key = qstring(answer.id);
    m_label = qstring(answer.label);
    m_icon = qstring(answer.icon);
    m_caption = inCapitals(answer.caption);
    m_note = qstring(answer.note);
    m_figure = figureOf(context, answer.figure);
    m_letter = answer.route ? qstring(answer.route->letter) : QString{};
    m_isDashed = answer.route && answer.route->stroke == prompts::Arrow::Stroke::Dashed;
    m_wins = answer.wins.value_or(Count{}).used;
    m_winsNeeded = answer.wins.value_or(Count{}).limit;
    m_isChosen = answer.isChosen;
    m_isClosed = answer.isClosed();
    m_lines->show<LineFace>(answer.lines, context);
    m_choose = [respond = context.respond, response = answer.response] { respond(response); };
    emit changed();
}

void AnswerFace::choose() {
    // A copy, because the next question is shown on this face before the call returns.
    const std::function<void()> chosen = m_choose;
    if (chosen) chosen();
}

void AnswerRowFace::show(const prompts::AnswerRow& row, const FaceContext& context) {
    m_figure = figureOf(context, row.figure);
    m_markup = qstring(row.label.html);
    m_answers->show<AnswerFace>(row.answers, context);
    emit changed();
}

void ReminderFace::show(const prompts::Notice& notice, const FaceContext& context) {
    m_icon = qstring(notice.icon);
    m_title = qstring(notice.title);
    m_markup = qstring(notice.text.html);
    m_answer->show(notice.answer, context);
    emit changed();
}

}  // namespace layon::gui

#include "moc_answer_faces.cpp"
