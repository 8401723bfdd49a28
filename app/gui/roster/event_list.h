#pragma once

#include "app/gui/roster/roster_rows.h"

namespace layon::gui {

// Every event, newest first: eventId, name, summary.
class EventList : public RosterRows {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY rowsShown)

public:
    explicit EventList(QObject* parent = nullptr);

private:
    void load();

    QString m_problem;
};

}  // namespace layon::gui
