#pragma once

#include <string_view>

#include "app/roster/grid.h"
#include "db/progress.h"

namespace layon::roster {

struct Workbook {
    Grid firstSheet;  // Hidden sheets do not count.
    bool hasMoreSheets = false;
};

// Reads an .xlsx file. A formula is the value last saved for it.
Result<Workbook> readWorkbook(std::string_view bytes, const db::Progress& progress);

}  // namespace layon::roster
