#pragma once

#include <QCoreApplication>
#include <memory>

#include "app/gui/shell/row_list.h"
#include "app/roster/people.h"
#include "app/roster/sheet.h"

namespace layon::gui {

// What a sheet comes to under a layout. It is made away from the screen, and never changed.
struct ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    ImportPreview(std::shared_ptr<const roster::Sheet> source, roster::Layout chosen);

    static QString meaningInWords(roster::Column meaning);

    std::shared_ptr<const roster::Sheet> sheet;
    roster::Layout layout;
    roster::Reading reading;
    QString problem;
    RowList::Rows columns;  // sheetColumn, heading, meaning, sample
    RowList::Rows rows;     // name, summary, isPerson; the bad rows come first

private:
    void listColumns();
    void listRows();
};

}  // namespace layon::gui
