#pragma once

#include "app/gui/faces/clock_face.h"
#include "app/gui/faces/looks.h"

namespace layon::gui {

// One side of the table.
class SeatFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TableController owns it.")
    Q_PROPERTY(bool white MEMBER isWhite CONSTANT)
    Q_PROPERTY(layon::gui::ClockFace* clock MEMBER clock CONSTANT)
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(layon::gui::Livery livery MEMBER livery NOTIFY changed)
    Q_PROPERTY(bool isComputer MEMBER isComputer NOTIFY changed)
    Q_PROPERTY(bool decides MEMBER decides NOTIFY changed)
    Q_PROPERTY(bool isOfferedDraw MEMBER isOfferedDraw NOTIFY changed)
    Q_PROPERTY(QString news MEMBER news NOTIFY changed)  // The result, check, or what came of an offer.

public:
    SeatFace(Team team, QObject* parent) : QObject{parent}, isWhite{team == Team::White} {}

    bool isWhite;
    ClockFace* clock = new ClockFace{this};
    QString name;
    Livery livery;
    bool isComputer = false;
    bool decides = false;
    bool isOfferedDraw = false;
    QString news;

signals:
    void changed();
};

}  // namespace layon::gui
