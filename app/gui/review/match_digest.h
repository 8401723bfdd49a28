#pragma once

#include "app/gui/faces/looks.h"
#include "app/gui/faces/row_list.h"
#include "core/review/chances.h"

namespace layon::gui {

struct TeamDigest {
    Q_GADGET
    QML_VALUE_TYPE(teamDigest)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(layon::gui::Livery livery MEMBER livery CONSTANT)
    Q_PROPERTY(QList<int> standing MEMBER standing CONSTANT)  // Its pieces, at the end of each turn.

public:
    QString name;
    Livery livery;
    QList<int> standing = {0};

    friend bool operator==(const TeamDigest&, const TeamDigest&) = default;
};

struct TeamComparison {
    Q_GADGET
    QML_VALUE_TYPE(teamComparison)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString whiteText MEMBER whiteText CONSTANT)
    Q_PROPERTY(QString blackText MEMBER blackText CONSTANT)
    Q_PROPERTY(double whiteShare MEMBER whiteShare CONSTANT)  // -1 if both are nothing.

public:
    QString title;
    QString whiteText;
    QString blackText;
    double whiteShare = 0;
};

struct Champion {
    Q_GADGET
    QML_VALUE_TYPE(champion)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER piece CONSTANT)
    Q_PROPERTY(QString score MEMBER score CONSTANT)
    Q_PROPERTY(QString personId MEMBER personId CONSTANT)

public:
    QString name;
    PieceLook piece;
    QString score;
    QString personId;
};

// What a review shows of the whole match, wherever it stands.
class MatchDigest : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A ReviewController owns it.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString subtitle MEMBER m_subtitle NOTIFY changed)
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY changed)
    Q_PROPERTY(QString result MEMBER m_result NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)
    Q_PROPERTY(layon::gui::Livery winner MEMBER m_winner NOTIFY changed)
    Q_PROPERTY(layon::gui::TeamDigest white MEMBER m_white NOTIFY changed)
    Q_PROPERTY(layon::gui::TeamDigest black MEMBER m_black NOTIFY changed)
    Q_PROPERTY(int turns MEMBER m_turns NOTIFY changed)
    Q_PROPERTY(int turnsApart MEMBER m_turnsApart NOTIFY changed)
    Q_PROPERTY(int countsApart MEMBER m_countsApart NOTIFY changed)
    // White's at the end of each turn, and the turns on which it swung. Both are empty until the engine has been
    // through.
    Q_PROPERTY(QList<qreal> chances MEMBER m_chances NOTIFY assessed)
    Q_PROPERTY(QList<int> swings MEMBER m_swings NOTIFY assessed)
    Q_PROPERTY(layon::gui::RowList* comparisons MEMBER m_comparisons CONSTANT)  // Of TeamComparison.
    Q_PROPERTY(layon::gui::RowList* champions MEMBER m_champions CONSTANT)      // Of Champion.

public:
    using QObject::QObject;

    void show(const Match& match);
    void show(const review::Chances& chances);

signals:
    void changed();
    void assessed();

private:
    void showTeams(const Match& match);

    QString m_title;
    QString m_subtitle;
    QString m_occasionId;
    QString m_result;
    QString m_reason;
    Livery m_winner;
    TeamDigest m_white;
    TeamDigest m_black;
    int m_turns = 1;
    int m_turnsApart = 1;
    int m_countsApart = 1;
    QList<qreal> m_chances;
    QList<int> m_swings;
    RowList* m_comparisons = new RowList{this};
    RowList* m_champions = new RowList{this};
};

}  // namespace layon::gui
