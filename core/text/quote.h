#pragma once

#include <string>
#include <string_view>

namespace layon {

// Free text as a record holds it: in double quotes, on one line.
std::string quote(std::string_view text);

}  // namespace layon
