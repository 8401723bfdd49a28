#include "app/gui/field/answer_faces.h"

#include "app/gui/faces/face_words.h"

namespace layon::gui {
void LineFace::show(const prompts::Line& line, const FaceContext& context) {
    QVariantList pieces;
    for (const Piece& piece : line.pieces) pieces << QVariant::fromValue(lookOf(context.setup, piece));
    if (renew(std::tie(m_lead, m_pieces, m_markup, m_note), qstring(line.lead), pieces, sentence(line.text.html),
              sentence(line.note)))
        emit changed();
}

void CardFace::show(const prompts::Card& card, const FaceContext& context) {
    m_lines->show<LineFace>(card.lines, context);
    if (renew(std::tie(m_piece, m_caption, m_capitals, m_name, m_markup, m_winsNeeded),
              lookOf(context.setup, card.piece), qstring(card.caption), inCapitals(card.caption), qstring(card.name),
              sentence(card.text.html), card.winsNeeded))
        emit changed();
}

void AnswerFace::show(const prompts::Answer& answer, const FaceContext& context) {
    m_lines->show<LineFace>(answer.lines, context);
    m_choose = [respond = context.respond, response = answer.response] { respond(response); };

    const prompts::Arrow route = answer.route.value_or(prompts::Arrow{});
    const Count wins = answer.wins.value_or(Count{});
    const bool hasOtherWords =
        renew(std::tie(m_key, m_label, m_icon, m_caption, m_note, m_letter), qstring(answer.id), qstring(answer.label),
              qstring(answer.icon), inCapitals(answer.caption), sentence(answer.note), qstring(route.letter));
    const bool looksOther = renew(std::tie(m_piece, m_isDashed, m_wins, m_winsNeeded, m_isChosen, m_isClosed),
                                  lookOf(context.setup, answer.piece), route.stroke == prompts::Arrow::Stroke::Dashed,
                                  wins.used, wins.limit, answer.isChosen, answer.isClosed());
    if (hasOtherWords || looksOther) emit changed();
}

void AnswerFace::choose() {
    // A copy, because the next question is shown on this face before the call returns.
    const std::function<void()> chosen = m_choose;
    if (chosen) chosen();
}

void AnswerRowFace::show(const prompts::AnswerRow& row, const FaceContext& context) {
    m_answers->show<AnswerFace>(row.answers, context);
    if (renew(std::tie(m_piece, m_markup), lookOf(context.setup, row.piece), sentence(row.label.html))) emit changed();
}

void ReminderFace::show(const prompts::Notice& notice, const FaceContext& context) {
    m_answer->show(notice.answer, context);
    if (renew(std::tie(m_icon, m_title, m_markup), qstring(notice.icon), qstring(notice.title),
              sentence(notice.text.html)))
        emit changed();
}

}  // namespace layon::gui

#include "moc_answer_faces.cpp"
