#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/gui/faces/looks.h"
#include "core/herald/bulletin.h"

namespace layon::gui {

// A person's card on the herald's display.
class HeraldPersonFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A HeraldController owns it.")
    Q_PROPERTY(layon::gui::Livery livery MEMBER m_livery NOTIFY changed)
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER m_piece NOTIFY changed)  // None for one who is no piece.
    Q_PROPERTY(QString square MEMBER m_square NOTIFY changed)
    Q_PROPERTY(QString role MEMBER m_role NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString pronunciation MEMBER m_pronunciation NOTIFY changed)
    Q_PROPERTY(QString pronouns MEMBER m_pronouns NOTIFY changed)

public:
    explicit HeraldPersonFace(QObject* parent) : QObject{parent} {}
    void show(const herald::Named& person, const Setup& setup);

signals:
    void changed();

private:
    Livery m_livery;
    PieceLook m_piece;
    QString m_square;
    QString m_role;
    QString m_name;
    QString m_pronunciation;
    QString m_pronouns;
};

class HeraldTeamFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A HeraldController owns it.")
    Q_PROPERTY(layon::gui::Livery livery MEMBER m_livery NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString standing MEMBER m_standing NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY changed)

public:
    explicit HeraldTeamFace(QObject* parent) : QObject{parent} {}
    void show(Team team, const Match& match, const herald::Bulletin& bulletin);

signals:
    void changed();

private:
    Livery m_livery;
    QString m_name;
    QString m_standing;
    QString m_progress;
};

class HeraldEarlierFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A HeraldController owns it.")
    Q_PROPERTY(QString time MEMBER m_time NOTIFY changed)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)

public:
    explicit HeraldEarlierFace(QObject* parent) : QObject{parent} {}
    void show(const herald::Call& call);

signals:
    void changed();

private:
    QString m_time;
    QString m_text;
};

}  // namespace layon::gui
