#pragma once

#include <QDateTime>
#include <QTimer>

#include "app/gui/faces/clock_face.h"
#include "app/gui/shell/controller.h"

namespace layon::gui {

// The live match's clock, its hold and its slot. It wakes only when something that it shows is about to change.
class TimeController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::ClockFace* clock MEMBER m_clock CONSTANT)
    Q_PROPERTY(int minutesPlayed MEMBER m_minutesPlayed NOTIFY changed)
    Q_PROPERTY(QString heldFor MEMBER m_heldFor NOTIFY changed)
    Q_PROPERTY(bool adjourned MEMBER m_isAdjourned NOTIFY changed)
    Q_PROPERTY(QString finishBy READ finishBy NOTIFY changed)
    Q_PROPERTY(int minutesLeft MEMBER m_minutesLeft NOTIFY changed)
    Q_PROPERTY(bool canSound READ canSound CONSTANT)

public:
    // The time of day by which the field is needed, if there is one.
    QString finishBy() const;
    const QDateTime& finish() const { return m_finish; }

    // Whether this build has the clock's sounds, and is on a real screen with someone to hear them.
    bool canSound() const;

    // With none set, it starts from the next five minutes of the day.
    Q_INVOKABLE void moveFinish(int minutes);
    Q_INVOKABLE void clearFinish();

signals:
    void changed();

private:
    void attached() override;
    void openMatch();
    void restart();
    void tick();
    void readTheRest();
    void setFinish(const QDateTime& finish);

    ClockFace* m_clock = new ClockFace{this};
    QTimer m_timer;
    QDateTime m_finish;
    int m_minutesPlayed = 0;
    int m_minutesLeft = 0;
    QString m_heldFor;
    bool m_isAdjourned = false;
};

}  // namespace layon::gui
