#pragma once

#include <QTimer>

#include "app/gui/field/field_controller.h"
#include "app/gui/shell/job_slot.h"

namespace layon::gui {

// The computer in the live match: it answers for the teams that it has been given, and gives a hint when asked.
class ComputerController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::FieldController* field MEMBER m_field REQUIRED)
    // In milliseconds: it takes at least so long, so that people can follow what happens.
    Q_PROPERTY(int pause MEMBER m_pause)
    // After an undo it waits to be told, or a marshal could never go further back.
    Q_PROPERTY(bool waitsAfterUndo MEMBER m_waitsAfterUndo)
    Q_PROPERTY(int whiteLevel READ whiteLevel NOTIFY changed)  // 0 for a person.
    Q_PROPERTY(int blackLevel READ blackLevel NOTIFY changed)
    Q_PROPERTY(bool isToDecide READ isToDecide NOTIFY changed)
    Q_PROPERTY(bool isWaiting MEMBER m_isWaiting NOTIFY changed)
    Q_PROPERTY(bool canHint READ canHint NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed)  // Empty unless one was asked for, at this very moment.

public:
    ~ComputerController() override { m_job.abandon(); }

    int whiteLevel() const { return m_levels[Team::White]; }
    int blackLevel() const { return m_levels[Team::Black]; }
    bool isToDecide() const { return decider() && m_levels[*decider()] > 0; }
    bool canHint() const { return decider() && !isToDecide(); }

    Q_INVOKABLE void setLevel(bool white, int level);
    Q_INVOKABLE void askForHint();
    Q_INVOKABLE void wake();

signals:
    void changed();

private:
    void componentComplete() override;
    std::optional<Team> decider() const;
    void openMatch();
    void follow();
    void forget();
    void think(int level, const std::function<void(Action)>& then);
    void playWhenReady();
    void wait();

    FieldController* m_field = nullptr;
    int m_pause = 0;
    bool m_waitsAfterUndo = false;
    ByTeam<int> m_levels;
    bool m_isWaiting = false;
    QString m_hint;
    std::optional<Action> m_chosen;
    QTimer m_timer;
    JobSlot m_job{*this};
};

}  // namespace layon::gui
