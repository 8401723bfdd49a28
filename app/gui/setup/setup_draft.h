#pragma once

#include <vector>

#include "app/gui/shell/controller.h"
#include "core/board/board.h"
#include "core/match/setup.h"

namespace layon {
struct GameInfo;
}

namespace layon::gui {

// A set-up in the making. It could be started at any moment, because a change that the rules refuse is not made.
class SetupDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(QString lastChange READ lastChange NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)
    Q_PROPERTY(QString problemRule MEMBER m_problemRule NOTIFY problemChanged)

public:
    explicit SetupDraft(Controller& owner);

    const Controller& owner() const { return m_owner; }

    const Setup& setup() const { return m_setup; }
    const GameInfo& game() const { return *m_game; }
    const Board& board() const { return m_board; }  // With the absent pieces still on it.

    // With nothing to undo.
    bool begin(Setup setup);

    // `what` is the label of Undo. Changes in a row that have the same label are one, as typing is.
    bool change(Setup setup, const QString& what);
    QString lastChange() const;
    Q_INVOKABLE void undo();

    void complain(const QString& problem, const QString& rule = {});
    void complain(const Refusal& refusal);
    Q_INVOKABLE void dismissProblem() { complain(QString{}); }

signals:
    void changed();
    void problemChanged();

private:
    struct Change {
        Setup before;
        QString what;
    };

    bool adopt(Setup setup);

    const Controller& m_owner;
    Setup m_setup;
    const GameInfo* m_game = nullptr;
    Board m_board;
    std::vector<Change> m_changes;
    QString m_problem;
    QString m_problemRule;
};

}  // namespace layon::gui
