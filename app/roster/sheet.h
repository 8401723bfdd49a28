#pragma once

#include <QString>
#include <string>
#include <string_view>

#include "app/roster/grid.h"
#include "app/roster/layout.h"
#include "db/progress.h"

namespace layon::roster {

struct Sheet {
    Grid grid;
    Guess guess;
    std::optional<Phrase> remark;  // Something to know, which is no fault.
};

// A roster's bytes, from a path or a tablet's content URL. Reads no further than the limit on its size.
Result<std::string> readRosterFile(const QString& path);

// A workbook, CSV, TSV or a list of names, told apart by their bytes. Only a workbook is slow enough to report
// progress.
Result<Sheet> readSheet(std::string_view bytes, const db::Progress& progress = db::unwatched);

// The same, when the marshal says that each line is one whole name.
Result<Sheet> readSheetAsList(std::string_view bytes, const db::Progress& progress = db::unwatched);

}  // namespace layon::roster
