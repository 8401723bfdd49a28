#pragma once

#include "app/gui/faces/looks.h"
#include "app/gui/faces/row_list.h"
#include "app/gui/shell/controller.h"
#include "db/lists.h"

namespace layon::gui {

// One person at the lists table.
struct EntrantRow {
    Q_GADGET
    QML_VALUE_TYPE(entrantRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(bool isReady MEMBER isReady CONSTANT)
    Q_PROPERTY(bool hasWithdrawn MEMBER hasWithdrawn CONSTANT)
    Q_PROPERTY(QVariantList checks MEMBER checks CONSTANT)  // Of Choice: those that are due.

public:
    QString id;
    QString name;
    QString summary;
    bool isReady = false;
    bool hasWithdrawn = false;
    QVariantList checks;
};

// An occasion's sign-in: who is here, and what has been checked.
class SignInController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY queryChanged)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY queryChanged)
    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)
    Q_PROPERTY(QString tally MEMBER m_tally NOTIFY loaded)
    // Until the checks have been chosen, all are on.
    Q_PROPERTY(bool areChosen READ areChosen NOTIFY loaded)
    Q_PROPERTY(QVariantList checks READ checks NOTIFY loaded)  // Of Choice.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY loaded)

public:
    RowList* rows() { return &m_rows; }
    bool areChosen() const { return m_lists.areChosen; }
    QVariantList checks() const;

    Q_INVOKABLE void toggleInUse(int check);
    Q_INVOKABLE void keepChecks();
    Q_INVOKABLE void setChecked(const QString& personId, int check, bool isPassed);
    Q_INVOKABLE void setWithdrawn(const QString& personId, bool hasWithdrawn);

signals:
    void queryChanged();
    void loaded();

private:
    void attached() override;
    void load();
    void settle(const db::Done& done);

    QString m_occasionId;
    QString m_search;
    QString m_tally;
    QString m_problem;
    db::Lists m_lists;
    RowList m_rows{this};
};

}  // namespace layon::gui
