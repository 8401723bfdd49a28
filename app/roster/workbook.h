#pragma once

#include <string_view>

#include "app/roster/grid.h"

namespace layon::roster {

// The first sheet that an .xlsx workbook shows. A formula is the value last saved for it.
Result<Grid> readWorkbook(std::string_view bytes);

}  // namespace layon::roster
