#pragma once

#include <string_view>

#include "app/roster/sheet.h"

namespace layon::roster {

// Reads an .xlsx file. A formula is the value last saved for it.
Result<Sheets> readWorkbook(std::string_view bytes, const db::Progress& progress);

}  // namespace layon::roster
