#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <optional>

#include "core/match/clocks.h"

namespace layon::gui {

// A clock as PromptHead.qml draws it, to the second. It does not tick: show it each new reading.
class ClockFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A controller owns it.")
    Q_PROPERTY(bool present READ isPresent NOTIFY changed)
    Q_PROPERTY(QString digits READ digits NOTIFY changed)
    Q_PROPERTY(double fractionLeft READ fractionLeft NOTIFY changed)
    Q_PROPERTY(bool urgent READ isUrgent NOTIFY changed)
    Q_PROPERTY(bool overtime READ isOvertime NOTIFY changed)
    Q_PROPERTY(bool held READ isHeld NOTIFY changed)
    Q_PROPERTY(bool stopped READ isStopped NOTIFY changed)

public:
    explicit ClockFace(QObject* parent) : QObject{parent} {}

    void show(const std::optional<ClockReading>& reading);

    // The same for a clock that has only run on since the last reading, so that it can warn and expire.
    void runOnTo(const std::optional<ClockReading>& reading);

    // How long until the digits change; none while they stand still.
    std::optional<Millis> untilNextSecond() const;

    bool isPresent() const { return m_reading.has_value(); }
    QString digits() const;
    double fractionLeft() const;
    bool isUrgent() const;
    bool isOvertime() const { return m_reading && m_reading->remaining <= Millis::zero(); }
    bool isHeld() const { return m_reading && m_reading->held; }
    bool isStopped() const { return m_reading && m_reading->stopped; }

signals:
    void changed();
    void warned();  // The last ten seconds have begun.
    void expired();

private:
    std::optional<ClockReading> m_reading;
};

}  // namespace layon::gui
