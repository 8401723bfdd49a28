#pragma once

#include "app/gui/faces/row_list.h"
#include "app/gui/roster/roster_row.h"
#include "app/gui/shell/controller.h"

namespace layon::gui {

// Every occasion, newest first.
class OccasionListController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    RowList* rows() { return &m_rows; }

signals:
    void changed();

private:
    void attached() override;
    void load();

    QString m_problem;
    RowList m_rows{this};
};

}  // namespace layon::gui
