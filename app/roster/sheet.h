#pragma once

#include <QString>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/roster/grid.h"
#include "db/progress.h"

namespace layon::roster {

// A text file is one sheet, with no name.
struct Sheet {
    Grid grid;
    std::string name;
    bool isHidden = false;
    bool isTable = false;          // Its lines hold separators, however its cells fall.
    std::optional<Refusal> fault;  // Why it could not be read. That matters only if it is wanted.
};

using Sheets = std::vector<Sheet>;

// A roster's bytes, from a path or a tablet's content URL. Reads no further than the limit on its size, and refuses
// the files of an open archive.
Result<std::string> readRosterFile(const QString& path);

// A workbook, CSV, TSV or a list of names, told apart by their bytes. With `asList`, a line of text is one cell. Only
// a workbook is slow enough to report progress.
Result<Sheets> readSheets(std::string_view bytes, bool asList = false, const db::Progress& progress = db::unwatched);

}  // namespace layon::roster
