#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QStringList>

#include "app/gui/shell/row_list.h"

namespace layon {
class Match;
}

namespace layon::gui {

// What a review shows of the whole match, wherever it stands. Of two values, White's comes first.
class MatchDigest : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MatchReview owns it.")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString subtitle MEMBER m_subtitle NOTIFY changed)
    Q_PROPERTY(QString eventId MEMBER m_eventId NOTIFY changed)
    Q_PROPERTY(QString result MEMBER m_result NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)
    Q_PROPERTY(QString winner MEMBER m_winner NOTIFY changed)
    Q_PROPERTY(QStringList teams MEMBER m_teams NOTIFY changed)
    Q_PROPERTY(QStringList tinctures MEMBER m_tinctures NOTIFY changed)

    Q_PROPERTY(QList<int> whiteStanding MEMBER m_whiteStanding NOTIFY changed)
    Q_PROPERTY(QList<int> blackStanding MEMBER m_blackStanding NOTIFY changed)
    Q_PROPERTY(int turns MEMBER m_turns NOTIFY changed)
    Q_PROPERTY(int turnsApart MEMBER m_turnsApart NOTIFY changed)
    Q_PROPERTY(int countsApart MEMBER m_countsApart NOTIFY changed)

    // title, whiteText, blackText, whiteShare (-1 if both are nothing)
    Q_PROPERTY(QObject* comparisons READ comparisons CONSTANT)
    // name, figure, score, personId
    Q_PROPERTY(QObject* champions READ champions CONSTANT)

public:
    using QObject::QObject;
    void show(const Match& match);

    QObject* comparisons() const { return m_comparisons; }
    QObject* champions() const { return m_champions; }

signals:
    void changed();

private:
    void showChart(const Match& match);

    QString m_title;
    QString m_subtitle;
    QString m_eventId;
    QString m_result;
    QString m_reason;
    QString m_winner;  // As a figure: "white king azure".
    QStringList m_teams{"", ""};
    QStringList m_tinctures{"", ""};
    QList<int> m_whiteStanding{0};
    QList<int> m_blackStanding{0};
    int m_turns = 1;
    int m_turnsApart = 1;
    int m_countsApart = 1;
    RowList* m_comparisons = new RowList{{"title", "whiteText", "blackText", "whiteShare"}, this};
    RowList* m_champions = new RowList{{"name", "figure", "score", "personId"}, this};
};

}  // namespace layon::gui
