#pragma once

#include <QUrl>
#include <optional>

#include "app/gui/faces/row_list.h"
#include "app/gui/roster/import_preview.h"
#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"

namespace layon::gui {

// Reads a roster, lets its guessed layout be changed, and stores it. All three are done away from the screen.
class RosterImportController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY occasionIdChanged)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    // What it is busy with, and how far it has got.
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY progressed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(bool previewing READ isPreviewing NOTIFY previewingChanged)
    Q_PROPERTY(layon::gui::RowList* columns READ columns CONSTANT)
    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)
    Q_PROPERTY(int people READ people NOTIFY changed)
    Q_PROPERTY(int badRows READ badRows NOTIFY changed)
    // Among the rows that have text; -1 for none.
    Q_PROPERTY(int header READ header NOTIFY changed)
    Q_PROPERTY(int lastHeader READ lastHeader NOTIFY changed)
    Q_PROPERTY(QString headerInWords READ headerInWords NOTIFY changed)
    Q_PROPERTY(bool asList READ isAsList NOTIFY changed)
    Q_PROPERTY(bool mayBeList READ mayBeList NOTIFY changed)
    Q_PROPERTY(QVariantList meanings READ meanings CONSTANT)    // Of Choice.
    Q_PROPERTY(QVariantList sheets READ sheets NOTIFY changed)  // Of Choice.
    Q_PROPERTY(bool sideBySide READ isSideBySide NOTIFY changed)

public:
    bool isPreviewing() const { return m_preview.has_value(); }
    RowList* columns() { return &m_columns; }
    RowList* rows() { return &m_rows; }
    int people() const;
    int badRows() const;
    int header() const;
    int lastHeader() const;
    QString headerInWords() const;
    bool isAsList() const { return m_preview && m_preview->source.choices.asList; }
    bool mayBeList() const;
    static QVariantList meanings();
    QVariantList sheets() const;
    bool isSideBySide() const { return m_preview && m_preview->source.choices.sideBySide; }
    const SheetRow* rowAt(int index) const;

    // The meanings whose cells this column's can be added to, as Choices.
    Q_INVOKABLE QVariantList joinsFor(int column) const;

    // None of these does anything while it is busy.
    Q_INVOKABLE void readFile(const QUrl& file);
    Q_INVOKABLE void readText(const QString& text);
    Q_INVOKABLE void readClipboard();
    Q_INVOKABLE void setAsList(bool asList);
    Q_INVOKABLE void setHeader(int header);
    Q_INVOKABLE void setMeaning(int column, int meaning);
    Q_INVOKABLE void join(int column, int meaning);
    Q_INVOKABLE void toggleSheet(int sheet);
    Q_INVOKABLE void setSideBySide(bool sideBySide);
    Q_INVOKABLE void forgetChoices();
    void mend(const std::function<void(roster::Choices&)>& change);
    Q_INVOKABLE void store();
    Q_INVOKABLE void clear();

signals:
    void occasionIdChanged();
    void changed();
    void progressed();
    void previewingChanged();
    void stored(const QString& news);

private:
    void attached() override;
    void read(const RosterSource& source, bool isMending = false);
    void readPasted(const QString& text);
    bool start(const QString& progressWords);
    void show(std::optional<ImportPreview> preview, const QString& problem);

    QString m_occasionId;
    bool m_busy = false;
    QString m_progress;
    QString m_problem;
    std::optional<ImportPreview> m_preview;
    RowList m_columns{this};
    RowList m_rows{this};
    JobSlot m_job{*this};
};

}  // namespace layon::gui
