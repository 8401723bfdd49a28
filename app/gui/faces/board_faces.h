#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QList>
#include <QObject>
#include <QStringList>

// The things on a board. A square is its index: a1 is 0 and h8 is 63. Each face signals only when it has changed.
namespace layon::gui {

class SquareFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(QString mark READ mark NOTIFY changed)
    Q_PROPERTY(QString promotes READ promotes NOTIFY changed)

public:
    struct Look {
        QString name;
        QString description;
        QString mark;      // A SquareMark, or "last-move" or "check".
        QString promotes;  // K.4 The team that promotes here.
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    QString name() const { return m_look.name; }
    QString description() const { return m_look.description; }
    QString mark() const { return m_look.mark; }
    QString promotes() const { return m_look.promotes; }

signals:
    void changed();

private:
    Look m_look;
};

class PieceFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(QString home READ home NOTIFY changed)
    Q_PROPERTY(QString figure READ figure NOTIFY changed)
    Q_PROPERTY(int square READ square NOTIFY changed)
    Q_PROPERTY(bool cleared READ isCleared NOTIFY changed)
    Q_PROPERTY(bool barrier READ isBarrier NOTIFY changed)
    Q_PROPERTY(QStringList badges READ badges NOTIFY badgesChanged)

public:
    struct Look {
        QString home;
        QString figure;
        int square = -1;  // Off the board.
        bool isCleared = false;
        bool isBarrier = false;
        QStringList badges;  // Each is "CORNER PLACE DRAWING TINCTURE NUMBER", for PieceBadge.qml.
        QList<int> way;      // The squares that it crossed to get here.
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    QString home() const { return m_look.home; }
    QString figure() const { return m_look.figure; }
    int square() const { return m_look.square; }
    bool isCleared() const { return m_look.isCleared; }
    bool isBarrier() const { return m_look.isBarrier; }
    QStringList badges() const { return m_look.badges; }

signals:
    void changed();
    void badgesChanged();

    // From the square that it left to the one that it is on.
    void walked(const QList<int>& trail);

private:
    Look m_look;
};

// Whatever else lies on a square: a ghost, a portal, the damage of an attack or a route's letter.
class TokenFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(int square READ square NOTIFY changed)
    Q_PROPERTY(QString drawing READ drawing NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    struct Look {
        int square = 0;
        QString drawing;
        QString text;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    int square() const { return m_look.square; }
    QString drawing() const { return m_look.drawing; }
    QString text() const { return m_look.text; }

signals:
    void changed();

private:
    Look m_look;
};

// One straight part of an arrow.
class LegFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(int from READ from NOTIFY changed)
    Q_PROPERTY(int to READ to NOTIFY changed)
    Q_PROPERTY(bool dashed READ isDashed NOTIFY changed)
    Q_PROPERTY(bool faint READ isFaint NOTIFY changed)
    Q_PROPERTY(bool first READ isFirst NOTIFY changed)
    Q_PROPERTY(bool last READ isLast NOTIFY changed)

public:
    struct Look {
        int from = 0;
        int to = 0;
        bool isDashed = false;
        bool isFaint = false;
        bool isFirst = false;
        bool isLast = false;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    int from() const { return m_look.from; }
    int to() const { return m_look.to; }
    bool isDashed() const { return m_look.isDashed; }
    bool isFaint() const { return m_look.isFaint; }
    bool isFirst() const { return m_look.isFirst; }
    bool isLast() const { return m_look.isLast; }

signals:
    void changed();

private:
    Look m_look;
};

}  // namespace layon::gui
