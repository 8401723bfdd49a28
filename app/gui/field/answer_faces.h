#pragma once

#include <functional>

#include "app/gui/faces/face_list.h"
#include "app/gui/faces/looks.h"
#include "core/prompts/question.h"

// The parts of a question (core/prompts/question.h) for qml/prompts. A property called `markup` is StyledText.
namespace layon::gui {

struct FaceContext {
    const Setup& setup;
    std::function<void(const prompts::Response&)> respond;
};

class LineFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A QuestionFace makes them.")
    Q_PROPERTY(QString lead MEMBER m_lead NOTIFY changed)
    Q_PROPERTY(QVariantList pieces MEMBER m_pieces NOTIFY changed)  // Of PieceLook.
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)

public:
    using QObject::QObject;
    void show(const prompts::Line& line, const FaceContext& context);

signals:
    void changed();

private:
    QString m_lead;
    QVariantList m_pieces;
    QString m_markup;
    QString m_note;
};

class CardFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A QuestionFace makes them.")
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER m_piece NOTIFY changed)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed)
    Q_PROPERTY(QString capitals MEMBER m_capitals NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY changed)
    Q_PROPERTY(int winsNeeded MEMBER m_winsNeeded NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* lines MEMBER m_lines CONSTANT)

public:
    using QObject::QObject;
    void show(const prompts::Card& card, const FaceContext& context);

signals:
    void changed();

private:
    PieceLook m_piece;
    QString m_caption;
    QString m_capitals;  // The caption again.
    QString m_name;
    QString m_markup;
    int m_winsNeeded = 0;
    FaceList* m_lines = new FaceList{this};
};

class AnswerFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A QuestionFace makes them.")
    Q_PROPERTY(QString key MEMBER m_key NOTIFY changed)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY changed)
    Q_PROPERTY(QString icon MEMBER m_icon NOTIFY changed)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER m_piece NOTIFY changed)
    Q_PROPERTY(QString letter MEMBER m_letter NOTIFY changed)
    Q_PROPERTY(bool dashed MEMBER m_isDashed NOTIFY changed)
    Q_PROPERTY(int wins MEMBER m_wins NOTIFY changed)
    Q_PROPERTY(int winsNeeded MEMBER m_winsNeeded NOTIFY changed)
    Q_PROPERTY(bool chosen MEMBER m_isChosen NOTIFY changed)
    Q_PROPERTY(bool closed MEMBER m_isClosed NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* lines MEMBER m_lines CONSTANT)

public:
    using QObject::QObject;
    void show(const prompts::Answer& answer, const FaceContext& context);

    // A closed answer is chosen too: its response is the refusal.
    Q_INVOKABLE void choose();

signals:
    void changed();

private:
    QString m_key;
    QString m_label;
    QString m_icon;
    QString m_caption;
    QString m_note;
    PieceLook m_piece;
    QString m_letter;
    bool m_isDashed = false;
    int m_wins = 0;
    int m_winsNeeded = 0;
    bool m_isChosen = false;
    bool m_isClosed = false;
    FaceList* m_lines = new FaceList{this};
    std::function<void()> m_choose;
};

class AnswerRowFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A QuestionFace makes them.")
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER m_piece NOTIFY changed)
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* answers MEMBER m_answers CONSTANT)

public:
    using QObject::QObject;
    void show(const prompts::AnswerRow& row, const FaceContext& context);

signals:
    void changed();

private:
    PieceLook m_piece;
    QString m_markup;
    FaceList* m_answers = new FaceList{this};
};

class ReminderFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A QuestionFace makes them.")
    Q_PROPERTY(QString icon MEMBER m_icon NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY changed)
    Q_PROPERTY(layon::gui::AnswerFace* answer MEMBER m_answer CONSTANT)

public:
    using QObject::QObject;
    void show(const prompts::Notice& notice, const FaceContext& context);

signals:
    void changed();

private:
    QString m_icon;
    QString m_title;
    QString m_markup;
    AnswerFace* m_answer = new AnswerFace{this};
};

}  // namespace layon::gui
