#pragma once

#include "app/gui/field/answer_faces.h"

namespace layon::gui {

struct ResultFigure {
    Q_GADGET
    QML_VALUE_TYPE(resultFigure)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)

public:
    QString value;
    QString label;
};

// What QuestionPanel.qml draws. The lists that its shape does not use stay empty.
class QuestionFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A controller owns it.")
    Q_PROPERTY(Shape shape MEMBER m_shape NOTIFY changed)
    Q_PROPERTY(QString kicker MEMBER m_kicker NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString aside MEMBER m_aside NOTIFY changed)
    Q_PROPERTY(QString rule MEMBER m_rule NOTIFY changed)
    Q_PROPERTY(QString ask MEMBER m_ask NOTIFY changed)
    Q_PROPERTY(bool hasPrimary MEMBER m_hasPrimary NOTIFY changed)
    Q_PROPERTY(int cardLines MEMBER m_cardLines NOTIFY changed)
    Q_PROPERTY(layon::gui::AnswerFace* primary MEMBER m_primary CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* smallAnswers MEMBER m_smallAnswers CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* reminders MEMBER m_reminders CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* lines MEMBER m_lines CONSTANT)

    Q_PROPERTY(layon::gui::FaceList* cards MEMBER m_cards CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* choices MEMBER m_choices CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* tiles MEMBER m_tiles CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* switches MEMBER m_switches CONSTANT)

    Q_PROPERTY(layon::gui::FaceList* winners MEMBER m_winners CONSTANT)
    Q_PROPERTY(layon::gui::CardFace* bystander MEMBER m_bystander CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* bystanderRows MEMBER m_bystanderRows CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* bystanderAnswers MEMBER m_bystanderAnswers CONSTANT)

    Q_PROPERTY(layon::gui::CardFace* result MEMBER m_result CONSTANT)
    // For a panel with little room: every answer but Deselect, and what is said of the piece that is looked at.
    Q_PROPERTY(QList<QObject*> answers READ answers NOTIFY shown)
    Q_PROPERTY(QString about MEMBER m_about NOTIFY shown)
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY figuresChanged)  // Of ResultFigure.

public:
    enum Shape {
        Cards = static_cast<int>(prompts::Shape::Cards),
        Choices = static_cast<int>(prompts::Shape::Choices),
        Tiles = static_cast<int>(prompts::Shape::Tiles),
        Switches = static_cast<int>(prompts::Shape::Switches),
        Fight = static_cast<int>(prompts::Shape::Fight),
        Bystander = static_cast<int>(prompts::Shape::Bystander),
        Result = static_cast<int>(prompts::Shape::Result),
    };
    Q_ENUM(Shape)

    explicit QuestionFace(QObject* parent) : QObject{parent} {}
    void show(const prompts::Question& question, const FaceContext& context);
    QList<QObject*> answers() const;

signals:
    void changed();
    void shown();
    void figuresChanged();

private:
    void showParts(const prompts::Question& question, const FaceContext& context);

    Shape m_shape = Cards;
    QString m_kicker;
    QString m_title;
    QString m_aside;
    QString m_rule;
    QString m_ask;
    bool m_hasPrimary = false;
    int m_cardLines = 0;  // On the first card.
    AnswerFace* m_primary = new AnswerFace{this};
    FaceList* m_smallAnswers = new FaceList{this};
    FaceList* m_reminders = new FaceList{this};
    FaceList* m_lines = new FaceList{this};
    FaceList* m_cards = new FaceList{this};
    FaceList* m_choices = new FaceList{this};
    FaceList* m_tiles = new FaceList{this};
    FaceList* m_switches = new FaceList{this};
    FaceList* m_winners = new FaceList{this};
    CardFace* m_bystander = new CardFace{this};
    FaceList* m_bystanderRows = new FaceList{this};
    FaceList* m_bystanderAnswers = new FaceList{this};
    CardFace* m_result = new CardFace{this};
    QString m_about;
    QVariantList m_figures;
};

}  // namespace layon::gui
