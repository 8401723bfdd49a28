#pragma once

#include <map>

#include "app/gui/roster/roster_import_controller.h"

namespace layon::gui {

// One line of a roster's preview while it is mended: a question's answers, or a row's cells.
class SheetRowForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::RosterImportController* importer MEMBER m_importer REQUIRED)
    Q_PROPERTY(QString title READ title NOTIFY loaded)
    Q_PROPERTY(QString words READ words NOTIFY loaded)
    Q_PROPERTY(QVariantList answers READ answers NOTIFY loaded)  // Of Choice. None for a row.
    Q_PROPERTY(QVariantList cells READ cells NOTIFY loaded)      // Of Choice, whose detail is the text.
    Q_PROPERTY(bool isSkipped READ isSkipped NOTIFY loaded)
    // The team that the row had, once another has been typed.
    Q_PROPERTY(QString formerTeam READ formerTeam NOTIFY edited)

public:
    QString title() const;
    QString words() const;
    QVariantList answers() const;
    QVariantList cells() const;
    bool isSkipped() const { return m_row.reading && m_row.reading->kind == roster::RowKind::Skipped; }
    QString formerTeam() const;

    Q_INVOKABLE void load(int index);
    // False if it leads on to the row itself.
    Q_INVOKABLE bool answer(int answer);
    Q_INVOKABLE void type(int meaning, const QString& text);
    Q_INVOKABLE void save(bool forWholeTeam);
    Q_INVOKABLE void toggleSkipped();

signals:
    void loaded();
    void edited();

private:
    const SheetRow* rowAsked() const;

    RosterImportController* m_importer = nullptr;
    SheetRow m_row;
    std::map<roster::Column, std::string> m_typed;
};

}  // namespace layon::gui
