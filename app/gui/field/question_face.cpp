#include "app/gui/field/question_face.h"

#include <span>

#include "app/gui/faces/face_words.h"

namespace layon::gui {
namespace {

using prompts::Shape;

template <typename Item>
std::span<const Item> onlyIf(bool isShown, const std::vector<Item>& items) {
    return isShown ? std::span{items} : std::span<const Item>{};
}

}  // namespace

void QuestionFace::show(const prompts::Question& question, const FaceContext& context) {
    m_shape = qstring(question.shape);
    m_kicker = inCapitals(question.head.kicker);
    m_title = qstring(question.head.title);
    m_aside = qstring(question.head.aside.html);
    m_rule = qstring(std::string{question.head.rule});
    m_ask = qstring(question.ask);
    m_hasPrimary = question.primary.has_value();
    m_cardLines = question.cards.empty() ? 0 : static_cast<int>(question.cards.front().lines.size());
    m_figures.clear();
    m_figureLabels.clear();
    for (const prompts::Figure& figure : question.figures) {
        m_figures << qstring(figure.value);
        m_figureLabels << qstring(figure.label);
    }
    showParts(question, context);
    emit changed();
}

void QuestionFace::showParts(const prompts::Question& question, const FaceContext& context) {
    const Shape shape = question.shape;
    if (question.primary) m_primary->show(*question.primary, context);
    m_smallAnswers->show<AnswerFace>(question.smallAnswers, context);
    m_reminders->show<ReminderFace>(question.notices, context);
    m_lines->show<LineFace>(question.lines, context);

    m_cards->show<CardFace>(onlyIf(shape != Shape::Bystander && shape != Shape::Result, question.cards), context);
    m_choices->show<AnswerFace>(onlyIf(shape == Shape::Choices, question.choices), context);
    m_tiles->show<AnswerFace>(onlyIf(shape == Shape::Tiles, question.choices), context);
    m_switches->show<AnswerRowFace>(onlyIf(shape == Shape::Switches, question.rows), context);

    m_winners->show<AnswerFace>(onlyIf(shape == Shape::Fight || shape == Shape::Bystander, question.choices), context);
    m_bystanderRows->show<AnswerRowFace>(onlyIf(shape == Shape::Bystander, question.rows), context);
    m_bystanderAnswers->show<AnswerFace>(question.cardAnswers, context);
    if (shape == Shape::Bystander) m_bystander->show(question.cards.front(), context);
    if (shape == Shape::Result) m_result->show(question.cards.front(), context);
}

}  // namespace layon::gui

#include "moc_question_face.cpp"
