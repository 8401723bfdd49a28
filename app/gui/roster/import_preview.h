#pragma once

#include <QCoreApplication>

#include "app/gui/faces/looks.h"
#include "app/jobs/job.h"
#include "app/roster/preview.h"

namespace layon::gui {

// A roster as it came, and how it is to be read. Each job reads it afresh, so no sheet is copied to the screen.
struct RosterSource {
    QString path;  // Until it has been read into `bytes`.
    std::string bytes;
    roster::Choices choices;

    auto fields() { return std::tie(path, bytes, choices); }
};

struct SheetColumn {
    Q_GADGET
    QML_VALUE_TYPE(sheetColumn)
    Q_PROPERTY(int column MEMBER column CONSTANT)
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)
    Q_PROPERTY(int meaning MEMBER meaning CONSTANT)  // The value of a Choice.
    Q_PROPERTY(QString meaningInWords MEMBER meaningInWords CONSTANT)
    Q_PROPERTY(bool used MEMBER used CONSTANT)
    Q_PROPERTY(QString sample MEMBER sample CONSTANT)

public:
    int column = 0;
    QString heading;
    int meaning = 0;
    QString meaningInWords;
    bool used = false;
    QString sample;

    auto fields() { return std::tie(column, heading, meaning, meaningInWords, used, sample); }
};

// A line of the preview: a row of the sheet, a question about one, or a remark on the whole.
struct SheetRow {
    Q_GADGET
    QML_VALUE_TYPE(sheetRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(bool isPerson READ isPerson CONSTANT)
    Q_PROPERTY(bool isRemark READ isRemark CONSTANT)

public:
    bool isPerson() const { return reading && reading->kind == roster::RowKind::Person; }
    bool isRemark() const { return !reading && !question; }

    QString name;
    QString summary;
    std::optional<roster::RowReading> reading;  // Of a person, with no cells.
    std::optional<roster::Question> question;

    auto fields() { return std::tie(name, summary, reading, question); }
};

// What a roster comes to under the user's choices.
struct ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    static QString meaningInWords(roster::Column meaning);

    RosterSource source;  // With its bytes and its choices.
    int people = 0;
    int badRows = 0;
    std::vector<std::size_t> rowsWithText;  // Their numbers, in the first sheet that is used.
    std::size_t headerRow = 0;              // As the spreadsheet numbers it.
    QString doubt;
    std::vector<roster::SheetReading> sheets;
    std::vector<SheetColumn> columns;
    std::vector<SheetRow> rows;  // What needs a look comes first.

    auto fields() { return std::tie(source, people, badRows, rowsWithText, headerRow, doubt, sheets, columns, rows); }
};

// Two jobs. The second gives how many people were new.
db::Attempt<ImportPreview> previewRoster(const jobs::Workplace& place, RosterSource source,
                                         const std::string& occasionId);
db::Attempt<std::size_t> storeRoster(const jobs::Workplace& place, const RosterSource& source,
                                     const std::string& occasionId);

}  // namespace layon::gui
