#pragma once

#include "app/gui/shell/row_list.h"

namespace layon::gui {

// Every event, newest first.
class EventList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit EventList(QObject* parent = nullptr);

    RowList* rows() { return &m_rows; }

signals:
    void changed();

private:
    void load();

    QString m_problem;
    RowList m_rows{{"eventId", "name", "summary"}, this};
};

}  // namespace layon::gui
