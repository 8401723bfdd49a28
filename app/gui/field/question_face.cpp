#include "app/gui/field/question_face.h"

#include <QTextDocumentFragment>
#include <span>

#include "app/gui/faces/face_words.h"

namespace layon::gui {
namespace {

template <typename Item>
std::span<const Item> onlyIf(bool isShown, const std::vector<Item>& items) {
    return isShown ? std::span{items} : std::span<const Item>{};
}

}  // namespace

void QuestionFace::show(const prompts::Question& question, const FaceContext& context) {
    const auto& [kicker, title, aside, rule] = question.head;
    const bool hasChanged =
        renew(std::tie(m_shape, m_kicker, m_title, m_aside, m_rule, m_ask, m_hasPrimary, m_cardLines),
              static_cast<Shape>(question.shape), inCapitals(kicker), sentence(title), sentence(aside.html),
              qstring(rule), sentence(question.ask), question.primary.has_value(),
              question.cards.empty() ? 0 : static_cast<int>(question.cards.front().lines.size()));
    showParts(question, context);
    QStringList traits;
    if (m_shape == Cards && m_cardLines > 0 && question.cards.front().piece && !question.smallAnswers.empty())
        for (const prompts::Line& line : question.cards.front().lines)
            traits << QTextDocumentFragment::fromHtml(sentence(line.text.html)).toPlainText();
    m_about = traits.join(" · ");
    if (hasChanged) emit changed();
    emit shown();
    if (m_shape != Result) return;

    m_figures.clear();
    for (const auto& [value, label] : question.figures)
        m_figures << QVariant::fromValue(ResultFigure{qstring(value), qstring(label)});
    emit figuresChanged();
}

QList<QObject*> QuestionFace::answers() const {
    QList<QObject*> answers;
    for (const FaceList* list : {m_tiles, m_choices, m_smallAnswers})
        for (int index = 0; index < list->count(); ++index)
            if (list->at(index)->property("key") != "deselect") answers << list->at(index);
    if (m_hasPrimary) answers << m_primary;
    return answers;
}

void QuestionFace::showParts(const prompts::Question& question, const FaceContext& context) {
    if (question.primary) m_primary->show(*question.primary, context);
    m_smallAnswers->show<AnswerFace>(question.smallAnswers, context);
    m_reminders->show<ReminderFace>(question.notices, context);
    m_lines->show<LineFace>(question.lines, context);

    m_cards->show<CardFace>(onlyIf(m_shape != Bystander && m_shape != Result, question.cards), context);
    m_choices->show<AnswerFace>(onlyIf(m_shape == Choices, question.choices), context);
    m_tiles->show<AnswerFace>(onlyIf(m_shape == Tiles, question.choices), context);
    m_switches->show<AnswerRowFace>(onlyIf(m_shape == Switches, question.rows), context);

    m_winners->show<AnswerFace>(onlyIf(m_shape == Fight || m_shape == Bystander, question.choices), context);
    m_bystanderRows->show<AnswerRowFace>(onlyIf(m_shape == Bystander, question.rows), context);
    m_bystanderAnswers->show<AnswerFace>(question.cardAnswers, context);
    if (m_shape == Bystander) m_bystander->show(question.cards.front(), context);
    if (m_shape == Result) m_result->show(question.cards.front(), context);
}

}  // namespace layon::gui

#include "moc_question_face.cpp"
