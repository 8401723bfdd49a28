#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QList>
#include <QObject>
#include <optional>

#include "app/gui/faces/looks.h"
#include "core/prompts/picture.h"

// The things on a board. A square is its index: a1 is 0 and h8 is 63. Each face signals only when it has changed.
namespace layon::gui {

class SquareFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(bool selected READ isSelected NOTIFY changed)

public:
    struct Look {
        Square square;
        std::optional<Kind> kind;  // Of the piece that stands here.
        QString team;              // Its team's name.
        bool isSelected = false;
        QString fighter;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    QString name() const;
    QString description() const;
    bool isSelected() const { return m_look.isSelected; }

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
    Q_PROPERTY(layon::gui::PieceLook piece READ piece NOTIFY changed)
    Q_PROPERTY(int square READ square NOTIFY changed)
    Q_PROPERTY(bool cleared READ isCleared NOTIFY changed)
    Q_PROPERTY(bool barrier READ isBarrier NOTIFY changed)
    Q_PROPERTY(bool named READ isNamed NOTIFY changed)
    Q_PROPERTY(int steps READ steps NOTIFY changed)  // In the walk that it has just taken.

public:
    struct Look {
        Home home;
        PieceLook piece;
        int square = -1;  // Off the board.
        bool isCleared = false;
        bool isBarrier = false;
        QList<int> way;  // The squares that it crossed to get here.
        bool isNamed = false;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    QString home() const;
    PieceLook piece() const { return m_look.piece; }
    int square() const { return m_look.square; }
    bool isCleared() const { return m_look.isCleared; }
    bool isBarrier() const { return m_look.isBarrier; }
    bool isNamed() const { return m_look.isNamed; }
    int steps() const { return m_trail.isEmpty() ? 0 : static_cast<int>(m_trail.size()) - 1; }
    Q_INVOKABLE int squareAfter(int step) const { return m_trail.value(step, m_look.square); }

signals:
    void changed();

private:
    void arrive();

    Look m_look;
    QList<int> m_trail;  // From the square that it left to the one that it is on.
};

// What goes with a piece: a badge in a corner of its square, its heading at an edge, or a plate beneath it.
class BadgeFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(layon::gui::PieceFace* piece READ piece NOTIFY changed)
    Q_PROPERTY(QString drawing READ drawing NOTIFY changed)
    Q_PROPERTY(bool atLeft READ isAtLeft NOTIFY changed)
    Q_PROPERTY(bool atTop READ isAtTop NOTIFY changed)
    Q_PROPERTY(int place READ place NOTIFY changed)
    Q_PROPERTY(QColor trim READ trim NOTIFY changed)
    Q_PROPERTY(bool wide READ isWide NOTIFY changed)  // Its number stands beside its sign.
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)
    Q_PROPERTY(bool heading READ isHeading NOTIFY changed)
    Q_PROPERTY(int bearing READ bearing NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)

public:
    struct Look {
        PieceFace* piece = nullptr;
        QString drawing;
        Livery livery;
        prompts::Badge badge;
        std::optional<int> bearing;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    PieceFace* piece() const { return m_look.piece; }
    QString drawing() const { return m_look.drawing; }
    bool isAtLeft() const;
    bool isAtTop() const;
    int place() const { return m_look.badge.place; }
    QColor trim() const { return m_look.livery.trim(); }
    int number() const { return m_look.badge.number; }
    bool isWide() const { return isDark() || m_look.badge.sign == prompts::Sign::Convert; }
    bool isDark() const { return m_look.badge.sign == prompts::Sign::Prisoners; }
    bool isHeading() const { return m_look.bearing.has_value(); }
    int bearing() const { return m_look.bearing.value_or(0); }

signals:
    void changed();

private:
    Look m_look;
};

// A fighter's short name, at the foot of the piece's square.
class NameFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(layon::gui::PieceFace* piece READ piece NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool yetToFight READ hasYetToFight NOTIFY changed)

public:
    struct Look {
        PieceFace* piece = nullptr;
        QString name;
        bool hasYetToFight = false;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    PieceFace* piece() const { return m_look.piece; }
    QString name() const { return m_look.name; }
    bool hasYetToFight() const { return m_look.hasYetToFight; }

signals:
    void changed();

private:
    Look m_look;
};

// Whatever else lies on a square: a mark, a ghost, a portal, the damage of an attack or a route's letter.
class TokenFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A BoardModel makes them.")
    Q_PROPERTY(int square READ square NOTIFY changed)
    Q_PROPERTY(QString drawing READ drawing NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(Use use READ use NOTIFY changed)  // Of the text.
    Q_PROPERTY(layon::gui::PieceLook piece READ piece NOTIFY changed)

public:
    enum Use {
        Tally = static_cast<int>(prompts::Tag::Use::Tally),
        Damage = static_cast<int>(prompts::Tag::Use::Damage),
        Letter = static_cast<int>(prompts::Tag::Use::Letter),
    };
    Q_ENUM(Use)

    struct Look {
        int square = 0;
        QString drawing;
        QString text;
        Use use = Tally;
        PieceLook piece;
        friend bool operator==(const Look&, const Look&) = default;
    };

    using QObject::QObject;
    void show(const Look& look);

    int square() const { return m_look.square; }
    QString drawing() const { return m_look.drawing; }
    QString text() const { return m_look.text; }
    Use use() const { return m_look.use; }
    PieceLook piece() const { return m_look.piece; }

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
    using Look = prompts::Leg;

    using QObject::QObject;
    void show(const Look& look);

    int from() const { return static_cast<int>(m_look.from.index()); }
    int to() const { return static_cast<int>(m_look.to.index()); }
    bool isDashed() const { return m_look.stroke == prompts::Arrow::Stroke::Dashed; }
    bool isFaint() const { return m_look.stroke == prompts::Arrow::Stroke::Faint; }
    bool isFirst() const { return m_look.isFirst; }
    bool isLast() const { return m_look.isLast; }

signals:
    void changed();

private:
    Look m_look;
};

}  // namespace layon::gui
