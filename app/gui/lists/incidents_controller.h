#pragma once

#include "app/gui/faces/row_list.h"
#include "app/gui/roster/roster_row.h"
#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"
#include "db/incidents.h"

namespace layon::gui {

// An occasion's incidents, or with none those of matches at no occasion; and the one whose details are being written.
class IncidentsController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId READ occasionId WRITE open NOTIFY loaded)
    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)  // Of RosterRow, which is done once it has its details.
    Q_PROPERTY(int blank MEMBER m_blank NOTIFY loaded)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY loaded)

    Q_PROPERTY(QVariantList troubles READ troubles CONSTANT)  // Of Choice.
    Q_PROPERTY(QVariantList remedies READ remedies CONSTANT)
    Q_PROPERTY(int trouble MEMBER m_trouble NOTIFY edited)
    Q_PROPERTY(int remedy MEMBER m_remedy NOTIFY edited)
    Q_PROPERTY(QString weapons MEMBER m_weapons NOTIFY edited)
    Q_PROPERTY(QString account MEMBER m_account NOTIFY edited)
    Q_PROPERTY(QString response MEMBER m_response NOTIFY edited)

public:
    const QString& occasionId() const { return m_occasionId; }
    void open(const QString& occasionId);
    RowList* rows() { return &m_rows; }
    static QVariantList troubles();
    static QVariantList remedies();

    Q_INVOKABLE void edit(const QString& id);
    Q_INVOKABLE bool save();
    Q_INVOKABLE void erase();

signals:
    void loaded();
    void edited();

private:
    void attached() override;
    void load();
    bool settle(const db::Done& done);

    QString m_occasionId;
    QString m_problem;
    int m_blank = 0;
    std::vector<db::StoredIncident> m_incidents;
    db::StoredIncident m_edited;
    int m_trouble = 0;
    int m_remedy = 0;
    QString m_weapons;
    QString m_account;
    QString m_response;
    RowList m_rows{this};
    JobSlot m_job{*this};
};

}  // namespace layon::gui
