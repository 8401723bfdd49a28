#pragma once

#include <string>
#include <string_view>

#include "core/text/refusal.h"

namespace layon {

// A text file as people save it, as UTF-8 with LF line ends and no byte-order mark. A mark decides the encoding;
// without one it is UTF-8 if it can be, and otherwise Windows-1252. Refuses what is not text.
Result<std::string> decodeText(std::string_view bytes);

}  // namespace layon
